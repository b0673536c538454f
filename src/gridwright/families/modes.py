"""What a solver puts on the board: digits in cells, or paths between nodes."""

from collections.abc import Sequence
from typing import ClassVar

from gridwright.core.board import Cell, Grid, Place
from gridwright.core.puzzle import Puzzle

AnswerJson = list[list[int | None]] | list[list[list[int]]]


class Mode:
    """Digits in cells. LYNE's subclass has colours on edges."""

    name: ClassVar[str] = "cells"
    has_digits: ClassVar[bool] = True
    """Whether there are givens, pencil marks and a stored answer."""

    def places(self, puzzle: Puzzle) -> Sequence[Place]:
        return puzzle.board.cells

    def values(self, puzzle: Puzzle) -> Sequence[int]:
        return puzzle.board.values

    def finished(self, puzzle: Puzzle, grid: Grid) -> Grid:
        """What a grid means once its player calls it done."""
        return grid

    def paths(self, puzzle: Puzzle, grid: Grid) -> list[list[Cell]]:
        return []

    def line(self, puzzle: Puzzle, grid: Grid) -> str:
        board = puzzle.board
        separator = "," if max(board.rows, board.columns, board.highest) > 9 else ""
        rows = digit_rows(puzzle, grid)
        return separator.join("." if d is None else str(d) for row in rows for d in row)

    def to_json(self, puzzle: Puzzle, grid: Grid) -> AnswerJson:
        return digit_rows(puzzle, grid)


def digit_rows(puzzle: Puzzle, grid: Grid) -> list[list[int | None]]:
    board = puzzle.board
    return [[grid.get((r, c)) for c in range(board.columns)] for r in range(board.rows)]
