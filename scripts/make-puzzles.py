#!/usr/bin/env python3
"""Writes mods/puzzles/levels.lua.

Each level's shape, pieces, goal and length are given below. This finds where its pieces start and
where its marks go, so that it has one shortest solution, which needs every stone and every special cell.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

OUTPUT = Path(__file__).resolve().parent.parent / "mods" / "puzzles" / "levels.lua"
EMPTY, STONE, ROCK = 0, -1, -2
PIT, STAR, TAR = "O", "*", "~"
MARKS = {2: "2", 4: "4", 8: "8", 16: "A", 32: "B", 64: "C"}
SQUARE = [(-1, 0), (1, 0), (0, -1), (0, 1)]
HEX = [(-1, 0), (1, 0), (0, -1), (1, -1), (-1, 1), (0, 1)]
# The mod looks through every position when a level opens.
MOST_POSITIONS = 900
CANDIDATES = 12
MOST_TRIES = 400

# What is on each place of the board. See `Frame`.
Position = tuple[int, ...]
Goal = frozenset[tuple[int, int]]


@dataclass(frozen=True)
class Design:
    title: str
    frame: str
    pieces: str
    goal: str
    par: int
    lesson: str = ""
    is_hex: bool = False


DESIGNS = [
    Design("Come together", "..../###./###.", "2 2", "4", 2,
           "Slide the tiles. Equal numbers merge. Leave just a 4, on the cell that asks for it."),
    Design("Round the bend", "...#/..../#...", "2 2", "4", 3, "A gap in the board stops a tile, as the edge does."),
    Design("Twice over", "..../.#../....", "2 2 4", "8", 3, "2 and 2 make 4, and that can merge again. Par is the fewest moves that will do."),
    Design("Staircase", "..##/...#/..../#...", "2 2 4", "8", 5),
    Design("Keep apart", "..../.#../....", "2 2 2", "4 2", 4,
           "Two marks want two tiles, at the same time. Merge too much, and you will have to undo."),
    Design("Pinwheel", ".#../...#/#.../..#.", "2 2 4 8", "16", 6),
    Design("Twins", "..#../...../#...#", "2 2 2 2", "4 4", 6),
    Design("Courtyard", "#..../..#../...../.#..#", "4 4 8 4", "16 4", 7),
    Design("Doorstop", "..../..../....", "2 2 s", "4", 3,
           "A stone slides, but never merges. Use it to stop a tile short. Stones may end up anywhere."),
    Design("Chaperone", "..../..../#...", "4 4 s", "4 4", 4, "A stone between two tiles keeps them from merging."),
    Design("Centre stage", "#.../..../..../...#", "4 4 s", "8", 6),
    Design("Bookends", "..../.#../..../#...", "8 s s", "8", 7),
    Design("Side street", "..#../...../.#...", "2 2 4 s", "8", 8),
    Design("Hourglass", "...../#...#/##.##/#...#/.....", "4 4 2 s", "8 2", 8),
    Design("One too many", "..O/.../#..", "2 4", "4", 3,
           "A tile that stops on a pit falls in. No number may be left over, so drop the 2."),
    Design("Mind the gap", "#.O../...../..#..", "2 2 4", "8", 5, "A tile that slides across a pit is safe."),
    Design("Odd one out", "#.../.#.O/..../...#", "4 4 2", "8", 6),
    Design("Make room", "..O../.#.#./.....", "2 2 4 s", "8", 7, "Stones fall into pits too."),
    Design("Spring cleaning", "O..#/..../.#../...O", "2 4 8 8", "16", 8),
    Design("Ledge", "#..../..#.O/...../.#..#", "4 4 2 8", "8 8", 9),
    Design("Lucky star", "..*/.../#..", "2 4", "8", 3, "A star doubles the first number that stops on it."),
    Design("Who goes first", "*.../..#./....", "2 4 8", "16", 5, "A star works once. Choose its tile with care."),
    Design("Double double", "*..#/..../.#../...*", "2 8", "16", 7),
    Design("Stepladder", "#.../..*./.#../...#", "4 8 s", "16", 8),
    Design("Rise and fall", "*..../.#.#./....O", "2 8 16", "32", 8),
    Design("Constellation", ".#..*/...../*..#.", "2 4 4 8", "16 8", 10),
    Design("Stuck fast", "..~./..../#..#", "2 4 s", "4", 4,
           "Whatever stops on tar turns into a rock, and never moves again."),
    Design("Foundation", "#.../.~../..../...#", "2 4 4", "8", 6, "A rock is a new wall, and you choose when to build it."),
    Design("Stepping stones", "~..#./...../.#.../...~.", "2 4 8", "8", 7),
    Design("Too soon", "..#../.~.../....#/#....", "4 4 8 s", "16", 9),
    Design("Quarry", "#..*/.~../..#./O...", "2 4 8 s", "16", 9),
    Design("Scaffold", "#...#/..~../.#.../....*", "2 4 8 8", "16 8", 11),
    Design("Six ways", "#../.../..#", "2 2 4", "8", 3, "Hexagons slide in six directions.", True),
    Design("Honeycomb", "##.../#..../..#../....#/...##", "4 4 s", "8", 5, is_hex=True),
    Design("Wasp trap", "#..O/..../.#../...#", "2 8 8", "16", 6, is_hex=True),
    Design("Royal jelly", "###*/##../#.../..#.", "4 8 4", "16 4", 7, is_hex=True),
    Design("Clockwork", ".#.../...#./.#.../...#.", "4 4 8 16 s", "32", 11),
    Design("The long way", "*..#./...../.#..#/....O", "8 16 2", "32", 12),
    Design("Balancing act", "#...#/.#.../...#./*...#", "4 8 8 s", "16 8", 13),
    Design("Masterpiece", "*..#/.#../..~./O..#", "16 32 2 s", "64", 13, "Everything you know, at once."),
]


@cache
def slide(line: Position) -> Position:
    """Towards its start."""
    result = [ROCK if piece == ROCK else EMPTY for piece in line]
    free, can_merge = 0, False
    for place, piece in enumerate(line):
        if piece == ROCK:
            free, can_merge = place + 1, False
        elif piece > 0 and can_merge and result[free - 1] == piece:
            result[free - 1], can_merge = 2 * piece, False
        elif piece != EMPTY:
            result[free] = piece
            free, can_merge = free + 1, True
    return tuple(result)


class Frame:
    """A position has a piece for each place, and then 1 or 0 for each star: whether it is unspent."""

    def __init__(self, rows: str, is_hex: bool) -> None:
        self.width = rows.index("/")
        self.text = rows.replace("/", "")
        self.plain = [place for place, mark in enumerate(self.text) if mark == "."]
        self.specials = [(place, mark) for place, mark in enumerate(self.text) if mark in (PIT, STAR, TAR)]
        self.stars = [place for place, mark in self.specials if mark == STAR]
        self.directions = [list(self.lines(step)) for step in (HEX if is_hex else SQUARE)]

    def lines(self, step: tuple[int, int]) -> Iterator[list[int]]:
        cells = {(place % self.width, place // self.width): place for place, c in enumerate(self.text) if c != "#"}
        for x, y in cells:
            if (x + step[0], y + step[1]) not in cells:
                line = []
                while (x, y) in cells:
                    line.append(cells[x, y])
                    x, y = x - step[0], y - step[1]
                if len(line) > 1:
                    yield line

    def after(self, position: Position, lines: list[list[int]]) -> Position:
        result = list(position)
        for line in lines:
            for place, piece in zip(line, slide(tuple([position[place] for place in line]))):
                result[place] = piece
        for place, mark in self.specials:
            if mark == PIT:
                result[place] = EMPTY
            elif mark == TAR and result[place] != EMPTY:
                result[place] = ROCK
            elif mark == STAR and result[place] > 0:
                unspent = len(self.text) + self.stars.index(place)
                result[place] *= 1 + result[unspent]
                result[unspent] = 0
        return tuple(result)

    def numbers(self, position: Position) -> Goal:
        return frozenset((place, piece) for place, piece in enumerate(position[: len(self.text)]) if piece > 0)


@dataclass
class Survey:
    """Every position that can be reached, if there are not too many."""

    depth: dict[Position, int]
    ways: Counter[Position]
    sources: dict[Position, list[Position]]


def survey(frame: Frame, pieces: list[int]) -> Survey | None:
    start = tuple(pieces + [1] * len(frame.stars))
    found = Survey({start: 0}, Counter([start]), {start: []})
    queue = [start]
    for position in queue:
        for lines in frame.directions:
            later = frame.after(position, lines)
            if later not in found.depth:
                found.depth[later] = found.depth[position] + 1
                found.sources[later] = []
                queue.append(later)
            found.sources[later].append(position)
            if found.depth[later] == found.depth[position] + 1:
                found.ways[later] += found.ways[position]
        if len(queue) > MOST_POSITIONS:
            return None
    return found


def wins_by_goal(frame: Frame, found: Survey) -> dict[Goal, list[Position]]:
    """Each list has the nearest win first."""
    wins: dict[Goal, list[Position]] = {}
    for position in found.depth:
        wins.setdefault(frame.numbers(position), []).append(position)
    return wins


def count_alive(found: Survey, wins: list[Position]) -> int:
    alive = set(wins)
    queue = list(wins)
    for position in queue:
        fresh = set(found.sources[position]) - alive
        alive |= fresh
        queue += fresh
    return len(alive)


def needs_everything(design: Design, pieces: list[int], goal: Goal) -> bool:
    """Whether the par changes when the stones, or any one special cell, are taken away."""
    rows = design.frame
    variants = [(rows[:at] + "." + rows[at + 1 :], pieces) for at, mark in enumerate(rows) if mark in (PIT, STAR, TAR)]
    if STONE in pieces:
        variants.append((rows, [EMPTY if piece == STONE else piece for piece in pieces]))
    for other_rows, other_pieces in variants:
        frame = Frame(other_rows, design.is_hex)
        found = survey(frame, other_pieces)
        wins = found and wins_by_goal(frame, found).get(goal)
        if found and wins and found.depth[wins[0]] == design.par:
            return False
    return True


@dataclass
class Level:
    pieces: list[int]
    goal: Goal
    # A level is the better the more positions leave it open, so that a dead end comes as news.
    merit: float


def levels_from(design: Design, frame: Frame, pieces: list[int]) -> Iterator[Level]:
    found = survey(frame, pieces)
    if not found:
        return
    wanted = sorted(map(int, design.goal.split()))
    for goal, wins in wins_by_goal(frame, found).items():
        is_in_view = all(place in frame.plain and pieces[place] == EMPTY for place, _ in goal)
        if sorted(value for _, value in goal) != wanted or not is_in_view or found.depth[wins[0]] != design.par:
            continue
        ways = sum(found.ways[win] for win in wins if found.depth[win] == design.par)
        if ways == 1 and needs_everything(design, pieces, goal):
            yield Level(pieces, goal, count_alive(found, wins) ** 1.5 / len(found.depth))


def best_level(design: Design) -> Level:
    frame = Frame(design.frame, design.is_hex)
    chance = random.Random(design.title)
    given = [STONE if word == "s" else int(word) for word in design.pieces.split()]
    candidates: list[Level] = []
    for _ in range(MOST_TRIES):
        pieces = [EMPTY] * len(frame.text)
        for place, piece in zip(chance.sample(frame.plain, len(given)), given):
            pieces[place] = piece
        candidates += levels_from(design, frame, pieces)
        if len(candidates) >= CANDIDATES:
            break
    if not candidates:
        raise SystemExit(f"{design.title} has no level of par {design.par}")
    return max(candidates, key=lambda level: level.merit)


def entry(design: Design) -> str:
    level = best_level(design)
    frame = Frame(design.frame, design.is_hex)
    names = {EMPTY: ".", STONE: "stone:0"}
    words = ["#" if mark == "#" else names.get(piece, str(piece)) for mark, piece in zip(frame.text, level.pieces)]
    marks = list(frame.text)
    for place, value in level.goal:
        marks[place] = MARKS[value]
    starts = range(0, len(words), frame.width)
    board = "/".join(" ".join(words[start : start + frame.width]) for start in starts)
    rows = ", ".join('"' + "".join(marks[start : start + frame.width]) + '"' for start in starts)
    lines = [f'title = "{design.title}", par = {design.par},' + (' grid = "hex",' if design.is_hex else "")]
    if design.lesson:
        lines.append(f'lesson = "{design.lesson}",')
    lines += [f'board = "{board}",', f"marks = {{ {rows} }},"]
    return "  {\n" + "".join(f"    {line}\n" for line in lines) + "  },\n"


def main() -> None:
    heading = "-- Written by scripts/make-puzzles.py. cells.lua says what the characters of `marks` stand for.\n"
    OUTPUT.write_text(heading + "return {\n" + "".join(map(entry, DESIGNS)) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
