"""Whether a player's position can still be finished, and where it went wrong."""

from collections.abc import Mapping, Sequence

from gridwright import families
from gridwright.core.board import Grid, Place
from gridwright.core.errors import GridwrightError, StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline
from gridwright.families.judge import binding_answer
from gridwright.solver.kernel import Search

Step = Mapping[Place, int | None]
"""What one move does to the grid. None empties a place."""


class Finisher:
    """Finishes positions of one puzzle, from any thread. Past a deadline it raises StoppedError."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._model = families.lower(puzzle, deadline)
        self._search = Search(self._model, deadline)
        self._answer = binding_answer(puzzle)
        found, complete = self._solutions({}, 2, deadline)
        if not found:
            raise GridwrightError("this puzzle has no solution.")
        self._first = found[0]
        self._unique = complete and len(found) == 1

    def finish(self, grid: Grid, deadline: Deadline) -> Grid | None:
        """A solution that extends the grid, if there is one."""
        if all(self._first.get(place) == value for place, value in grid.items()):
            return self._first
        return None if self._unique else next(iter(self._solutions(grid, 1, deadline)[0]), None)

    def nearest(self, grid: Grid, deadline: Deadline) -> Grid:
        """A solution, which keeps the player's work if any does."""
        return self.finish(grid, deadline) or self._first

    def sound_steps(self, steps: Sequence[Step], deadline: Deadline) -> int:
        """How many steps lead to the last position that a solution extends."""
        grid: dict[Place, int] = {}
        reversals = []
        for step in steps:
            reversals.append({place: grid.get(place) for place in step})
            _apply(grid, step)
        changed = True
        while reversals and not (changed and self.finish(grid, deadline) is not None):
            changed = bool(reversals[-1])
            _apply(grid, reversals.pop())
        return len(reversals)

    def _solutions(self, grid: Grid, limit: int, deadline: Deadline) -> tuple[list[Grid], bool]:
        model, domains = self._model, list(self._model.domains)
        for place, value in (*self._answer.items(), *grid.items()):
            domains[model.variable_of[place]] &= 1 << value
        outcome = self._search.run(
            limit, domains=domains, timeout=deadline.seconds_left, stop=deadline.stop
        )
        if not outcome.count and not outcome.complete:
            raise StoppedError("the solver ran out of time on this position.")
        grids: list[Grid] = [dict(zip(model.places, s, strict=False)) for s in outcome.solutions]
        return grids, outcome.complete


def _apply(grid: dict[Place, int], step: Step) -> None:
    for place, value in step.items():
        if value is None:
            grid.pop(place, None)
        else:
            grid[place] = value
