"""Whether a player's position can still be finished, and where it went wrong."""

from collections.abc import Mapping, Sequence

from gridwright import families
from gridwright.core.board import Grid, Place
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Stop
from gridwright.families.judge import binding_answer
from gridwright.solver.kernel import Search

Step = Mapping[Place, int | None]
"""What one move does to the grid. None empties a place."""


class Finisher:
    """Finishes positions of one puzzle."""

    def __init__(self, puzzle: Puzzle, timeout: float | None, stop: Stop | None) -> None:
        self._model = families.lower(puzzle)
        self._search = Search(self._model)
        self._answer = binding_answer(puzzle)
        self._timeout, self._stop = timeout, stop
        found, complete = self._solutions({}, limit=2)
        if not found:
            raise GridwrightError("this puzzle has no solution.")
        self._first = found[0]
        self._unique = complete and len(found) == 1

    def finish(self, grid: Grid) -> Grid | None:
        """A solution that extends the grid, if there is one."""
        if all(self._first.get(place) == value for place, value in grid.items()):
            return self._first
        return None if self._unique else next(iter(self._solutions(grid, limit=1)[0]), None)

    def nearest(self, grid: Grid) -> Grid:
        """A solution, which keeps the player's work if any does."""
        return self.finish(grid) or self._first

    def sound_steps(self, steps: Sequence[Step]) -> int:
        """How many steps lead to the last position that a solution extends."""
        grid: dict[Place, int] = {}
        reversals = []
        for step in steps:
            reversals.append({place: grid.get(place) for place in step})
            _take(grid, step)
        changed = True
        while reversals and not (changed and self.finish(grid) is not None):
            changed = bool(reversals[-1])
            _take(grid, reversals.pop())
        return len(reversals)

    def _solutions(self, grid: Grid, limit: int) -> tuple[list[Grid], bool]:
        model, domains = self._model, list(self._model.domains)
        for place, value in (*self._answer.items(), *grid.items()):
            domains[model.variable_of[place]] &= 1 << value
        outcome = self._search.run(limit, domains=domains, timeout=self._timeout, stop=self._stop)
        if not outcome.count and not outcome.complete:
            raise GridwrightError("the solver ran out of time on this position.")
        grids: list[Grid] = [dict(zip(model.places, s, strict=False)) for s in outcome.solutions]
        return grids, outcome.complete


def _take(grid: dict[Place, int], step: Step) -> None:
    for place, value in step.items():
        if value is None:
            grid.pop(place, None)
        else:
            grid[place] = value
