#!/usr/bin/env python3
"""Times two checkouts of Tilewright in turn, on one core, and prints how many times faster the second one is.

It builds each one's program and its `mods` benchmark first. Nothing else should be running.
"""

import argparse
import collections
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

MODS = Path(__file__).resolve().parent.parent / "benches" / "mods"
SIM = "sim --player random --threads 1 --seed 1 --json"
RUN = "run --size 8 --seed 1 --json"
COMMANDS = {
    "sim, 5x5, no mods": f"{SIM} --size 5 --games 4000",
    "sim, three hooks": f"{SIM} --mod hooks.lua --games 4000",
    "run, three hooks, 40,000 moves": f"{RUN} --mod hooks.lua --moves 10000(ldru)",
    "run, 100,000 constants, 1,000 moves": f"{RUN} --mod constants.lua --moves 250(ldru)",
    "run, growing state, 1,000 moves": f"{RUN} --mod diary.lua --moves 250(ldru)",
    "run, growing state, 2,000 moves": f"{RUN} --mod diary.lua --moves 500(ldru)",
    "run, growing state, 4,000 moves": f"{RUN} --mod diary.lua --moves 1000(ldru)",
}


def build(checkout: Path, name: str, *arguments: str) -> str:
    """Builds a target, and returns the path of its executable."""
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics", *arguments]
    built = subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.PIPE, text=True)
    messages = [json.loads(line) for line in built.stdout.splitlines()]
    return next(m["executable"] for m in messages if m.get("executable") and m["target"]["name"] == name)


def run_benchmark(benchmark: str) -> dict[str, float]:
    """Moves a second, by the name of each case."""
    output = subprocess.run([benchmark], check=True, stdout=subprocess.PIPE, text=True).stdout
    return {name: float(rate) for name, rate in re.findall(r"^(.+): (\d+) moves/s$", output, re.MULTILINE)}


def time_command(program: str, command: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        environment = {**os.environ, "TILEWRIGHT_HOME": home}
        subprocess.run([program, *command.split()], cwd=MODS, env=environment, check=True, capture_output=True)
        return time.perf_counter() - began


def compare_benchmarks(benchmarks: list[str], rounds: int) -> None:
    rates: list[dict[str, list[float]]] = [collections.defaultdict(list) for _ in benchmarks]
    for _ in range(rounds):
        for benchmark, own in zip(benchmarks, rates):
            for name, rate in run_benchmark(benchmark).items():
                own[name].append(rate)
    old, new = ({name: statistics.median(values) for name, values in own.items()} for own in rates)
    for name, rate in new.items():
        if name in old:
            print(f"{name}: {old[name]:,.0f} -> {rate:,.0f} moves/s, {rate / old[name]:.1f} times")
        else:
            print(f"{name}: {rate:,.0f} moves/s")


def compare_commands(programs: list[str], rounds: int) -> None:
    for name, command in COMMANDS.items():
        times = [[time_command(program, command) for program in programs] for _ in range(rounds)]
        old, new = (statistics.median(own) for own in zip(*times))
        print(f"{name}: {old:.3f} -> {new:.3f} s, {old / new:.1f} times", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the checkout to compare with")
    parser.add_argument("new", type=Path, help="the checkout to measure")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="each figure is the median of N (default 3)")
    options = parser.parse_args()
    checkouts = [options.old, options.new]
    benchmarks = [build(checkout, "mods", "--features", "bench", "--bench", "mods") for checkout in checkouts]
    programs = [build(checkout, "tilewright", "--features", "bench") for checkout in checkouts]
    compare_benchmarks(benchmarks, options.rounds)
    compare_commands(programs, options.rounds)


if __name__ == "__main__":
    main()
