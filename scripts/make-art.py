#!/usr/bin/env python3
"""Draws the bundled 2048 mods' pictures and synthesises their sounds.

Usage: scripts/make-art.py [MOD...]. Without a name it makes them all.
"""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

from art import ascent, gems, props, puzzles, sounds, town  # noqa: E402

MODS = Path(__file__).resolve().parent.parent / "mods"
PICTURES = {"ascent": ascent.PICTURES, "gems": gems.PICTURES, "puzzles": puzzles.PICTURES, "town": town.PICTURES, **props.PICTURES}


def main() -> None:
    known = sorted(PICTURES.keys() | sounds.SOUNDS.keys())
    for mod in sys.argv[1:] or known:
        if mod not in known:
            sys.exit(f"there is no art for `{mod}`; choose from {', '.join(known)}")
        for name, draw in PICTURES.get(mod, {}).items():
            (MODS / mod / f"{name}.png").write_bytes(draw().png())
        for name, notes in sounds.SOUNDS.get(mod, {}).items():
            sounds.write(MODS / mod / f"{name}.wav", notes)


if __name__ == "__main__":
    main()
