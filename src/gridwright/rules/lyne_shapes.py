"""How LYNE's nodes look. Each colour has its own shape, so black ink loses nothing."""

from collections.abc import Iterator
from math import cos, pi, sin

from gridwright.core.scene import Disc, Line, Point, Shape, Text

# Corners, radius, turn from upright in degrees, and how far in every second corner lies.
_SHAPES = (
    (3, 0.37, 0, 1),
    (4, 0.34, 0, 1),
    (4, 0.35, 45, 1),
    (36, 0.28, 0, 1),
    (3, 0.37, 180, 1),
    (5, 0.31, 0, 1),
    (10, 0.38, 0, 0.55),
    (6, 0.31, 0, 1),
)
SHAPE_COUNT = len(_SHAPES)


def node(at: Point, colour: int, letter: str, end: bool) -> Iterator[Shape]:
    """Past the eighth colour the shapes come round again, with the colour's letter."""
    turn, kind = divmod(colour - 1, SHAPE_COUNT)
    corners, radius, angle, waist = _SHAPES[kind]
    yield Line(_polygon(at, corners, radius + 0.1, angle, waist), True, style="clearing")
    yield Line(_polygon(at, corners, radius, angle, waist), True, style=f"lyne-{kind + 1}")
    if end:
        inner = radius * (0.68 if turn else 0.5)
        yield Line(_polygon(at, corners, inner, angle, waist), True, style="lyne-hole")
    if turn:
        yield Text(at, letter, 0.26, style="lyne-end-letter" if end else "lyne-letter")


def neutral(at: Point, capacity: int) -> Iterator[Shape]:
    yield Line(_polygon(at, 8, 0.39, 22.5), True, style="clearing")
    yield Line(_polygon(at, 8, 0.33, 22.5), True, style="neutral-node")
    ring = 0 if capacity == 1 else 0.12 if capacity < 4 else 0.145 if capacity < 6 else 0.2
    for hole in _polygon(at, capacity, ring, 0 if capacity % 2 else 180 / capacity):
        yield Disc(hole, 0.068 if capacity < 6 else 0.048, style="neutral-hole")


def _polygon(
    at: Point, corners: int, radius: float, angle: float, waist: float = 1
) -> tuple[Point, ...]:
    spokes = (
        (radius * (waist if n % 2 else 1), (n / corners + angle / 360) * 2 * pi)
        for n in range(corners)
    )
    return tuple((at[0] + r * sin(turn), at[1] - r * cos(turn)) for r, turn in spokes)
