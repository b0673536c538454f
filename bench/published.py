"""How many published SudokuPad puzzles are understood well enough to be solved.

The grammar is developed on the odd lines of the collection. This runs the even lines, or with
GRIDWRIGHT_HALF=odd the others. Each puzzle is solved with its stored answer removed.
"""

import json
import os
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bench.harness import Options, Row, duration, percentile
from gridwright.core.board import Place
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families import judge
from gridwright.formats import links
from gridwright.solver import solve

SECONDS_A_PUZZLE = 5


def run(options: Options) -> Iterator[Row]:
    lines = (options.corpus / "published" / "sudokupad.jsonl").read_text("utf-8").split("\n")
    half = os.environ.get("GRIDWRIGHT_HALF", "even")
    entries = [json.loads(line) for line in lines[half == "even" :: 2] if line]
    counts: Counter[str] = Counter()
    times = []
    for entry in entries:
        start = time.process_time()
        try:
            puzzle = links.parse(entry["source"])
        except PuzzleError:
            counts["refused"] += 1
            continue
        times.append(time.process_time() - start)
        counts.update(_outcomes(puzzle, entry))

    def share(name: str, of: int = len(entries)) -> str:
        return f"{counts[name]} of {of} ({counts[name] / of:.1%})"

    answers = sum(bool(entry["solution"]) for entry in entries)
    yield Row(f"Published, {half} lines: one solution", share("unique"), target="40%, goal 70%")
    yield Row("Published: one solution, and nothing unenforced", share("whole"))
    yield Row("Published: one solution, not the setter's", str(counts["wrong"]), target="none")
    yield Row("Published: none or several, with no warning", share("silent"))
    yield Row("Published: out of time", share("timeout"))
    yield Row("Published: not opened", share("refused"), target="none")
    yield Row(
        "Published: the setter's answer is accepted", share("accepted", answers), target="99%"
    )
    median, slow = duration(statistics.median(times)), duration(percentile(times, 0.99))
    yield Row("Published: reading", f"median {median}, 99th percentile {slow}", target="50 ms")


def _outcomes(puzzle: Puzzle, entry: dict[str, Any]) -> Iterator[str]:
    result = solve(replace(puzzle, answer=None), timeout=SECONDS_A_PUZZLE)
    answer = _answer(puzzle, entry["solution"] or [])
    if answer and judge.check(puzzle, answer):
        yield "accepted"
    if result.status != "unique" or result.solution is None:
        yield result.status
        if result.status != "timeout" and not puzzle.warnings:
            yield "silent"
    elif entry["solution"] and dict(result.solution.grid) != answer:
        yield "wrong"
    else:
        yield "unique"
        if not puzzle.unenforced:
            yield "whole"


def _answer(puzzle: Puzzle, digits: list[int]) -> dict[Place, int]:
    """The collection's answer. Where it takes in a margin round the board, the link's own."""
    cells = puzzle.board.cells
    if len(digits) == len(cells):
        return dict(zip(cells, digits, strict=True))
    return dict((puzzle.answer or {}).items()) if digits else {}
