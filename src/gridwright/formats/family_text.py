"""The text format of a plug-in family: the family reads one puzzle, and this reads the file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from gridwright.core.errors import LimitError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families import validate
from gridwright.families.family import Family
from gridwright.formats.holding import refusal, refuse_rules, require_kind
from gridwright.formats.recognise import Head
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    attempt,
    is_comment,
    is_empty,
    separated,
    stray,
)

_TITLE_LINES = 2
# What a parser of a few lines raises on text that it did not foresee.
_MISREADINGS = (ValueError, LookupError)


def confidence(family: Family, head: Head) -> float:
    lines = [line.rstrip() for line in head.raw_lines if not (is_empty(line) or is_comment(line))]
    return max(_confidences(family, lines), default=0)


def _confidences(family: Family, lines: Sequence[str]) -> Iterator[float]:
    """Of the lines as they are, and then under a title."""
    for start in range(min(len(lines), _TITLE_LINES + 1)):
        try:
            yield family.confidence(lines[start:])
        except _MISREADINGS:
            yield 0


def read(family: Family, lines: Iterable[TextLine]) -> Reading:
    block = Block()
    for line in chain(lines, [TextLine(0, "")]):
        if is_comment(line.text):
            continue
        if not is_empty(line.text):
            block.add(line._replace(text=line.text.rstrip()))
        elif block.lines:
            _take_title(family, block)
            if block.lines:
                yield attempt(partial(_parse_block, family), block)
                block = Block()
    if block.heading:
        yield stray(block.heading[0])


def _take_title(family: Family, block: Block) -> None:
    """Only a family that can recognise its puzzles can tell a title from one."""
    if type(family).confidence is Family.confidence:
        return
    texts = [line.text for line in block.lines]
    is_title = len(texts) <= _TITLE_LINES and not block.heading
    claimed = (start for start, sure in enumerate(_confidences(family, texts)) if sure)
    start = next(claimed, len(texts) if is_title else 0)
    block.heading += block.lines[:start]
    del block.lines[:start]


def _parse_block(family: Family, block: Block) -> Puzzle:
    """A family counts a puzzle's own lines from 1, and a message counts the file's."""
    try:
        return _parse(family, [line.text for line in block.lines])
    except PuzzleError as error:
        numbers = {own: line.number for own, line in enumerate(block.lines, 1)}
        raise type(error)(error.cause, numbers.get(error.line or 1)) from None


def _validated(family: Family, puzzle: Puzzle, line_count: int) -> Puzzle:
    """Where the text has a line for each row, a cell at fault shows the line."""
    try:
        return validate(puzzle)
    except LimitError:
        raise
    except PuzzleError as error:
        board = puzzle.board
        wrong = (cell for cell, digit in puzzle.givens.items() if digit not in board.values)
        lacking = (cell for gap in family.gaps(puzzle) if gap.blocks for cell in gap.cells)
        cell = next(chain(wrong, lacking), None) if line_count == board.rows else None
        raise error.at(cell[0] + 1 if cell else None) from None


def _parse(family: Family, lines: Sequence[str]) -> Puzzle:
    try:
        return _validated(family, family.read(lines), len(lines))
    except PuzzleError:
        raise
    except _MISREADINGS as error:
        raise PuzzleError(f"this is no {family.title} puzzle: {str(error)[:100]}.") from None


def write(family: Family, puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return separated("\n".join(_lines(family, puzzle)) for puzzle in puzzles)


def _lines(family: Family, puzzle: Puzzle) -> list[str]:
    """The family need not say what its text cannot hold: reading it back shows that."""
    require_kind(family.name, puzzle, family.name)
    lines = list(family.write(puzzle))
    if family.has("read"):
        reread = replace(_parse(family, lines), decorations=puzzle.decorations)
        if reread.identity != puzzle.identity:
            kept = {rule.name for rule in reread.rules}
            refuse_rules(family.name, (rule for rule in puzzle.rules if rule.name not in kept))
            raise refusal(family.name, "this puzzle as it is")
    return lines
