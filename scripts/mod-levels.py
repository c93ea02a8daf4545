#!/usr/bin/env python3
"""Prints the shortest solution of each level of a pack for `dungeon` or `ice`.

With --vary it first moves the pieces about within the walls, and keeps the placing that takes most changes of push.
It has its own copy of both mods' rules. The tests play the stored solutions through the real ones.
"""

import argparse
import random
from collections import deque
from pathlib import Path
from typing import NamedTuple

# A square is x + y * 1j.
Level = dict[complex, str]
STEPS: dict[str, complex] = {"l": -1, "u": -1j, "r": 1, "d": 1j}
PADS = "TUV"
# A level that needs more is too large for a plain search.
MOST_POSITIONS = 9000


class Position(NamedTuple):
    player: complex
    boxes: frozenset[complex]
    used: frozenset[complex]
    keys: int


class Rules:
    def __init__(self, level: Level, is_icy: bool) -> None:
        self.level = level
        self.is_icy = is_icy
        self.goals = self.squares(".*+")
        pads = self.squares(PADS)
        self.twins = {a: b for a in pads for b in pads if a != b and level[a] == level[b]}

    def squares(self, symbols: str) -> frozenset[complex]:
        return frozenset(square for square, symbol in self.level.items() if symbol in symbols)

    def symbol(self, square: complex, position: Position) -> str:
        return " " if square in position.used else self.level.get(square, "#")

    def stops_box(self, square: complex, position: Position) -> bool:
        return square in position.boxes or self.symbol(square, position) in "#D"

    def push(self, position: Position, box: complex, step: complex) -> Position | None:
        end = box + step
        if self.stops_box(end, position):
            return None
        while self.is_icy and not self.stops_box(end + step, position):
            end += step
        twin = self.twins.get(end)
        if twin is not None and twin not in position.boxes:
            if not self.stops_box(twin + step, position) and twin + step not in self.twins:
                end = twin + step
        boxes = position.boxes - {box}
        if self.symbol(end, position) == "O":
            return position._replace(boxes=boxes, used=position.used | {end})
        return position._replace(boxes=boxes | {end})

    def move(self, before: Position, step: complex) -> Position | None:
        ahead = before.player + step
        symbol = self.symbol(ahead, before)
        if symbol in "#O" or (symbol == "D" and before.keys == 0):
            return None
        after = self.push(before, ahead, step) if ahead in before.boxes else before
        if after is None or len(after.boxes) < len(self.goals):
            return None
        if symbol in "KD":
            after = after._replace(used=after.used | {ahead}, keys=after.keys + (1 if symbol == "K" else -1))
        twin = self.twins.get(ahead)
        return after._replace(player=ahead if twin is None or twin in after.boxes else twin)

    def solve(self) -> str:
        """Empty when it finds none."""
        (player,) = self.squares("@+")
        start = Position(player, self.squares("$*"), frozenset(), 0)
        ways = {start: ""}
        queue = deque([start])
        while queue and len(ways) < MOST_POSITIONS:
            before = queue.popleft()
            for letter, step in STEPS.items():
                after = self.move(before, step)
                if after is None or after in ways:
                    continue
                ways[after] = ways[before] + (letter.upper() if before.player + step in before.boxes else letter)
                if self.goals <= after.boxes:
                    return ways[after]
                queue.append(after)
        return ""


def hardness(solution: str) -> float:
    turns = sum(1 for last, letter in zip(" " + solution, solution) if letter.isupper() and letter != last)
    return turns + len(solution) / 20


def floor_of(level: Level) -> list[complex]:
    floor = [square for square, symbol in level.items() if symbol not in "# "]
    for square in floor:
        floor += [square + step for step in STEPS.values() if level[square + step] == " " and square + step not in floor]
    return floor


def vary(level: Level, is_icy: bool, tries: int, chance: random.Random) -> Level:
    floor = floor_of(level)
    best = level
    score = best_score = hardness(Rules(level, is_icy).solve())
    for _ in range(tries):
        piece = chance.choice([square for square in floor if level[square] in "$.@K" + PADS])
        free = chance.choice([square for square in floor if level[square] == " "])
        other = level | {piece: " ", free: level[piece]}
        other_score = hardness(Rules(other, is_icy).solve())
        if other_score >= score - chance.random():
            level, score = other, other_score
        if score > best_score:
            best, best_score = level, score
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mod", choices=["dungeon", "ice"])
    parser.add_argument("pack", type=Path, help="an XSB file with an empty line between its levels")
    parser.add_argument("--vary", type=int, default=0, metavar="TRIES")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    is_icy = args.mod == "ice"
    for block in args.pack.read_text(encoding="utf-8").split("\n\n"):
        rows = [line for line in block.splitlines() if line.lstrip().startswith("#")]
        if not rows:
            continue
        level = {complex(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        if args.vary:
            level = vary(level, is_icy, args.vary, random.Random(args.seed))
        for y, row in enumerate(rows):
            print("".join(level[complex(x, y)] for x in range(len(row))))
        print(f"Solution:\n{Rules(level, is_icy).solve() or 'none found'}\n")


if __name__ == "__main__":
    main()
