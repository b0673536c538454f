"""Listing and picking in a library of 100,000 puzzles, and the time from command to puzzle."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.harness import Options, Row, duration, timed
from bench.serving import serving
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import from_digits
from gridwright.library import browsing, collections, open_library, opening
from gridwright.library.browsing import Filter
from gridwright.library.database import Database
from gridwright.library.puzzles import GRADE_NAMES
from gridwright.library.statistics import statistics as record
from gridwright.solver.classic import minimals

_SIZE = 100_000


def run(options: Options) -> Iterator[Row]:
    starts = []
    for _ in range(options.rounds):
        with TemporaryDirectory() as home:
            starts.append(_first_puzzle(Path(home)))
    note = f"median {duration(statistics.median(starts))} on the clock"
    yield Row("from `play` to its first puzzle, on a new machine", note, target="1.5 s")
    with TemporaryDirectory() as home, closing(open_library(Path(home, "library.sqlite"))) as big:
        seconds, _ = timed(partial(collections.add, big, "big", _puzzles()))()
        yield Row(f"making and adding {_SIZE:,} Sudoku", duration(seconds))
        for name, job in _jobs(big).items():
            median = statistics.median(timed(job)()[0] for _ in range(5 * options.rounds))
            yield Row(f"{name}, of {_SIZE:,}", duration(median), target="50 ms")


def _first_puzzle(home: Path) -> float:
    start = time.perf_counter()
    with serving(home) as server, server.client() as http:
        http.get("/api/start").raise_for_status()
        return time.perf_counter() - start


def _puzzles() -> Iterator[Puzzle]:
    for start in range(0, _SIZE, 1000):
        for number, (line, _) in enumerate(minimals(range(start, start + 1000)), start):
            digits = [int(mark) for mark in line.replace(".", "0")]
            labels = {"grade": GRADE_NAMES[number % 5]}
            yield from_digits(digits, title=f"Puzzle {number}", labels=labels)


def _jobs(library: Database) -> dict[str, Callable[[], object]]:
    played = [opening.open_number(library, "big", number).id for number in range(100)]

    def listed(wanted: Filter, offset: int = 0) -> Callable[[], object]:
        return partial(browsing.listing, library, wanted, offset, 24)

    def picked(wanted: Filter) -> Callable[[], object]:
        return lambda: opening.open_number(library, *browsing.pick(library, wanted, played))

    return {
        "list the first page": listed(Filter()),
        "list the last page": listed(Filter("big"), _SIZE - 24),
        "list by family, grade and state": listed(Filter("", "sudoku", "hard", "unsolved")),
        "list by family": listed(Filter(family="sudoku")),
        "list by a common word": listed(Filter(text="puzzle")),
        "list by a rare word": listed(Filter(text="99999")),
        "list the collections": partial(collections.summaries, library),
        "statistics": lambda: record(library, date.today()),
        "open a random unsolved one by collection": picked(Filter("big")),
        "open one of a small bank": picked(Filter(family="lyne")),
        "open a random unsolved one by family": picked(Filter(family="sudoku")),
    }
