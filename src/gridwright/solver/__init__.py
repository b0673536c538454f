"""Solving and counting, on the kernel, CP-SAT or an integer program."""

import time

from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.families.solution import Solution
from gridwright.solver.backends import find
from gridwright.solver.results import Count, Result, Status

__all__ = ["Count", "Result", "Stop", "count", "solve"]


def solve(
    puzzle: Puzzle,
    *,
    backend: str = "auto",
    first: bool = False,
    timeout: float | None = None,
    stop: Stop | None = None,
) -> Result:
    """Find a solution and, unless `first`, whether it is the only one."""
    start = time.perf_counter()
    found, grid, complete = find(puzzle, 1 if first else 2, backend, Deadline(timeout, stop))
    status: Status
    if found and first:
        status = "solved"
    elif found > 1:
        status = "multiple"
    elif complete:
        status = "unique" if found else "none"
    else:
        status = "timeout"
    solution = None if grid is None else Solution(puzzle, grid)
    return Result(status, solution, time.perf_counter() - start, puzzle.warnings)


def count(
    puzzle: Puzzle,
    *,
    limit: int = 1000,
    backend: str = "auto",
    timeout: float | None = None,
    stop: Stop | None = None,
) -> Count:
    """Count the solutions, up to `limit`."""
    if limit < 1:
        raise GridwrightError(f"the limit must be 1 or more, not {limit}.")
    found, _, complete = find(puzzle, limit, backend, Deadline(timeout, stop))
    return Count(found, complete and found < limit, not complete and found < limit)
