"""Geometry that the rules' drawings share."""

from collections.abc import Sequence
from math import dist

from gridwright.core.board import Cell
from gridwright.core.scene import Line, Point, centre


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def trimmed(cells: Sequence[Cell], head: float, tail: float) -> tuple[Point, ...]:
    """A line through cells that stops short at each end, so that a circle there needs no fill."""
    points = [centre(cell) for cell in cells]
    first, last = towards(points[0], points[1], head), towards(points[-1], points[-2], tail)
    return (first, *points[1:-1], last)


def chevron(at: Point, heading: Point, size: float, style: str) -> Line:
    (x, y), (dx, dy) = at, (heading[0] * size, heading[1] * size)
    left, right = (x - dx + 1.6 * dy, y - dy - 1.6 * dx), (x - dx - 1.6 * dy, y - dy + 1.6 * dx)
    return Line((left, (x + dx, y + dy), right), style=style)
