"""LYNE. The paths come first: a node that they pass more than once is neutral."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from gridwright.core.board import AROUND, Board, Cell, Place, ends_of
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import lyne as level
from gridwright.generator.examiner import Examiner
from gridwright.generator.request import Request
from gridwright.generator.steering import steer
from gridwright.generator.trails import Trail, are_legal, changed, visits
from gridwright.rules.lyne import COLOURS

TRIES = 60


def lyne(request: Request, examiner: Examiner, rng: Random) -> Puzzle | None:
    board = Board(request.rows, request.columns, 1)
    area = len(board.cells)
    colours = request.colours or (1 if area < 6 else 2 if area < 12 else max(3, area // 8))
    trails: list[Trail] = []
    for start in rng.sample(board.cells, area):
        added = [*trails, (start, rng.choice(board.neighbours(start, AROUND)))]
        if len(added) <= colours and are_legal(added):
            trails = added
    draft = _Level(board, trails, int(area**0.85 * (0.2 + 0.25 * examiner.ambition)))
    for _ in range(8 * area):
        if not draft.flaws:
            break
        empty = sorted(set(board.cells).difference(*draft.trails))
        draft = draft.bent(empty if empty and rng.random() < 0.7 else board.cells, rng) or draft
    if draft.flaws or len(trails) < colours:
        return None
    return steer(draft, examiner, rng, patience=60 + 3 * area, slack=1, quick=area > 40)


@dataclass(frozen=True)
class _Level:
    board: Board
    trails: list[Trail]
    fewest_neutral: int

    @cached_property
    def flaws(self) -> int:
        """How far the level is from looking like the game's: full, tangled, no trivial colour."""
        times, board = visits(self.trails), self.board
        holes = len(board.cells) - len(times) - len(board.cells) // 9
        neutral = sum(passes > 1 for passes in times.values())
        bare = board.rows + board.columns - len({r for r, _ in times}) - len({c for _, c in times})
        stubs = sum(len(trail) < 3 for trail in self.trails)
        return max(holes, 0) + max(self.fewest_neutral - neutral, 0) + bare + stubs

    def puzzle(self) -> Puzzle:
        marks = {}
        for letter, trail in zip(COLOURS, self.trails, strict=False):
            marks.update(dict.fromkeys(trail, letter.lower()))
            marks[trail[0]] = marks[trail[-1]] = letter
        marks.update({cell: str(n) for cell, n in visits(self.trails).items() if n > 1})
        rows, columns = range(self.board.rows), range(self.board.columns)
        return level(["".join(marks.get((r, c), "0") for c in columns) for r in rows])

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Level | None":
        return self.bent(ends_of(rng.choice(undecided)), rng)

    def loosened(self, rng: Random) -> "_Level | None":
        return self.bent(self.board.cells, rng)

    def bent(self, near: Sequence[Cell], rng: Random) -> "_Level | None":
        flaws = self.flaws
        for _ in range(TRIES):
            trails = changed(self.board, self.trails, rng.choice(near), rng)
            if trails != self.trails and are_legal(trails):
                bent = _Level(self.board, trails, self.fewest_neutral)
                if bent.flaws <= flaws:
                    return bent
        return None
