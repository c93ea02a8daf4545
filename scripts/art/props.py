"""The pictures of the mods that need only a few."""

from functools import partial

from .canvas import Canvas, Pictures, box, circle, mix, polygon, ring_of, stroke

WHOLE = box(-1, -1, 101, 101)
IRON = "#33364a"


def wall() -> Canvas:
    canvas = Canvas()
    canvas.fill(WHOLE, "#453c35")
    shades = ["#8d7f72", "#7c6f64", "#988a7b", "#84766b", "#75695f"]
    for row in range(4):
        for column in range(3):
            left, top = column * 50 - row % 2 * 25, row * 25
            shade = shades[(row * 2 + column) % len(shades)]
            canvas.fill(box(left + 1.5, top + 1.5, left + 48.5, top + 23.5, 3), mix(shade, "#ffffff", 0.14), shade)
    return canvas


def ball(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.solid(circle(x, y, radius), IRON)
    canvas.fill(circle(x - radius * 0.36, y - radius * 0.38, radius * 0.22), "#ffffffb0", blur=3)


def bomb() -> Canvas:
    canvas = Canvas()
    canvas.solid(stroke(3.5, (36, 34), (31, 22), (21, 19)), "#e6c28c")
    canvas.solid(polygon((27, 35), (42, 26), (50, 40), (35, 49)), IRON)
    ball(canvas, 52, 62, 30)
    canvas.solid(polygon(*ring_of(17, 17, [13, 6] * 6)), "#ffc233")
    return canvas


def stripes(color: str) -> Canvas:
    canvas = Canvas()
    canvas.fill(WHOLE, color + "28")
    for x in range(0, 201, 40):
        canvas.fill(stroke(13, (x + 10, -10), (x - 110, 110)), color + "a0")
    return canvas


def lamp(is_lit: bool) -> Canvas:
    canvas = Canvas()
    glass = circle(50, 42, 23) | polygon((33, 56), (67, 56), (59, 70), (41, 70))
    if is_lit:
        canvas.fill(WHOLE, "#ffc53d", "#f59b1e")
        canvas.fill(circle(50, 43, 34), "#fff3b0", blur=26)
        rays = zip(ring_of(50, 42, [30] * 10), ring_of(50, 42, [36] * 10))
        for start, end in rays:
            if start[1] < 60:
                canvas.fill(stroke(3.2, start, end), "#ffffff")
        canvas.fill(glass.grown(1.6), "#b86a0a")
        canvas.fill(glass, "#ffffff", "#fff0a0")
    else:
        canvas.fill(WHOLE, "#2b3152", "#20243d")
        canvas.fill(glass.grown(1.6), "#59618c")
        canvas.fill(glass, "#333a60")
    metal = "#8a5410" if is_lit else "#59618c"
    canvas.fill(stroke(2, (46, 69), (43, 47), (50, 52), (57, 47), (54, 69)), "#e8921a" if is_lit else metal)
    canvas.fill(box(40, 72, 60, 77, 2.5) | box(42, 79, 58, 84, 2.5), metal)
    return canvas


def cover() -> Canvas:
    canvas = Canvas()
    canvas.fill(WHOLE, "#2f5c94")
    canvas.fill(box(-1, -10, 101, 91, 8), "#74a9e6", "#5189cf")
    return canvas


def flag() -> Canvas:
    canvas = cover()
    canvas.solid(stroke(5, (36, 17), (36, 74)) | box(23, 71, 55, 78, 3), "#f5f0e6")
    canvas.solid(polygon((39, 16), (80, 34), (39, 52)), "#f03a2e")
    return canvas


def wrong_flag() -> Canvas:
    canvas = flag()
    canvas.fill(WHOLE, "#ffffffa0")
    canvas.fill(stroke(10, (20, 20), (80, 80)) | stroke(10, (80, 20), (20, 80)), "#26202c")
    return canvas


def mine(is_struck: bool) -> Canvas:
    canvas = Canvas()
    canvas.fill(WHOLE, "#e5352b" if is_struck else "#d9cfc0")
    if is_struck:
        canvas.fill(polygon(*ring_of(50, 50, [52, 33] * 8, 1)), "#ffd23d")
    for tip in ring_of(50, 50, [34] * 8):
        canvas.solid(stroke(5, (50, 50), tip), IRON)
    ball(canvas, 50, 50, 24)
    return canvas


PICTURES: dict[str, Pictures] = {
    "walls": {"wall": wall},
    "bombs": {"bomb": bomb, "warning": partial(stripes, "#e8a010"), "danger": partial(stripes, "#f0301a")},
    "lights": {"on": partial(lamp, True), "off": partial(lamp, False)},
    "mines": {
        "cover": cover,
        "flag": flag,
        "wrong": wrong_flag,
        "mine": partial(mine, False),
        "struck": partial(mine, True),
    },
}
