"""The board that a setter meant, within the grid of cells that SudokuPad was given."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.scene import Line, Shape
from gridwright.formats.drawn import geometry
from gridwright.formats.drawn.colours import paint_of

Group = tuple[Cell, ...]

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


def tiling_among(groups: Iterable[Group], grid: Board) -> Tiling | None:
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


def walled_groups(shapes: Iterable[Shape], grid: Board) -> list[Group]:
    """The parts into which thick dark lines cut the grid."""
    walls: set[tuple[Cell, Cell]] = set()
    longest = max(grid.rows, grid.columns) + 1
    for shape in shapes:
        if not isinstance(shape, Line) or (shape.thickness or 0) < _THINNEST_BORDER:
            continue
        paint = paint_of(shape.stroke)
        if paint and paint.name == "black" and max(geometry.size_of(shape.points)) < longest:
            walls.update(geometry.sides_along(shape.points))
    return list(geometry.parts_of(grid.cells, walls))


def is_line(cells: Sequence[Cell]) -> bool:
    return 1 in map(len, map(set, zip(*cells, strict=True)))
