"""Awkward boards: `auto` must never be far behind the better of the kernel and CP-SAT."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module

from bench.harness import Options, Row, duration, timed
from bench.large import scattered
from gridwright.core.puzzle import Puzzle
from gridwright.rules import KillerCage
from gridwright.solver import solve
from tests.support.random_puzzles import random_kakuro, random_kenken, random_killer, random_lyne

MOST_SECONDS = 4.0


def run(options: Options) -> Iterator[Row]:
    import_module("gridwright.solver.cpsat")
    for work, puzzle in {
        "sparse 25×25": scattered(25, 0, 0.05),
        "25×25, 44% given at random": scattered(25, 1, 0.44),
        "killer with large cages": random_killer(0, 9, 9),
        "killer with no solution": _miscopied(random_killer(1, 9, 5)),
        "16×16 killer": random_killer(1, 16, 3),
        "12×12 KenKen": random_kenken(0, 12),
        "loose 40×40 Kakuro": random_kakuro(0, 40, 0.35),
        "12×12 LYNE": random_lyne(0, 12, 6),
    }.items():
        seconds = {
            backend: timed(partial(solve, puzzle, backend=backend, timeout=MOST_SECONDS))()[0]
            for backend in ("kernel", "cpsat", "auto")
        }
        ratio = min(seconds["kernel"], seconds["cpsat"]) / seconds["auto"]
        note = ", ".join(f"{backend} {duration(taken)}" for backend, taken in seconds.items())
        yield Row(f"Tail: {work}", note, "the better back end", ratio, target="near 1×")


def _miscopied(puzzle: Puzzle) -> Puzzle:
    """One total is off by one."""
    cage = puzzle.rules_of(KillerCage)[0]
    wrong = replace(cage, total=(cage.total or 0) + 1)
    return replace(puzzle, rules=tuple(wrong if rule == cage else rule for rule in puzzle.rules))
