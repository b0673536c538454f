"""A board of cells and its digits, as shapes."""

from collections.abc import Iterator
from itertools import pairwise

from gridwright.core.board import Board, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Box, Line, Shape, Text, centre


def board_shapes(board: Board) -> Iterator[Shape]:
    """A framed rectangle, in which blocked cells are dark."""
    rows, columns = board.rows, board.columns
    yield from (Box(centre(cell), style="block") for cell in sorted(board.blocked))
    yield from lines_between(Board(rows, columns, board.digits))
    yield Box((columns / 2, rows / 2), columns, rows, style="frame")


def lines_between(board: Board) -> Iterator[Shape]:
    """The thin lines that have a cell on both sides, each as long as it can be."""
    blocked = board.blocked
    for y in range(1, board.rows):
        breaks = [c for c in range(board.columns) if (y - 1, c) in blocked or (y, c) in blocked]
        for left, right in _unbroken(breaks, board.columns):
            yield Line(((left, y), (right, y)), style="grid")
    for x in range(1, board.columns):
        breaks = [r for r in range(board.rows) if (r, x - 1) in blocked or (r, x) in blocked]
        for top, bottom in _unbroken(breaks, board.rows):
            yield Line(((x, top), (x, bottom)), style="grid")


def _unbroken(breaks: list[int], length: int) -> Iterator[tuple[int, int]]:
    return ((a + 1, b) for a, b in pairwise([-1, *breaks, length]) if a + 1 < b)


def digit_shapes(puzzle: Puzzle, grid: Grid, below_clues: bool = False) -> Iterator[Shape]:
    room = 0.06 if below_clues else 0
    size = (0.72 if puzzle.board.highest < 10 else 0.62) - room
    for cell in puzzle.board.cells:
        if (digit := puzzle.givens.get(cell, grid.get(cell))) is not None:
            x, y = centre(cell)
            style = "given" if cell in puzzle.givens else "entry"
            yield Text((x, y + room), str(digit), size, style=style)
