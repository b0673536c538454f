"""Kakuro, proved unique, against CP-SAT and against Kakurosy's method."""

import resource
import shutil
import time
from collections.abc import Iterator
from functools import partial

from bench.direct import against_cp_sat, best_times, proved, pulp_with_glpk, puzzles_in
from bench.harness import Options, Row, compare, timed
from gridwright.core.puzzle import Puzzle


def run(options: Options) -> Iterator[Row]:
    bank = list(puzzles_in([options.corpus / "originals" / "kakurosy-savedpuzzles.txt"]))
    if shutil.which("glpsol"):
        times = [
            best_times(timed(partial(proved, puzzle)), partial(_glpk, puzzle), options.rounds)
            for puzzle in bank
        ]
        yield compare("Kakuro: Kakurosy's 20", "PuLP and GLPK", times, "100×")
    yield against_cp_sat("Kakuro: Kakurosy's 20", bank, options.rounds, "10×, goal 100×")
    for path in sorted((options.corpus / "kakuro").glob("*.txt")):
        work = f"Kakuro: {path.stem}"
        yield against_cp_sat(work, puzzles_in([path]), options.rounds, "10×, goal 100×")


def _glpk(puzzle: Puzzle) -> tuple[float, object]:
    def spent() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = spent()
    grid = pulp_with_glpk(puzzle)
    return spent() - start, grid
