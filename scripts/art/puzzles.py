"""The pieces and cells of Puzzles. A mark is a dashed socket in the colour of the tile that it asks for."""

import math
from functools import partial, reduce
from operator import or_

from .canvas import Canvas, Pictures, Point, Shape, circle, ellipse, mix, polygon, ring_of, sparkle, stroke

COLORS = {2: "#8fd3c7", 4: "#4aa8d8", 8: "#4a6fd0", 16: "#8a56c9", 32: "#c9479b", 64: "#d9483b"}
DASHES = 10


def arc(cx: float, cy: float, radius: float, start: float, end: float) -> list[Point]:
    """The angles are in degrees, clockwise from the top."""
    steps = max(2, round(abs(end - start) / 20))
    angles = [math.radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(cx + radius * math.sin(angle), cy - radius * math.cos(angle)) for angle in angles]


# Strokes around the origin, 32 high.
DIGITS: dict[str, list[list[Point]]] = {
    "1": [[(-5, -10), (3, -16), (3, 16)]],
    "2": [arc(0, -7.5, 8.5, -75, 125) + [(-9, 16), (9, 16)]],
    "3": [arc(-0.5, -8.5, 7.5, -65, 180), arc(-0.5, 7.5, 8.5, 0, 245)],
    "4": [[(4.5, 16), (4.5, -16), (-10, 7), (10, 7)]],
    "6": [[(4, -16), (-7.8, 2.5)], arc(0, 7, 9, 0, 360)],
    "8": [arc(0, -8.7, 7.3, 0, 360), arc(0, 7.3, 8.7, 0, 360)],
}


def number(value: int) -> Shape:
    text = str(value)
    size = 1.05 if len(text) == 1 else 0.88
    strokes = []
    for place, digit in enumerate(text):
        middle = 50 + 24 * (place - (len(text) - 1) / 2)
        for points in DIGITS[digit]:
            strokes.append(stroke(6 * size, *[(middle + x * size, 50 + y * size) for x, y in points]))
    return reduce(or_, strokes)


def mark(value: int) -> Canvas:
    canvas = Canvas()
    color = COLORS[value]
    canvas.fill(circle(50, 50, 47), mix(color, "#ffffff", 0.82))
    for dash in range(DASHES):
        start = 360 * dash / DASHES
        canvas.fill(stroke(5.5, *arc(50, 50, 40.5, start - 10, start + 10)), mix(color, "#1d1420", 0.15))
    canvas.fill(number(value), mix(color, "#1d1420", 0.5))
    return canvas


def stone() -> Canvas:
    canvas = Canvas()
    canvas.solid(circle(50, 50, 45), "#9aa0a8")
    canvas.fill(ellipse(38, 32, 16, 10), "#ffffff70", blur=6)
    for x, y, radius in [(66, 58, 4), (54, 73, 3), (34, 62, 2.5)]:
        canvas.fill(circle(x, y, radius), "#666c76")
    return canvas


def rock() -> Canvas:
    canvas = Canvas()
    canvas.solid(polygon((8, 84), (16, 42), (40, 12), (70, 22), (92, 58), (88, 88)), "#6f626e")
    canvas.fill(polygon((16, 42), (40, 12), (70, 22), (50, 50)), "#978a96")
    canvas.fill(polygon((50, 50), (92, 58), (88, 88), (58, 86)), "#51454f")
    return canvas


def pit() -> Canvas:
    canvas = Canvas()
    canvas.fill(circle(50, 50, 47), "#5a4a3e", "#b79c80")
    for radius, drop, color in [(41, 0, "#46382f"), (33, 3, "#2a211d"), (24, 6, "#0b0809")]:
        canvas.fill(circle(50, 50 + drop, radius), color)
    return canvas


def tar() -> Canvas:
    canvas = Canvas()
    drops = [(48, 52, 31), (24, 34, 16), (72, 32, 18), (76, 68, 16), (30, 76, 14), (52, 13, 6), (9, 58, 5)]
    puddle = reduce(or_, [circle(*drop) for drop in drops])
    canvas.fill(puddle.grown(2), "#a58fc0")
    canvas.fill(puddle, "#42304f", "#22182b")
    for x, y, radius in [(40, 44, 8), (64, 60, 5.5), (70, 32, 4)]:
        canvas.fill(circle(x, y, radius).outline(2.4), "#a58fc0")
    return canvas


def star() -> Canvas:
    canvas = Canvas()
    canvas.solid(polygon(*ring_of(50, 54, [44, 20] * 5)).grown(1.5), "#ffc928")
    canvas.fill(sparkle(50, 53, 13), "#ffffffd0")
    return canvas


PICTURES: Pictures = {
    "stone": stone,
    "rock": rock,
    "pit": pit,
    "tar": tar,
    "star": star,
    **{f"mark-{value}": partial(mark, value) for value in COLORS},
}
