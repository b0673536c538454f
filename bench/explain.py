"""Ratings against Sudoku Explainer and Tatham's levels, and the speed of grades and hints.

The techniques are developed on the odd lines of the classic collections, and this runs the even
ones. Tatham's generators are found as sgt-solo and sgt-keen, or named as the peers solo and keen.
"""

import shutil
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise

from scipy.stats import spearmanr

from bench.harness import Options, Row, duration, percentile
from bench.soundness import read
from gridwright import formats
from gridwright.core.puzzle import Puzzle
from gridwright.explainer import BANDS, attempt_line, explain, grade, hint

_LEVELS = {
    "Solo": ("solo", "3x3d", "tbiae"),
    # Above advanced, Solo takes many seconds to make one killer.
    "killer": ("solo", "3x3kd", "tbia"),
    "Keen": ("keen", "6d", "enhxu"),
}
_EACH_LEVEL = 40


def run(options: Options) -> Iterator[Row]:
    rows = [line.split() for line in _even_lines(options, "rated.txt")]
    lines, theirs = [line for line, _ in rows], [float(rating) for _, rating in rows]
    puzzles = [_puzzle(line) for line in lines]
    ours = [grade(puzzle).rating or 0 for puzzle in puzzles]
    same = sum(a == b for a, b in zip(ours, theirs, strict=True)) / len(rows)
    note = f"{spearmanr(ours, theirs)[0]:.3f} over {len(rows):,} puzzles; {same:.0%} are equal"
    yield Row("rank correlation of ratings", note, "Sudoku Explainer", target="0.99")

    below = [puzzle for puzzle, rating in zip(puzzles, theirs, strict=True) if rating < 7]
    tried = sum(any("trial" in step.technique for step in explain(p).steps) for p in below)
    yield Row(
        "rated below 7.0 and explained with a trial", f"{tried} of {len(below):,}", target="0"
    )

    quick = [n for n, rating in enumerate(ours) if rating <= BANDS["hard"][1]]
    jobs: dict[str, list[Callable[[], object]]] = {
        "as puzzles": [partial(grade, puzzles[n]) for n in quick],
        "as lines": [partial(attempt_line, lines[n]) for n in quick],
    }
    for name, calls in jobs.items():
        seconds = min(sum(map(_seconds, calls)) for _ in range(options.rounds))
        note = f"{len(quick) / seconds:,.0f} a second"
        yield Row(f"grade classic Sudoku up to hard, {name}", note, target="2,000 a second")

    hard = [_puzzle(line) for line in _even_lines(options, "hard.txt")]
    yield from _last_resorts("hard.txt", hard, target="0")
    hardest = [_puzzle(line) for line in _even_lines(options, "hardest.txt")[::50]]
    yield from _last_resorts("hardest.txt", hardest)
    yield from _levels(options)
    yield from _hints(options, puzzles, hard)


def _even_lines(options: Options, name: str) -> list[str]:
    return (options.corpus / "classic" / name).read_text().splitlines()[1::2]


def _last_resorts(name: str, puzzles: Sequence[Puzzle], target: str = "") -> Iterator[Row]:
    start = time.process_time()
    used = Counter(technique for puzzle in puzzles for technique in grade(puzzle).techniques)
    each = duration((time.process_time() - start) / len(puzzles))
    yield Row(
        f"{name}: need a search", f"{used['exhaustive trial']} of {len(puzzles):,}", target=target
    )
    yield Row(f"{name}: need a nested trial", f"{used['nested trial']}; {each} a grade")


def _puzzle(text: str) -> Puzzle:
    (puzzle,) = formats.read_text(text)
    assert isinstance(puzzle, Puzzle), puzzle
    return puzzle


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _levels(options: Options) -> Iterator[Row]:
    for name, (game, parameters, levels) in _LEVELS.items():
        command = options.peer(game) or [f"sgt-{game}"]
        if not shutil.which(command[0]):
            continue
        means = []
        for level in levels:
            asked = [*command, "--generate", str(_EACH_LEVEL), f"{parameters}{level}#1"]
            made = subprocess.run(asked, capture_output=True, text=True, check=True).stdout.split()
            means.append(statistics.mean(grade(_puzzle(text)).rating or 0 for text in made))
        rises = all(a < b for a, b in pairwise(means))
        note = (
            f"{', '.join(f'{mean:.2f}' for mean in means)}: {'rises' if rises else 'does not rise'}"
        )
        yield Row(f"mean rating by level, {name}", note, "Tatham", target="rises")


def _hints(options: Options, classic: Sequence[Puzzle], hard: Sequence[Puzzle]) -> Iterator[Row]:
    corpus = options.corpus
    sets = {
        "classic Sudoku": classic[::20],
        "hard.txt": hard[::25],
        "setters' variants": list(islice(read(corpus, "variants/links.jsonl"), 0, None, 2)),
        "KenKen": list(read(corpus, "kenken/*.txt"))[::4],
        "Kakuro": list(read(corpus, "kakuro/janko-medium.txt", "kakuro/kakuros-com.txt"))[::12],
        "LYNE": list(read(corpus, "lyne/levels.txt"))[::12],
    }
    for name, puzzles in sets.items():
        times = [seconds for puzzle in puzzles for seconds in play_by_hints(puzzle)]
        middle, high = (duration(percentile(times, share)) for share in (0.5, 0.95))
        note = f"95th percentile {high}, median {middle}, of {len(times):,} hints"
        yield Row(f"hint, {name}", note, target="200 ms")


def play_by_hints(puzzle: Puzzle, most: int = 60) -> Iterator[float]:
    grid: dict[tuple[int, ...], int] = {}
    marks: dict[tuple[int, ...], Sequence[int]] = {}
    for _ in range(most):
        start = time.process_time()
        found = hint(puzzle, grid, marks, timeout=2)
        yield time.process_time() - start
        if found.kind != "step":
            return
        for *place, value in found.placements:
            grid[min(tuple(place), (*place[2:], *place[:2]))] = value
        marks.update(((row, column), digits) for row, column, digits in found.marks)
