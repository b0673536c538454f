"""Killer Sudoku with no given digits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from gridwright.core.board import Place
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import square_board, usual_rules
from gridwright.generator.cages import Cut
from gridwright.generator.examiner import Examiner
from gridwright.generator.fill import filled
from gridwright.generator.partition import Cage
from gridwright.generator.request import Request
from gridwright.generator.steering import steer
from gridwright.rules import KillerCage


def killer(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    blank = Puzzle(
        "sudoku", square_board(request.rows), (*usual_rules(request.rows), *request.rules)
    )
    digits = filled(blank.board, blank.rules, rng)
    if digits is None:
        return None

    def has_no_repeat(cage: Cage) -> bool:
        return len({digits[cell] for cell in cage}) == len(cage)

    cut = Cut.first(request, digits, has_no_repeat, examiner.ambition, rng)
    return steer(_Killer(blank, cut), examiner, rng, patience=60, slack=4)


@dataclass(frozen=True)
class _Killer:
    blank: Puzzle
    cut: Cut

    def puzzle(self) -> Puzzle:
        cells, digits = self.blank.board.cells, self.cut.digits
        cages = [
            KillerCage(tuple([cells[i] for i in cage]), sum([digits[i] for i in cage]))
            for cage in self.cut.partition.cages
        ]
        return Puzzle("sudoku", self.blank.board, (*self.blank.rules, *cages))

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Killer | None":
        cut = self.cut.tighter(undecided, rng)
        return replace(self, cut=cut) if cut else None

    def loosened(self, rng: Random) -> "_Killer | None":
        cut = self.cut.looser(rng)
        return replace(self, cut=cut) if cut else None
