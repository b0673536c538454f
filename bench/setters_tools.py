"""How much of what setters' tools write is read: SudokuMaker, Penpa+ and the ISS notation.

The readers were developed on the odd-numbered lines of each file, so the even ones are the test.
A stored answer is removed before solving. With `--peer iss=COMMAND`, as in `bench/variants.py`,
Interactive Sudoku Solver also solves what we write for it.
"""

import json
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bench.harness import Options, Row, duration
from gridwright import formats
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.solver import solve

Entry = dict[str, Any]

HALVES = {"odd lines": 0, "even lines": 1}
SOLVING_SECONDS = 10


def run(options: Options) -> Iterator[Row]:
    for half in HALVES:
        yield from rows(options, half)


def rows(options: Options, half: str) -> Iterator[Row]:
    for name, file in (("SudokuMaker", "sudokumaker"), ("Penpa+", "penpa")):
        note = _summary(_entries(options, f"published/{file}", half), "source")
        yield Row(f"{name} links, {half}", note, target="90% open")
    variants = [
        entry
        for file in ("setters", "hard-killers")
        for entry in _entries(options, f"variants/{file}", half)
    ]
    yield Row(f"ISS texts, {half}", _summary(variants, "iss"), target="90% give the answer")
    if command := options.peer("iss"):
        setters = [
            e for file in ("setters", "links") for e in _entries(options, f"variants/{file}", half)
        ]
        yield Row(f"Written for ISS, {half}", _written(setters, command), target="all")


def _entries(options: Options, file: str, half: str) -> list[Entry]:
    lines = (options.corpus / f"{file}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines[HALVES[half] :: 2]]


def _summary(entries: list[Entry], key: str) -> str:
    verdicts: Counter[str] = Counter()
    times = []
    for entry in entries:
        start = time.process_time()
        puzzle = next(formats.read_text(entry[key]))
        times.append(time.process_time() - start)
        if isinstance(puzzle, Puzzle):
            verdicts[_verdict(puzzle, entry)] += 1
    found = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    median = duration(statistics.median(times))
    return f"{verdicts.total()} of {len(entries)} open, in a median of {median}: {found}"


def _verdict(puzzle: Puzzle, entry: Entry) -> str:
    result = solve(replace(puzzle, answer=None), timeout=SOLVING_SECONDS)
    listed = entry["solution"]
    if result.status == entry.get("status") != "unique":
        return "give the listed answer"
    if result.status != "unique" or not result.solution:
        warned = "with" if puzzle.unenforced else "without"
        return f"{result.status} {warned} a warning"
    digits = [digit for row in result.solution.rows for digit in row]
    if not listed:
        return "unique, none listed"
    return "give the listed answer" if digits == listed else "give ANOTHER answer"


def _is_listed(reply: list[str], entry: Entry) -> bool:
    if entry["status"] != "unique":
        return reply[0] == {"none": "0", "multiple": "2"}[entry["status"]]
    return reply == ["1", ",".join(map(str, entry["solution"]))]


def _written(entries: list[Entry], command: list[str]) -> str:
    texts, expected = [], []
    for entry in entries:
        if isinstance(puzzle := next(formats.read_text(entry["source"])), Puzzle):
            try:
                texts.append(b"".join(formats.write([puzzle], "iss")).decode())
            except PuzzleError:
                continue
            expected.append(entry)
    replies = subprocess.run(
        command, input="".join(texts), capture_output=True, text=True, check=True
    )
    found = (line.split()[1:] for line in replies.stdout.splitlines())
    right = sum(_is_listed(*pair) for pair in zip(found, expected, strict=True))
    return f"{len(texts)} of {len(entries)} are written, and it gives the listed answer to {right}"
