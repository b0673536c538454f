"""Walks a draft to the grade wanted: tighter while it is stuck, looser while it is too easy."""

from collections.abc import Sequence
from random import Random
from typing import Protocol, Self

from gridwright.core.board import Place
from gridwright.core.puzzle import Puzzle
from gridwright.families import lower
from gridwright.generator.examiner import Compiled, Examiner, Finding

DARING = 0.1
"""How often a draft that was too easy is traded for one that is stuck, to leave a dead end."""


REHEATING = 50
"""With no progress, the slack grows over this many steps, and then starts small again."""


class Draft(Protocol):
    """Clues that a known solution satisfies. A change that comes to nothing gives None."""

    def puzzle(self) -> Puzzle: ...

    def tightened(self, undecided: Sequence[Place], rng: Random) -> Self | None: ...

    def loosened(self, rng: Random) -> Self | None: ...


def steer(
    draft: Draft,
    examiner: Examiner,
    rng: Random,
    *,
    patience: int,
    slack: float,
    quick: bool = False,
) -> Puzzle | None:
    """Gives up after `patience` steps with no progress.

    `slack` is how many more open candidates a step may leave, on average, and still be taken.
    With `quick`, only easy logic is tried until it first solves a draft, which suits large boards.
    """
    finding = best = examiner.examine(Compiled(lower(draft.puzzle())), quick=quick)
    idle = 0
    while not finding.fits:
        idle += 1
        if idle > patience or examiner.is_tired:
            return None
        changed = (
            draft.tightened(finding.undecided, rng) if finding.undecided else draft.loosened(rng)
        )
        if changed is None:
            continue
        after = examiner.examine(Compiled(lower(changed.puzzle())), quick=quick)
        if after.fits or _is_worth_taking(finding, after, slack * (1 + idle % REHEATING / 10), rng):
            draft, finding = changed, after
            quick = quick and bool(after.undecided)
            if (finding.open_candidates, -finding.rating) < (best.open_candidates, -best.rating):
                best, idle = finding, 0
    return examiner.certified(draft.puzzle(), finding)


def _is_worth_taking(before: Finding, after: Finding, slack: float, rng: Random) -> bool:
    if before.undecided:
        return after.open_candidates <= before.open_candidates + 2 * slack * rng.random()
    if after.undecided:
        return rng.random() < DARING
    return after.rating >= before.rating
