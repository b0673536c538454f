"""gridwright convert"""

import os
from collections.abc import Iterator
from pathlib import Path

import typer

from gridwright import exports
from gridwright.bulk import Workers
from gridwright.cli import options
from gridwright.cli.batch import Readable, entries
from gridwright.cli.output import emit, say
from gridwright.cli.progress import Progress
from gridwright.core.errors import GridwrightError


def command(
    sources: options.Sources,
    to: options.To = None,
    output: options.Output = None,
    columns: options.Columns = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Write puzzles in another format, or as a data set with solutions and grades."""
    target = exports.target(to, output, columns or ())
    puzzles = Readable(entries(sources, format, rules))
    with Progress("Converting") as progress:
        blocks = exports.export(progress.over(puzzles), target, Workers(jobs, scheduler), say)
        if output and _is_among(output, sources):
            blocks = _all_or_nothing(blocks, puzzles, output)
        emit(progress.beside(blocks) if output is None else blocks, output)
    raise typer.Exit(puzzles.status)


def _is_among(output: Path, sources: list[str]) -> bool:
    return output.is_file() and any(map(output.samefile, filter(os.path.isfile, sources)))


def _all_or_nothing(blocks: Iterator[bytes], puzzles: Readable, source: Path) -> Iterator[bytes]:
    yield from blocks
    if puzzles.status:
        raise GridwrightError(
            f"{source} is unchanged, since it would lose what cannot be read. Name another file."
        )
