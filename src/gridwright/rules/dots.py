"""Marks between two cells: kropki dots, X and V, and greater-than signs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import hypot
from typing import Literal

from gridwright.core.board import Cell, Grid, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import EdgeRule
from gridwright.core.scene import Disc, Shape, Text, centre
from gridwright.rules.checks import within
from gridwright.rules.judging import failing
from gridwright.rules.pairs import LESS, PairwiseRule, RelatedCells, WordedRelation
from gridwright.rules.strokes import chevron

_DOT = 0.115
_NUMBERED_DOT = 0.15


class _Mark(EdgeRule, PairwiseRule):
    @property
    def pairs(self) -> list[tuple[Cell, Cell]]:
        return [(self.cells[0], self.cells[1])]

    @property
    def noun(self) -> str:
        return self.name.replace("-", " ")

    @property
    def label(self) -> str:
        if len(self.cells) != 2:
            return super().label
        return f"the {self.noun} between {name_of(self.cells[0])} and {name_of(self.cells[1])}"


class _SymmetricMark(_Mark):
    def __post_init__(self) -> None:
        # The same mark is the same rule, whichever cell a format names first.
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def _dot(self, number: int, usual: int) -> Iterator[Shape]:
        at = centre(*self.cells)
        yield Disc(at, _DOT if number == usual else _NUMBERED_DOT, style=self.name)
        if number != usual:
            yield Text(at, str(number), 0.22 if number < 10 else 0.17, style=f"{self.name}-number")


@dataclass(frozen=True)
class WhiteDot(_SymmetricMark):
    """Digits joined by a white dot are consecutive."""

    name = "white-dot"
    difference: int = 1

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(self.pairs, grid, lambda a, b: max(a, b) - min(a, b) == self.difference)

    def related(self, puzzle: Puzzle) -> Iterator[RelatedCells]:
        yield self.cells[0], self.cells[1], _differing_by(self.difference)

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        return self._dot(self.difference, 1)

    def sentence(self) -> str:
        if self.difference == 1:
            return super().sentence()
        return "Digits joined by a numbered white dot differ by that number."

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        within(self, "difference", self.difference, 0, 99)


@dataclass(frozen=True)
class BlackDot(_SymmetricMark):
    """Of two digits joined by a black dot, one is double the other."""

    name = "black-dot"
    ratio: int = 2

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(self.pairs, grid, lambda a, b: max(a, b) == min(a, b) * self.ratio)

    def related(self, puzzle: Puzzle) -> Iterator[RelatedCells]:
        yield self.cells[0], self.cells[1], _in_ratio(self.ratio)

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        return self._dot(self.ratio, 2)

    def sentence(self) -> str:
        if self.ratio == 2:
            return super().sentence()
        return "Of two digits joined by a numbered black dot, one is that many times the other."

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        within(self, "ratio", self.ratio, 1, 99)


@dataclass(frozen=True)
class XV(_SymmetricMark):
    """Digits joined by an X add up to 10, and digits joined by a V to 5."""

    name = "xv"
    title = "XV"
    total: Literal[10, 5] = 10

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(self.pairs, grid, lambda a, b: a + b == self.total)

    def related(self, puzzle: Puzzle) -> Iterator[RelatedCells]:
        yield self.cells[0], self.cells[1], _adding_to(self.total)

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        # As a Sum it also joins in the arithmetic of whole rows and boxes.
        super().lower(model, puzzle)
        model.sum(self.cells, self.total)

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        yield Disc(centre(*self.cells), 0.15, style="clearing")
        yield Text(centre(*self.cells), self.noun, 0.32, style="mark")

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        if self.total not in (5, 10):
            raise PuzzleError(f"an X adds up to 10 and a V to 5; neither adds up to {self.total}.")

    @property
    def noun(self) -> str:
        return "V" if self.total == 5 else "X"


class GreaterThan(_Mark):
    """A sign between two cells points at the smaller digit."""

    name = "greater-than"

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(self.pairs, grid, lambda a, b: a > b)

    def related(self, puzzle: Puzzle) -> Iterator[RelatedCells]:
        yield self.cells[1], self.cells[0], LESS

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        (r1, c1), (r2, c2) = self.cells
        length = hypot(c2 - c1, r2 - r1)
        yield Disc(centre(*self.cells), 0.15, style="clearing")
        yield chevron(centre(*self.cells), ((c2 - c1) / length, (r2 - r1) / length), 0.065, "sign")

    @property
    def noun(self) -> str:
        return "sign"


@cache
def _differing_by(difference: int) -> WordedRelation:
    return WordedRelation(lambda a, b: abs(a - b) == difference, f"differ by {difference} from")


@cache
def _in_ratio(ratio: int) -> WordedRelation:
    demand = "be double or half of" if ratio == 2 else f"be in the ratio 1:{ratio} with"
    return WordedRelation(lambda a, b: a == ratio * b or b == ratio * a, demand)


@cache
def _adding_to(total: int) -> WordedRelation:
    return WordedRelation(lambda a, b: b == total - a, f"make {total} with")
