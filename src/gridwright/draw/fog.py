"""A fogged puzzle as it starts. What is wholly hidden is left out of the file, not painted over."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import replace
from itertools import groupby, pairwise, product
from math import floor, isfinite

from gridwright.core.board import Cell
from gridwright.core.scene import Box, Line, Point, Shape, centre
from gridwright.draw.styles import style_of

_COLOUR = "#c3c9d4"
# A shape that only grazes a clear cell is not in it.
_GRAZE = 0.03


def covers(cells: Iterable[Cell], fill: str = _COLOUR) -> list[Shape]:
    return [Box(centre(cell), style="fog", fill=fill, layer="digits") for cell in sorted(cells)]


def in_fog(
    shapes: Iterable[Shape], hidden: Set[Cell], extent: Callable[[Shape], Iterable[Point]]
) -> Iterator[Shape]:
    """The shapes that can be seen, then the fog, and on top of it the grid."""
    grid: list[Shape] = []
    for shape in shapes:
        if (shape.layer or style_of(shape).layer) == "grid":
            yield shape
            grid += _beside_fog(shape, hidden)
        elif isinstance(shape, Line) and len(shape.points) > 1 and not shape.fill:
            yield from _stretches_in_sight(shape, hidden)
        elif not _is_hidden(list(extent(shape)), hidden):
            yield shape
    # An outline in the same colour closes the seams between cells.
    yield from (replace(cover, stroke=_COLOUR, thickness=0.01) for cover in covers(hidden))
    yield from (replace(shape, layer="digits") for shape in grid)


def _is_hidden(points: list[Point], hidden: Set[Cell]) -> bool:
    if not points or not all(isfinite(x) and isfinite(y) for x, y in points):
        return False
    columns, rows = (
        range(floor(min(axis) + _GRAZE), floor(max(axis) - _GRAZE) + 1)
        or range(floor(min(axis) - _GRAZE), floor(max(axis) + _GRAZE) + 1)
        for axis in zip(*points, strict=True)
    )
    is_small = (rows.stop - rows.start) * (columns.stop - columns.start) <= len(hidden)
    return is_small and hidden >= set(product(rows, columns))


def _stretches_in_sight(line: Line, hidden: Set[Cell]) -> Iterator[Line]:
    steps = list(pairwise((*line.points, *line.points[: line.closed])))
    unseen = [_is_hidden(list(step), hidden) for step in steps]
    if not any(unseen):
        yield line
        return
    for is_unseen, group in groupby(range(len(steps)), unseen.__getitem__):
        if not is_unseen:
            run = list(group)
            points = (steps[run[0]][0], *(steps[n][1] for n in run))
            has_head = line.arrowhead and run[-1] == len(steps) - 1
            yield replace(line, points=points, closed=False, arrowhead=has_head)


def _beside_fog(shape: Shape, hidden: Set[Cell]) -> Iterator[Shape]:
    """Only these parts of the grid are drawn again, since the rest would cross the clues."""
    if shape.style not in ("grid", "border", "frame", "grid-frame"):
        return
    if not isinstance(shape, Line):
        yield shape
        return
    for (x1, y1), (x2, y2) in pairwise((*shape.points, *shape.points[: shape.closed])):
        (left, right), (top, bottom) = sorted((x1, x2)), sorted((y1, y2))
        sides = {
            side
            for r, c in hidden
            for n in (0, 1)
            for side in (((c + n, r), (c + n, r + 1)), ((c, r + n), (c + 1, r + n)))
            if left <= side[0][0]
            and side[1][0] <= right
            and top <= side[0][1]
            and side[1][1] <= bottom
        }
        if left == right or top == bottom:
            yield from (replace(shape, points=side, closed=False) for side in sorted(sides))
