"""Kakuro with no given digits. The layout stays, and digits change until the totals fix them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

from gridwright.core.board import Board, Cell, Place
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import stretches
from gridwright.generator.examiner import Examiner
from gridwright.generator.kakuro_layout import layout
from gridwright.generator.request import Request
from gridwright.generator.steering import steer
from gridwright.rules import Run

DIGITS = range(1, 10)


def kakuro(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    small = min(request.rows, request.columns) < 8
    openness = (0.74 if small else 0.66) + 0.05 * examiner.ambition + 0.04 * rng.random()
    board = layout(request.rows, request.columns, request.symmetry, openness, rng)
    if board is None:
        return None
    runs = [Run(cells, 0, across) for cells, across in stretches(board)]
    runs_at: dict[Place, list[int]] = {cell: [] for cell in board.cells}
    for number, run in enumerate(runs):
        for cell in run.cells:
            runs_at[cell].append(number)
    draft = _Kakuro(board, runs_at, {}, runs)
    for _ in range(6):
        draft = draft.redrawn(rng.sample(board.cells, len(board.cells)), 2, rng)
    if len(draft.digits) < len(board.cells):
        return None
    return steer(draft, examiner, rng, patience=100 + 2 * len(board.cells), slack=1.5)


@cache
def _ways() -> Counter[tuple[int, int]]:
    """How many sets of digits have each length and total."""
    return Counter((n, sum(digits)) for n in DIGITS for digits in combinations(DIGITS, n))


@dataclass(frozen=True)
class _Kakuro:
    board: Board
    runs_at: dict[Place, list[int]]
    digits: dict[Place, int]
    runs: list[Run]

    def puzzle(self) -> Puzzle:
        return Puzzle("kakuro", self.board, tuple(self.runs))

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Kakuro | None":
        cell = rng.choice(undecided)
        fellows: list[Cell] = [c for run in self.runs_at[cell] for c in self.runs[run].cells]
        changed = self.redrawn([cell, *rng.sample(fellows, rng.randrange(3))], 1, rng)
        return changed if changed.digits != self.digits else None

    def loosened(self, rng: Random) -> "_Kakuro | None":
        changed = self.redrawn([rng.choice(self.board.cells)], 0, rng)
        return changed if changed.digits != self.digits else None

    def redrawn(self, cells: Sequence[Place], strictness: int, rng: Random) -> "_Kakuro":
        """New digits for these cells. `strictness` favours totals that few sets of digits make."""
        digits, runs, ways = dict(self.digits), list(self.runs), _ways()
        for cell in cells:
            digits.pop(cell, None)
            numbers = self.runs_at[cell]
            across, down = ([digits[c] for c in runs[n].cells if c in digits] for n in numbers)
            free = [digit for digit in DIGITS if digit not in across and digit not in down]
            if not free:
                continue
            counts = [
                ways[len(across) + 1, sum(across) + digit] * ways[len(down) + 1, sum(down) + digit]
                for digit in free
            ]
            (digits[cell],) = rng.choices(free, [1 / count**strictness for count in counts])
            for number, others in zip(numbers, (across, down), strict=True):
                runs[number] = Run(
                    runs[number].cells, sum(others) + digits[cell], runs[number].across
                )
        return _Kakuro(self.board, self.runs_at, digits, runs)
