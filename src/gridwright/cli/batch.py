"""Runs one job on every puzzle of some sources, and prints the reports in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, NoReturn

import typer

from gridwright.bulk import Workers, ordered_map
from gridwright.cli.output import BAD_INPUT, DONE, UNSOLVED, inert, json_line, say
from gridwright.cli.progress import Progress
from gridwright.core.board import name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.sources import read_source

Entry = Puzzle | PuzzleError


class Report(NamedTuple):
    """What one puzzle prints on standard output and standard error, and its exit status."""

    text: str | None
    status: int = DONE
    messages: Sequence[str] = ()


def entries(
    sources: Iterable[str], format: str | None, rules: Sequence[str] | None
) -> Iterator[Entry]:
    for source in sources:
        yield from read_source(source, format=format, rules=rules or ())


def json_report(puzzle: Puzzle, fields: Mapping[str, object], status: int = DONE) -> Report:
    titled = {"title": puzzle.title} if puzzle.title else {}
    caveat = {"unchecked": unchecked(puzzle)} if puzzle.unenforced else {}
    return Report(json_line({"kind": puzzle.kind, **titled, **fields, **caveat}), status)


def text_report(puzzle: Puzzle, text: str, status: int = DONE) -> Report:
    return Report(inert(text), status, warnings_of(puzzle))


def unsolvable_report(puzzle: Puzzle, text: str) -> Report:
    """For a puzzle with no solution. It adds each rule that the givens already break."""
    from gridwright.families.judge import check

    broken = check(puzzle, {}).violations if puzzle.givens else ()
    reasons = [
        f"the givens break a rule at {' '.join(map(name_of, each.cells))}: {each.text}"
        for each in broken
    ]
    return Report(inert(text), UNSOLVED, [*warnings_of(puzzle), *reasons])


def unchecked(puzzle: Puzzle) -> list[str]:
    return [rule.words or rule.text for rule in puzzle.unenforced]


def by_enforced_rules(puzzle: Puzzle) -> str:
    """What qualifies a verdict on standard output, which may be read without the warnings."""
    return ", by the enforced rules alone" if puzzle.unenforced else ""


def warnings_of(puzzle: Puzzle) -> list[str]:
    return [f"warning: {warning}" for warning in puzzle.warnings]


def json_failure(error: PuzzleError) -> Report:
    return Report(json_line({"error": str(error)}), BAD_INPUT, [str(error)])


def text_failure(error: PuzzleError) -> Report:
    return Report(None, BAD_INPUT, [str(error)])


def report_on(
    job: Callable[[Puzzle], Report], failure: Callable[[PuzzleError], Report], entry: Entry
) -> Report:
    try:
        return failure(entry) if isinstance(entry, PuzzleError) else job(entry)
    except PuzzleError as error:
        return failure(error)


def print_reports(reports: Iterable[Report], progress: Progress) -> int:
    """Gives the highest exit status."""
    highest = DONE
    for report in reports:
        with progress.aside(for_error=bool(report.messages)):
            if report.text is not None:
                print(report.text)
            for message in report.messages:
                say(message)
        progress.advance()
        highest = max(highest, report.status)
    return highest


def run_batch(
    job: Callable[[Puzzle], Report],
    puzzles: Iterable[Entry],
    workers: Workers,
    *,
    as_json: bool,
    description: str,
) -> NoReturn:
    """`job` may run in another process, so it is a module's function or a partial of one."""
    guarded = partial(report_on, job, json_failure if as_json else text_failure)
    with (
        Progress(description) as progress,
        closing(ordered_map(guarded, puzzles, workers)) as reports,
    ):
        raise typer.Exit(print_reports(reports, progress))


class Readable:
    """The puzzles that can be read. The others are named on standard error and set `status`."""

    def __init__(self, puzzles: Iterable[Entry]) -> None:
        self._entries = puzzles
        self.status = DONE

    def __iter__(self) -> Iterator[Puzzle]:
        found = False
        for entry in self._entries:
            if isinstance(entry, PuzzleError):
                say(entry)
                self.status = BAD_INPUT
            else:
                found = True
                yield entry
        if not found:
            raise typer.Exit(BAD_INPUT)
