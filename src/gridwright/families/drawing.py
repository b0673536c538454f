"""A board of cells and its digits, as shapes."""

from collections.abc import Iterator

from gridwright.core.board import Board, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Box, Line, Shape, Text, centre


def framed_cells(top: int, left: int, rows: int, columns: int) -> Iterator[Shape]:
    bottom, right = top + rows, left + columns
    for y in range(top + 1, bottom):
        yield Line(((left, y), (right, y)), style="grid")
    for x in range(left + 1, right):
        yield Line(((x, top), (x, bottom)), style="grid")
    yield Box((left + columns / 2, top + rows / 2), columns, rows, style="frame")


def board_shapes(board: Board) -> Iterator[Shape]:
    yield from (Box(centre(cell), style="block") for cell in sorted(board.blocked))
    yield from framed_cells(0, 0, board.rows, board.columns)


def digit_shapes(puzzle: Puzzle, grid: Grid, below_clues: bool = False) -> Iterator[Shape]:
    room = 0.06 if below_clues else 0
    size = (0.72 if puzzle.board.digits < 10 else 0.62) - room
    for cell in puzzle.board.cells:
        if digit := puzzle.givens.get(cell) or grid.get(cell):
            x, y = centre(cell)
            style = "given" if cell in puzzle.givens else "entry"
            yield Text((x, y + room), str(digit), size, style=style)
