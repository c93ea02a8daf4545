#!/usr/bin/env python3
"""Writes the images and sounds of the mods `dungeon` and `ice`."""

import math
import random
import struct
import wave
import zlib
from collections.abc import Callable
from pathlib import Path

MODS = Path(__file__).resolve().parent.parent / "mods"
RATE = 22050

# Floors are translucent, so that the theme's own floor sets how light they are.
INKS = {
    ".": "5a648430", ",": "10142858", "'": "ffffff28", ":": "10142840",
    "k": "1c1620ff", "K": "08060cff",
    "y": "ffd23fff", "Y": "fff3b0ff", "o": "c98a12ff",
    "w": "a8652fff", "W": "c98a4bff", "v": "6b3d1cff", "b": "a8652f58", "B": "6b3d1c80",
    "s": "7c8398ff", "S": "aab0c2ff", "z": "4b5066ff", "Z": "2c2f40ff",
    "c": "35d6e8ff", "C": "d2fbffff", "d": "14586eff",
    "m": "f062d0ff", "M": "ffd9f6ff", "n": "6a1c66ff",
    "g": "7be04aff", "G": "e4ffd0ff", "h": "255e22ff",
    "i": "62c4f468", "I": "ffffff90", "j": "b4e8ff78", "J": "2f8fd070",
}  # fmt: skip

FLOOR = """
...............:
.'''''''''''...:
.'.............:
.'..........:..:
.'.............:
.'.............:
...............:
...............:
...............:
....:..........:
...:...........:
...............:
..........'....:
...............:
..............::
:::::::::::::::,
"""

# A space lets the floor show.
KEY = """
|                |
|                |
|                |
|                |
|  kkkk          |
| kYYyyk         |
|kYykkyykkkkkkkk |
|kYk  kyYYYYYYyyk|
|kyk  kyooooyoyok|
|kyykkyokkkkykyk |
| kyoook   kokok |
|  kkkk     k k  |
|                |
|                |
|                |
|                |
"""

DOOR = """
zSSSszSSSSzSSSsz
SsszkkkkkkkkzSsz
SszkWWvWWvWWkzsz
zzkWwwvWwvWwwkzz
SskWwwvWwvWwwkSs
SskZZZZZZZZZZkSs
SskWwwYYYyWwwkSs
zzkWwwYkkyWwwkzz
SskWwwYkkyWwwkSs
SskWwwyykoWwwkSs
SskWwwyykoWwwkSs
zzkWwwooooWwwkzz
SskZZZZZZZZZZkSs
SskWwwvWwvWwwkSs
SskvvvvvvvvvvkSs
zzkkkkkkkkkkkkzz
"""

PIT = """
|                |
|  kkkkkkkkkkkk  |
| kszsssszssszsk |
| kzZzzzzZzzzZzk |
| kZZZkZZZZkZZZk |
| kkZkkkZkkkkZkk |
| kKkKKKkKKkKKKk |
| kKKKKKKKKKKKKk |
| kKKKKKKKKKKKKk |
| kKKzKKKKKKKzKk |
| kKKzKKKzKKKzKk |
| kKzZKKKzKKzZKk |
| kKzZZKzZKKzZKk |
| kKKKKKzZZKKKKk |
|  SSSSSSSSSSSS  |
|                |
"""

FILLED_PIT = """
|                |
| ,,,,,,,,,,,,,, |
| ,bbbbbbbbbbbb, |
| ,b,bbbbbbbb,b, |
| ,BBBBBBBBBBBB, |
| ,bbbbbbbbbbbb, |
| ,b,bbbbbbbb,b, |
| ,BBBBBBBBBBBB, |
| ,bbbbbbbbbbbb, |
| ,b,bbbbbbbb,b, |
| ,BBBBBBBBBBBB, |
| ,bbbbbbbbbbbb, |
| ,b,bbbbbbbb,b, |
| ,bbbbbbbbbbbb, |
| ,,,,,,,,,,,,,, |
|                |
"""

# Each pair of teleporters has a shape as well as a colour.
ROUND_PAD = """
|     kkkkkk     |
|   kkcccccckk   |
|  kccddddddcck  |
| kcddddddddddck |
| kcdddCCCCdddck |
|kcdddCddddCdddck|
|kcddCddddddCddck|
|kcddCddCCddCddck|
|kcddCddCCdCdddck|
|kcddCdddCCddddck|
|kcdddCddddddcdck|
| kcdddCCcccddck |
| kcddddddddddck |
|  kccddddddcck  |
|   kkcccccckk   |
|     kkkkkk     |
"""

DIAMOND_PAD = """
|       kk       |
|      kmmk      |
|     kmnnmk     |
|    kmnnnnmk    |
|   kmnnMMnnmk   |
|  kmnnMnnMnnmk  |
| kmnnMnnnnMnnmk |
|kmnnMnnMMnnMnnmk|
|kmnnMnnMMnnMnnmk|
| kmnnMnnnnMnnmk |
|  kmnnMnnMnnmk  |
|   kmnnMMnnmk   |
|    kmnnnnmk    |
|     kmnnmk     |
|      kmmk      |
|       kk       |
"""

SQUARE_PAD = """
|                |
| kkkkkkkkkkkkkk |
| kggggggggggggk |
| kghhhhhhhhhhgk |
| kghGGGGGGGGhgk |
| kghGhhhhhhGhgk |
| kghGhGGGGhGhgk |
| kghGhGhhGhGhgk |
| kghGhGhhhhGhgk |
| kghGhGGGGGGhgk |
| kghGhhhhhhhhgk |
| kghGGGGGGGGhgk |
| kghhhhhhhhhhgk |
| kggggggggggggk |
| kkkkkkkkkkkkkk |
|                |
"""

CRATE = """
kkkkkkkkkkkkkk
kSSsWWWWWWSSsk
kSzswwwwwwSzsk
kssskkkkkksssk
kWwkvvvvWWkWwk
kWwkwwwWWwkWwk
kWwkvvWWwkkWwk
kWwkwWWwkwkWwk
kWwkWWwkvvkWwk
kWwkWwkwwwkWwk
kSSskkkkkkSSsk
kSzsWWWWWWSzsk
kzzzvvvvvvzzzk
kkkkkkkkkkkkkk
"""

ICE = """
jjjjjjjjjjjjjjjJ
jiiiiiiiiiiiiiiJ
jiiiiiIiiiiiiiiJ
jiiiiIiiiIiiiiiJ
jiiiIiiiIiiiiiiJ
jiiIiiiIiiiiiiiJ
jiIiiiIiiiiiiiiJ
jiiiiIiiiiiiiiiJ
jiiiIiiiiiiiiiiJ
jiiiiiiiiiiiiiiJ
jiiiiiiiiiiijiiJ
jiiiiiiiiiijiiiJ
jiiiiiiiiijiiiiJ
jiiiiiiiiiiiiiiJ
jiiiiiiiiiiiiiiJ
JJJJJJJJJJJJJJJJ
"""

CRACKED_ICE = """
jjjjjjjjjjjjjjjJ
jiiiiiiiiiiJiiiJ
jiiiiiiiiiiJjiiJ
jiiijiiiiiJjiiiJ
jiijiiiiiiJjiiiJ
jiiiiiiiiJjiiiiJ
jiiiiiiiJJJiiiiJ
jiiiiiJJjjjJJiiJ
jiiiiJjjiiiijiiJ
jiiiiJjiiiiiiiiJ
jiiiJjiiiiiiiiiJ
jiiiiiiiiiiiIiiJ
jiiiiiiiiiiIIIiJ
jiiiiiiiiiiiIiiJ
jiiiiiiiiiiiiiiJ
JJJJJJJJJJJJJJJJ
"""


def rows_of(art: str) -> list[str]:
    return [row.strip("|") for row in art.strip("\n").split("\n")]


def write_png(path: Path, art: str) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = rows_of(art)
    pixels = b""
    for row, floor in zip(rows, rows_of(FLOOR)):
        assert len(row) == len(rows), f"{path.name}: {row}"
        inks = (under if ink == " " else ink for ink, under in zip(row, floor))
        pixels += b"\0" + bytes.fromhex("".join(INKS[ink] for ink in inks))
    header = struct.pack(">IIBBBBB", len(rows), len(rows), 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels, 9)) + chunk(b"IEND", b"")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def tone(seconds: float, pitch: Callable[[float], float], hiss: float = 0.0) -> list[float]:
    """`pitch` gives hertz for a share of the length, and `hiss` is the share of noise."""
    noise = random.Random(1)
    count = int(seconds * RATE)
    samples = []
    phase = 0.0
    rumble = 0.0
    for index in range(count):
        done = index / count
        phase += 2 * math.pi * pitch(done) / RATE
        rumble += (noise.uniform(-2, 2) - rumble) * min(1.0, pitch(done) / 4000)
        loudness = min(1.0, index / 100) * (1 - done) ** 2
        samples.append(loudness * ((1 - hiss) * math.sin(phase) + hiss * rumble))
    return samples


def write_wav(path: Path, samples: list[float]) -> None:
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * 9000)) for sample in samples))


def main() -> None:
    images = {
        "dungeon/images/floor": FLOOR,
        "dungeon/images/key": KEY,
        "dungeon/images/door": DOOR,
        "dungeon/images/pit": PIT,
        "dungeon/images/filled-pit": FILLED_PIT,
        "dungeon/images/round-pad": ROUND_PAD,
        "dungeon/images/diamond-pad": DIAMOND_PAD,
        "dungeon/images/square-pad": SQUARE_PAD,
        "dungeon/images/crate": CRATE,
        "ice/images/ice": ICE,
        "ice/images/cracked-ice": CRACKED_ICE,
    }
    sounds = {
        "dungeon/sounds/key": tone(0.07, lambda _: 1319) + tone(0.22, lambda _: 1976),
        "dungeon/sounds/door": tone(0.04, lambda _: 1800, 0.7) + tone(0.26, lambda t: 150 + 90 * t, 0.3),
        "dungeon/sounds/fall": tone(0.16, lambda t: 620 - 420 * t) + tone(0.2, lambda _: 110, 0.5),
        "dungeon/sounds/warp": tone(0.26, lambda t: 380 + 900 * t + 90 * math.sin(50 * t)),
        "ice/sounds/slide": tone(0.26, lambda t: 2600 - 1400 * t, 0.97),
    }
    for name, art in images.items():
        write_png(MODS / f"{name}.png", art)
    for name, samples in sounds.items():
        write_wav(MODS / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
