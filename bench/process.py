"""The whole `gridwright solve` process: start-up, rate beside the kernel's, two cores, memory.

These figures use the wall clock, so they need a quiet machine.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import gridwright
from bench.classic import puzzle_list, shuffled
from bench.harness import Options, Row, compare, duration, peak_mebibytes, turn_about
from gridwright._kernel import native as kernel
from gridwright.solver.classic import PATHS

_LINES = 1_000_000
_DISTINCT = 5_000
_SOLVE = [sys.executable, "-m", "gridwright", "solve"]


def run(options: Options) -> Iterator[Row]:
    # An installed package has its bytecode, even where the environment forbids writing any.
    compileall.compile_dir(Path(gridwright.__file__).parent, quiet=1)
    one = puzzle_list(options.corpus, "hard")[0]
    for flags in ([], ["--line"]):
        seconds = statistics.median(_solving(one, *flags)[0] for _ in range(3 * options.rounds))
        work = " ".join(["solve", *flags, "on one 9x9"])
        yield Row(work, f"{duration(seconds)} from start to exit", target="0.25 s")

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.txt")
        for name in ("easy", "17-clue", "hard"):
            lines = shuffled(puzzle_list(options.corpus, name), _DISTINCT)
            block = "".join(f"{line}\n" for line in lines).encode()
            file.write_bytes(block * (_LINES // _DISTINCT))
            work = f"solve --line, {_LINES:,} {name}"
            alone, both = (partial(_solving, str(file), "--line", "--jobs", n) for n in "12")
            times = turn_about(alone, partial(_kernel_alone, block), options.rounds)
            yield compare(work, "our kernel alone", times, "0.8x, goal 0.95x")
            if (os.cpu_count() or 1) > 1:
                times = turn_about(both, alone, options.rounds)
                yield compare(f"{work}, two threads", "one thread", times, "1.8x")

        large = _peak_mebibytes(file)
        file.write_bytes(block * (_LINES // _DISTINCT // 10))
        note = (
            f"{_peak_mebibytes(file):.0f} MiB at {_LINES // 10:,} lines, {large:.0f} at {_LINES:,}"
        )
        yield Row("solve --line, peak memory", note, target="flat")


def _solving(*arguments: str) -> tuple[float, object]:
    start = time.perf_counter()
    subprocess.run([*_SOLVE, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start, None


def _kernel_alone(block: bytes) -> tuple[float, object]:
    start = time.perf_counter()
    for _ in range(_LINES // _DISTINCT):
        kernel.solve_block(PATHS[0], block, False, None)
    return time.perf_counter() - start, None


def _peak_mebibytes(file: Path) -> float:
    return peak_mebibytes([*_SOLVE, str(file), "--line"])
