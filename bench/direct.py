"""The peers that are written here: plain CP-SAT models, made from the rules and not from a Model,
and Kakurosy's 0-1 program. Each is timed from the Puzzle to the answer, as we are."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations_with_replacement, permutations
from pathlib import Path

from ortools.sat.python import cp_model

from bench.harness import Row, Timed, compare, timed, turn_about
from gridwright import formats
from gridwright.core.board import Grid
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.rules import KenKenCage, Run
from gridwright.rules.houses import regions_of
from gridwright.solver import solve


def puzzles_in(paths: Iterable[Path]) -> Iterator[Puzzle]:
    for path in paths:
        with path.open("rb") as stream:
            for puzzle in formats.read(stream, name=path.name):
                if isinstance(puzzle, PuzzleError):
                    raise puzzle
                yield puzzle


def proved(puzzle: Puzzle, backend: str = "auto") -> Grid | str:
    """The only solution, or else the status."""
    result = solve(puzzle, backend=backend)
    return result.solution.grid if result.solution and result.status == "unique" else result.status


def best_times(ours: Timed, theirs: Timed, rounds: int) -> tuple[float, float]:
    """The best of the rounds on each side. Work that takes long is steady, so it is done once."""
    times = turn_about(ours, theirs, 1)
    if sum(times[0]) < 0.2:
        times += turn_about(ours, theirs, rounds - 1)
    return min(mine for mine, _ in times), min(other for _, other in times)


def against(
    peer: Callable[[Puzzle], object], puzzles: Iterable[Puzzle], rounds: int
) -> list[tuple[float, float]]:
    return [
        best_times(timed(partial(proved, puzzle)), timed(partial(peer, puzzle)), rounds)
        for puzzle in puzzles
    ]


def against_cp_sat(work: str, puzzles: Iterable[Puzzle], rounds: int, target: str) -> Row:
    return compare(work, "CP-SAT, direct model", against(cp_sat, puzzles, rounds), target)


def cp_sat(puzzle: Puzzle) -> Grid | str:
    """One worker finds a solution and looks for a second."""
    board, model = puzzle.board, cp_model.CpModel()
    digits = {cell: model.new_int_var(1, board.digits, "") for cell in board.cells}
    for cell, digit in puzzle.givens.items():
        model.add(digits[cell] == digit)
    for run in puzzle.rules_of(Run):
        model.add_all_different([digits[cell] for cell in run.cells])
        model.add(sum(digits[cell] for cell in run.cells) == run.total)
    if puzzle.kind != "kakuro":
        lines = [*map(board.row, range(board.rows)), *map(board.column, range(board.columns))]
        for house in lines + regions_of(puzzle):
            model.add_all_different([digits[cell] for cell in house])
    for cage in puzzle.rules_of(KenKenCage):
        _add_cage(model, cage, [digits[cell] for cell in cage.cells], board.digits)

    found: list[Grid] = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            grid: Grid = {cell: self.value(digit) for cell, digit in digits.items()}
            if grid not in found:
                found.append(grid)
            if len(found) > 1:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, Collector())
    return found[0] if len(found) == 1 else "multiple" if found else "none"


def _add_cage(
    model: cp_model.CpModel, cage: KenKenCage, digits: list[cp_model.IntVar], top: int
) -> None:
    if cage.operator == "+":
        model.add(sum(digits) == cage.result)
    elif cage.operator == "x":
        model.add_multiplication_equality(cage.result, digits)
    else:
        sets = filter(cage.holds, combinations_with_replacement(range(1, top + 1), len(digits)))
        model.add_allowed_assignments(digits, {order for s in sets for order in permutations(s)})


def pulp_with_glpk(puzzle: Puzzle) -> Grid:
    """A binary for each digit in each cell. It finds one solution and proves nothing."""
    import pulp

    problem, nine = pulp.LpProblem("kakuro"), range(1, 10)
    holds = {
        (cell, digit): problem.add_variable(f"u_{digit}_{cell[0]}_{cell[1]}", cat=pulp.LpBinary)
        for cell in puzzle.board.cells
        for digit in nine
    }
    for cell in puzzle.board.cells:
        problem += pulp.lpSum(holds[cell, digit] for digit in nine) == 1
    for run in puzzle.rules_of(Run):
        problem += pulp.lpSum(d * holds[cell, d] for cell in run.cells for d in nine) == run.total
        for digit in nine:
            problem += pulp.lpSum(holds[cell, digit] for cell in run.cells) <= 1
    problem.solve(pulp.GLPK_CMD(msg=False))
    return {cell: digit for (cell, digit), binary in holds.items() if binary.varValue > 0.5}
