"""The puzzles in play, kept parsed and compiled from one request to the next."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from gridwright import families
from gridwright.core.board import Cell, Grid, Place
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.families.judge import binding_answer
from gridwright.formats import native
from gridwright.publish.view import groups_of, key_of
from gridwright.rules.fog import fog_of
from gridwright.service.request import Native
from gridwright.solver.fog import lifting_answer

if TYPE_CHECKING:
    from gridwright.analyse.so_far import Finisher

MOST_KEPT = 8

Value = TypeVar("Value", int, int | None, list[int])


class Compiled:
    """What follows from a puzzle's identity. Titles, answers and warnings are outside that.

    Each part is built when it is first needed. A build that is stopped leaves nothing behind.
    """

    def __init__(self) -> None:
        self.places: dict[str, Place] | None = None
        self.groups: list[tuple[Place, ...]] | None = None
        self.finisher: tuple[object, Finisher] | None = None
        """With the stored answer that it obeys."""
        self.solution: Mapping[Cell, int] | None = None
        """What lifts the fog where no answer is stored."""


@lru_cache(maxsize=MOST_KEPT)
def _compiled(identity: str) -> Compiled:
    return Compiled()


@lru_cache(maxsize=MOST_KEPT)
def _parsed(text: str) -> Puzzle:
    return native.from_dict(json.loads(text))


def puzzle_from(sent: Native) -> Puzzle:
    """A request carries its whole puzzle, so that it still works after a restart."""
    return _parsed(json.dumps(sent))


def groups(puzzle: Puzzle, deadline: Deadline) -> list[tuple[Place, ...]]:
    """The groups of cells that must all differ."""
    kept = _compiled(puzzle.identity)
    if kept.groups is None:
        kept.groups = groups_of(puzzle, deadline)
    return kept.groups


def finisher(puzzle: Puzzle, deadline: Deadline) -> "Finisher":
    from gridwright.analyse.so_far import Finisher

    kept, answer = _compiled(puzzle.identity), binding_answer(puzzle)
    # Read once, since another thread may replace it for another answer.
    found = kept.finisher
    if found is None or found[0] != answer:
        kept.finisher = found = answer, Finisher(puzzle, deadline)
    return found[1]


def hidden(puzzle: Puzzle, grid: Grid, deadline: Deadline) -> frozenset[Cell]:
    """The cells that are still in fog."""
    if not (fog := fog_of(puzzle)):
        return frozenset()
    if puzzle.answer:
        return fog.hidden(puzzle, grid, puzzle.answer)
    kept = _compiled(puzzle.identity)
    if kept.solution is None:
        kept.solution = lifting_answer(puzzle, deadline)
    return fog.hidden(puzzle, grid, kept.solution)


def by_place(puzzle: Puzzle, keyed: Mapping[str, Value]) -> dict[Place, Value]:
    """The page's values, keyed by place and checked against the board."""
    kept = _compiled(puzzle.identity)
    if kept.places is None:
        kept.places = {key_of(place): place for place in families.places_of(puzzle)}
    for key, value in keyed.items():
        numbers = value if isinstance(value, list) else [] if value is None else [value]
        if key not in kept.places or not all(n in puzzle.board.values for n in numbers):
            raise GridwrightError(f"{value} at {key[:20]!r} does not fit this board.")
    return {kept.places[key]: value for key, value in keyed.items()}
