"""LYNE. The paths come first: a node that they pass more than once is neutral."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from gridwright.core.board import AROUND, Board, Cell, Place, ends_of
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import lyne as level
from gridwright.generator.local_search import search_for_grade
from gridwright.generator.target import Target
from gridwright.generator.trails import Trail, are_legal, changed, visits
from gridwright.generator.values import Kind, Request
from gridwright.rules.lyne import COLOURS

TRIES_PER_CHANGE = 60


def _make(request: Request, target: Target, rng: Random) -> Iterator[Puzzle]:
    board = Board(request.rows, request.columns, 1)
    area = len(board.cells)
    colours = request.colours or (1 if area < 6 else 2 if area < 12 else max(3, area // 8))
    trails: list[Trail] = []
    for start in rng.sample(board.cells, area):
        added = [*trails, (start, rng.choice(board.neighbours(start, AROUND)))]
        if len(added) <= colours and are_legal(added):
            trails = added
    draft = _Level(board, trails, int(area**0.85 * (0.2 + 0.25 * target.difficulty)))
    for _ in range(8 * area):
        if not draft.defects:
            break
        target.deadline.check()
        empty = sorted(set(board.cells).difference(*draft.trails))
        draft = draft.rerouted(empty if empty and rng.random() < 0.7 else board.cells, rng) or draft
    if draft.defects or len(trails) < colours:
        return
    yield from search_for_grade(
        draft, target, rng, most_idle_steps=60 + 3 * area, slack=1, quick=area > 40
    )


@dataclass(frozen=True)
class _Level:
    board: Board
    trails: list[Trail]
    fewest_neutral: int

    @cached_property
    def defects(self) -> int:
        """How unlike the game's levels it is: they have few holes and many neutral nodes."""
        times, board = visits(self.trails), self.board
        extra_holes = len(board.cells) - len(times) - len(board.cells) // 9
        neutral = sum(passes > 1 for passes in times.values())
        empty_rows = board.rows - len({r for r, _ in times})
        empty_lines = empty_rows + board.columns - len({c for _, c in times})
        too_short = sum(len(trail) < 3 for trail in self.trails)
        return max(extra_holes, 0) + max(self.fewest_neutral - neutral, 0) + empty_lines + too_short

    def puzzle(self) -> Puzzle:
        marks = {}
        for letter, trail in zip(COLOURS, self.trails, strict=False):
            marks.update(dict.fromkeys(trail, letter.lower()))
            marks[trail[0]] = marks[trail[-1]] = letter
        marks.update({cell: str(n) for cell, n in visits(self.trails).items() if n > 1})
        rows, columns = range(self.board.rows), range(self.board.columns)
        return level(["".join(marks.get((r, c), "0") for c in columns) for r in rows])

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "_Level | None":
        return self.rerouted(ends_of(rng.choice(undecided)), rng)

    def loosened(self, rng: Random) -> "_Level | None":
        return self.rerouted(self.board.cells, rng)

    def rerouted(self, near: Sequence[Cell], rng: Random) -> "_Level | None":
        defects = self.defects
        for _ in range(TRIES_PER_CHANGE):
            trails = changed(self.board, self.trails, rng.choice(near), rng)
            if trails != self.trails and are_legal(trails):
                rerouted = _Level(self.board, trails, self.fewest_neutral)
                if rerouted.defects <= defects:
                    return rerouted
        return None


def _validate_colours(request: Request) -> None:
    most = min(len(COLOURS), request.rows * request.columns // 3)
    if request.colours is not None and not 1 <= request.colours <= most:
        allowed = f"1 to {most} colours" if most > 1 else "only 1 colour"
        raise GridwrightError(f"a {request.rows}×{request.columns} level takes {allowed}.")


LYNE = Kind(
    "lyne",
    "LYNE",
    "lyne",
    _make,
    usual=(4, 5),
    sides=range(2, 11),
    options=("colours",),
    square=False,
    validate=_validate_colours,
    # A large level that is tangled enough to be hard nearly always has several solutions.
    quick_grade_counts={2: 0, **dict.fromkeys(range(3, 9), 3), 9: 0, 10: 0},
    possible_grade_counts={2: 0},
)
