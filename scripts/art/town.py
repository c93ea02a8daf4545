"""The pieces of Town. Each is larger and grander than the one that it is made of."""

from .canvas import Canvas, Pictures, box, circle, ellipse, polygon, ring_of, sparkle, stroke

LEAF = "#4fae3d"
WOOD = "#a9703c"
STONE = "#b4b8c4"
DOOR = "#4a2e22"
GLASS = "#ffe08a"
GOLD = "#ffc62e"


def ground(width: float, y: float = 87) -> Canvas:
    canvas = Canvas()
    canvas.fill(ellipse(50, y, width / 2, 6), "#10200a48", blur=3)
    return canvas


def arch(canvas: Canvas, x: float, top: float, bottom: float, width: float, color: str) -> None:
    half = width / 2
    canvas.fill(circle(x, top + half, half) | box(x - half, top + half, x + half, bottom), color)


def flag(canvas: Canvas, x: float, top: float, bottom: float) -> None:
    canvas.fill(stroke(2, (x, top), (x, bottom)), DOOR)
    canvas.solid(polygon((x + 1, top), (x + 14, top + 4), (x + 1, top + 8)), "#e5403c")


def sprout() -> Canvas:
    canvas = ground(40, 76)
    canvas.solid(ellipse(50, 73, 14, 5), "#8a5a34")
    left = circle(45, 40, 18) & circle(31, 58, 18)
    right = circle(55, 33, 20) & circle(71, 52, 20)
    canvas.solid(left | right | stroke(4.5, (50, 71), (50, 54)), "#8bd646")
    return canvas


def flower() -> Canvas:
    canvas = ground(44, 84)
    leaves = (circle(44, 63, 16) & circle(33, 79, 16)) | (circle(56, 63, 16) & circle(67, 79, 16))
    canvas.solid(leaves | stroke(5, (50, 82), (50, 45)), LEAF)
    petals = circle(50, 38, 10)
    for x, y in ring_of(50, 38, [15] * 5):
        petals |= circle(x, y, 10.5)
    canvas.solid(petals, "#ff7fae")
    canvas.solid(circle(50, 38, 7), GOLD)
    return canvas


def tree() -> Canvas:
    canvas = ground(60)
    canvas.solid(polygon((45, 55), (55, 55), (58, 87), (42, 87)), "#8a5a34")
    canvas.solid(circle(50, 31, 22) | circle(31, 49, 18) | circle(69, 49, 18) | circle(50, 51, 18), "#2c9444")
    for x, y in [(38, 30), (62, 36), (29, 52), (50, 51), (71, 54)]:
        canvas.fill(circle(x, y, 3.8), "#ff6a4d")
    return canvas


def cabin() -> Canvas:
    canvas = ground(72, 84)
    canvas.solid(box(24, 48, 76, 83), WOOD)
    for y in (60, 68, 76):
        canvas.fill(stroke(1.4, (25, y), (75, y)), "#6d4424")
    arch(canvas, 50, 61, 83, 15, DOOR)
    canvas.solid(polygon((50, 21), (85, 53), (15, 53)), "#e8bf5a")
    for x in (32, 44, 56, 68):
        canvas.fill(stroke(1.3, (50 + (x - 50) * 0.45, 37), (x, 51)), "#b0842c")
    return canvas


def house() -> Canvas:
    canvas = ground(88)
    canvas.solid(box(66, 12, 76, 34), "#9c6a5a")
    canvas.solid(box(16, 44, 84, 87), "#fbefd8")
    canvas.solid(polygon((24, 20), (76, 20), (92, 48), (8, 48)), "#d9452f")
    for y, inset in ((30, 20), (39, 15)):
        canvas.fill(stroke(1.3, (inset, y), (100 - inset, y)), "#a52c1e")
    arch(canvas, 50, 59, 87, 16, "#2f6fb5")
    for x in (28, 72):
        canvas.solid(box(x - 6, 59, x + 6, 72, 1), GLASS)
    return canvas


def tower() -> Canvas:
    canvas = ground(64, 91)
    canvas.solid(polygon((34, 44), (66, 44), (71, 92), (29, 92)), STONE)
    for x, y in [(37, 66), (56, 70), (33, 82), (60, 84)]:
        canvas.fill(box(x, y, x + 7, y + 3.5, 1), "#868b9c")
    canvas.solid(box(28, 38, 72, 47, 2), STONE)
    canvas.solid(polygon((50, 6), (76, 38), (24, 38)), "#3f6fdc")
    canvas.solid(circle(50, 6, 3), GOLD)
    arch(canvas, 50, 52, 65, 9, GLASS)
    arch(canvas, 50, 74, 92, 14, DOOR)
    return canvas


def castle() -> Canvas:
    canvas = ground(98, 91)
    flag(canvas, 50, 3, 18)
    canvas.solid(box(37, 32, 63, 70), "#f1ecf5")
    canvas.solid(polygon((50, 14), (68, 34), (32, 34)), "#8f4fd9")
    wall = box(20, 61, 80, 92)
    for x in (30, 41, 52, 63):
        wall |= box(x, 55, x + 7, 63)
    canvas.solid(wall, "#dcd6e6")
    for x in (17, 83):
        canvas.solid(box(x - 10, 46, x + 10, 92), "#f1ecf5")
        canvas.solid(polygon((x, 24), (x + 13, 47), (x - 13, 47)), "#8f4fd9")
        arch(canvas, x, 56, 69, 7, "#54407a")
    arch(canvas, 50, 38, 50, 8, "#54407a")
    arch(canvas, 50, 67, 92, 23, GOLD)
    arch(canvas, 50, 70, 92, 17, DOOR)
    return canvas


def mole() -> Canvas:
    canvas = ground(80, 85)
    canvas.solid(box(26, 20, 74, 82, 24), "#5f5468")
    canvas.solid(ellipse(50, 79, 36, 9), "#96643a")
    canvas.fill(ellipse(50, 53, 14, 11), "#cdbcc4")
    for side in (-1, 1):
        canvas.fill(circle(50 + 11 * side, 39, 4.6), "#ffffff")
        canvas.fill(circle(50 + 10 * side, 40, 2.7), "#1d1420")
        canvas.fill(stroke(2.2, (50 + 5 * side, 34), (50 + 16 * side, 30)), "#1d1420")
        canvas.solid(ellipse(50 + 19 * side, 71, 8, 5), "#ffb0b8")
    canvas.solid(box(47, 56, 53, 61, 1), "#ffffff")
    canvas.solid(ellipse(50, 50, 6, 4.2), "#ff8098")
    return canvas


def rock() -> Canvas:
    canvas = ground(72, 80)
    canvas.solid(polygon((19, 78), (24, 52), (42, 33), (64, 37), (79, 58), (81, 78)), "#8d919e")
    canvas.fill(polygon((24, 52), (42, 33), (64, 37), (55, 54)), "#c3c6d0")
    canvas.fill(polygon((55, 54), (64, 37), (79, 58), (81, 78), (60, 78)), "#6c7080")
    return canvas


def well() -> Canvas:
    canvas = ground(72, 88)
    canvas.solid(box(27, 30, 31, 66) | box(69, 30, 73, 66), WOOD)
    canvas.solid(box(23, 64, 77, 88, 7) | ellipse(50, 65, 27, 9), STONE)
    canvas.fill(ellipse(50, 65, 21, 5.5), "#1f6fc0", "#6fd0ff")
    for x, y in [(28, 76), (44, 79), (60, 76)]:
        canvas.fill(box(x, y, x + 12, y + 5, 2), "#868b9c")
    canvas.fill(stroke(1.6, (50, 32), (50, 46)), DOOR)
    canvas.solid(polygon((44, 44), (56, 44), (54, 53), (46, 53)), WOOD)
    canvas.solid(polygon((32, 14), (68, 14), (82, 33), (18, 33)), "#1fa39a")
    return canvas


def treasure() -> Canvas:
    canvas = ground(84, 85)
    canvas.solid(box(18, 28, 82, 70, 16) | box(18, 52, 82, 84, 2), "#a8502c")
    canvas.solid(box(27, 28, 34, 84) | box(66, 28, 73, 84) | box(18, 51, 82, 57), GOLD)
    canvas.solid(box(43, 47, 57, 66, 3), GOLD)
    canvas.fill(circle(50, 55, 2.6) | stroke(2.2, (50, 55), (50, 61)), DOOR)
    canvas.fill(sparkle(82, 21, 12) | sparkle(17, 24, 8), "#fff4b8")
    return canvas


def star() -> Canvas:
    canvas = Canvas()
    points = ring_of(50, 54, [41, 20] * 5)
    canvas.solid(polygon(*points).grown(2), GOLD)
    for index in range(0, 10, 2):
        canvas.fill(polygon((50, 54), points[index - 1], points[index]), "#ffeb99")
    return canvas


def shovel() -> Canvas:
    canvas = Canvas()
    canvas.solid(stroke(7, (42, 58), (76, 24)) | stroke(7, (67, 14), (86, 33)), WOOD)
    canvas.solid(polygon((34, 45), (55, 66), (38, 83), (15, 85), (17, 62)).grown(2), "#c4d0de")
    canvas.fill(stroke(2.5, (43, 57), (28, 72)), "#7d8aa0")
    return canvas


def hand() -> Canvas:
    canvas = Canvas()
    canvas.fill(box(-1, -1, 101, 101), GOLD)
    canvas.fill(box(6, 6, 94, 94, 5), "#fffbe6", "#ffeeb0")
    return canvas


def crate() -> Canvas:
    canvas = Canvas()
    canvas.fill(box(-1, -1, 101, 101), "#7a4f2a")
    for top in (9, 30, 51, 72):
        canvas.fill(box(8, top, 92, top + 19, 1), "#e6c28c", "#d6ac70")
    for x, y in ring_of(50, 50, [64] * 4, 0.5):
        canvas.fill(circle(x, y, 2), "#e6c28c")
    return canvas


PIECES = [sprout, flower, tree, cabin, house, tower, castle, mole, rock, well, treasure, star, shovel]
PICTURES: Pictures = {draw.__name__: draw for draw in [*PIECES, hand, crate]}
