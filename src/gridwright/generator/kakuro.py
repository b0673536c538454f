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
from gridwright.generator.kakuro_layout import Layout, random_layout
from gridwright.generator.request import Request
from gridwright.generator.steering import steer
from gridwright.rules import Run

DIGITS = range(1, 10)


FEW_UNDECIDED = 24
"""A knot this small that new digits do not undo is worth one more dark cell."""


def kakuro(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    side = min(request.rows, request.columns)
    openness = (0.76 if side < 8 else 0.68) + 0.04 * examiner.ambition
    openness += 0.03 * rng.random()
    layout = random_layout(request.rows, request.columns, request.symmetry, openness, rng)
    if layout is None:
        return None
    draft, cells = _Kakuro.on(layout, {}), sorted(layout.white)
    for _ in range(5):
        for cell in rng.sample(cells, len(cells)):
            draft = draft.redrawn([cell], 2, rng)
            if cell not in draft.digits:
                draft = draft.redrawn([cell, *rng.sample(draft.fellows(cell), 2)], 2, rng)
    if len(draft.digits) < len(cells):
        return None
    patience = 100 + len(cells)
    return steer(draft, examiner, rng, patience=patience, slack=1, quick=len(cells) > 100)


@cache
def _ways() -> Counter[tuple[int, int]]:
    """How many sets of digits have each length and total."""
    return Counter((n, sum(digits)) for n in DIGITS for digits in combinations(DIGITS, n))


@dataclass(frozen=True)
class _Kakuro:
    layout: Layout
    board: Board
    runs_at: dict[Place, list[int]]
    digits: dict[Place, int]
    runs: list[Run]

    @classmethod
    def on(cls, layout: Layout, digits: dict[Place, int]) -> "_Kakuro":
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

    def fellows(self, cell: Place) -> list[Cell]:
        return [
            other for run in self.runs_at[cell] for other in self.runs[run].cells if other != cell
        ]

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Kakuro | None":
        cell = rng.choice(undecided)
        fellows = self.fellows(cell)
        if rng.random() < (0.2 if len(undecided) <= FEW_UNDECIDED else 0.02):
            darker = self.layout.darkened(rng.choice(fellows))
            return _Kakuro.on(darker, self.digits) if darker else None
        changed = self.redrawn([cell, *rng.sample(fellows, rng.choice((0, 0, 1, 2)))], 1, rng)
        return changed if changed.digits != self.digits else None

    def loosened(self, rng: Random) -> "_Kakuro | None":
        changed = self.redrawn([rng.choice(self.board.cells)], 0, rng)
        return changed if changed.digits != self.digits else None

    def redrawn(self, cells: Sequence[Place], strictness: int, rng: Random) -> "_Kakuro":
        """New digits for these cells. `strictness` favours totals that few sets of digits make."""
        digits, runs, ways = dict(self.digits), list(self.runs), _ways()
        for cell in cells:
            digits.pop(cell, None)
        for cell in dict.fromkeys(cells):
            numbers = self.runs_at[cell]
            across, down = ([digits[c] for c in runs[n].cells if c in digits] for n in numbers)
            free = [digit for digit in DIGITS if digit not in across and digit not in down]
            if not free:
                return self
            counts = [
                ways[len(across) + 1, sum(across) + digit] * ways[len(down) + 1, sum(down) + digit]
                for digit in free
            ]
            (digits[cell],) = rng.choices(free, [1 / count**strictness for count in counts])
            for number, others in zip(numbers, (across, down), strict=True):
                runs[number] = Run(
                    runs[number].cells, sum(others) + digits[cell], runs[number].across
                )
        return _Kakuro(self.layout, self.board, self.runs_at, digits, runs)
