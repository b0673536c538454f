"""gridwright draw"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Final

import typer

from gridwright import solver
from gridwright.cli import options
from gridwright.cli.batch import Entry, entries, warnings_of
from gridwright.cli.output import BAD_INPUT, DONE, UNSOLVED, emit, say
from gridwright.cli.progress import Progress
from gridwright.core import limits
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.draw import svg_of
from gridwright.families.solution import Solution
from gridwright.files import save
from gridwright.publish.sheet import Sheet, font_warning, pdf_of, png_of
from gridwright.rules.fog import without_fog
from gridwright.scan import is_picture, overlay
from gridwright.sources import open_source, read_source, read_whole

_WHERE = (
    "FILE.svg, .png, .pdf or .html, or a folder for a web site. A collection gives numbered "
    "SVG, PNG or HTML files, or one PDF with a page a puzzle."
)
_UNSOLVED = {"none": "has no solution", "timeout": "was not solved in time"}


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"
    PRINT = "print"


def command(
    source: options.Source,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help=_WHERE)],
    solution: Annotated[bool, typer.Option("--solution", help="Draw the solution too.")] = False,
    over: Annotated[
        bool, typer.Option("--overlay", help="Lay the solution over a screenshot or photo.")
    ] = False,
    theme: Annotated[Theme, typer.Option(help="print uses black ink only.")] = Theme.LIGHT,
    pixels: Annotated[
        int, typer.Option(min=16, max=8000, metavar="N", help="A PNG's longer side.")
    ] = 1200,
    bare: Annotated[
        bool, typer.Option("--bare", help="Leave the title, setter and rules off a PNG or PDF.")
    ] = False,
    clear: Annotated[bool, typer.Option("--clear", help="Show what fog hides.")] = False,
    timeout: options.Timeout = None,
    format: options.Format = None,
    rules: options.Rules = None,
) -> None:
    """Draw puzzles as pictures, or as pages that play offline."""
    suffix = ".svg" if str(output) == "-" else "" if output.is_dir() else output.suffix.lower()
    if suffix not in (".svg", ".png", ".pdf", ".html", ""):
        raise GridwrightError(f"{output}: end the name in .svg, .png, .pdf or .html.")
    drawing = _Drawing(solution or over, theme, timeout, clear)
    if over:
        _overlay(drawing, source, output, rules or [])
    elif suffix in (".html", "") and solution:
        raise GridwrightError("a page is for playing. Draw --solution as .svg, .png or .pdf.")
    elif not suffix:
        _site(drawing, entries([source], format, rules), output)
    else:
        _files(drawing, entries([source], format, rules), output, suffix, pixels, bare)
    raise typer.Exit(drawing.status)


class _Drawing:
    """Says what goes wrong with each puzzle, and keeps the exit status."""

    def __init__(self, solved: bool, theme: Theme, timeout: float | None, clear: bool) -> None:
        self.solved, self.theme, self.timeout, self.clear = solved, theme, timeout, clear
        self.status = DONE

    def fail(self, message: object, status: int) -> None:
        say(message)
        self.status = max(self.status, status)

    def solution(self, puzzle: Puzzle, name: str) -> Solution | None:
        result = solver.solve(puzzle, timeout=self.timeout)
        if result.solution is None:
            self.fail(f"{name} {_UNSOLVED[result.status]}.", UNSOLVED)
        elif result.status == "multiple":
            say(f"warning: {name} has several solutions, and one of them is drawn.")
        return result.solution

    def sheet(self, puzzle: Puzzle, name: str) -> Sheet | None:
        if not self.solved:
            return Sheet(puzzle)
        found = self.solution(puzzle, name)
        return Sheet(puzzle, found.grid) if found else None

    def each(self, puzzles: Iterable[Entry]) -> Iterator[tuple[int | None, Puzzle]]:
        """Puzzles with their place in the source, which a lone one does not need."""
        rest = iter(puzzles)
        head = list(islice(rest, 2))
        with Progress("Drawing") as progress:
            for number, entry in enumerate(chain(head, rest), 1):
                if isinstance(entry, PuzzleError):
                    self.fail(entry, BAD_INPUT)
                    continue
                for warning in warnings_of(entry):
                    say(warning)
                yield number if len(head) > 1 else None, without_fog(entry) if self.clear else entry
                progress.advance()


def _files(
    drawing: _Drawing, puzzles: Iterable[Entry], output: Path, suffix: str, pixels: int, bare: bool
) -> None:
    pages = []
    theme: Final = drawing.theme.value
    for number, puzzle in drawing.each(puzzles):
        path = output.with_stem(f"{output.stem}-{number:04}") if number else output
        if str(output) == "-" and number:
            raise GridwrightError("standard output takes one picture. Name a file with -o.")
        if suffix == ".html":
            from gridwright.publish.standalone import page_of

            save(path, [page_of(puzzle).encode()])
        elif sheet := drawing.sheet(puzzle, f"puzzle {number}" if number else "the puzzle"):
            if suffix != ".svg" and (warning := font_warning(sheet, bare)):
                say(f"warning: {f'puzzle {number}: ' if number else ''}{warning}")
            if suffix == ".pdf":
                pages.append(sheet)
                limits.BOOK_PUZZLES.enforce(len(pages))
            elif suffix == ".png":
                emit([png_of(sheet, theme, pixels, bare)], path)
            else:
                emit([svg_of(*sheet, theme=theme).encode()], path)
    if pages:
        save(output, [pdf_of(pages, theme, bare)])


def _site(drawing: _Drawing, puzzles: Iterable[Entry], folder: Path) -> None:
    from gridwright.publish.standalone import site_of

    readable = [puzzle for _, puzzle in drawing.each(puzzles)]
    for name, content in site_of(readable) if readable else ():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        save(folder / name, [content.encode()])


def _overlay(drawing: _Drawing, source: str, output: Path, rules: list[str]) -> None:
    with open_source(source) as (stream, _):
        picture = read_whole(stream)
    if not is_picture(picture) or output.suffix.lower() != ".png":
        raise GridwrightError("--overlay takes a screenshot or photo, and writes a .png file.")
    for _, puzzle in drawing.each(read_source(picture, rules=rules)):
        if found := drawing.solution(puzzle, "the puzzle"):
            save(output, [overlay(picture, found)])
