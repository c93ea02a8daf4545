"""Ascent's relics and handicaps. Each is drawn for a dark tile, and leaves its top right corner to a badge."""

import math
from collections.abc import Callable
from functools import partial

from .canvas import Canvas, Pictures, Point, Shape, box, circle, ellipse, polygon, ring_of, sparkle, stroke

PICTURES: Pictures = {}

WHITE, ICE, SKY, STEEL, STONE = "#f7f9fc", "#cfe8f7", "#6db8ec", "#b9c3d1", "#9d9a96"
RED, ORANGE, GOLD, CREAM = "#ec5548", "#f5903a", "#f8cb45", "#f5e6c4"
WOOD, GREEN, VIOLET, INK = "#b9814c", "#6cc46a", "#b48be8", "#2a2230"


def icon(draw: Callable[[Canvas], None]) -> Callable[[Canvas], None]:
    PICTURES["icons/" + draw.__name__.rstrip("_").replace("_", "-")] = partial(drawn, draw)
    return draw


def drawn(draw: Callable[[Canvas], None]) -> Canvas:
    canvas = Canvas()
    draw(canvas)
    return canvas


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """In degrees, clockwise from the right."""
    angles = [math.radians(start + (end - start) * step / 12) for step in range(13)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def above(y: float) -> Shape:
    return box(0, 0, 100, y)


def flame(c: Canvas, x: float, y: float, size: float) -> None:
    c.solid(
        circle(x, y, size)
        | polygon(
            (x - size * 0.9, y - size * 0.42), (x + size * 0.15, y - size * 2.2), (x + size * 0.92, y - size * 0.38)
        ),
        ORANGE,
    )
    c.fill(
        circle(x, y + size * 0.3, size * 0.5)
        | polygon((x - size * 0.45, y + size * 0.1), (x, y - size), (x + size * 0.45, y + size * 0.1)),
        GOLD,
    )


def peak(c: Canvas, x: float, top: float, half: float, color: str) -> None:
    mountain = polygon((x - half, 86), (x, top), (x + half, 86))
    c.solid(mountain, color)
    line = top + 22
    c.fill(
        mountain
        & polygon(
            (x - 20, top),
            (x + 20, top),
            (x + 20, line),
            (x + 5, line + 4),
            (x, line - 4),
            (x - 5, line + 4),
            (x - 20, line),
        ),
        WHITE,
    )


@icon
def pebble(c: Canvas) -> None:
    c.solid(ellipse(42, 52, 32, 24), STEEL)
    c.fill(ellipse(42, 52, 32, 24) & stroke(5, (22, 30), (38, 52), (40, 78)), WHITE)
    c.solid(ellipse(72, 74, 18, 13), CREAM)


@icon
def anvil(c: Canvas) -> None:
    c.solid(
        polygon(
            (6, 32),
            (90, 28),
            (90, 46),
            (68, 52),
            (66, 64),
            (80, 72),
            (80, 82),
            (28, 82),
            (28, 72),
            (42, 64),
            (40, 52),
            (22, 47),
        ),
        STEEL,
    )
    c.fill(stroke(3, (30, 35), (84, 33)), WHITE)


@icon
def flag(c: Canvas) -> None:
    c.solid(polygon((30, 14), (84, 33), (30, 54)), RED)
    c.solid(stroke(6, (29, 12), (29, 80)), CREAM)
    c.solid(ellipse(36, 90, 28, 16) & above(90), WHITE)


@icon
def backpack(c: Canvas) -> None:
    c.solid(stroke(5, *arc(50, 22, 11, 180, 360)), CREAM)
    c.solid(box(12, 52, 88, 82, 7), WOOD)
    c.solid(box(22, 22, 78, 90, 14), ORANGE)
    c.solid(box(22, 22, 78, 48, 12), RED)
    c.solid(box(34, 62, 66, 82, 5), GOLD)
    c.solid(box(45, 40, 55, 54, 2), CREAM)


@icon
def cairn(c: Canvas) -> None:
    for x, y, wide, color in [(50, 78, 36, STONE), (47, 57, 27, CREAM), (51, 38, 19, STEEL), (48, 21, 11, WHITE)]:
        c.solid(ellipse(x, y, wide, 7 + wide / 7), color)


@icon
def kettle(c: Canvas) -> None:
    c.solid(stroke(5, *arc(56, 42, 24, 180, 360)), CREAM)
    c.solid(polygon((30, 76), (8, 44), (18, 42), (36, 58)), ORANGE)
    c.solid(circle(56, 36, 5), CREAM)
    c.solid(circle(56, 70, 32) & above(86), ORANGE)
    c.fill(stroke(4, *arc(56, 70, 23, 200, 245)), CREAM)


@icon
def rope(c: Canvas) -> None:
    c.solid(stroke(7, (46, 66), (60, 84), (86, 88)), CREAM)
    for radius in (33, 24, 15):
        c.solid(circle(46, 46, radius).outline(6), CREAM)
    c.solid(box(38, 54, 54, 86, 4), RED)


@icon
def lantern(c: Canvas) -> None:
    c.fill(circle(50, 56, 34), GOLD + "70", blur=22)
    c.solid(circle(50, 18, 9).outline(4), STEEL)
    c.solid(box(31, 36, 69, 80, 5), GOLD)
    c.fill(ellipse(50, 60, 8, 14), WHITE)
    c.solid(polygon((26, 38), (40, 24), (60, 24), (74, 38)), STEEL)
    c.solid(box(27, 79, 73, 89, 3), STEEL)


@icon
def compass(c: Canvas) -> None:
    c.solid(circle(50, 52, 38), GOLD)
    c.solid(circle(50, 52, 29), WHITE)
    c.fill(polygon((68, 32), (57, 58), (43, 46)), RED)
    c.fill(polygon((32, 72), (57, 58), (43, 46)), INK)


@icon
def mittens(c: Canvas) -> None:
    for x, side in [(31, -1), (69, 1)]:
        c.solid(box(x - 14, 20, x + 14, 74, 14) | stroke(11, (x + side * 8, 60), (x + side * 20, 46)), SKY)
        c.fill(sparkle(x, 44, 10), WHITE)
        c.solid(box(x - 14, 70, x + 14, 84, 3), WHITE)


@icon
def rainbow(c: Canvas) -> None:
    for radius, color in [(38, RED), (30, GOLD), (22, GREEN), (14, SKY)]:
        c.fill(circle(50, 66, radius).outline(8.5) & above(70), color)
    for x in (22, 78):
        c.solid(ellipse(x, 74, 18, 8) | circle(x, 68, 9), WHITE)


@icon
def tent(c: Canvas) -> None:
    c.solid(stroke(3, (44, 12), (54, 28)) | stroke(3, (56, 12), (46, 28)), CREAM)
    c.solid(polygon((8, 84), (50, 22), (92, 84)), GOLD)
    c.fill(polygon((35, 85), (50, 46), (65, 85)), INK)


@icon
def snowball(c: Canvas) -> None:
    c.solid(stroke(5, (8, 34), (22, 40)) | stroke(5, (6, 54), (18, 58)), ICE)
    c.solid(circle(57, 56, 32), WHITE)
    c.fill(stroke(4, *arc(57, 56, 21, 20, 200), *arc(50, 53, 13, 210, 400)), SKY)


@icon
def edelweiss(c: Canvas) -> None:
    c.solid(polygon(*ring_of(50, 52, [40, 14] * 4, 1)), GREEN)
    for x, y in ring_of(50, 52, [32] * 7):
        c.solid(stroke(13, (50, 52), (x, y)), WHITE)
    for x, y in ring_of(50, 52, [7] * 5):
        c.solid(circle(x, y, 5), GOLD)


@icon
def skis(c: Canvas) -> None:
    for side, color in [(1, SKY), (-1, GOLD)]:
        c.solid(stroke(10, (50 - side * 27, 88), (50 + side * 24, 20), (50 + side * 34, 14)), color)
        c.solid(stroke(9, (50 - side * 15, 72), (50 - side * 10, 65)), WHITE)


@icon
def crucible(c: Canvas) -> None:
    c.solid(polygon((18, 38), (82, 38), (70, 88), (30, 88)).grown(1), STONE)
    c.solid(ellipse(50, 38, 33, 11), GOLD)
    c.fill(stroke(9, (38, 44), (38, 64)) | stroke(8, (56, 44), (56, 55)), GOLD)
    c.fill(sparkle(32, 16, 11) | sparkle(54, 18, 7), WHITE)


@icon
def ice_axe(c: Canvas) -> None:
    c.solid(polygon((21, 94), (23, 80), (32, 85)), STEEL)
    c.solid(stroke(9, (28, 82), (58, 24)), ORANGE)
    c.solid(polygon((12, 24), (36, 12), (60, 15), (86, 36), (80, 47), (56, 30), (36, 22)), ICE)


@icon
def trident(c: Canvas) -> None:
    c.solid(stroke(7, (50, 24), (50, 92)) | stroke(7, (74, 28), *arc(50, 38, 24, 0, 180), (26, 28)), GOLD)
    for x, y in [(26, 14), (50, 6), (74, 14)]:
        c.solid(polygon((x, y), (x + 9, y + 19), (x - 9, y + 19)), GOLD)


@icon
def bell(c: Canvas) -> None:
    c.solid(circle(50, 82, 9) | circle(50, 16, 6).outline(4), WOOD)
    c.solid(circle(50, 44, 23) | polygon((27, 44), (73, 44), (78, 68), (86, 78), (14, 78), (22, 68)), GOLD)
    c.fill(stroke(4, (38, 34), (35, 44), (33, 62)), WHITE)


@icon
def sunrise(c: Canvas) -> None:
    for inner, outer in zip(arc(50, 68, 33, 180, 360)[::2], arc(50, 68, 43, 180, 360)[::2]):
        c.solid(stroke(5, inner, outer), ORANGE)
    c.solid(circle(50, 68, 24) & above(72), GOLD)
    c.solid(stroke(5, (16, 78), (84, 78)) | stroke(5, (34, 89), (66, 89)), SKY)


@icon
def moon(c: Canvas) -> None:
    c.solid(polygon(*arc(50, 52, 38, 20, 135), *arc(50, 52, 38, 140, 255), *arc(67, 38, 34, 215, 58)), CREAM)
    c.fill(sparkle(66, 42, 12), GOLD)


@icon
def bow(c: Canvas) -> None:
    c.fill(stroke(2.5, (44, 10), (22, 52), (44, 94)), WHITE)
    c.solid(stroke(7, *arc(20, 52, 47, -60, 60)), WOOD)
    c.solid(stroke(4, (14, 52), (82, 52)), CREAM)
    c.solid(polygon((96, 52), (78, 43), (78, 61)), ICE)
    c.solid(polygon((5, 44), (18, 44), (25, 52), (18, 60), (5, 60), (11, 52)), RED)


@icon
def ladder(c: Canvas) -> None:
    for y in (24, 42, 60, 78):
        c.solid(stroke(6, (40 - y / 6, y), (70 - y / 8, y)), CREAM)
    c.solid(stroke(7, (38, 10), (24, 90)) | stroke(7, (69, 10), (60, 90)), WOOD)


@icon
def nugget(c: Canvas) -> None:
    c.solid(polygon((12, 64), (24, 38), (48, 26), (72, 36), (88, 60), (74, 82), (32, 84)), GOLD)
    c.fill(polygon((24, 38), (48, 26), (72, 36), (58, 52), (36, 54)), "#fff0a8")
    c.fill(polygon((58, 52), (88, 60), (74, 82), (52, 83)), "#d99a24")
    c.fill(sparkle(20, 22, 13), WHITE)


@icon
def campfire(c: Canvas) -> None:
    c.solid(stroke(11, (20, 74), (80, 88)), WOOD)
    c.solid(stroke(11, (20, 88), (80, 74)), WOOD)
    flame(c, 50, 54, 21)


@icon
def umbrella(c: Canvas) -> None:
    c.solid(stroke(5, (50, 10), *arc(41, 80, 9, 0, 180)), CREAM)
    c.solid(ellipse(50, 56, 42, 39) & above(54), SKY)
    c.fill(ellipse(50, 56, 16, 39) & above(54), WHITE)


@icon
def echo(c: Canvas) -> None:
    c.solid(circle(20, 52, 10), GOLD)
    for radius, color in [(26, WHITE), (44, ICE), (62, SKY)]:
        c.solid(stroke(8, *arc(20, 52, radius, -38, 38)), color)


@icon
def mirror(c: Canvas) -> None:
    c.solid(ellipse(50, 38, 26, 30) | stroke(10, (50, 64), (50, 89)), GOLD)
    c.solid(ellipse(50, 38, 18, 22), ICE)
    c.fill(stroke(4, (41, 38), (52, 25)) | stroke(3, (45, 48), (59, 32)), "#ffffff")


@icon
def carabiner(c: Canvas) -> None:
    c.solid(stroke(10, (68, 38), *arc(48, 34, 21, 0, -185), *arc(48, 72, 15, 175, 0), (64, 68)), ORANGE)
    c.solid(stroke(6, (68, 38), (63, 70)), WHITE)
    c.solid(stroke(12, (67, 47), (65, 58)), STEEL)


@icon
def mushroom(c: Canvas) -> None:
    c.solid(box(37, 50, 63, 88, 10), CREAM)
    c.solid(ellipse(50, 56, 41, 40) & above(56), RED)
    c.fill(circle(30, 42, 7) | circle(52, 29, 7) | circle(69, 45, 6), WHITE)


@icon
def magnet(c: Canvas) -> None:
    shoe = stroke(19, (75, 8), *arc(50, 54, 25, 0, 180), (25, 8)) & box(0, 14, 100, 100)
    c.solid(shoe, RED)
    c.fill(shoe & above(33), WHITE)


@icon
def horn(c: Canvas) -> None:
    c.solid(
        polygon((8, 24), (14, 20), (30, 52), (48, 60), (62, 54), (72, 34), (93, 62), (66, 80), (42, 79), (21, 62)),
        CREAM,
    )
    c.solid(stroke(7, (72, 34), (93, 62)), GOLD)
    c.solid(stroke(5, (47, 60), (43, 79)), GOLD)


@icon
def star(c: Canvas) -> None:
    c.solid(polygon(*ring_of(50, 54, [42, 19] * 5)).grown(2), GOLD)
    c.fill(polygon(*ring_of(50, 54, [20, 9] * 5)), "#fff6cf")


@icon
def clover(c: Canvas) -> None:
    c.solid(stroke(5, (50, 48), (52, 78), (62, 92)), GREEN)
    for (x, y), left, right in zip(
        ring_of(50, 46, [12] * 4, 0.5), ring_of(50, 46, [27] * 4, 0.3), ring_of(50, 46, [27] * 4, 0.7)
    ):
        c.solid(circle(*left, 10) | circle(*right, 10) | circle(x, y, 10), GREEN)


@icon
def beehive(c: Canvas) -> None:
    for y, wide in [(78, 34), (62, 36), (46, 31), (31, 23), (20, 11)]:
        c.solid(stroke(16, (58 - wide, y), (42 + wide, y)), GOLD)
    c.fill(circle(50, 74, 10) | box(40, 74, 60, 87), INK)


@icon
def map_(c: Canvas) -> None:
    c.solid(polygon((10, 26), (36, 18), (63, 26), (90, 18), (90, 78), (63, 86), (36, 78), (10, 86)), CREAM)
    c.fill(polygon((36, 18), (63, 26), (63, 86), (36, 78)), "#d9c398")
    for x, y in [(20, 70), (28, 60), (39, 57), (50, 61), (60, 55)]:
        c.fill(circle(x, y, 2.8), INK)
    c.fill(stroke(5, (67, 36), (81, 50)) | stroke(5, (81, 36), (67, 50)), RED)


@icon
def twin_peaks(c: Canvas) -> None:
    peak(c, 67, 22, 29, VIOLET)
    peak(c, 33, 22, 29, SKY)


@icon
def oxygen(c: Canvas) -> None:
    c.solid(stroke(7, (50, 28), (50, 12)) | stroke(6, (38, 11), (62, 11)), STEEL)
    c.solid(box(29, 24, 71, 92, 16), SKY)
    c.fill(box(29, 46, 71, 74), WHITE)
    c.fill(circle(47, 59, 7).outline(4) | circle(61, 67, 2.5), INK)


@icon
def feather(c: Canvas) -> None:
    c.solid(
        polygon(
            (28, 72), (28, 52), (40, 32), (60, 16), (86, 10), (82, 32), (66, 42), (75, 45), (64, 60), (50, 62), (54, 68)
        ),
        WHITE,
    )
    c.fill(stroke(3.5, (14, 90), (40, 56), (72, 24)), SKY)


@icon
def rockfall(c: Canvas) -> None:
    c.solid(polygon((10, 70), (18, 36), (44, 18), (74, 26), (90, 56), (80, 84), (28, 86)), STONE)
    c.fill(polygon((18, 36), (44, 18), (74, 26), (56, 44), (32, 48)), "#c9c6c1")
    c.fill(stroke(3, (56, 44), (62, 60), (52, 68), (56, 84)), INK)


@icon
def headwind(c: Canvas) -> None:
    c.solid(stroke(6, (10, 38), *arc(54, 26, 12, 90, -170)), WHITE)
    c.solid(stroke(6, (8, 53), *arc(80, 43, 10, 90, -150)), ICE)
    c.solid(stroke(6, (18, 68), *arc(60, 78, 10, -90, 160)), SKY)


@icon
def thin_air(c: Canvas) -> None:
    c.solid(circle(50, 70, 41) & above(78), WHITE)
    c.fill(stroke(8, *arc(50, 70, 31, 180, 225)), RED)
    c.fill(stroke(8, *arc(50, 70, 31, 242, 360)), STEEL)
    c.fill(stroke(5, (50, 68), (26, 58)) | circle(50, 68, 6), INK)


@icon
def blizzard(c: Canvas) -> None:
    tips, forks = ring_of(50, 52, [39] * 6), ring_of(50, 52, [22] * 6)
    for tip, fork, left, right in zip(tips, forks, ring_of(50, 52, [33] * 6, -0.3), ring_of(50, 52, [33] * 6, 0.3)):
        c.fill(stroke(6, (50, 52), tip) | stroke(5, left, fork, right), WHITE)


@icon
def deep_snow(c: Canvas) -> None:
    c.solid(box(28, 14, 58, 70, 4) | box(28, 48, 82, 76, 13), WOOD)
    c.solid(box(24, 12, 62, 25, 5), RED)
    c.solid((ellipse(28, 84, 24, 24) | ellipse(66, 88, 30, 22)) & above(88), WHITE)


@icon
def frostbite(c: Canvas) -> None:
    for x, tip in [(20, 62), (40, 92), (61, 70), (80, 80)]:
        c.solid(polygon((x - 10, 24), (x + 10, 24), (x, tip)), SKY)
    c.solid(box(7, 14, 93, 28, 7), WHITE)


@icon
def switchback(c: Canvas) -> None:
    c.solid(stroke(10, (20, 88), (76, 72), (24, 54), (72, 38), (40, 24)) | polygon((18, 14), (48, 9), (36, 38)), GOLD)


@icon
def scree(c: Canvas) -> None:
    c.solid(polygon((8, 34), (86, 88), (8, 88)), WOOD)
    for x, y, size in [(30, 24, 12), (56, 44, 14), (82, 66, 10), (62, 18, 6), (84, 42, 6)]:
        c.solid(polygon(*ring_of(x, y, [size] * 5, x)), STEEL)


@icon
def magpie(c: Canvas) -> None:
    c.solid(stroke(3, (52, 68), (52, 88), (60, 88)) | polygon((78, 24), (95, 31), (78, 36)), GOLD)
    c.solid(ellipse(52, 54, 24, 19) | circle(68, 31, 13) | polygon((38, 50), (44, 68), (8, 84), (5, 76)), "#5c7fd6")
    c.fill(ellipse(52, 54, 24, 19) & ellipse(60, 68, 20, 16), WHITE)
    c.fill(circle(71, 28, 3), WHITE)
