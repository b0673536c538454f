"""The draft that each family starts from."""

from dataclasses import replace

from gridwright.core import limits
from gridwright.core.board import Board
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Kind, Puzzle
from gridwright.families.family import validate_size
from gridwright.families.kenken import kenken
from gridwright.families.sudoku import sudoku
from gridwright.rules import Paths


def blank(kind: Kind, rows: int, columns: int) -> Puzzle:
    """Sudoku and KenKen are square. A Kakuro's size counts its dark first row and column."""
    validate_size(rows, columns)
    if kind == "sudoku":
        return sudoku(rows)
    if kind == "kenken":
        return kenken(rows, ())
    board = Board(rows, columns, 9)
    if kind == "lyne":
        limits.LYNE_SIDE.enforce(max(rows, columns))
        return Puzzle(kind, replace(board, digits=1, blocked=frozenset(board.cells)), (Paths(),))
    if min(rows, columns) < 2:
        raise PuzzleError("a Kakuro needs at least 2 rows and 2 columns.")
    return Puzzle(kind, replace(board, blocked=frozenset((*board.row(0), *board.column(0)))), ())
