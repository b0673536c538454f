"""The default solver."""

from gridwright.lyner.parts import Paths, Solver, UnsolvedError, level_of, no_solution


class KernelSolver(Solver):
    """Gridwright's own engine, which colours the edges. Gives up after `timeout` seconds."""

    def __init__(self, timeout: float | None = None) -> None:
        self.timeout = timeout

    def solve_puzzle(self, puzzle: str) -> Paths:
        from gridwright.solver import solve

        result = solve(level_of(puzzle), first=True, timeout=self.timeout)
        if result.solution:
            return result.solution.paths
        if result.status == "timeout":
            raise UnsolvedError("the search ran out of time.")
        raise no_solution(puzzle)
