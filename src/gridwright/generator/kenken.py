"""KenKen."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from gridwright.core.board import Place
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import square_board
from gridwright.generator.cages import CagedGrid
from gridwright.generator.fill import filled
from gridwright.generator.local_search import search_for_grade
from gridwright.generator.partition import Cage
from gridwright.generator.target import Target
from gridwright.generator.values import Kind, Request
from gridwright.rules import Columns, KenKenCage, Rows
from gridwright.rules.kenken import Operator

LATIN = (Rows(), Columns())

# Few pairs divide, and only pairs subtract, so these two are favoured to keep the mix even.
_WEIGHTS: dict[Operator, int] = {"+": 2, "x": 2, "-": 4, "/": 8}


def _make(request: Request, target: Target, rng: Random) -> Iterator[Puzzle]:
    digits = filled(Puzzle("sudoku", square_board(request.rows), LATIN), target, rng)
    if digits is None:
        return

    def has_a_clue(cage: Cage) -> bool:
        return len(cage) <= 5 and bool(_results([digits[cell] for cell in cage], request.operators))

    caged = CagedGrid.random(request, digits, has_a_clue, target.difficulty, rng)
    draft = _KenKen(request, caged, {}).with_cages(caged, rng)
    yield from search_for_grade(draft, target, rng, most_idle_steps=60, slack=4)


def _results(digits: list[int], operators: str) -> dict[Operator, int]:
    results: dict[Operator, int] = {"+": sum(digits), "x": math.prod(digits)}
    if len(digits) == 2:
        low, high = sorted(digits)
        results["-"] = high - low
        if high % low == 0:
            results["/"] = high // low
    return {operator: result for operator, result in results.items() if operator in operators}


@dataclass(frozen=True)
class _KenKen:
    request: Request
    caged: CagedGrid
    clues: dict[Cage, KenKenCage]

    def puzzle(self) -> Puzzle:
        return Puzzle("kenken", square_board(self.request.rows), (*LATIN, *self.clues.values()))

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_KenKen | None":
        if rng.random() < 0.3:
            row, column = rng.choice(undecided)
            return self._with_new_clue(row * self.request.rows + column, rng)
        caged = self.caged.tightened(undecided, rng)
        return self.with_cages(caged, rng) if caged else None

    def loosened(self, rng: Random) -> "_KenKen | None":
        if rng.random() < 0.4:
            return self._with_new_clue(rng.randrange(len(self.caged.digits)), rng)
        caged = self.caged.loosened(rng)
        return self.with_cages(caged, rng) if caged else None

    def with_cages(self, caged: CagedGrid, rng: Random) -> "_KenKen":
        clues = {
            cage: self.clues.get(cage) or self._clue(cage, rng) for cage in caged.partition.cages
        }
        return _KenKen(self.request, caged, clues)

    def _with_new_clue(self, cell: int, rng: Random) -> "_KenKen | None":
        cage = self.caged.partition.cage_of[cell]
        clue = self._clue(cage, rng)
        if clue == self.clues[cage]:
            return None
        return _KenKen(self.request, self.caged, {**self.clues, cage: clue})

    def _clue(self, cage: Cage, rng: Random) -> KenKenCage:
        cells = tuple([divmod(cell, self.request.rows) for cell in cage])
        digits = [self.caged.digits[cell] for cell in cage]
        if len(cage) == 1:
            return KenKenCage(cells, digits[0])
        results = _results(digits, self.request.operators)
        (operator,) = rng.choices(list(results), [_WEIGHTS[operator] for operator in results])
        return KenKenCage(
            cells, results[operator], "?" if self.request.hide_operators else operator
        )


KENKEN = Kind(
    "kenken",
    "KenKen",
    "kenken",
    _make,
    usual=(6, 6),
    sides=range(3, 10),
    options=("symmetry", "operators", "hide_operators"),
    quick_grade_counts={3: 2},
    possible_grade_counts={3: 2},
)
