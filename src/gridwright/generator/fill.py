"""Random full grids."""

from functools import lru_cache
from random import Random

from gridwright.core.board import Board
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families import lower, validate
from gridwright.solver.kernel import Search

NODES = 30_000
"""A search that runs longer than this does better to start afresh."""


class NoGridError(GridwrightError):
    """The rules leave no full grid at all."""


@lru_cache(maxsize=8)
def _search(board: Board, rules: tuple[Rule, ...]) -> Search:
    return Search(lower(validate(Puzzle("sudoku", board, rules))))


def filled(board: Board, rules: tuple[Rule, ...], rng: Random) -> list[int] | None:
    """The digits in reading order, or None if none were found in time."""
    outcome = _search(board, rules).run(1, keep=1, seed=rng.getrandbits(32), budget=NODES)
    if outcome.solutions:
        return outcome.solutions[0][: len(board.cells)]
    if outcome.complete:
        raise NoGridError(
            f"no {board.rows}×{board.columns} grid keeps all of those rules. "
            "Try another size, or fewer rules."
        )
    return None
