"""How long work on the largest boards goes on after it is told to stop."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import gridwright
from bench.harness import Options, Row, duration
from gridwright import analyse
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.explainer.engine import engine_for
from gridwright.families.kakuro import kakuro
from gridwright.families.sudoku import sudoku
from gridwright.rules import XSum

_FIRST_MOMENT = 0.2
"""Each round stops the work three times later than the last, to meet it at another stage."""


def run(options: Options) -> Iterator[Row]:
    count = partial(gridwright.count, limit=10**12)
    jobs: dict[str, Callable[..., object]] = {
        **{name: partial(count, backend=name) for name in ("auto", "cpsat", "ilp")},
        "verdict": partial(analyse.verdict, limit=10**12, patience=60),
        "true candidates": analyse.candidates,
        "suggestion": partial(analyse.suggestion, patience=60),
        "conflict": analyse.conflict,
        "needless clues": analyse.needless,
        "techniques": _techniques,
    }
    gridwright.count(sudoku(4), limit=1, backend="cpsat")  # An import cannot be stopped.
    moments = [_FIRST_MOMENT * 3**turn for turn in range(options.rounds)]
    boards = _boards()
    for name, job in jobs.items():
        lag, board = max(
            (_lag(job, puzzle, moment), board)
            for board, puzzle in boards.items()
            for moment in moments
        )
        yield Row(f"stop, {name}", f"at worst {duration(lag)}, on {board}", target="500 ms")


def _boards() -> dict[str, Puzzle]:
    rows = [tuple((row, column) for column in range(25)) for row in range(25)]
    x_sums = [XSum(cells=row, clue=(n, -1), total=100 + n) for n, row in enumerate(rows[:12])]
    return {
        "25×25 with X-sums": sudoku(25, rules=x_sums),
        "empty 25×25": sudoku(25),
        "200×200 Kakuro": _kakuro(15),
        "200×200 Kakuro with no solution": _kakuro(16),
    }


def _kakuro(last_total: int) -> Puzzle:
    """Squares of three by three, whose runs all make 15 but for the very last."""
    walls = range(0, 200, 4)
    lines = [n for n in range(200) if n not in walls]
    dark = [(r, c) for r in range(200) for c in range(200) if r in walls or c in walls]
    across = {(row, wall): 15 for row in lines for wall in walls}
    down = {(wall, column): 15 for wall in walls for column in lines}
    return kakuro(200, 200, dark, across, down | {(196, 199): last_total})


def _techniques(puzzle: Puzzle, stop: Stop) -> None:
    deadline = Deadline(stop=stop)
    with suppress(StoppedError):
        engine, domains = engine_for(puzzle, deadline)
        engine.run(engine.start(domains), "steps", deadline=deadline)


def _lag(job: Callable[..., object], puzzle: Puzzle, moment: float) -> float:
    """In wall time, from when the stop was due: work that holds the GIL delays the stop itself."""
    stop = Stop()
    timer = threading.Timer(moment, stop.set)
    due = time.monotonic() + moment
    timer.start()
    job(puzzle, stop=stop)
    timer.cancel()
    return max(time.monotonic() - due, 0)
