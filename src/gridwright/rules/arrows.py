"""Arrows, from a circle or a pill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridwright.core.board import Cell, Grid, Place
from gridwright.core.errors import PuzzleError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import AreaRule, Candidates
from gridwright.core.scene import Disc, Line, Shape, centre
from gridwright.rules.balances import Balance
from gridwright.rules.judging import blamed, can_be_equal, possible_sums
from gridwright.rules.strokes import trimmed

_LONGEST_PILL = 4


@dataclass(frozen=True)
class Arrow(AreaRule, Balance):
    """Digits along an arrow add up to the digit in its circle.

    Each shaft starts with the cell of the circle or pill that it leaves, which is not added.
    """

    name = "arrow"
    layout = "arrow"
    shafts: tuple[tuple[Cell, ...], ...]

    def parts(self, puzzle: Puzzle) -> Sequence[Sequence[Cell]]:
        return [self.cells, *(shaft[1:] for shaft in self.shafts)]

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        board = puzzle.board
        if self.is_pill and (wide := {cell for cell in self.cells if grid.get(cell, 0) > 9}):
            return wide
        least = int("".join(str(grid.get(cell, board.lowest)) for cell in self.cells))
        most = int("".join(str(grid.get(cell, board.highest)) for cell in self.cells))
        return {
            cell
            for shaft in self.shafts
            if not can_be_equal([range(least, most + 1), possible_sums(shaft[1:], grid, board)])
            for cell in blamed(self.cells + shaft[1:], grid)
        }

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        if not self.is_pill:
            super().lower(model, puzzle)
            return
        place_values = [-(10**power) for power in reversed(range(len(self.cells)))]
        for _, *shaft in self.shafts:
            model.sum((*shaft, *self.cells), 0, [1] * len(shaft) + place_values)
        if puzzle.board.highest > 9:
            for cell in self.cells:
                model.restrict(cell, range(10))

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        for shaft in self.shafts:
            yield Line(trimmed(shaft, 0.39, -0.2), arrowhead=True, style="arrow")
        if self.is_pill:
            yield Line(tuple(map(centre, self.cells)), style="pill")
            yield Line(tuple(map(centre, self.cells)), style="pill-inside")
        else:
            yield Disc(centre(self.cells[0]), 0.39, style="circle")

    def sentence(self) -> str:
        if not self.is_pill:
            return super().sentence()
        return "Digits along an arrow add up to the number in its pill, read across or down."

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        return None if self.is_pill else super().because(place, removed, candidates, puzzle)

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        if len(self.cells) > _LONGEST_PILL:
            raise PuzzleError(f"{self.label} has a pill of more than {_LONGEST_PILL} cells.")
        if not self.shafts:
            raise PuzzleError(f"{self.label} has no shaft.")
        for shaft in self.shafts:
            if len(shaft) < 2 or shaft[0] not in self.cells:
                raise PuzzleError(
                    f"each shaft of {self.label} must start in its circle and go on to other cells."
                )
            if any(a == b for a, b in pairwise(shaft)):
                raise PuzzleError(f"{self.label} steps from a cell to the same cell.")

    @property
    def is_pill(self) -> bool:
        return len(self.cells) > 1

    @property
    def footprint(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys((*self.cells, *(c for shaft in self.shafts for c in shaft))))
