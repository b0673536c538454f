"""KenKen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from gridwright.core.board import Place
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import square_board
from gridwright.generator.cages import Cut
from gridwright.generator.examiner import Examiner
from gridwright.generator.fill import filled
from gridwright.generator.partition import Cage
from gridwright.generator.request import Request
from gridwright.generator.steering import steer
from gridwright.rules import Columns, KenKenCage, Rows
from gridwright.rules.kenken import Operator

LATIN = (Rows(), Columns())

# Few pairs divide, and only pairs subtract, so these two are favoured to keep the mix even.
_WEIGHTS: dict[Operator, int] = {"+": 2, "x": 2, "-": 4, "/": 8}


def kenken(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    digits = filled(square_board(request.rows), LATIN, rng)
    if digits is None:
        return None

    def has_a_clue(cage: Cage) -> bool:
        return len(cage) <= 5 and bool(_results([digits[cell] for cell in cage], request.operators))

    cut = Cut.first(request, digits, has_a_clue, examiner.ambition, rng)
    draft = _KenKen(request, cut, {}).with_cut(cut, rng)
    return steer(draft, examiner, rng, patience=60, slack=4)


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
    cut: Cut
    clues: dict[Cage, KenKenCage]

    def puzzle(self) -> Puzzle:
        return Puzzle("kenken", square_board(self.request.rows), (*LATIN, *self.clues.values()))

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_KenKen | None":
        if rng.random() < 0.3:
            row, column = rng.choice(undecided)
            return self._reclued(row * self.request.rows + column, rng)
        cut = self.cut.tighter(undecided, rng)
        return self.with_cut(cut, rng) if cut else None

    def loosened(self, rng: Random) -> "_KenKen | None":
        if rng.random() < 0.4:
            return self._reclued(rng.randrange(len(self.cut.digits)), rng)
        cut = self.cut.looser(rng)
        return self.with_cut(cut, rng) if cut else None

    def with_cut(self, cut: Cut, rng: Random) -> "_KenKen":
        clues = {
            cage: self.clues.get(cage) or self._clue(cage, rng) for cage in cut.partition.cages
        }
        return _KenKen(self.request, cut, clues)

    def _reclued(self, cell: int, rng: Random) -> "_KenKen | None":
        cage = self.cut.partition.cage_of[cell]
        clue = self._clue(cage, rng)
        if clue == self.clues[cage]:
            return None
        return _KenKen(self.request, self.cut, {**self.clues, cage: clue})

    def _clue(self, cage: Cage, rng: Random) -> KenKenCage:
        cells = tuple([divmod(cell, self.request.rows) for cell in cage])
        digits = [self.cut.digits[cell] for cell in cage]
        if len(cage) == 1:
            return KenKenCage(cells, digits[0])
        results = _results(digits, self.request.operators)
        (operator,) = rng.choices(list(results), [_WEIGHTS[operator] for operator in results])
        return KenKenCage(
            cells, results[operator], "?" if self.request.hide_operators else operator
        )
