"""Each gem has a cut of its own, so that colour is not needed to tell them apart."""

import math
from functools import partial

from .canvas import Canvas, Pictures, Point, box, circle, mix, polygon, ring_of, sparkle, stroke

CUTS: dict[str, tuple[str, list[Point]]] = {
    "ruby": ("#e5304c", [(24, 14), (76, 14), (86, 24), (86, 76), (76, 86), (24, 86), (14, 76), (14, 24)]),
    "topaz": ("#f7c521", [(50, 6), (88, 50), (50, 94), (12, 50)]),
    "emerald": ("#22b85c", ring_of(50, 50, [43] * 6)),
    "sapphire": ("#2f7df0", [(28, 17), (72, 17), (93, 40), (50, 90), (7, 40)]),
    "amethyst": ("#b04fe6", [(50, 10), (92, 84), (8, 84)]),
    "pearl": ("#e9e4ee", ring_of(50, 50, [39] * 14)),
}
RAINBOW = ["#e5304c", "#f78a21", "#f7d521", "#22b85c", "#2f9df0", "#b04fe6"]


def cut(canvas: Canvas, color: str, rim: list[Point]) -> None:
    cx = sum(x for x, _ in rim) / len(rim)
    cy = sum(y for _, y in rim) / len(rim)
    table = [(cx + (x - cx) * 0.55, cy + (y - cy) * 0.55 - 1.5) for x, y in rim]
    canvas.solid(polygon(*rim), color)
    for index in range(len(rim)):
        (x1, y1), (x2, y2) = rim[index - 1], rim[index]
        # How much the facet faces a light at the top left.
        light = (0.85 * (x2 - x1) - 0.5 * (y2 - y1)) / math.hypot(x2 - x1, y2 - y1)
        shade = mix(color, "#ffffff", 0.55 * light) if light > 0 else mix(color, "#241238", -0.42 * light)
        canvas.fill(polygon(rim[index - 1], rim[index], table[index], table[index - 1]), shade)
    canvas.fill(polygon(*table), mix(color, "#ffffff", 0.3), color)


def shrunk(rim: list[Point], share: float) -> list[Point]:
    return [(50 + (x - 50) * share, 50 + (y - 50) * share) for x, y in rim]


def plain(color: str, rim: list[Point]) -> Canvas:
    canvas = Canvas()
    cut(canvas, color, rim)
    return canvas


def blaze(color: str, rim: list[Point]) -> Canvas:
    canvas = Canvas()
    canvas.solid(polygon(*ring_of(50, 50, [48, 37] * 12)), "#ff7a1a")
    canvas.fill(polygon(*ring_of(50, 50, [42, 32] * 12)), "#ffe680", "#ffc233")
    cut(canvas, color, shrunk(rim, 0.72))
    return canvas


def star(color: str, rim: list[Point]) -> Canvas:
    canvas = plain(color, shrunk(rim, 0.95))
    rays = polygon(*ring_of(50, 50, [48, 10] * 4))
    canvas.fill(rays.grown(1.6), mix(color, "#1d1420", 0.6))
    canvas.fill(rays, "#ffffff")
    return canvas


def prism() -> Canvas:
    canvas = Canvas()
    points = ring_of(50, 50, [47, 29] * 6)
    canvas.solid(polygon(*points), "#605080")
    for index in range(12):
        color = RAINBOW[index // 2]
        shade = color if index % 2 else mix(color, "#ffffff", 0.4)
        canvas.fill(polygon((50, 50), points[index - 1], points[index]), shade)
    canvas.fill(circle(50, 50, 13), "#ffffff", blur=14)
    canvas.fill(sparkle(50, 50, 20), "#ffffff")
    return canvas


def frost(is_thick: bool) -> Canvas:
    canvas = Canvas()
    pane = box(-1, -1, 101, 101)
    if is_thick:
        canvas.fill(pane, "#ffffff", "#d5effc")
        canvas.fill(box(4, 4, 96, 96, 5).outline(8), "#3f9fd6")
    else:
        canvas.fill(pane, "#b4e4fa", "#74bfe8")
    for start, end in [((6, 24), (24, 6)), ((6, 38), (38, 6)), ((76, 94), (94, 76))]:
        canvas.fill(stroke(3.5, start, end), "#8fcdf0" if is_thick else "#ffffffd0")
    return canvas


PICTURES: Pictures = {"prism": prism, "frost-1": partial(frost, False), "frost-2": partial(frost, True)}
for gem, (gem_color, gem_rim) in CUTS.items():
    for suffix, draw in {"": plain, "-blaze": blaze, "-star": star}.items():
        PICTURES[gem + suffix] = partial(draw, gem_color, gem_rim)
