"""The dark cells of a Kakuro: symmetric, with the white cells in one piece and runs of 2 to 9."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from gridwright.core.board import AROUND, ORTHOGONAL, Board, Cell, is_connected
from gridwright.core.stop import Deadline
from gridwright.generator.symmetry import images

LEAST_WHITE = 0.6
"""Below this share of white cells, a grid looks sparser than a newspaper's."""


@dataclass(frozen=True)
class Layout:
    """Row 0 and column 0 hold totals, so the symmetry and the shares are those of the rest."""

    rows: int
    columns: int
    symmetry: str
    white: frozenset[Cell]

    @property
    def board(self) -> Board:
        cells = {(r, c) for r in range(self.rows) for c in range(self.columns)}
        return Board(self.rows, self.columns, 9, frozenset(cells - self.white))

    @property
    def white_share(self) -> float:
        return len(self.white) / ((self.rows - 1) * (self.columns - 1))

    def darkened(self, cell: Cell) -> "Layout | None":
        """Darkens the cell, its images, and any run of one that results. None if unfit."""
        inner = images((cell[0] - 1, cell[1] - 1), self.rows - 1, self.columns - 1, self.symmetry)
        rest, waiting = set(self.white), [(r + 1, c + 1) for r, c in inner]
        while waiting:
            r, c = waiting.pop()
            if (r, c) in rest:
                rest.remove((r, c))
                waiting += [
                    (r + i, c + j)
                    for i, j in ORTHOGONAL
                    if (r + i, c + j) in rest and (r + 2 * i, c + 2 * j) not in rest
                ]
        darker = replace(self, white=frozenset(rest))
        is_small_change = len(self.white) - len(rest) <= 2 * len(inner)
        return (
            darker if is_small_change and darker._is_white_enough() and is_connected(rest) else None
        )

    def _is_white_enough(self) -> bool:
        in_row, in_column = Counter(r for r, _ in self.white), Counter(c for _, c in self.white)
        return (
            self.white_share >= LEAST_WHITE
            and all(in_row[r] >= 0.45 * (self.columns - 1) for r in range(1, self.rows))
            and all(in_column[c] >= 0.45 * (self.rows - 1) for c in range(1, self.columns))
        )


def random_layout(
    rows: int, columns: int, symmetry: str, white_share: float, rng: Random, deadline: Deadline
) -> Layout | None:
    """Darkens cells until no run is too long and about `white_share` of the cells are white."""
    white = frozenset((r, c) for r in range(1, rows) for c in range(1, columns))
    layout = Layout(rows, columns, symmetry, white)
    while (too_long := _in_long_runs(layout.white)) or layout.white_share > white_share:
        deadline.check()
        # Wide open areas let digits swap without changing a total, so they are broken up first.
        first = too_long or (_surrounded_by_white(layout.white) if rng.random() < 0.8 else [])
        others = [] if too_long else sorted(layout.white)
        order = [*rng.sample(first, len(first)), *rng.sample(others, len(others))]
        darker = next(filter(None, map(layout.darkened, order)), None)
        if darker is None:
            return None if too_long else layout
        layout = darker
    return layout


def _in_long_runs(white: frozenset[Cell]) -> list[Cell]:
    return sorted(
        {
            (r + down * k, c + right * k)
            for r, c in white
            for down, right in ((0, 1), (1, 0))
            if (r + down * 9, c + right * 9) in white
            if all((r + down * k, c + right * k) in white for k in range(1, 9))
            for k in range(10)
        }
    )


def _surrounded_by_white(white: frozenset[Cell]) -> list[Cell]:
    return sorted((r, c) for r, c in white if all((r + i, c + j) in white for i, j in AROUND))
