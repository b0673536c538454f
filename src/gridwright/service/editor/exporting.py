"""A finished draft as a puzzle, a file or a link. The writers are imported on first use."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct

from gridwright import families, formats
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.draw import svg_of
from gridwright.formats import native
from gridwright.service.editor.draft import read_draft
from gridwright.service.request import Context, File, Native, Request

_LINKS = ("sudokupad", "fpuzzles-link", "puzzlink")
_NATIVE = ("json", "jsonl", "csv")
# SudokuPad and f-puzzles check a finished grid against the solution that the puzzle carries.
_WITH_SOLUTION = ("sudokupad", "fpuzzles-link", "fpuzzles")
_SOLVING_SECONDS = 2


class FinishDraft(Request):
    draft: Native

    def run(self, context: Context) -> Native:
        return native.to_dict(read_draft(self.draft).finished())


class Export(Struct):
    """A format that can hold the puzzle, with what it leaves out. A link comes ready made."""

    name: str
    summary: str
    suffix: str
    loses: list[str]
    link: str | None


class ListExports(Request):
    draft: Native

    def run(self, context: Context) -> list[Export]:
        from gridwright.exports import PROGRAMS

        programs = [
            Export(name, f"an integer program in {name.upper()} format", f".{name}", [], None)
            for name in PROGRAMS
        ]
        return [*_formats_for(read_draft(self.draft).finished(), context), *programs]


class ExportDraft(Request):
    """html, svg, png, pdf, or the name of a format."""

    format: str
    draft: Native

    def run(self, context: Context) -> File:
        from gridwright import exports
        from gridwright.draw.raster import pdf_of, png_of
        from gridwright.publish.standalone import page_of

        puzzle = read_draft(self.draft).finished()
        match self.format:
            case "html":
                return File(page_of(puzzle).encode())
            case "svg":
                return File(svg_of(puzzle).encode())
            case "png":
                return File(png_of(svg_of(puzzle)))
            case "pdf":
                return File(pdf_of([svg_of(puzzle)]))
        if exports.target(self.format, None).format in _WITH_SOLUTION:
            puzzle = _with_solution(puzzle, context)
        return File(_written(puzzle, self.format))


def _formats_for(puzzle: Puzzle, context: Context) -> Iterator[Export]:
    solved = None
    for name, format in formats.all_formats().items():
        try:
            content = _written(puzzle, name)
        except GridwrightError:
            continue
        if name in _LINKS and name in _WITH_SOLUTION:
            solved = solved or _with_solution(puzzle, context)
            content = _written(solved, name)
        lost = {
            "the drawings": puzzle.decorations and not format.keeps_drawings,
            "what is not enforced": puzzle.unenforced and name not in (*_NATIVE, *_WITH_SOLUTION),
        }
        loses = [what for what, is_lost in lost.items() if is_lost]
        link = content.decode().strip() if name in _LINKS else None
        yield Export(name, format.summary, format.suffixes[0], loses, link)


def _written(puzzle: Puzzle, format: str) -> bytes:
    from gridwright import exports
    from gridwright.bulk import Workers

    target = exports.target(format, None)
    return b"".join(exports.export([puzzle], target, Workers(1), lambda warning: None))


def _with_solution(puzzle: Puzzle, context: Context) -> Puzzle:
    """With its one solution, or else with the setter's answer and own rules in the description."""
    from gridwright.solver import solve

    if puzzle.unenforced:
        words = puzzle.description or " ".join(families.sentences(puzzle))
        digits = {**(puzzle.answer or {}), **puzzle.givens}
        whole = digits if len(digits) == len(puzzle.board.cells) else None
        return replace(puzzle, description="\n".join((words, *puzzle.unenforced)), answer=whole)
    result = solve(puzzle, backend="kernel", timeout=_SOLVING_SECONDS, stop=context.deadline.stop)
    if result.status != "unique" or result.solution is None:
        return puzzle
    grid = result.solution.grid
    return replace(puzzle, answer={cell: grid[cell] for cell in puzzle.board.cells if cell in grid})
