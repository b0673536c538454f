"""The board that a setter meant, within the grid of cells that SudokuPad was given."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.scene import Line, Shape
from gridwright.formats.drawings import checked
from gridwright.formats.drawn import geometry
from gridwright.formats.drawn.colours import paint_of
from gridwright.formats.sudokupad_document import Document, Group, listed
from gridwright.formats.sudokupad_drawings import shapes_in

# SudokuPad's own lines between cells are a third of this.
_THINNEST_BORDER = 0.04


class Tiling(NamedTuple):
    """A square of n regions with n cells each."""

    origin: Cell
    regions: list[Group]

    @property
    def board(self) -> Board:
        limits.DIGITS.enforce(size := len(self.regions))
        return Board(size, size, size)


def tiling_of(document: Document, data: dict[str, Any]) -> Tiling | None:
    """The regions may be stated, or be hidden cages, or be only drawn."""
    grid, regions = document.grid, list(map(listed, document.regions))
    for groups in (regions, _not_lines(regions), _not_lines(document.hidden_groups)):
        if tiling := _tiling_among(groups, grid):
            return tiling
    lines = checked(chain.from_iterable(shapes_in(data, "lines", (0, 0))))
    return (
        None if geometry.is_too_dense(lines) else _tiling_among(_walled_groups(lines, grid), grid)
    )


def untiled_board(document: Document) -> tuple[Board, Cell]:
    """With its first cell: the square that the regions cover, or else the whole grid."""
    grid = document.grid
    regions = [listed(region) for region in document.regions]
    covered = {cell for region in regions for cell in region}
    size = max(map(len, regions), default=0)
    if covered and len(covered) == size * size:
        (top, left), (bottom, right) = min(covered), max(covered)
        if min(top, left) >= 0 and bottom - top == right - left == size - 1:
            limits.DIGITS.enforce(size)
            return Board(size, size, size), (top, left)
    limits.DIGITS.enforce(grid.digits)
    return grid, (0, 0)


def _tiling_among(groups: Iterable[Group], grid: Board) -> Tiling | None:
    """Groups of other sizes are a margin for outside clues, or the like."""
    distinct = list(dict.fromkeys(tuple(sorted(set(group))) for group in groups))
    for size, count in sorted(Counter(map(len, distinct)).items(), reverse=True):
        if count != size or 2 * size <= min(grid.rows, grid.columns):
            continue
        regions = [group for group in distinct if len(group) == size]
        cells = {cell for region in regions for cell in region}
        top, left = min(cells)
        square = {(top + r, left + c) for r in range(size) for c in range(size)}
        if cells == square and all(cell in grid for cell in cells):
            return Tiling((top, left), regions)
    return None


def _walled_groups(shapes: Iterable[Shape], grid: Board) -> list[Group]:
    """The parts into which thick dark lines cut the grid."""
    walls: set[tuple[Cell, Cell]] = set()
    for shape in shapes:
        if not isinstance(shape, Line) or (shape.thickness or 0) < _THINNEST_BORDER:
            continue
        paint = paint_of(shape.stroke)
        if paint and paint.name == "black":
            walls.update(geometry.sides_along(shape.points))
    return list(geometry.parts_of(grid.cells, walls))


def _not_lines(groups: list[Group]) -> list[Group]:
    return [group for group in groups if not is_line(group)]


def is_line(cells: Sequence[Cell]) -> bool:
    return 1 in map(len, map(set, zip(*cells, strict=True)))
