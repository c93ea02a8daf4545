#!/usr/bin/env python3
"""Has a released build of Tilewright store games, for the tests of every later build to open.

Usage: scripts/make-corpus.py PROGRAM tests/formats/release-N. It needs Xvfb and xdotool. See docs/formats.md.
"""

import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
KEYS = {"l": "Left", "u": "Up", "r": "Right", "d": "Down"}

# Records of `run`. Each bundled mod also gets one of its own.
RECORDS = {
    "plain": "",
    "rules": "--size 5x3 --set rules.merge_count=3 --set rules.slide_distance=2 --set rules.spawn_count=2",
    "won": "--set rules.goal=16",
    "lost": "--size 2",
    "bombs+walls+wildcard": "--size 5 --mod walls --mod bombs --mod wildcard"
    " --set settings.bombs.percent=30 --set settings.wildcard.jokers=7.5",
    "combo+gravity+powerups": "--mod powerups --mod gravity --mod combo"
    " --set settings.powerups.hammer_at=8 --set settings.powerups.swap_at=8",
    "blitz+decay+threes": "--size 5x4 --mod threes --mod decay --mod blitz --set settings.decay.values='3'",
    "emoji+evil+fibonacci": "--mod evil --mod fibonacci --mod emoji --set settings.emoji.set=food",
    "odd-data": f"--mod {PROJECT}/tests/mods/odd/churn.lua --mod {PROJECT}/tests/mods/odd/tags.lua"
    " --set settings.churn.edits=5",
    "odd-files": f"--mods-dir {PROJECT}/tests/mods/odd --mod fox",
    "sokoban": "--levels first-steps --level 5",
    "ice+push-limit": "--levels easy --level 2 --mod ice --mod push-limit --set settings.ice.goals_grip=true",
}
OTHER_STEPS = {"blitz": ["tick", "3(tick)"], "powerups": ["hammer@1,4", "swap@1,4@4,4", "hammer@4,4"]}

OWN_MOD = """mod.state.turns = {}

function mod.score(_, move, points)
  mod.state.turns[move.direction] = (mod.state.turns[move.direction] or 0) + 1
  return points + math.random(3)
end
"""

# The configs under which the window plays 2048.
CONFIGS = [
    "",
    "grid_size = 2",
    'grid_size = "5x3"\n[rules]\ngoal = 512\nkeep_playing = false\nspawn = [{ value = 3, weight = 2.5 }, { value = 6 }]',
    'mods = ["threes"]',
    'mods = ["walls", "bombs", "wildcard"]\n[settings.wildcard]\njokers = 2.5\n[settings.walls]\ncount = 1',
    'mods = ["emoji", "combo"]\n[settings.emoji]\nset = "space"\nnumbers = false\n[settings.combo]\npercent = 25',
    'mods = ["mine"]',
]

# The config, the level of `first-steps`, and the moves, which win in some.
LEVELS = [("", 1, "rrr"), ('mods = ["ice"]', 1, "rr"), ('mods = ["push-limit"]', 3, "ru"), ("", 2, "rru")]


def write_lines(path, items):
    path.write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items), encoding="utf-8")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def make_records(program, folder):
    def ask(*words):
        with tempfile.TemporaryDirectory() as home:
            command = [program, *words, "--json"]
            ran = subprocess.run(command, env={"TILEWRIGHT_HOME": home}, capture_output=True, check=True)
        return json.loads(ran.stdout)

    def steps(count):
        others = [step for name, some in OTHER_STEPS.items() if name in flags for step in some]
        return " ".join(dice.choices([*"lurd" * 3, "undo", *others], k=count))

    games = dict(RECORDS)
    for mod in ask("mod", "list")["mods"]:
        games[mod["id"]] = f"--mod {mod['id']}" + (" --levels easy" if mod["game"] == "sokoban" else "")
    (folder / "records").mkdir(parents=True)
    answers = []
    for seed, (name, flags) in enumerate(games.items()):
        dice = random.Random(name)
        record = folder / "records" / f"{name}.json"
        # It ends with steps to redo.
        saved = ask("run", "--seed", str(seed), *flags.split(), "--moves", steps(40) + " 2(undo)", "--save", record)
        moves = f"redo {steps(20)} 30(undo) 25(redo) {steps(10)}"
        continued = ask("run", "--from", record, "--moves", moves)
        answers.append({"record": record.name, "saved": saved, "moves": moves, "continued": continued})
    write_lines(folder / "records.jsonl", answers)


@contextlib.contextmanager
def x_server():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "540x704x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


class Player:
    def __init__(self, program, home, display):
        self.program = program
        self.home = home
        self.environment = {"TILEWRIGHT_HOME": str(home), "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True, stdout=subprocess.DEVNULL)
        time.sleep(0.4)

    def press(self, keys):
        self.xdotool("key", "--delay", "30", *(KEYS.get(key, key) for key in keys))

    @contextlib.contextmanager
    def window(self, config, *words):
        (self.home / "config.toml").write_text(config + "\n")
        with subprocess.Popen([self.program, *words], env=self.environment) as process:
            try:
                self.xdotool("search", "--sync", "--onlyvisible", "--name", "Tilewright", "windowfocus", "--sync")
                self.xdotool("getwindowfocus", "windowsize", "540", "704", "windowmove", "0", "0")
                yield
                self.press(["ctrl+q"])
                process.wait(10)
            finally:
                process.kill()

    def last_game(self, key):
        """What a later window must find under the rule set that was open last."""
        name = read_json(self.home / "window.json")[key]["played"]
        folder = self.home / "saves" / name
        game = (folder / "current").read_text().strip()
        results = read_json(folder / "scores.json")["results"] if (folder / "scores.json").exists() else []
        if key == "merge":
            best = max(result["score"] for result in results)
        else:
            best = min((result["moves"] for result in results), default=None)
        return {"folder": name, "game": game, "best": best}


def make_home(player):
    (player.home / "mods").mkdir(parents=True)
    (player.home / "mods/mine.lua").write_text(OWN_MOD)
    rule_sets = []
    for config in CONFIGS:
        with player.window(config, "--seed", "7"):
            # A long game sets the best score, and a short one is left in play.
            player.press("ldrd" * 6 + "u" + "ldru" * 3)
            player.xdotool("key", "r")
            player.press("ldr")
            if "mine" in config:
                # A line in the console starts a second segment, and makes the game assisted.
                player.press(["F12"])
                player.xdotool("type", " game:add_score(1)")
                player.press(["Return", "F12", "u"])
        rule_sets.append({"config": config, "level": None, **player.last_game("merge")})
    for config, level, moves in LEVELS:
        with player.window(config, "sokoban", "first-steps", "--level", str(level)):
            player.press(moves)
        rule_sets.append({"config": config, "level": level, **player.last_game("sokoban")})
    with player.window("", "sokoban"):
        player.press(["Escape", "d", "r", "r", "r", "r", "Return"])
        player.press(["at", "r", "dollar", "r", "r", "period"])
    for lock in player.home.rglob("*.lock"):
        lock.unlink()
    write_lines(player.home.with_suffix(".jsonl"), rule_sets)


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, folder = (Path(word).resolve() for word in sys.argv[1:])
    if folder.exists():
        sys.exit(f"{folder} exists, and a corpus is never made again.")
    make_records(program, folder)
    with x_server() as display:
        make_home(Player(program, folder / "home", display))


if __name__ == "__main__":
    main()
