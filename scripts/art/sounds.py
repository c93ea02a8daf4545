"""Short chimes. Each is a few notes, in semitones above middle C."""

import math
import struct
import wave
from pathlib import Path

RATE = 22_050
NOTE_SECONDS = 0.24
GAP_SECONDS = 0.05

# Every link of a chain rings one step higher on a pentatonic scale.
CHAIN = {f"chain-{link}": [note, note + 7] for link, note in enumerate([12, 14, 16, 19, 21], 1)}
SOUNDS: dict[str, dict[str, list[int]]] = {
    "ascent": {**CHAIN, "cleared": [12, 16, 19, 24, 28]},
    "gems": {**CHAIN, "special": [19, 24, 28, 31]},
    "town": {"landmark": [7, 12, 16, 19, 24], "coins": [28, 33, 28, 33]},
}


def write(path: Path, notes: list[int]) -> None:
    length = int(NOTE_SECONDS * RATE)
    gap = int(GAP_SECONDS * RATE)
    samples = [0.0] * (length + gap * (len(notes) - 1))
    for index, note in enumerate(notes):
        hertz = 261.63 * 2 ** (note / 12)
        for at in range(length):
            phase = math.tau * hertz * at / RATE
            # The short rise avoids a click.
            envelope = min(at / (0.004 * RATE), 1) * (1 - at / length) ** 3
            samples[index * gap + at] += 0.2 * envelope * (math.sin(phase) + 0.2 * math.sin(3 * phase) * envelope)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("<h", round(32767 * sample)) for sample in samples))
