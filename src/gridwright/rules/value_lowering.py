"""States clues on helpers that hold the cells' values, and says where hidden cells may lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from gridwright.core.board import Board, Cell, Place, name_of
from gridwright.core.model import Model, Relation
from gridwright.core.puzzle import Puzzle
from gridwright.rules.balances import Balance
from gridwright.rules.cell_values import Valuation
from gridwright.rules.houses import regions_of
from gridwright.rules.pairs import PairwiseRule


class ValueModel:
    """A variable cannot hold halves or negatives, so it holds `value * scale + offset`."""

    def __init__(self, model: Model, board: Board, valuation: Valuation, origin: int) -> None:
        self._model, self._board, self._valuation, self._origin = model, board, valuation, origin
        self._times, self._scale = valuation.factor.as_integer_ratio()
        self._offset = max(0, -self._times * board.highest)

    def state(self, rule: Any, puzzle: Puzzle) -> None:
        model = self._model
        if rule.name == "killer-cage":
            model.distinct(rule.cells, rule.label)
        if getattr(rule, "total", None) is not None:
            self._sum(rule.cells, (), rule.total)
        elif isinstance(rule, Balance):
            for left, right in pairwise(sorted(rule.parts(puzzle), key=len)):
                self._sum(left, right, 0)
        elif isinstance(rule, PairwiseRule):
            for a, b, relation in rule.related(puzzle):
                decoded = _decoded(relation.holds, self._scale, self._offset)
                model.pair(self._value(a), self._value(b), decoded)
        elif rule.name == "between-line":
            for cell in rule.inner:
                model.automaton(map(self._value, (*rule.ends, cell)), _Between())
        elif rule.name == "diagonal":
            for name, cells in rule.groups(puzzle).items():
                model.distinct(map(self._value, cells), name)

    def place_hidden_cells(self, puzzle: Puzzle) -> None:
        model, board = self._model, self._board
        model.has_free_helpers = True
        for kind, houses in {
            "row": [board.row(row) for row in range(board.rows)],
            "column": [board.column(column) for column in range(board.columns)],
            "box": regions_of(puzzle),
        }.items():
            for house in houses:
                model.sum(map(self._flag, house), 1)
            if self._valuation.each_digit:
                # Rows alone would do, but columns and boxes prune as much again.
                digits = [self._hidden_digit(f"{kind} {n}", h) for n, h in enumerate(houses, 1)]
                model.distinct(digits, f"the {self._valuation.noun}s")

    def _hidden_digit(self, name: str, house: Sequence[Cell]) -> Place:
        words = f"the digit of the {self._valuation.noun} in {name}"
        digit = self._model.helper(self._board.values, words)
        for cell in house:
            self._model.automaton((self._flag(cell), cell, digit), _EqualIfFlagged())
        return digit

    def _sum(self, added: Sequence[Cell], taken: Sequence[Cell], total: int) -> None:
        coded = total * self._scale + self._offset * (len(added) - len(taken))
        weights = [1] * len(added) + [-1] * len(taken)
        self._model.sum(map(self._value, (*added, *taken)), coded, weights)

    def _flag(self, cell: Cell) -> Place:
        return self._model.helper(
            (0, 1), f"the number of {self._valuation.noun}s in {name_of(cell)}"
        )

    def _value(self, cell: Cell) -> Place:
        model, marked, offset = self._model, self._valuation.marked, self._offset
        name = f"{'twice ' * (self._scale > 1)}the value of {name_of(cell)}"
        name = f"({name} plus {offset})" if offset else name
        if name in model.named_helpers:
            return model.named_helpers[name]
        factors = (self._scale, self._times)
        codes = {digit * factor + offset for digit in self._board.values for factor in factors}
        value = model.helper(codes, name)
        # Many clues share the link, so it belongs to none of them.
        origin, model.origin = model.origin, self._origin
        if marked is None:
            model.automaton((self._flag(cell), cell, value), _Worth(factors, offset))
        else:
            model.pair(cell, value, _worth(factors[cell in marked], offset))
        model.origin = origin
        return value


@lru_cache(maxsize=256)
def _decoded(relation: Any, scale: int, offset: int) -> Relation:
    return lambda a, b: bool(relation(Fraction(a - offset, scale), Fraction(b - offset, scale)))


@lru_cache(maxsize=64)
def _worth(factor: int, offset: int) -> Relation:
    return lambda digit, code: code == digit * factor + offset


@dataclass(frozen=True)
class _Worth:
    """Reads a flag, a digit and its coded value. The state is the factor, then the code due."""

    factors: tuple[int, int]
    offset: int
    start = 0

    def step(self, state: int, value: int, position: int) -> int | None:
        if position == 2:
            return 0 if value == state else None
        return state * value + self.offset if position else self.factors[value]

    def accepts(self, state: int) -> bool:
        return True


@dataclass(frozen=True)
class _EqualIfFlagged:
    """Reads a flag and two digits, which are equal exactly if it is set."""

    start: tuple[int, ...] = ()

    def step(self, state: tuple[int, ...], value: int, position: int) -> tuple[int, ...]:
        return (*state, value)

    def accepts(self, state: tuple[int, ...]) -> bool:
        return state[0] == (state[1] == state[2])


@dataclass(frozen=True)
class _Between:
    """Reads two ends and a value that lies strictly between them."""

    start: tuple[int, ...] = ()

    def step(self, state: tuple[int, ...], value: int, position: int) -> tuple[int, ...] | None:
        if position < 2:
            return (*state, value)
        return () if min(state) < value < max(state) else None

    def accepts(self, state: tuple[int, ...]) -> bool:
        return True
