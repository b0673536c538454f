"""Sends a puzzle to the back end that was asked for."""

from typing import NamedTuple

from gridwright.core.board import Grid
from gridwright.core.errors import GridwrightError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.families import lower
from gridwright.solver.kernel import Search
from gridwright.solver.results import Outcome
from gridwright.solver.stop import Deadline


class Found(NamedTuple):
    solutions: int
    first: Grid | None
    complete: bool


def find(puzzle: Puzzle, limit: int, backend: str, deadline: Deadline) -> Found:
    model = lower(puzzle)
    outcome = _search(model, limit, backend, deadline)
    first = dict(zip(model.places, outcome.solutions[0], strict=False)) if outcome.count else None
    return Found(outcome.count, first, outcome.complete)


def _search(model: Model, limit: int, backend: str, deadline: Deadline) -> Outcome:
    if backend in ("auto", "kernel"):
        return Search(model).run(limit, keep=1, timeout=deadline.seconds_left, stop=deadline.stop)
    raise GridwrightError(f"there is no back end {backend!r}. Use auto, kernel, cpsat or ilp.")
