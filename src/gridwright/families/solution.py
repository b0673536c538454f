"""A filled grid, in the shapes that people and programs want it."""

from dataclasses import dataclass, field

from gridwright.core.board import Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.families import family_of
from gridwright.families.modes import AnswerJson, digit_rows


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    grid: Grid = field(hash=False)

    @property
    def rows(self) -> list[list[int | None]]:
        """The digits, with None for a blocked place."""
        return digit_rows(self.puzzle, self.grid)

    @property
    def paths(self) -> list[list[Cell]]:
        """For LYNE, one path a colour, in the order of the colours."""
        return family_of(self.puzzle).mode.paths(self.puzzle, self.grid)

    @property
    def line(self) -> str:
        """Digits in reading order, with `.` for a dark cell; or paths, with `/` between them."""
        return family_of(self.puzzle).mode.line(self.puzzle, self.grid)

    def to_json(self) -> AnswerJson:
        return family_of(self.puzzle).mode.to_json(self.puzzle, self.grid)

    def __repr__(self) -> str:
        return f"<Solution {self.line}>"

    def _repr_svg_(self) -> str:
        from gridwright.draw import svg_of

        return svg_of(self.puzzle, self.grid)
