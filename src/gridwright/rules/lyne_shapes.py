"""How LYNE's nodes look. Each colour has its own shape, so black ink loses nothing."""

from collections.abc import Iterator
from math import cos, pi, sin

from gridwright.core.scene import Disc, Line, Point, Shape, Text

# Corners, radius, turn from upright in degrees, and how far in every second corner lies.
_SHAPES = (
    (3, 0.31, 0, 1),
    (4, 0.28, 0, 1),
    (4, 0.29, 45, 1),
    (36, 0.23, 0, 1),
    (3, 0.31, 180, 1),
    (5, 0.26, 0, 1),
    (10, 0.32, 0, 0.55),
    (6, 0.26, 0, 1),
)
SHAPE_COUNT = len(_SHAPES)


def node(at: Point, colour: int, letter: str, end: bool) -> Iterator[Shape]:
    """Past the eighth colour the shapes come round again, with the colour's letter."""
    turn, kind = divmod(colour - 1, SHAPE_COUNT)
    corners, radius, angle, waist = _SHAPES[kind]
    yield Line(_polygon(at, corners, radius, angle, waist), True, style=f"lyne-{kind + 1}")
    if end:
        inner = radius * (0.68 if turn else 0.5)
        yield Line(_polygon(at, corners, inner, angle, waist), True, style="lyne-hole")
    if turn:
        yield Text(at, letter, 0.22, style="lyne-end-letter" if end else "lyne-letter")


def neutral(at: Point, capacity: int) -> Iterator[Shape]:
    yield Line(_polygon(at, 8, 0.28, 22.5), True, style="neutral-node")
    ring = 0 if capacity == 1 else 0.105 if capacity < 4 else 0.125 if capacity < 6 else 0.17
    for hole in _polygon(at, capacity, ring, 0 if capacity % 2 else 180 / capacity):
        yield Disc(hole, 0.058 if capacity < 6 else 0.04, style="neutral-hole")


def _polygon(
    at: Point, corners: int, radius: float, angle: float, waist: float = 1
) -> tuple[Point, ...]:
    spokes = (
        (radius * (waist if n % 2 else 1), (n / corners + angle / 360) * 2 * pi)
        for n in range(corners)
    )
    return tuple((at[0] + r * sin(turn), at[1] - r * cos(turn)) for r, turn in spokes)
