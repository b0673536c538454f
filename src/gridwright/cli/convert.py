"""gridwright convert"""

import typer

from gridwright import exports
from gridwright.bulk import Workers
from gridwright.cli import options
from gridwright.cli.batch import Readable, entries
from gridwright.cli.output import emit, say
from gridwright.cli.progress import Progress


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
        emit(progress.beside(blocks) if output is None else blocks, output)
    raise typer.Exit(puzzles.status)
