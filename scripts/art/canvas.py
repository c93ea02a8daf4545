"""Smooth shapes on a square of 100 by 100 units, with y downwards."""

import math
import struct
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

PIXELS = 192
SCALE = PIXELS / 100

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    distance: Callable[[float, float], float]
    """From a point to the outline; negative inside."""
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, by: float) -> "Shape":
        return Shape(
            lambda x, y: self.distance(x, y) - by, self.left - by, self.top - by, self.right + by, self.bottom + by
        )

    def outline(self, width: float) -> "Shape":
        edge = Shape(lambda x, y: abs(self.distance(x, y)), self.left, self.top, self.right, self.bottom)
        return edge.grown(width / 2)

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda x, y: min(self.distance(x, y), other.distance(x, y)),
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda x, y: max(self.distance(x, y), other.distance(x, y)), self.left, self.top, self.right, self.bottom
        )


def circle(cx: float, cy: float, radius: float) -> Shape:
    return Shape(lambda x, y: math.hypot(x - cx, y - cy), cx, cy, cx, cy).grown(radius)


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Shape:
    def distance(x: float, y: float) -> float:
        level = math.hypot((x - cx) / rx, (y - cy) / ry)
        slope = math.hypot((x - cx) / rx**2, (y - cy) / ry**2)
        return level * (level - 1) / slope if slope else -min(rx, ry)

    return Shape(distance, cx - rx, cy - ry, cx + rx, cy + ry)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    def distance(x: float, y: float) -> float:
        dx = max(left - x, x - right) + radius
        dy = max(top - y, y - bottom) + radius
        return math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius

    return Shape(distance, left, top, right, bottom)


def _to_segment(x: float, y: float, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy)
    along = min(max(along, 0), 1)
    return math.hypot(x - start[0] - along * dx, y - start[1] - along * dy)


def _around(points: Sequence[Point], distance: Callable[[float, float], float]) -> Shape:
    xs, ys = zip(*points)
    return Shape(distance, min(xs), min(ys), max(xs), max(ys))


def stroke(width: float, *points: Point) -> Shape:
    segments = list(zip(points, points[1:]))
    return _around(points, lambda x, y: min(_to_segment(x, y, *it) for it in segments)).grown(width / 2)


def polygon(*points: Point) -> Shape:
    edges = list(zip(points, points[1:] + points[:1]))

    def distance(x: float, y: float) -> float:
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges
        )
        nearest = min(_to_segment(x, y, *edge) for edge in edges)
        return -nearest if crossings % 2 else nearest

    return _around(points, distance)


def ring_of(cx: float, cy: float, radii: Sequence[float], turn: float = 0) -> list[Point]:
    """Points at even angles, clockwise from the top. `turn` is in steps."""
    angles = [math.tau * (index + turn) / len(radii) for index in range(len(radii))]
    return [(cx + radius * math.sin(angle), cy - radius * math.cos(angle)) for radius, angle in zip(radii, angles)]


def sparkle(cx: float, cy: float, radius: float) -> Shape:
    return polygon(*ring_of(cx, cy, [radius, radius * 0.27] * 4))


def _channels(color: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(color[1:].ljust(8, "f"))]


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other))
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


class Canvas:
    def __init__(self) -> None:
        # Red, green and blue are multiplied by alpha.
        self.rows = [[(0.0, 0.0, 0.0, 0.0)] * PIXELS for _ in range(PIXELS)]

    def fill(self, shape: Shape, color: str, below: str | None = None, blur: float = 0) -> None:
        """`color` fades to `below` from the shape's top to its bottom."""
        edge = max(blur, 1 / SCALE)
        reach = shape.grown(edge)
        for row in range(max(int(reach.top * SCALE), 0), min(int(reach.bottom * SCALE) + 1, PIXELS)):
            y = (row + 0.5) / SCALE
            depth = min(max((y - shape.top) / (shape.bottom - shape.top), 0), 1)
            red, green, blue, opacity = _channels(mix(color, below or color, depth))
            pixels = self.rows[row]
            for column in range(max(int(reach.left * SCALE), 0), min(int(reach.right * SCALE) + 1, PIXELS)):
                alpha = opacity * min(0.5 - shape.distance((column + 0.5) / SCALE, y) / edge, 1)
                if alpha > 0:
                    r, g, b, a = pixels[column]
                    rest = 1 - alpha
                    pixels[column] = (
                        red * alpha + r * rest,
                        green * alpha + g * rest,
                        blue * alpha + b * rest,
                        alpha + a * rest,
                    )

    def solid(self, shape: Shape, color: str) -> None:
        """Lit from above, with a dark edge that sets it off from any background."""
        self.fill(shape.grown(1.8), mix(color, "#1d1420", 0.68))
        self.fill(shape, mix(color, "#ffffff", 0.14), mix(color, "#1d1420", 0.1))

    def png(self) -> bytes:
        def chunk(name: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

        lines = bytearray()
        for pixels in self.rows:
            lines.append(0)
            for *colors, alpha in pixels:
                lines.extend(round(255 * color / alpha) if alpha else 0 for color in colors)
                lines.append(round(255 * alpha))
        header = struct.pack(">IIBBBBB", PIXELS, PIXELS, 8, 6, 0, 0, 0)
        return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b"")


Pictures = dict[str, Callable[[], Canvas]]
