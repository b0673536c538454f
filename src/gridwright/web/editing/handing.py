"""A finished puzzle as a file or a link."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gridwright import exports, families, formats, solver
from gridwright.bulk import Workers
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.draw import svg_of
from gridwright.publish.standalone import page_of

_LINKS = ("sudokupad", "fpuzzles-link", "puzzlink")
_NATIVE = ("json", "jsonl", "csv")
# SudokuPad and f-puzzles check a finished grid against the solution that the puzzle carries.
_CHECKING = ("sudokupad", "fpuzzles-link", "fpuzzles")
_SOLVING_SECONDS = 2


def _png(puzzle: Puzzle) -> bytes:
    from gridwright.draw.raster import png_of

    return png_of(svg_of(puzzle))


def _pdf(puzzle: Puzzle) -> bytes:
    from gridwright.draw.raster import pdf_of

    return pdf_of([svg_of(puzzle)])


_DRAWN: dict[str, Callable[[Puzzle], bytes]] = {
    "html": lambda puzzle: page_of(puzzle).encode(),
    "svg": lambda puzzle: svg_of(puzzle).encode(),
    "png": _png,
    "pdf": _pdf,
}


def written(puzzle: Puzzle, format: str) -> bytes:
    if format in _DRAWN:
        return _DRAWN[format](puzzle)
    target = exports.target(format, None)
    return _export(_for_checking(puzzle) if target.format in _CHECKING else puzzle, target)


def offers(puzzle: Puzzle) -> Iterator[dict[str, object]]:
    """Each format that can hold the puzzle, with what it leaves out. A link comes ready made."""
    checked = _for_checking(puzzle) if puzzle.kind == "sudoku" else puzzle
    for name, format in formats.FORMATS.items():
        try:
            content = _export(checked if name in _CHECKING else puzzle, exports.target(name, None))
        except GridwrightError:
            continue
        lost = {
            "the drawings": puzzle.decorations and not format.keeps_drawings,
            "what is not enforced": puzzle.warnings and name not in (*_NATIVE, *_CHECKING),
        }
        yield {
            "name": name,
            "summary": format.summary,
            "suffix": format.suffixes[0],
            "loses": [what for what, is_lost in lost.items() if is_lost],
            "link": content.decode().strip() if name in _LINKS else None,
        }
    for name in exports.PROGRAMS:
        summary = f"an integer program in {name.upper()} format"
        yield {"name": name, "summary": summary, "suffix": f".{name}", "loses": [], "link": None}


def _export(puzzle: Puzzle, target: exports.Target) -> bytes:
    return b"".join(exports.export([puzzle], target, Workers(1), lambda warning: None))


def _for_checking(puzzle: Puzzle) -> Puzzle:
    """With its one solution, or else with the setter's answer and own rules in the description."""
    if puzzle.warnings:
        words = puzzle.description or " ".join(families.sentences(puzzle))
        digits = {**(puzzle.answer or {}), **puzzle.givens}
        whole = digits if len(digits) == len(puzzle.board.cells) else None
        return replace(puzzle, description="\n".join((words, *puzzle.warnings)), answer=whole)
    result = solver.solve(puzzle, backend="kernel", timeout=_SOLVING_SECONDS)
    if result.status != "unique" or result.solution is None:
        return puzzle
    grid = result.solution.grid
    return replace(puzzle, answer={cell: grid[cell] for cell in puzzle.board.cells})
