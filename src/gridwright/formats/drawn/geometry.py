"""Where points and strokes lie among the cells."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import atan2, ceil, dist, floor, pi

from gridwright.core.board import ORTHOGONAL, Cell
from gridwright.core.scene import Box, Line, Point, Shape
from gridwright.formats.drawn.clues import Path

# A knight's move passes 0.45 from the middles of the cells that it does not visit.
_NEAR_MIDDLE = 0.36
_MOST_CELLS_COVERED = 50_000
ON_GRID = 0.07
_COMPASS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def cell_at(point: Point) -> Cell:
    return floor(point[1]), floor(point[0])


def off_grid(length: float) -> float:
    return abs(length - round(length))


def is_inside_cell(point: Point, margin: float = ON_GRID) -> bool:
    return min(map(off_grid, point)) > margin


def middle_of(points: Sequence[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def size_of(points: Sequence[Point]) -> tuple[float, float]:
    xs, ys = zip(*points, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def step_towards(start: Point, end: Point) -> Cell:
    """The nearest of the eight directions, in rows and columns."""
    return turned((0, 1), atan2(end[1] - start[1], end[0] - start[0]) * 180 / pi)


def turned(step: Cell, degrees: float) -> Cell:
    return _COMPASS[(_COMPASS.index(step) + round(degrees / 45)) % 8]


def cells_around(point: Point) -> Path:
    """The cell, the two cells or the four whose middle is nearest to the point."""
    x, y = (round(2 * length) for length in point)
    return tuple(
        (row, column)
        for row in sorted({(y - 1) // 2, y // 2})
        for column in sorted({(x - 1) // 2, x // 2})
    )


def cells_along(points: Sequence[Point]) -> Path:
    """The cells in which a stroke ends or turns, and those whose middle it crosses."""
    visited = [cell_at(points[0])] * is_inside_cell(points[0], 0.01)
    for n, (start, end) in enumerate(pairwise(points), 2):
        visited += _middles_crossed(start, end)
        is_turn = dist(start, end) > 0.6 and is_inside_cell(end, 0.15)
        is_middle = dist((end[0] % 1, end[1] % 1), (0.5, 0.5)) < _NEAR_MIDDLE
        if is_turn or is_middle or (n == len(points) and is_inside_cell(end, 0.01)):
            visited.append(cell_at(end))
    return tuple(cell for cell, _ in groupby(visited))


def _middles_crossed(start: Point, end: Point) -> Iterator[Cell]:
    along = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
    run, rise = end[along] - start[along], end[1 - along] - start[1 - along]
    if not run:
        return
    low, high = sorted((start[along], end[along]))
    for index in range(ceil(low - 0.5), floor(high - 0.5) + 1)[:: 1 if run > 0 else -1]:
        across = start[1 - along] + rise * (index + 0.5 - start[along]) / run
        if abs(across % 1 - 0.5) * abs(run) / dist(start, end) < _NEAR_MIDDLE - 0.02:
            yield (index, floor(across)) if along else (floor(across), index)


def sides_along(points: Sequence[Point]) -> list[tuple[Cell, Cell]]:
    """The pairs of cells that a stroke parts. It has none unless it keeps to the grid."""
    if any(off_grid(length) > ON_GRID for point in points for length in point):
        return []
    pairs: list[tuple[Cell, Cell]] = []
    for ends in pairwise((round(x), round(y)) for x, y in points):
        (left, top), (right, bottom) = sorted(ends)
        if left != right and top != bottom:
            return []
        pairs += [((top - 1, x), (top, x)) for x in range(left, right)]
        pairs += [((y, left - 1), (y, left)) for y in range(top, bottom)]
    return pairs


def cells_within(points: Sequence[Point]) -> set[Cell]:
    """The cells whose middles a closed outline goes round."""
    crossings: dict[int, list[float]] = {}
    for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
        for row in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
            crossings.setdefault(row, []).append(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0))
    return {
        (row, column)
        for row, xs in crossings.items()
        for left, right in zip(sorted(xs)[::2], sorted(xs)[1::2], strict=True)
        for column in range(ceil(left - 0.5), ceil(right - 0.5))
    }


def is_clockwise(points: Sequence[Point]) -> bool:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise((*points, points[0]))) > 0


def parts_of(cells: Iterable[Cell], walls: Container[tuple[Cell, Cell]] = ()) -> Iterator[Path]:
    """The groups of cells that are joined by sides with no wall on them."""
    unreached = set(cells)
    for first in sorted(unreached):
        part = [first] * (first in unreached)
        unreached.discard(first)
        for cell in part:
            for other in ((cell[0] + down, cell[1] + across) for down, across in ORTHOGONAL):
                if other in unreached and (min(cell, other), max(cell, other)) not in walls:
                    unreached.remove(other)
                    part.append(other)
        if part:
            yield tuple(sorted(part))


def is_too_dense(shapes: Iterable[Shape]) -> bool:
    """Whether the shapes cross and cover more cells than any puzzle's clues do."""
    return sum(map(_cells_covered, shapes)) > _MOST_CELLS_COVERED


def _cells_covered(shape: Shape) -> float:
    match shape:
        case Line(points):
            width, height = size_of(points) if shape.fill or shape.style == "cage" else (0, 0)
            return width * height + sum(dist(*ends) for ends in pairwise(points))
        case Box(_, width, height):
            return (abs(width) + 1) * (abs(height) + 1)
    return 1
