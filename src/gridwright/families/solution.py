"""A filled grid, in the shapes that people and programs want it."""

from dataclasses import dataclass, field

from gridwright.core.board import Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import paths_of


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    grid: Grid = field(hash=False)

    @property
    def rows(self) -> list[list[int | None]]:
        """The digits, with None for a dark cell."""
        board = self.puzzle.board
        return [[self.grid.get((r, c)) for c in range(board.columns)] for r in range(board.rows)]

    @property
    def paths(self) -> list[list[Cell]]:
        """For LYNE, one path a colour, in the order of the colours."""
        return paths_of(self.puzzle, self.grid) if self.puzzle.kind == "lyne" else []

    @property
    def line(self) -> str:
        """Digits in reading order, with `.` for a dark cell; or paths, with `/` between them."""
        if self.puzzle.kind == "lyne":
            return "/".join("-".join(f"r{r + 1}c{c + 1}" for r, c in path) for path in self.paths)
        board = self.puzzle.board
        separator = "," if max(board.rows, board.columns, board.digits) > 9 else ""
        return separator.join(str(digit or ".") for row in self.rows for digit in row)

    def to_json(self) -> list[list[int | None]] | list[list[list[int]]]:
        if self.puzzle.kind == "lyne":
            return [[list(cell) for cell in path] for path in self.paths]
        return self.rows

    def __repr__(self) -> str:
        return f"<Solution {self.line}>"

    def _repr_svg_(self) -> str:
        from gridwright.draw import svg_of

        return svg_of(self.puzzle, self.grid)
