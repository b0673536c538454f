"""Tells how a draft stands to the request: stuck, too easy, or just right."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from gridwright.core.board import Place
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.explainer import BANDS, GRADES, TECHNIQUES, Attempt, Grader, grade_of
from gridwright.families import validate
from gridwright.generator.request import Request
from gridwright.generator.sightings import Sightings
from gridwright.solver.kernel import Search
from gridwright.solver.stop import Deadline

QUICK_CEILING = BANDS["medium"][1]
"""Up to here, logic is quicker than a search at finding that a draft is stuck."""

HIGHEST_CEILING = 9.0
"""Beyond this lies exhaustive trial, which is slow to grade and no pleasure to solve."""

NODES = 3_000
"""A draft whose uniqueness takes a longer search than this counts as stuck."""


class Compiled:
    """A draft's model, compiled for logic and for search as each is needed."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @cached_property
    def grader(self) -> Grader:
        return Grader(self.model)

    @cached_property
    def search(self) -> Search:
        return Search(self.model)


class Finding(NamedTuple):
    fits: bool
    rating: float
    undecided: Sequence[Place] = ()
    """Where the draft needs to tell more. Empty if it is solved."""
    open_candidates: int = 0


class Examiner:
    def __init__(self, request: Request, deadline: Deadline | None = None) -> None:
        self._technique, self._deadline = request.technique, deadline
        self.sightings = Sightings()
        least = TECHNIQUES[request.technique].rating if request.technique else 0.0
        grade = request.grade or (grade_of(least) if request.technique else None)
        floor, ceiling = BANDS[grade] if grade else (0.0, BANDS["hard"][1])
        self.floor, self.ceiling = max(floor, least), min(ceiling, HIGHEST_CEILING)
        self.ambition = GRADES.index(grade or "medium") / (len(GRADES) - 1)
        """From 0 for easy to 1 for extreme."""

    @property
    def is_tired(self) -> bool:
        return self._deadline is not None and self._deadline.passed

    def examine(
        self, draft: Compiled, domains: Sequence[int] | None = None, *, quick: bool = False
    ) -> Finding:
        self.sightings.effort += 1
        attempt = first = draft.grader.attempt(domains, ceiling=min(self.ceiling, QUICK_CEILING))
        places, differing = draft.model.places, []
        if not first.solved and self.ceiling > QUICK_CEILING and not quick:
            outcome = draft.search.run(2, domains=first.domains, budget=NODES)
            if outcome.count == 2:
                pairs = zip(places, *outcome.solutions, strict=False)
                differing = [place for place, one, other in pairs if one != other]
            elif outcome.complete:
                attempt = draft.grader.attempt(domains, ceiling=self.ceiling, unique=True)
        if attempt.solved:
            return self.judge(attempt, lambda **how: draft.grader.attempt(domains, **how))
        masks = zip(places, attempt.domains, strict=False)
        undecided = differing or [place for place, mask in masks if mask & (mask - 1)]
        return Finding(
            False, 0, undecided, sum(map(int.bit_count, first.domains)) - len(first.domains)
        )

    def judge(self, solved: Attempt, again: Callable[..., Attempt]) -> Finding:
        """A puzzle needs a technique if nothing as easy gets round it."""
        self.sightings.grades.add(grade_of(solved.rating))
        self.sightings.techniques.update(solved.techniques)
        fits = solved.rating >= self.floor
        if fits and self._technique:
            fits = self._technique in solved.techniques and not (
                again(ceiling=solved.rating, unique=True, without=[self._technique]).solved
            )
        return Finding(fits, solved.rating)

    def certified(self, puzzle: Puzzle, finding: Finding) -> Puzzle:
        labels = {"grade": grade_of(finding.rating), "rating": f"{finding.rating:.1f}"}
        return validate(replace(puzzle, labels=labels))
