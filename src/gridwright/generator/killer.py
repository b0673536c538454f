"""Killer Sudoku with no given digits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from gridwright.core.board import Place
from gridwright.core.puzzle import Puzzle
from gridwright.generator.cages import CagedGrid
from gridwright.generator.fill import filled
from gridwright.generator.local_search import search_for_grade
from gridwright.generator.partition import Cage
from gridwright.generator.sudoku import SIDES_WITH_BOXES, blank_sudoku
from gridwright.generator.target import Target
from gridwright.generator.values import Kind, Request
from gridwright.rules import KillerCage


def _make(request: Request, target: Target, rng: Random) -> Iterator[Puzzle]:
    blank = blank_sudoku(request)
    digits = filled(blank, target, rng)
    if digits is None:
        return

    def has_no_repeat(cage: Cage) -> bool:
        return len({digits[cell] for cell in cage}) == len(cage)

    caged = CagedGrid.random(request, digits, has_no_repeat, target.difficulty, rng)
    yield from search_for_grade(_Killer(blank, caged), target, rng, most_idle_steps=60, slack=4)


@dataclass(frozen=True)
class _Killer:
    blank: Puzzle
    caged: CagedGrid

    def puzzle(self) -> Puzzle:
        cells, digits = self.blank.board.cells, self.caged.digits
        cages = [
            KillerCage(tuple([cells[i] for i in cage]), sum([digits[i] for i in cage]))
            for cage in self.caged.partition.cages
        ]
        return Puzzle("sudoku", self.blank.board, (*self.blank.rules, *cages))

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Killer | None":
        caged = self.caged.tightened(undecided, rng)
        return replace(self, caged=caged) if caged else None

    def loosened(self, rng: Random) -> "_Killer | None":
        caged = self.caged.loosened(rng)
        return replace(self, caged=caged) if caged else None


KILLER = Kind(
    "killer",
    "Killer Sudoku",
    "sudoku",
    _make,
    usual=(9, 9),
    sides=tuple(side for side in SIDES_WITH_BOXES if side <= 12),
    options=("rules", "symmetry"),
    quick_grade_counts={4: 1},
    possible_grade_counts={4: 2},
)
