"""LYNE, first solution: the game's levels, and random boards up to 8×8."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from bench.direct import best_times, puzzles_in
from bench.harness import Options, Row, compare, duration, percentile, timed
from gridwright.core.puzzle import Puzzle
from gridwright.families.judge import check
from gridwright.families.lyne import rows_of
from gridwright.lyner import GuidedDepthFirstSolver, LynerException
from gridwright.solver import solve
from tests.support.random_puzzles import random_lyne

PEER_SECONDS = 0.25


def run(options: Options) -> Iterator[Row]:
    levels = list(puzzles_in([options.corpus / "lyne" / "levels.txt"]))
    boards = [random_lyne(seed, 8, 2 + seed % 4) for seed in range(60)]
    for work, puzzles, target in (
        ("LYNE: the game's levels", levels, "each in 10 ms, goal 1 ms"),
        ("LYNE: random 8×8", boards, "each in 1 s, goal 100 ms"),
    ):
        seconds = [_seconds(puzzle, options.rounds) for puzzle in puzzles]
        median, nearly_all = (duration(percentile(seconds, share)) for share in (0.5, 0.99))
        note = f"median {median}, 99% within {nearly_all}, slowest {duration(max(seconds))}"
        yield Row(work, note, target=target)
        for peer, method in (
            (f"guided depth-first search, cut off at {PEER_SECONDS} s", _depth_first),
            ("CP-SAT, on our model", partial(_first, "cpsat")),
        ):
            times = [
                best_times(timed(partial(_first, "auto", p)), timed(partial(method, p)), 2)
                for p in puzzles[::10]
            ]
            yield compare(f"{work}, every tenth", peer, times)


def _seconds(puzzle: Puzzle, rounds: int) -> float:
    solution = solve(puzzle, first=True).solution
    if solution is None or not check(puzzle, solution.grid).ok:
        raise SystemExit(f"no right answer for {'/'.join(rows_of(puzzle))}")
    return min(timed(partial(_first, "auto", puzzle))()[0] for _ in range(rounds))


def _first(backend: str, puzzle: Puzzle) -> str:
    return solve(puzzle, backend=backend, first=True).status


def _depth_first(puzzle: Puzzle) -> None:
    with suppress(LynerException):
        GuidedDepthFirstSolver(timeout=PEER_SECONDS).solve_puzzle("/".join(rows_of(puzzle)))
