"""Kakuro with no given digits. The digits change until their totals give one solution."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

from gridwright.core.board import Board, Cell, Place
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import stretches
from gridwright.generator.kakuro_layout import Layout, random_layout
from gridwright.generator.local_search import search_for_grade
from gridwright.generator.target import Target
from gridwright.generator.values import Kind, Request
from gridwright.rules import Run

DIGITS = range(1, 10)

FEW_UNDECIDED = 24
"""With at most this many cells undecided, a step adds a dark cell ten times as often."""


def _make(request: Request, target: Target, rng: Random) -> Iterator[Puzzle]:
    side = min(request.rows, request.columns)
    white_share = (0.76 if side < 8 else 0.68) + 0.04 * target.difficulty
    white_share += 0.03 * rng.random()
    layout = random_layout(
        request.rows, request.columns, request.symmetry, white_share, rng, target.deadline
    )
    if layout is None:
        return
    draft, cells = _Kakuro.from_layout(layout, {}), sorted(layout.white)
    for _ in range(5):
        target.deadline.check()
        for cell in rng.sample(cells, len(cells)):
            draft = draft.with_new_digits([cell], 2, rng)
            if cell not in draft.digits:
                draft = draft.with_new_digits([cell, *rng.sample(draft.peers(cell), 2)], 2, rng)
    if len(draft.digits) < len(cells):
        return
    most_idle_steps = 100 + len(cells)
    yield from search_for_grade(
        draft, target, rng, most_idle_steps=most_idle_steps, slack=1, quick=len(cells) > 100
    )


@cache
def _set_counts(length: int, total: int) -> Counter[int]:
    """For each digit added to such a run, how many sets of digits make the new total."""
    return Counter(sum(digits) - total for digits in combinations(DIGITS, length + 1))


@dataclass(frozen=True)
class _Kakuro:
    layout: Layout
    board: Board
    runs_at: dict[Place, list[int]]
    digits: dict[Place, int]
    runs: list[Run]

    @classmethod
    def from_layout(cls, layout: Layout, digits: dict[Place, int]) -> "_Kakuro":
        board = layout.board
        runs = [
            Run(cells, sum(digits.get(cell, 0) for cell in cells), across)
            for cells, across in stretches(board)
        ]
        runs_at: dict[Place, list[int]] = {cell: [] for cell in board.cells}
        for number, run in enumerate(runs):
            for cell in run.cells:
                runs_at[cell].append(number)
        return cls(layout, board, runs_at, {c: d for c, d in digits.items() if c in runs_at}, runs)

    def puzzle(self) -> Puzzle:
        return Puzzle("kakuro", self.board, tuple(self.runs))

    def peers(self, cell: Place) -> list[Cell]:
        return [
            other for run in self.runs_at[cell] for other in self.runs[run].cells if other != cell
        ]

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Kakuro | None":
        cell = rng.choice(undecided)
        peers = self.peers(cell)
        if rng.random() < (0.2 if len(undecided) <= FEW_UNDECIDED else 0.02):
            darker = self.layout.darkened(rng.choice(peers))
            return _Kakuro.from_layout(darker, self.digits) if darker else None
        changed = self.with_new_digits([cell, *rng.sample(peers, rng.choice((0, 0, 1, 2)))], 1, rng)
        return changed if changed.digits != self.digits else None

    def loosened(self, rng: Random) -> "_Kakuro | None":
        changed = self.with_new_digits([rng.choice(self.board.cells)], 0, rng)
        return changed if changed.digits != self.digits else None

    def with_new_digits(self, cells: Sequence[Place], strictness: int, rng: Random) -> "_Kakuro":
        """New digits for these cells. `strictness` favours totals that few sets of digits make."""
        digits, runs = dict(self.digits), list(self.runs)
        for cell in cells:
            digits.pop(cell, None)
        for cell in dict.fromkeys(cells):
            numbers = self.runs_at[cell]
            across, down = ([digits[c] for c in runs[n].cells if c in digits] for n in numbers)
            free = [digit for digit in DIGITS if digit not in across and digit not in down]
            if not free:
                return self
            sets_across = _set_counts(len(across), sum(across))
            sets_down = _set_counts(len(down), sum(down))
            weights = [1 / (sets_across[d] * sets_down[d]) ** strictness for d in free]
            (digits[cell],) = rng.choices(free, weights)
            for number, others in zip(numbers, (across, down), strict=True):
                runs[number] = Run(
                    runs[number].cells, sum(others) + digits[cell], runs[number].across
                )
        return _Kakuro(self.layout, self.board, self.runs_at, digits, runs)


KAKURO = Kind(
    "kakuro",
    "Kakuro",
    "kakuro",
    _make,
    usual=(10, 10),
    sides=range(5, 21),
    options=("symmetry",),
    square=False,
    usual_symmetry="rotate",
    quick_grade_counts={5: 4},
)
