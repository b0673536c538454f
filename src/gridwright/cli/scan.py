from typing import Annotated

import typer

from gridwright.cli.batch import Report, json_failure, print_reports, text_failure
from gridwright.cli.options import Json
from gridwright.cli.output import json_line
from gridwright.cli.progress import Progress
from gridwright.core.errors import PuzzleError
from gridwright.scan import scan
from gridwright.sources import open_source, read_whole

Pictures = Annotated[
    list[str],
    typer.Argument(
        metavar="PICTURE...",
        help="A file, - for standard input, or an address.",
        show_default=False,
    ),
]


def command(pictures: Pictures, as_json: Json = False) -> None:
    """Read a Sudoku from a photo or a screenshot, or a LYNE level from a screenshot.

    Prints one line a picture. Doubtful cells are named on standard error.
    """
    with Progress("Reading", len(pictures)) as progress:
        reports = (_report(picture, as_json) for picture in pictures)
        raise typer.Exit(print_reports(reports, progress))


def _report(picture: str, as_json: bool) -> Report:
    try:
        with open_source(picture) as (stream, name):
            if name is None:
                raise PuzzleError("No such file or directory.")
            reading = scan(read_whole(stream))
    except PuzzleError as error:
        return (json_failure if as_json else text_failure)(error.at(source=picture[:200]))
    if as_json:
        return Report(json_line(reading.to_json()))
    return Report(reading.text, messages=[f"{name}: warning: {text}" for text in reading.warnings])
