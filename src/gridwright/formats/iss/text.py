"""Files in the notation, where one puzzle may take many lines."""

import re
from collections.abc import Iterable
from dataclasses import replace

from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.formats import sudoku_grid
from gridwright.formats.iss.reading import from_lines, parse
from gridwright.formats.recognise import is_iss
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    attempt,
    has_words,
    is_comment,
    is_empty,
    one_a_line,
    stray,
)
from gridwright.rules.cells import GivenCandidates

_GRID_ROW = r'[\d.\s|+,;"_-]+|[A-P.0]{16,}'


def read(lines: Iterable[TextLine]) -> Reading:
    """All is one puzzle, as in that program, until a title or a second `.Shape` begins a line."""
    block, has_shape = Block(), False
    for line in lines:
        text = line.text.strip(' \t\xa0",;')
        if is_empty(text) or is_comment(text):
            continue
        is_title = _is_title(text, may_continue=bool(block.lines))
        if block.lines and (is_title or (has_shape and text.lower().startswith(".shape"))):
            yield attempt(_parse_block, block)
            block, has_shape = Block(), False
        has_shape = has_shape or ".shape" in text.lower()
        block.add(line, heading=is_title)
    if block.lines or block.heading:
        yield attempt(_parse_block, block)


def read_lines(lines: Iterable[TextLine]) -> Reading:
    return one_a_line(lines, parse, lambda text: has_words(text) and not text.startswith("."))


def _is_title(text: str, *, may_continue: bool) -> bool:
    if text.startswith(".") or "~" in text or re.fullmatch(_GRID_ROW, text):
        return False
    return not may_continue or " " in text


def _parse_block(block: Block) -> Puzzle:
    rows: list[TextLine] = []
    stated: list[TextLine] = []
    for line in block.lines:
        text = line.text.strip()
        is_row = re.fullmatch(_GRID_ROW, text) and not is_iss(text)
        # The end of a wrapped constraint may be all digits too.
        is_wrapped = stated and stated[-1].number == line.number - 1
        (rows if is_row and not is_wrapped else stated).append(line)
    puzzle = from_lines(stated, _grid(rows) if rows else None)
    if len(stated) > 1 and all(line.text.count(".") > 1 for line in stated):
        note = Note(f"The {len(stated)} lines are read as one puzzle, not as the iss-lines format.")
        return replace(puzzle, warnings=(*puzzle.warnings, note))
    return puzzle


def _grid(rows: list[TextLine]) -> Puzzle:
    first, *others = list(sudoku_grid.read(rows)) or [stray(rows[0])]
    if isinstance(first, PuzzleError):
        raise first
    if others or first.rules_of(GivenCandidates):
        raise PuzzleError("only one grid of givens can stand beside constraints.", rows[-1].number)
    return first
