"""No solution, one, or how many."""

from dataclasses import dataclass
from typing import Literal

from gridwright import families
from gridwright.core.board import Place
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.families.solution import Solution
from gridwright.solver.kernel import Search


@dataclass(frozen=True)
class SolutionCount:
    status: Literal["none", "unique", "multiple", "timeout"]
    count: int
    exact: bool
    """If not, there are at least `count`."""
    solutions: tuple[Solution, ...]
    """Up to two."""

    @property
    def differences(self) -> list[tuple[Place, int, int]]:
        """Each place where the two solutions differ, with its value in each."""
        if len(self.solutions) < 2:
            return []
        first, second = (solution.grid for solution in self.solutions)
        return [(p, value, second[p]) for p, value in first.items() if value != second[p]]

    @property
    def text(self) -> str:
        if self.status == "multiple":
            many = f"{self.count:,}" if self.exact else f"More than {self.count - 1:,}"
            return f"{many} solutions" if self.exact or self.count > 2 else "Several solutions"
        if self.status == "timeout":
            return "At least one solution" if self.count else "No solution found in time"
        return "One solution" if self.count else "No solution"

    def to_json(self) -> dict[str, object]:
        return {
            "status": self.status,
            "count": self.count,
            "exact": self.exact,
            "text": self.text,
            "solutions": [solution.to_json() for solution in self.solutions],
            "differences": [[*place, first, second] for place, first, second in self.differences],
        }


def verdict(
    puzzle: Puzzle,
    *,
    limit: int = 1000,
    patience: float = 0.25,
    timeout: float | None = None,
    stop: Stop | None = None,
) -> SolutionCount:
    """Counts exactly up to `limit`, but once there are several, for only `patience` seconds."""
    deadline = Deadline(timeout, stop)
    try:
        model = families.lower(puzzle, deadline)
        search = Search(model, deadline)
    except StoppedError:
        return SolutionCount("timeout", 0, False, ())
    left = deadline.seconds_left
    brief = patience if left is None else min(patience, left)
    found = search.run(limit + 1, timeout=brief, stop=stop)
    if found.count < 2 and not found.complete:
        further = search.run(2, timeout=deadline.seconds_left, stop=stop)
        found = further if further.count >= found.count else found
    solutions = tuple(
        Solution(puzzle, dict(zip(model.places, values, strict=False)))
        for values in found.solutions
    )
    if found.count > 1:
        return SolutionCount(
            "multiple", found.count, found.complete and found.count <= limit, solutions
        )
    if not found.complete:
        return SolutionCount("timeout", found.count, False, solutions)
    return SolutionCount("unique" if found.count else "none", found.count, True, solutions)
