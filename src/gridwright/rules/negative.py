"""What neighbours with no mark between them may not be."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar

from gridwright.core.board import Board, Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.rules.checks import within
from gridwright.rules.dots import XV, BlackDot, WhiteDot
from gridwright.rules.judging import failing
from gridwright.rules.pairs import PairwiseRule, RelatedCells, WordedRelation

_NOT_KROPKI = WordedRelation(
    lambda a, b: b not in (a - 1, a + 1, 2 * a, a / 2),
    "not be consecutive with, double or half of",
)
_NOT_XV = WordedRelation(lambda a, b: b not in (5 - a, 10 - a), "not make 5 or 10 with")


@lru_cache(maxsize=8)
def _side_by_side(board: Board) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a in board.cells for b in board.neighbours(a, ((0, 1), (1, 0)))]


class _Negative(PairwiseRule):
    lifted_by: ClassVar[tuple[type[Rule], ...]] = (WhiteDot, BlackDot)

    @abstractmethod
    def forbids(self, low: int, high: int) -> bool:
        """The judge's view of two neighbouring digits."""

    @property
    @abstractmethod
    def relation(self) -> WordedRelation: ...

    def unmarked(self, puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
        marked = {rule.footprint for rule in puzzle.rules if isinstance(rule, self.lifted_by)}
        return [pair for pair in _side_by_side(puzzle.board) if pair not in marked]

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(self.unmarked(puzzle), grid, lambda a, b: not self.forbids(*sorted((a, b))))

    def related(self, puzzle: Puzzle) -> Iterator[RelatedCells]:
        relation = self.relation
        return ((a, b, relation) for a, b in self.unmarked(puzzle))


class NonConsecutive(_Negative):
    """Cells that share a side do not hold consecutive digits."""

    name = "non-consecutive"
    title = "Non-consecutive"
    lifted_by = ()

    def forbids(self, low: int, high: int) -> bool:
        return high == low + 1

    @property
    def relation(self) -> WordedRelation:
        return _not_differing_by(1)


@dataclass(frozen=True)
class NegativeDifference(_Negative):
    """Neighbours with no dot between them are not consecutive."""

    name = "negative-difference"
    difference: int = 1

    def forbids(self, low: int, high: int) -> bool:
        return high == low + self.difference

    @property
    def relation(self) -> WordedRelation:
        return _not_differing_by(self.difference)

    def sentence(self) -> str:
        if self.difference == 1:
            return super().sentence()
        return f"Neighbours with no dot between them do not differ by {self.difference}."

    def validate(self, puzzle: Puzzle) -> None:
        within(self, "difference", self.difference, 0, 99)


@dataclass(frozen=True)
class NegativeRatio(_Negative):
    """Of neighbours with no dot between them, neither is double the other."""

    name = "negative-ratio"
    ratio: int = 2

    def forbids(self, low: int, high: int) -> bool:
        return high == low * self.ratio

    @property
    def relation(self) -> WordedRelation:
        return _not_in_ratio(self.ratio)

    def sentence(self) -> str:
        if self.ratio == 2:
            return super().sentence()
        return f"Of neighbours with no dot between them, neither is {self.ratio} times the other."

    def validate(self, puzzle: Puzzle) -> None:
        within(self, "ratio", self.ratio, 1, 99)


class NegativeKropki(_Negative):
    """All dots are given: neighbours with no dot are not consecutive, nor one double the other."""

    name = "negative-kropki"

    def forbids(self, low: int, high: int) -> bool:
        return high in (low + 1, low * 2)

    @property
    def relation(self) -> WordedRelation:
        return _NOT_KROPKI


class NegativeXV(_Negative):
    """Every X and V is given: neighbours with neither do not add up to 10 or 5."""

    name = "negative-xv"
    title = "Negative XV"
    lifted_by = (XV,)

    def forbids(self, low: int, high: int) -> bool:
        return low + high in (5, 10)

    @property
    def relation(self) -> WordedRelation:
        return _NOT_XV


@cache
def _not_differing_by(difference: int) -> WordedRelation:
    demand = "not be consecutive with" if difference == 1 else f"not differ by {difference} from"
    return WordedRelation(lambda a, b: abs(a - b) != difference, demand)


@cache
def _not_in_ratio(ratio: int) -> WordedRelation:
    demand = "not be double or half of" if ratio == 2 else f"not be in the ratio 1:{ratio} with"
    return WordedRelation(lambda a, b: a != ratio * b and b != ratio * a, demand)
