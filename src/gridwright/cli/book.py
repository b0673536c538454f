"""gridwright book"""

import os
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gridwright.bulk import Workers, ordered_map
from gridwright.cli import options
from gridwright.cli.batch import entries
from gridwright.cli.output import say
from gridwright.cli.progress import Progress
from gridwright.core import limits
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.files import save
from gridwright.publish.book import book_of
from gridwright.publish.book_entries import Entry, SourcePuzzle, prove_and_grade
from gridwright.publish.book_layout import PAPERS, Layout, paper_named
from gridwright.publish.book_text import FrontMatter

_PAPER = f"{', '.join(PAPERS)}, or any trim size, such as 7x10 (inches) or 170x240mm."
_FRONT = "Front matter"


def command(
    sources: options.Sources,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The book.")],
    paper: Annotated[str, typer.Option("--paper", "--trim", metavar="SIZE", help=_PAPER)] = "a4",
    per_page: Annotated[
        int | None,
        typer.Option(metavar="N", help="1, 2, 4 or 6. By default, as many as leave room to write."),
    ] = None,
    large_print: Annotated[
        bool, typer.Option("--large-print", help="Larger cells, and type of 16 points.")
    ] = False,
    title: Annotated[
        str, typer.Option(rich_help_panel=_FRONT, help="By default, the families.")
    ] = "",
    subtitle: Annotated[
        str, typer.Option(rich_help_panel=_FRONT, help="By default, the count.")
    ] = "",
    author: Annotated[str, typer.Option(rich_help_panel=_FRONT)] = "",
    publisher: Annotated[str, typer.Option(rich_help_panel=_FRONT)] = "",
    isbn: Annotated[str, typer.Option(rich_help_panel=_FRONT)] = "",
    notice: Annotated[
        str, typer.Option("--copyright", rich_help_panel=_FRONT, help="Replaces the usual notice.")
    ] = "",
    introduction: Annotated[
        Path | None,
        typer.Option(
            rich_help_panel=_FRONT,
            metavar="FILE",
            help="Plain text; a blank line ends a paragraph.",
        ),
    ] = None,
    leave_out: Annotated[
        bool, typer.Option("--leave-out", help="Go on without the puzzles that are refused.")
    ] = False,
    timeout: options.Timeout = 60,
    jobs: options.Jobs = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Set a print-ready book, in sections by grade, with the answers at the back."""
    if output.suffix.lower() != ".pdf":
        raise GridwrightError(f"{output}: a book is a PDF. End the name in .pdf.")
    layout = Layout(paper_named(paper), per_page, large_print)
    front = FrontMatter(title, subtitle, author, publisher, isbn, notice, _text(introduction))
    read = []
    for source in sources:
        name = _name_of(source)
        for number, puzzle in enumerate(entries([source], format, rules), 1):
            read.append(SourcePuzzle(puzzle, name, number))
            limits.BOOK_PUZZLES.enforce(len(read))

    accepted = _accepted(read, timeout, Workers(jobs))
    if len(accepted) < len(read) and not (leave_out and accepted):
        raise GridwrightError(
            f"no book was made: {len(read) - len(accepted)} of {len(read)} puzzles refused."
            + " Mend them, or add --leave-out." * bool(accepted)
        )
    with Progress("Setting"):
        book = book_of(accepted, front, layout)
    save(output, [book.pdf])
    for warning in book.warnings:
        say(f"warning: {warning}")
    say(f"{output}: {len(accepted):,} puzzle{'s' * (len(accepted) > 1)} on {book.pages:,} pages.")


def _accepted(read: list[SourcePuzzle], timeout: float | None, workers: Workers) -> list[Entry]:
    accepted = []
    with (
        Progress("Proving and grading", len(read)) as progress,
        closing(ordered_map(partial(prove_and_grade, timeout=timeout), read, workers)) as outcomes,
    ):
        for outcome in outcomes:
            if isinstance(outcome, PuzzleError):
                with progress.aside(for_error=True):
                    say(outcome)
            else:
                accepted.append(outcome)
            progress.advance()
    return accepted


def _name_of(source: str) -> str:
    # Unlike Path.exists, this says no to a puzzle that is too long to be a file name.
    if os.path.exists(source):  # noqa: PTH110
        return source
    return "stdin" if source == "-" else f"{source[:24]}…" if len(source) > 60 else source


def _text(path: Path | None) -> str:
    if path is None:
        return ""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(limits.TEXT_CHARACTERS.most + 1)
    except UnicodeDecodeError as error:
        raise GridwrightError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from error
