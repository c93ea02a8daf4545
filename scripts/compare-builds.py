#!/usr/bin/env python3
"""Plays the same seeded games through two builds of Tilewright, and compares everything that they answer.

Each game has random rules, mods, settings and steps. Both builds play it and save it, and then both continue the
old build's record, and the new one its own too. Some games are also traced, drawn or given to `sim`. The exit status is 1 when the
builds differ. Needs Python 3.11.
"""

import argparse
import collections
import concurrent.futures
import dataclasses
import difflib
import functools
import hashlib
import json
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PACKS = ["first-steps", "easy", "medium"]
ASPECTS = ["status", "stdout", "stderr", "record", "checkpoints", "picture"]
PATIENCE_SECONDS = 120
HIDDEN_STATE = "which undo and saves cannot restore"
# What standard error words otherwise than release 1 does, and what is left of it for the comparison.
ADDED_KEYS = (
    r'"mean_actions":[^,]+,|"question":null,|,"training_used":null,"questions":\[\]|,"moves_per_second":[^,}]+'
    r'|,"code":("\w+"|null)'
)
REWORDED = [
    (r"\[host\]:\d+: ", ""),
    (r"(?m)^warning: .*(pcall hid this|it never runs|look sees only|mod\.settings\.).*\n(  \d+ \| .*\n)?", ""),
    (r"(?m)^  printed: warning: .*\n(  \d+ \| .*\n)?", ""),
    (r"(it ran too long|64 MB of Lua memory|past the limit of \d+ entries|no integer representation\)).*", r"\1"),
    (r"require (reaches only|works only while).*", "require"),
    (r"(may not do; use|cells, as in).*", r"\1"),
    (r"width = \d+\.0", "width"),  # Release 1's `setup` saw its own result when a game was resumed.
    (r"after_move direction hud", "after_move hud"),
    (r'(best|directions|given|grid|title) = (\{.*?\}|".*?"|\w+), ', ""),
    (r"(the choices are|a direction is|write a whole number,|which only mod.setup|are cached; put what).*", r"\1"),
]


# Mods


@dataclasses.dataclass
class Mod:
    id: str
    path: Path | None  # None for a bundled mod, which each build has in itself
    manifest: dict
    source: str

    @property
    def game(self):
        return self.manifest.get("game", "2048")

    def actions(self):
        """The name and the number of cells of each action that is declared at the start of a line."""
        found = re.findall(r'^mod\.action\("([\w-]+)"(.*?)\brun\b', self.source, re.DOTALL | re.MULTILINE)
        return [(name, number_after("cells = ", options)) for name, options in found]


def number_after(words, text):
    found = re.search(words + r"(\d+)", text)
    return int(found[1]) if found else 0


def read_text(path):
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def read_mod(path, is_bundled):
    if path.is_dir():
        source = "\n".join(read_text(file) for file in sorted(path.rglob("*.lua")))
        manifest = read_text(path / "mod.toml")
    else:
        source = read_text(path)
        comment = re.search(r"--\[\[mod\b(.*?)^\]\]", source, re.DOTALL | re.MULTILINE)
        manifest = comment[1] if comment else ""
    try:
        manifest = tomllib.loads(manifest)
    except tomllib.TOMLDecodeError:
        manifest = {}  # The builds must still agree on what is wrong with it.
    return Mod(path.stem, None if is_bundled else path, manifest, source)


def read_mods(folder, is_bundled=False):
    def is_mod(path):
        return (path / "init.lua").exists() or path.suffix == ".lua" and not path.name.endswith(".d.lua")

    return {path.stem: read_mod(path, is_bundled) for path in sorted(folder.resolve().iterdir()) if is_mod(path)}


# Making up a game


@dataclasses.dataclass
class Game:
    rules: list[str]  # the flags that `run` and `sim` share
    position: list[str]  # --board or --levels
    output: list[str]
    steps: list[str]
    later_steps: list[str]
    sim: list[str]  # empty when the game is not simulated
    mods: list[Mod]


def choose_mods(dice, mods, game, wanted):
    pool = [mod for mod in mods.values() if mod.game == game]
    if dice.random() < 0.3:
        pool = [mod for mod in pool if not mod.path] or pool
    chosen = {mod.id: mod for mod in wanted}
    for _ in range(dice.choice([0, 0, 1, 2] if wanted else [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5])):
        # A longer mod has more to get wrong.
        [mod] = dice.choices(pool, weights=[20 + mod.source.count("\n") for mod in pool])
        if not any(conflict(mod, other) for other in chosen.values()) or dice.random() < 0.05:
            chosen[mod.id] = mod
    # A mod that is named by its path is not found by its id.
    for mod in list(chosen.values()):
        for name in mod.manifest.get("depends", []):
            if name in mods and mods[name].path:
                chosen[name] = mods[name]
    return dice.sample(list(chosen.values()), len(chosen))


def conflict(one, other):
    return one.id in other.manifest.get("conflicts", []) or other.id in one.manifest.get("conflicts", [])


def choose_setting(dice, spec):
    default = spec.get("default")
    if "choices" in spec:
        return dice.choice(spec["choices"])
    if isinstance(default, bool):
        return dice.random() < 0.5
    if "min" not in spec or "max" not in spec:
        return default
    low, high = spec["min"], spec["max"]
    if high - low > 1000:
        high = dice.choice([high, low + 100])  # Short games only reach small targets.
    return dice.randint(low, high) if isinstance(default, int) else round(dice.uniform(low, high), 2)


def mod_flags(dice, mods):
    flags = []
    for mod in mods:
        flags += ["--mod", str(mod.path or mod.id)]
        for name, spec in mod.manifest.get("settings", {}).items():
            if isinstance(spec, dict) and dice.random() < 0.9:
                flags += ["--set", f"settings.{mod.id}.{name}={json.dumps(choose_setting(dice, spec))}"]
    return flags


RULES = {
    "goal": [8, 16, 64, 256],
    "start_tiles": [0, 1, 3, 9],
    "spawn_count": [0, 2, 3, 7],
    "spawn": ["[{value=2}]", "[{value=1,weight=3},{value=2},{value=3,weight=0.5}]", "[{value=-2},{value=2}]"],
    "merge_count": [3, 4],
    "slide_distance": [1, 2],
    "keep_playing": ["false"],
    "undo": ["false"],
    "tick_ms": [10, 500],
}


def rule_flags(dice):
    flags = []
    for name, values in RULES.items():
        if dice.random() < 0.07:
            flags += ["--set", f"rules.{name}={dice.choice(values)}"]
    return flags


def choose_size(dice):
    if dice.random() < 0.4:
        return 4, 4
    longest = 32 if dice.random() < 0.03 else 6
    return dice.randint(2, longest), dice.randint(2, longest)


def choose_board(dice, width, height, mods):
    tiles = [".", ".", ".", ".", "2", "2", "4", "4", "8", "128", "1024"]
    if dice.random() < 0.3:
        tiles += ["1", "3", "-2", ":0", str(2**62), str(2**62), str(-(2**63))]
    for mod in mods:
        tiles += [f"{kind}:{dice.choice([0, 2])}" for kind in re.findall(r'mod\.kind\("([\w-]+)"', mod.source)]
    return "/".join(" ".join(dice.choices(tiles, k=width)) for _ in range(height))


def choose_steps(dice, count, size, mods):
    actions = [action for mod in mods for action in mod.actions()]
    has_clock = any("tick" in mod.source for mod in mods)
    steps = []
    for _ in range(count):
        roll = dice.random()
        if roll < 0.07:
            back = dice.choice([1, 1, 1, 1, 2, 3, 20, 70])
            steps.append(f"{back}(undo)")
            if dice.random() < 0.6:
                steps.append(f"{dice.randint(1, back + 1)}(redo)")
        elif roll < 0.2 and actions:
            name, cells = dice.choice(actions)
            steps.append(name + "".join(choose_cell(dice, size) for _ in range(cells)))
        elif roll < (0.3 if has_clock else 0.08):
            steps.append(f"{dice.choice([1, 1, 1, 2, 9])}(tick)")
        else:
            steps.append(dice.choice("lurd"))
    return steps


def choose_cell(dice, size):
    beyond = 1 if dice.random() < 0.05 else 0
    return f"@{dice.randint(1, size[0] + beyond)},{dice.randint(1, size[1] + beyond)}"


@functools.cache
def solutions(pack):
    [file] = PROJECT.glob(f"levels/*-{pack}.xsb")
    found = re.findall(r"^Solution:\n((?:[lurdLURD]+\n)+)", read_text(file), re.MULTILINE)
    return [solution.replace("\n", "") for solution in found]


def make_game(options, mods, number):
    dice = random.Random(f"{options.seed} {number}")
    wanted = [mods[name] for name in options.wanted]
    game = wanted[0].game if wanted else dice.choice(["2048"] * 5 + ["sokoban"])
    chosen = choose_mods(dice, mods, game, wanted)
    rules = ["--seed", str(dice.getrandbits(dice.choice([4, 53, 64]))), *mod_flags(dice, chosen)]
    position, opening, sim = [], [], []
    if game == "sokoban":
        size = (8, 7)
        pack = dice.choice(PACKS)
        level = dice.randrange(len(solutions(pack)))
        position = ["--levels", pack, "--level", str(level + 1)]
        # Random steps hardly ever win.
        opening = list(solutions(pack)[level])[: dice.choice([0, 0, 5, 20, None])]
    else:
        size = choose_size(dice)
        rules += rule_flags(dice)
        if dice.random() < 0.15:
            position = ["--board", choose_board(dice, *size, chosen)]
        else:
            rules += ["--size", "{}x{}".format(*size)]
        if dice.random() < 0.08:
            sim = ["--player", dice.choice(["random", "greedy"]), "--games", "3", "--max-moves", "60", "--threads", "1"]
    output = [flag for flag, chance in [("--json", 0.9), ("--trace", 0.25)] if dice.random() < chance]
    if dice.random() < 0.06:
        output += ["--screenshot", "picture.png"]
    count = 1200 if dice.random() < 0.005 else dice.choice([3, 20, 40, 80, 160])
    steps = opening + choose_steps(dice, count, size, chosen)
    return Game(rules, position, output, steps, choose_steps(dice, 20, size, chosen), sim, chosen)


# Asking the builds


def as_lines(value):
    return json.dumps(value, indent=1, ensure_ascii=False)


def describe_record(path, game):
    """The record without the time of day, the source of bundled mods, which a release may tidy, and the files that
    a mod may not load. Continuing the record shows whether it has those that it needs."""
    try:
        record = json.loads(path.read_bytes())
    except ValueError as error:
        return {"record": f"not JSON: {error}"}
    record["about"]["started"] = 0
    for added in ["given", "autoplayed"]:
        record["about"].pop(added, None)
    bundled = {mod.id for mod in game.mods if not mod.path}
    checkpoints = []
    for segment in record["segments"]:
        checkpoints.append(segment.pop("checkpoints", None))
        for mod in segment["mods"]:
            mod["files"] = None if mod["id"] in bundled else mod["files"].get(mod["main"])
    texts = {"record": json.dumps(record), "checkpoints": json.dumps(checkpoints)}
    return {aspect: text.replace(', "given": true', "") for aspect, text in texts.items()}


def ask(build, home, words, game):
    """Everything that one command answers, by aspect."""
    saved, picture = home / "saved.json", home / "picture.png"
    saved.unlink(missing_ok=True)
    picture.unlink(missing_ok=True)
    environment = {"TILEWRIGHT_HOME": str(home)}
    try:
        ran = subprocess.run(
            [build, *words], cwd=home, env=environment, capture_output=True, timeout=PATIENCE_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        return {"status": f"{build} did not end"}
    stdout = ran.stdout.decode(errors="backslashreplace")
    stderr = ran.stderr.decode(errors="backslashreplace")
    for pattern, kept in REWORDED:
        stderr = re.sub(pattern, kept, stderr)
    answer = {
        "status": str(ran.returncode),
        "stdout": re.sub(ADDED_KEYS, "", stdout),
        "stderr": stderr,
    }
    if saved.exists():
        answer |= describe_record(saved, game)
    if picture.exists():
        answer["picture"] = hashlib.sha256(picture.read_bytes()).hexdigest()
    return answer


@dataclasses.dataclass
class Difference:
    aspect: str
    old: str
    new: str
    commands: list[list[str]]


def find_difference(options, answers, commands):
    old, new = answers
    # `sim` only samples some kinds of hidden state, so a build may catch what another has missed.
    if commands[-1][0] == "sim" and HIDDEN_STATE in new.get("stderr", ""):
        return None
    for aspect in ASPECTS:
        if aspect not in options.ignore and old.get(aspect) != new.get(aspect):
            # A status says little without the message that came with it.
            shown = [aspect, "stderr"] if aspect == "status" else [aspect]
            texts = ["\n".join(answer.get(name, "") for name in shown) for answer in answers]
            return Difference(aspect, *texts, commands)
    return None


@dataclasses.dataclass
class Verdict:
    status: str
    difference: Difference | None


def compare(options, game):
    builds = [options.old, options.new]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        save = ["--save", "saved.json"]
        play = ["run", *game.rules, *game.position, *game.output, "--moves", " ".join(game.steps), *save]
        answers, records = [], []
        for build in builds:
            answers.append(ask(build, home, play, game))
            if "record" in answers[-1]:
                records.append((home / "saved.json").read_bytes())
        status = answers[0]["status"]
        difference = find_difference(options, answers, [play])

        if not difference and len(records) == 2:
            resume = ["run", "--from", "other.json", *game.output, "--moves", " ".join(game.later_steps), *save]
            answers = []
            # An old build need not open a new record, whose mods may use more of the API.
            for build, record in [(options.old, records[0]), (options.new, records[0]), (options.new, records[1])]:
                (home / "other.json").write_bytes(record)
                answers.append(ask(build, home, resume, game))
            commands = [play[:-1] + ["other.json"], resume]
            difference = find_difference(options, answers[:2], commands)
            difference = difference or find_difference(options, answers[::2], commands)

        if not difference and game.sim:
            simulate = ["sim", *game.rules, *game.sim, "--json"]
            difference = find_difference(options, [ask(build, home, simulate, game) for build in builds], [simulate])
    return Verdict(status, difference)


def shorten(options, game, difference):
    """The same difference, after as few of the game's steps as a bisection finds."""
    agree, differ = -1, len(game.steps)
    while differ - agree > 1:
        middle = (agree + differ) // 2
        found = compare(options, dataclasses.replace(game, steps=game.steps[:middle])).difference
        if found and found.aspect == difference.aspect:
            differ, difference = middle, found
        else:
            agree = middle
    return difference


# Reporting


def readable_lines(text):
    try:
        return as_lines(json.loads(text)).splitlines()
    except ValueError:
        return text.splitlines()


def report(options, number, difference):
    print(f"\nGame {number} differs in its {difference.aspect}:")
    lines = difflib.unified_diff(readable_lines(difference.old), readable_lines(difference.new), n=2, lineterm="")
    for line in list(lines)[2:26]:
        print("   ", line[:240])
    print("  Repeat the comparison:")
    print("   ", shlex.join([*sys.argv, "--only", str(number)]))
    print("  Or ask one build, in an empty folder:")
    for words in difference.commands:
        print("    TILEWRIGHT_HOME=.", shlex.join([str(options.new), *words]), flush=True)


def play_one(options, mods, number):
    return compare(options, make_game(options, mods, number))


def parse_options():
    def program(path):
        if not os.access(path, os.X_OK):
            raise argparse.ArgumentTypeError(f"{path} is not a program")
        return Path(path).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("old", type=program, help="the build to trust")
    add("new", type=program, help="the build to check")
    add("--games", type=int, default=2000, metavar="N", help="how many games to play (default 2000)")
    add("--seed", type=int, default=1, metavar="N", help="another seed gives other games")
    add("--jobs", type=int, default=1, metavar="N", help="how many games to play at once")
    add("--mods", type=Path, action="append", default=[], metavar="DIR", help="also use the mods in this folder")
    add("--with", dest="wanted", action="append", default=[], metavar="ID", help="put this mod in every game")
    add("--without", action="append", default=[], metavar="ID", help="leave this mod out")
    add("--ignore", action="append", default=[], choices=ASPECTS, help="let the builds differ in this")
    add("--show", type=int, default=5, metavar="N", help="how many differences to show in full (default 5)")
    add("--only", type=int, metavar="N", help="play only the game of this number")
    return parser.parse_args()


def find_mods(options):
    mods = read_mods(PROJECT / "mods", is_bundled=True)
    # A mod that the old build does not have in itself cannot be compared.
    with tempfile.TemporaryDirectory() as home:
        listed = ask(options.old, Path(home), ["mod", "list", "--json"], None)["stdout"]
    known = {mod["id"] for mod in json.loads(listed)["mods"]}
    mods = {name: mod for name, mod in mods.items() if name in known}
    for folder in [PROJECT / "tests/mods/odd", PROJECT / "tests/mods/failing", *options.mods]:
        mods |= read_mods(folder)
    for name in options.wanted + options.without:
        if name not in mods:
            sys.exit(f"There is no mod `{name}`. There are: {', '.join(mods)}")
    return {name: mod for name, mod in mods.items() if name not in options.without}


def main():
    options = parse_options()
    mods = find_mods(options)
    numbers = range(1, options.games + 1) if options.only is None else [options.only]
    statuses = collections.Counter()
    differing = collections.defaultdict(list)
    shown = 0
    with concurrent.futures.ProcessPoolExecutor(options.jobs) as workers:
        verdicts = workers.map(functools.partial(play_one, options, mods), numbers, chunksize=10)
        for number, verdict in zip(numbers, verdicts):
            statuses[verdict.status] += 1
            if not verdict.difference:
                continue
            game = make_game(options, mods, number)
            names = " + ".join(sorted(mod.id for mod in game.mods)) or "no mods"
            differing[f"{verdict.difference.aspect}, {names}"].append(number)
            if shown < options.show:
                report(options, number, shorten(options, game, verdict.difference))
                shown += 1

    if differing:
        print("\nThe commonest differences, and their first games:")
    for what, games in sorted(differing.items(), key=lambda item: -len(item[1]))[:25]:
        print(f"{len(games):6}  {what}: {' '.join(map(str, games[:6]))}")
    endings = ", ".join(f"{count} with status {status}" for status, count in sorted(statuses.items()))
    print(f"\n{len(numbers)} games ({endings}): {sum(map(len, differing.values()))} differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
