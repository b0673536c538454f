"""A puzzle rates as its hardest step, when the easiest step is always taken first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from gridwright.core.errors import PuzzleError, StoppedError
from gridwright.core.model import Model
from gridwright.core.puzzle import Kind, Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.explainer.engine import (
    HIGHEST_RATING,
    NEED_UNIQUENESS,
    Engine,
    Status,
    TechniqueRun,
    classic_engine,
    engine_for,
)

BANDS: dict[str, tuple[float, float]] = {
    "easy": (0.0, 1.9),
    "medium": (2.0, 2.9),
    "hard": (3.0, 4.9),
    "expert": (5.0, 6.9),
    "extreme": (7.0, HIGHEST_RATING),
}
"""Each grade's lowest and highest rating."""

GRADES = tuple(BANDS)

_QUICK_CEILING = BANDS["expert"][1]
"""Above this, finding that no step exists takes longer than a search for a second solution."""


def grade_of(rating: float) -> str:
    return next(name for name, (_, highest) in BANDS.items() if rating <= highest)


@dataclass(frozen=True)
class Grade:
    kind: Kind
    status: Status
    grade: str | None = None
    """None unless the puzzle has exactly one solution, and so is `rating`."""
    rating: float | None = None
    techniques: tuple[str, ...] = ()
    """Those that were used, simplest first."""
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        return {**vars(self), "techniques": [*self.techniques], "warnings": [*self.warnings]}


def grade(puzzle: Puzzle, *, timeout: float | None = None, stop: Stop | None = None) -> Grade:
    """Rate a puzzle by the hardest step that it needs."""
    deadline = Deadline(timeout, stop)
    try:
        engine, domains = engine_for(puzzle, deadline)
        status, solution = engine.uniqueness(domains, deadline)
        if status != "unique":
            return Grade(puzzle.kind, status, warnings=puzzle.warnings)
        run = run_to_the_end(engine, engine.start(domains), "grade", solution, deadline)
    except StoppedError:
        return Grade(puzzle.kind, "timeout", warnings=puzzle.warnings)
    named = grade_of(run.rating)
    return Grade(puzzle.kind, status, named, run.rating, (*run.techniques,), puzzle.warnings)


def run_to_the_end(
    engine: Engine,
    start: Sequence[int],
    pace: Literal["grade", "steps", "rounds"],
    solution: Sequence[int],
    deadline: Deadline,
) -> TechniqueRun:
    """Given the only solution, a run can fail only by being stopped, which raises StoppedError."""
    run = engine.run(start, pace, solution=solution, deadline=deadline)
    if run.status == "timeout":
        raise StoppedError
    if run.status != "solved":
        raise AssertionError(f"the techniques disagree with the solver: {run.status}")
    return run


class Attempt(NamedTuple):
    solved: bool
    """If so, the puzzle has exactly one solution, and `rating` is what `grade` gives."""
    rating: float
    techniques: list[str]
    domains: list[int]
    """What is left of each variable. No solution is lost; with none, they mean nothing."""


class Grader:
    """Grades one model from any givens, with no wording. This is for generators."""

    def __init__(self, model: Model | Engine) -> None:
        self._engine = model if isinstance(model, Engine) else Engine(model)

    def attempt(
        self,
        domains: Sequence[int] | None = None,
        *,
        ceiling: float = HIGHEST_RATING,
        unique: bool = False,
        without: Sequence[str] = (),
        deadline: Deadline | None = None,
    ) -> Attempt:
        """Solve with the techniques up to `ceiling`, other than those named in `without`.

        `unique` promises one solution. Without it, a search runs only when a step would rest on
        uniqueness, or before the techniques of the extreme grade. It raises StoppedError if the
        deadline passes first.
        """
        engine = self._engine
        domains = engine.model.domains if domains is None else domains
        start, quick = engine.start(domains), min(ceiling, _QUICK_CEILING)
        run = engine.run(start, "grade", ceiling=quick, without=without, deadline=deadline)
        goes_on = run.status == "stuck" and ceiling > _QUICK_CEILING
        assumed = not unique and any(name in run.techniques for name in NEED_UNIQUENESS)
        if goes_on or assumed:
            status, solution = engine.uniqueness(domains, deadline or Deadline())
            if status == "timeout":
                raise StoppedError
            if status == "unique" and goes_on:
                run = engine.run(
                    start,
                    "grade",
                    ceiling=ceiling,
                    without=without,
                    solution=solution,
                    deadline=deadline,
                )
            elif status != "unique" and assumed:
                without = (*without, *NEED_UNIQUENESS)
                run = engine.run(start, "grade", ceiling=quick, without=without, deadline=deadline)
        if run.status == "timeout":
            raise StoppedError
        return Attempt(run.status == "solved", run.rating, run.techniques, run.domains)


def attempt_line(
    line: str, *, ceiling: float = HIGHEST_RATING, unique: bool = False, without: Sequence[str] = ()
) -> Attempt:
    """`Grader.attempt` on a classic Sudoku of 81 characters, with . or 0 for an empty cell."""
    domains = list(map(_MASKS.get, line, _NONE))
    if len(line) != 81 or 0 in domains:
        raise PuzzleError("a line must be 81 characters, each a digit or a dot.")
    return _classic_grader().attempt(domains, ceiling=ceiling, unique=unique, without=without)


_MASKS = {str(digit): 1 << digit for digit in range(1, 10)} | dict.fromkeys(".0", 0b1111111110)
_NONE = (0,) * 81


@cache
def _classic_grader() -> Grader:
    return Grader(classic_engine())
