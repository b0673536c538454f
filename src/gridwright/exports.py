"""Sends puzzles to the writer of a format, with whatever must be worked out for it first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from gridwright import formats, solver
from gridwright.bulk import Workers, ordered_map
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Stop
from gridwright.families import family_of

PROGRAMS: dict[str, Literal["lp", "mps"]] = {"lp": "lp", "mps": "mps"}
COLUMNS = ("solution", "grade", "rating", "techniques", "steps")
_PROVING_SECONDS = 20


class Target(NamedTuple):
    """A format that can be written, and the columns that a data set adds to each puzzle."""

    format: str
    columns: tuple[str, ...] = ()


def target(
    to: str | None, path: Path | None, columns: Sequence[str] = (), usual: str = ""
) -> Target:
    """The format is the one named, or else the one that the file's name asks for, or `usual`."""
    suffix = path.suffix.lower() if path else ""
    by_suffix = formats.format_for_suffix(suffix)
    name = (to or (by_suffix.name if by_suffix else PROGRAMS.get(suffix[1:], usual))).lower()
    if not to and suffix in (".pdf", ".png", ".svg", ".html"):
        raise GridwrightError(f"a {suffix} file is made by draw or book, from a file of puzzles.")
    if not name:
        writable = ", ".join(
            [*(f.name for f in formats.all_formats().values() if f.can_write), *PROGRAMS]
        )
        raise GridwrightError(f"name a format with --to. Choose from: {writable}.")
    if name not in PROGRAMS:
        name = formats.writable(name).name
    wanted = {word for text in columns for word in text.lower().replace(",", " ").split()}
    if unknown := wanted.difference(COLUMNS):
        raise GridwrightError(
            f"there is no column {min(unknown)!r}. There are: {', '.join(COLUMNS)}."
        )
    if wanted and name not in ("csv", "jsonl"):
        raise GridwrightError("only csv and jsonl can carry more columns.")
    return Target(name, tuple(column for column in COLUMNS if column in wanted))


def export(
    puzzles: Iterable[Puzzle], to: Target, workers: Workers, warn: Callable[[str], None]
) -> Iterator[bytes]:
    if to.format in PROGRAMS:
        return _program(puzzles, PROGRAMS[to.format])
    if to.columns:
        return _data_set(puzzles, to, workers)
    format = formats.format_named(to.format)
    if not format.keeps_drawings:
        puzzles = _warning_of_drawings(puzzles, format.name, warn)
    if format.checks_answer:
        puzzles = _without_stale_answers(puzzles, warn)
    return formats.write(map(_answered, puzzles) if format.needs_answer else puzzles, format.name)


def _program(puzzles: Iterable[Puzzle], format: Literal["lp", "mps"]) -> Iterator[bytes]:
    from gridwright.solver import ilp

    remaining = iter(puzzles)
    for puzzle in remaining:
        if next(remaining, None):
            raise GridwrightError(f"an {format} file holds one puzzle, and the source has more.")
        yield ilp.export(puzzle, format).encode()


def _warning_of_drawings(
    puzzles: Iterable[Puzzle], format: str, warn: Callable[[str], None]
) -> Iterator[Puzzle]:
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.decorations:
            warn(
                f"warning: {format} cannot hold the drawings of puzzle {number}; they are left out."
            )
        yield puzzle


def with_sure_answer(puzzle: Puzzle, timeout: float, stop: Stop | None = None) -> Puzzle:
    """With the answer that stands in for a rule, or else a solution proved to be the only one."""
    if puzzle.unenforced or not family_of(puzzle).mode.has_digits:
        return puzzle
    result = solver.solve(puzzle, backend="kernel", timeout=timeout, stop=stop)
    if result.status != "unique" or result.solution is None:
        return replace(puzzle, answer=None)
    return replace(puzzle, answer={cell: result.solution.grid[cell] for cell in puzzle.board.cells})


def _without_stale_answers(
    puzzles: Iterable[Puzzle], warn: Callable[[str], None]
) -> Iterator[Puzzle]:
    for number, puzzle in enumerate(puzzles, 1):
        sure = with_sure_answer(puzzle, _PROVING_SECONDS) if puzzle.answer else puzzle
        if puzzle.answer and not sure.answer:
            warn(
                f"warning: the answer of puzzle {number} is left out, "
                "as it was not shown to be the only solution."
            )
        yield sure


def _answered(puzzle: Puzzle) -> Puzzle:
    if puzzle.answer or not family_of(puzzle).mode.has_digits:
        return puzzle
    solution = solver.solve(puzzle, first=True).solution
    if solution is None:
        raise PuzzleError("this format stores a solution, and the puzzle has none.")
    return replace(puzzle, answer={cell: solution.grid[cell] for cell in puzzle.board.cells})


def _data_set(puzzles: Iterable[Puzzle], to: Target, workers: Workers) -> Iterator[bytes]:
    from gridwright.formats import json_text, native, table

    with closing(ordered_map(partial(_with_columns, to), puzzles, workers)) as rows:
        if to.format == "csv":
            yield from (piece.encode() for piece in table.write_rows(rows))
        else:
            for puzzle, columns in rows:
                yield f"{json_text.encode({**native.to_dict(puzzle), **columns})}\n".encode()


def _with_columns(to: Target, puzzle: Puzzle) -> tuple[Puzzle, dict[str, object]]:
    from gridwright import explainer

    known: dict[str, object] = {}
    if "solution" in to.columns:
        solution = solver.solve(puzzle, first=True).solution
        known["solution"] = solution and (
            solution.line if to.format == "csv" else solution.to_json()
        )
    if {"grade", "rating", "techniques"}.intersection(to.columns):
        known.update(explainer.grade(puzzle).to_json())
    if "steps" in to.columns:
        known.update(explainer.explain(puzzle).to_json())
    titled = {"title": puzzle.title} if to.format == "csv" else {}
    return puzzle, {**{column: known[column] for column in to.columns}, **titled}
