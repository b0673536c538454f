"""Overlapping 9×9 grids from rows of symbols: which places are gaps, and so where the grids lie."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from gridwright.core.board import Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.overlapping import LAYOUTS, overlapping
from gridwright.formats.sudoku_symbols import BLANKS
from gridwright.formats.text import quoted

Rows = Sequence[Sequence[str]]
"""A symbol a place, and "" where there is only space."""

_DIGITS = frozenset("123456789")
_BLANKS = BLANKS | set("0xX")


class ShapeError(PuzzleError):
    """Rows that are surely overlapping grids, and yet cannot be read."""


class Layout(NamedTuple):
    name: str
    corners: frozenset[Cell]
    cells: frozenset[Cell]
    height: int
    width: int
    row_lengths: list[int]

    @property
    def is_symmetric(self) -> bool:
        return all((top, self.width - 9 - left) in self.corners for top, left in self.corners)

    @property
    def gaps(self) -> set[Cell]:
        return set(product(range(self.height), range(self.width))) - self.cells


@cache
def layouts() -> list[Layout]:
    """The layouts that have a name, and their mirror images."""
    found = {}
    for name, usual in LAYOUTS.items():
        height, width = (max(starts) + 9 for starts in zip(*usual, strict=True))
        for corners in (frozenset(usual), frozenset((r, width - 9 - c) for r, c in usual)):
            cells = frozenset().union(*map(_square, corners))
            lengths = [sum((r, c) in cells for c in range(width)) for r in range(height)]
            found[corners] = Layout(name, corners, cells, height, width, lengths)
    return list(found.values())


def _square(corner: Cell) -> set[Cell]:
    return set(product(range(corner[0], corner[0] + 9), range(corner[1], corner[1] + 9)))


def puzzle_in(rows: Rows, lines: Sequence[int]) -> Puzzle:
    """`lines` numbers the rows, for messages."""
    width = max(map(len, rows))
    symbols = {
        (r, c): row[c] if c < len(row) else "" for r, row in enumerate(rows) for c in range(width)
    }
    fillers = sorted({"", *symbols.values()} - _DIGITS)[:8]
    for corners, cells in _readings(rows, symbols, fillers):
        blanks = set(cells.values()) - _DIGITS
        if strange := [cell for cell, symbol in cells.items() if symbol in blanks - _BLANKS]:
            cause = f"{name_of(strange[0])} holds {quoted(cells[strange[0]])}, which is no digit."
            error = ShapeError if len(strange) == 1 and len(corners) > 4 else PuzzleError
            raise error(f"{cause} Write . for an empty cell.", lines[strange[0][0]])
        # Where another symbol is the blank, a place with nothing in it is a cell left out.
        if "" not in blanks or len(blanks) == 1:
            return overlapping(corners, {c: int(s) for c, s in cells.items() if s in _DIGITS})
    raise _fault(rows, symbols, fillers, lines)


def _readings(
    rows: Rows, symbols: Mapping[Cell, str], fillers: Sequence[str]
) -> Iterator[tuple[frozenset[Cell], dict[Cell, str]]]:
    """The grids' corners and the symbol in each cell, by each way of writing the gaps."""
    # The gaps have a symbol of their own, or are spaces, so the shape can be seen.
    for gap in [{filler, ""} for filler in fillers] + [{filler} for filler in fillers[1:]]:
        cells = _moved_to_corner({p: s for p, s in symbols.items() if s not in gap})
        if corners := _grids_that_make(frozenset(cells)):
            yield corners, cells
    # The gaps look like empty cells, so only the givens show the shape.
    fitting = [layout for layout in layouts() if _holds_the_givens(layout, symbols)]
    if len(fitting) == 1:
        yield fitting[0].corners, {cell: symbols.get(cell, "") for cell in fitting[0].cells}
    # The gaps are left out, or are out of line. A mirror image has rows of the same lengths.
    for layout, filler in product(layouts(), fillers):
        packed = _without(filler, rows)
        if layout.is_symmetric and list(map(len, packed)) == layout.row_lengths:
            flat = (symbol for row in packed for symbol in row)
            yield layout.corners, dict(zip(sorted(layout.cells), flat, strict=True))


def _without(filler: str, rows: Rows) -> list[list[str]]:
    return [[symbol for symbol in row if symbol not in ("", filler)] for row in rows]


def _moved_to_corner(cells: Mapping[Cell, str]) -> dict[Cell, str]:
    top, left = map(min, zip(*cells, strict=True)) if cells else (0, 0)
    return {(row - top, column - left): symbol for (row, column), symbol in cells.items()}


def _grids_that_make(shape: frozenset[Cell]) -> frozenset[Cell] | None:
    for layout in layouts():
        if layout.cells == shape:
            return layout.corners
    starts = ((row, column) for row, column in shape if not row % 3 and not column % 3)
    squares = {start: square for start in starts if (square := _square(start)) <= shape}
    if len(squares) < 2 or set().union(*squares.values()) != shape:
        return None
    # A rectangle is more likely a Sudoku with rows too many, or two side by side.
    if len(shape) == len({r for r, _ in shape}) * len({c for _, c in shape}):
        return None
    for (top, left), square in squares.items():
        near = product(range(top - 6, top + 9, 3), range(left - 6, left + 9, 3))
        others = [squares[start] for start in near if start in squares and start != (top, left)]
        if not others:
            return None
        if not square.difference(*others):
            raise ShapeError(
                f"the shape does not show whether a grid starts at {name_of((top, left))}. "
                "Name each grid in the json format, or in the editor."
            )
    return frozenset(squares)


def _holds_the_givens(layout: Layout, symbols: Mapping[Cell, str]) -> bool:
    used = [place for place, symbol in symbols.items() if symbol]
    givens = {place for place in used if symbols[place] in _DIGITS}
    height, width = (max(side) + 1 for side in zip((0, 0), *used, strict=True))
    return (
        height == layout.height
        and width <= layout.width
        and givens <= layout.cells
        and len({symbols.get(gap, "") for gap in layout.gaps}) <= 1
        and all(len(givens & _square(corner)) > 3 for corner in layout.corners)
    )


def _fault(
    rows: Rows, symbols: Mapping[Cell, str], fillers: Sequence[str], lines: Sequence[int]
) -> PuzzleError:
    """Names the row that keeps the rows from being a layout that they nearly are."""
    givens = {place for place, symbol in symbols.items() if symbol in _DIGITS}
    for layout, filler in product((each for each in layouts() if each.gaps), fillers):
        name, lengths = layout.name, list(map(len, _without(filler, rows)))
        pairs = enumerate(zip(lengths, layout.row_lengths, strict=False))
        wrong = [row for row, (length, wanted) in pairs if length != wanted]
        strays = sorted(givens - layout.cells)
        if len(wrong) > 4 or not 15 <= len(rows) <= layout.height + 2:
            is_full = lengths == [layout.width] * layout.height
            if is_full and 0 < len(strays) <= 2 and len(givens) > 40:
                cause = f"{name_of(strays[0])} holds a digit, but lies in a gap of the {name}."
                return ShapeError(cause, lines[strays[0][0]])
        elif len(rows) != layout.height:
            return ShapeError(f"there are {len(rows)} rows, but a {name} has {layout.height}.")
        elif wrong:
            wanted = layout.row_lengths[wrong[0]]
            return ShapeError(
                f"this row has {lengths[wrong[0]]} cells, but in a {name} it has {wanted}. "
                "Write . for each empty cell.",
                lines[wrong[0]],
            )
    return PuzzleError(
        "these rows make no overlapping 9×9 grids. "
        "Keep the columns in line, with . for an empty cell and a space for a gap."
    )


def rows_in_line(symbols: Sequence[str]) -> Rows | None:
    """The rows of a whole puzzle on one line, with its gaps or without."""
    for layout in layouts():
        for lengths in ([layout.width] * layout.height, layout.row_lengths):
            if len(symbols) == sum(lengths):
                rest = iter(symbols)
                return [list(islice(rest, length)) for length in lengths]
    return None
