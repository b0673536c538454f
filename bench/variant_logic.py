"""How many published variants are explained with no trial, and how quick their hints are.

The techniques are developed on the odd lines of each collection. This runs the even lines, or with
GRIDWRIGHT_HALF=odd the others. A puzzle counts if the solver finds it to have one solution.
"""

import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bench.explain import play_by_hints
from bench.harness import Options, Row, duration, percentile
from gridwright import formats
from gridwright.core.puzzle import Puzzle
from gridwright.explainer import grade
from gridwright.solver import solve

COLLECTIONS = {"published": "published/sudokupad.jsonl", "setters'": "variants/setters.jsonl"}
_SECONDS_TO_SOLVE = 1
_SECONDS_TO_GRADE = 20
_PLAYED_BY_HINTS = 25


def solvable(path: Path, half: str) -> Iterator[Puzzle]:
    for line in filter(None, path.read_text("utf-8").split("\n")[half == "even" :: 2]):
        for puzzle in formats.read_text(json.loads(line)["source"]):
            if isinstance(puzzle, Puzzle):
                unanswered = replace(puzzle, answer=None)
                if solve(unanswered, timeout=_SECONDS_TO_SOLVE).status == "unique":
                    yield unanswered


def hardest_need(puzzle: Puzzle) -> str:
    """A puzzle that is not graded in time counts as needing a search."""
    graded = grade(puzzle, timeout=_SECONDS_TO_GRADE)
    if graded.status != "unique" or "exhaustive trial" in graded.techniques:
        return "search"
    return "trial" if any("trial" in name for name in graded.techniques) else "logic"


def run(options: Options) -> Iterator[Row]:
    half = os.environ.get("GRIDWRIGHT_HALF", "even")
    for name, path in COLLECTIONS.items():
        puzzles = list(solvable(options.corpus / path, half))
        needs = Counter(map(hardest_need, puzzles))
        for need, work, target in ("logic", "no trial", "90%"), ("search", "a search", "2%"):
            note = f"{needs[need]} of {len(puzzles)} ({needs[need] / len(puzzles):.1%})"
            yield Row(f"{name} variants, {half} lines: {work}", note, target=target)
        played = puzzles[:: max(len(puzzles) // _PLAYED_BY_HINTS, 1)]
        times = [seconds for puzzle in played for seconds in play_by_hints(puzzle)]
        middle, high = (duration(percentile(times, share)) for share in (0.5, 0.95))
        note = f"95th percentile {high}, median {middle}, of {len(times):,} hints"
        yield Row(f"{name} variants: hint", note, target="200 ms")
