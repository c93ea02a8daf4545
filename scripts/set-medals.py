#!/usr/bin/env python3
"""Sets the medals in a file of challenges, from how greedy play and the AI do in each.

Usage: scripts/set-medals.py PROGRAM FILE [ID...]

The medals lie on a logarithmic scale from what greedy play usually reaches to what a quick AI does, or greedy
play's best if that is more. For a challenge by moves, gold is the solver's win. Needs Python 3.11.
"""

import json
import math
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

GREEDY = ["sim", "--player", "greedy", "--games", "101"]
AI = ["sim", "--player", "ai", "--games", "15", "--think", "0.5"]
SOLVE = ["solve", "--time", "60"]
# A person makes about two considered moves a second.
TICKS_PER_MOVE = "0.5"
SHARES = {"bronze": 0.2, "silver": 0.55, "gold": 0.9}
TIMES_THE_FEWEST = {"bronze": 5, "silver": 2, "gold": 1}


def flags_of(challenge: dict[str, Any]) -> list[str]:
    flags = ["--size", str(challenge["grid_size"])] if "grid_size" in challenge else []
    for mod in challenge.get("mods", []):
        flags += ["--mod", mod]
    for rule, value in challenge.get("rules", {}).items():
        flags += ["--set", f"rules.{rule}={json.dumps(value)}"]
    for mod, settings in challenge.get("settings", {}).items():
        for name, value in settings.items():
            flags += ["--set", f"settings.{mod}.{name}={json.dumps(value)}"]
    if "blitz" in challenge.get("mods", []):
        flags += ["--ticks-per-move", TICKS_PER_MOVE]
    return flags


def ask(program: str, arguments: list[str], challenge: dict[str, Any]) -> dict[str, Any]:
    command = [program, *arguments, "--json", "--seed", str(challenge.get("seed", 1)), *flags_of(challenge)]
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(command, check=True, stdout=subprocess.PIPE, env={"TILEWRIGHT_HOME": home})
    return json.loads(done.stdout)


def medals_of(program: str, challenge: dict[str, Any]) -> dict[str, int]:
    if challenge.get("by") == "moves":
        fewest = ask(program, SOLVE, challenge)["moves"]
        return {medal: fewest * times for medal, times in TIMES_THE_FEWEST.items()}
    greedy = ask(program, GREEDY, challenge)
    low = greedy["median_score"]
    high = max(ask(program, AI, challenge)["median_score"], greedy["max_score"])
    return {medal: rounded(low * (high / low) ** share) for medal, share in SHARES.items()}


def rounded(number: float) -> int:
    """To two digits."""
    return int(round(number, 1 - math.floor(math.log10(number))))


def with_medal(text: str, name: str, medal: str, figure: int) -> str:
    line = rf"(\[challenges\.{re.escape(name)}\].*?\n{medal} = )\d+"
    return re.sub(line, rf"\g<1>{figure}", text, count=1, flags=re.DOTALL)


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    program, file, *chosen = sys.argv[1:]
    path = Path(file)
    for name, challenge in tomllib.loads(path.read_text())["challenges"].items():
        if chosen and name not in chosen:
            continue
        medals = medals_of(program, challenge)
        text = path.read_text()
        for medal, figure in medals.items():
            text = with_medal(text, name, medal, figure)
        path.write_text(text)
        print(name, medals, flush=True)


if __name__ == "__main__":
    main()
