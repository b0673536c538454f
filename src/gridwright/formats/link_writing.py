"""Puzzles as links to f-puzzles and SudokuPad."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from gridwright import rules
from gridwright.core import limits
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import OutsideRule
from gridwright.formats import lzstring, sudokupad_writing
from gridwright.formats.fpuzzles import drawing, writing
from gridwright.formats.json_text import encode
from gridwright.formats.links import SUDOKUPAD

# The rules that SudokuPad shows as our sentences describe them, when f-puzzles JSON states them.
_SHOWN = {
    *(rules.Rows, rules.Columns, rules.Boxes, rules.Region, rules.Diagonal, rules.DisjointGroups),
    *(rules.AntiKnight, rules.AntiKing, rules.Odd, rules.Even, rules.Minimum, rules.Maximum),
    *(rules.KillerCage, rules.Thermometer, rules.Arrow, rules.BetweenLine, rules.Quadruple),
    *(rules.WhiteDot, rules.BlackDot, rules.XV, rules.LittleKiller, rules.Sandwich),
    *writing.NEGATIVES,
}


def write_fpuzzles(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    for puzzle in puzzles:
        document = writing.to_dict(puzzle, "fpuzzles-link")
        drawing.require_in_reach("fpuzzles-link", puzzle.decorations)
        yield _link("https://f-puzzles.com/?load=", document)


def write_sudokupad(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return map(_sudokupad_link, puzzles)


def _sudokupad_link(puzzle: Puzzle) -> str:
    """The f-puzzles form where it shows everything, since more programs can read that."""
    if _shows_as_fpuzzles(puzzle):
        with suppress(PuzzleError):
            document = writing.to_dict(puzzle, "sudokupad", always_rules=True)
            return _link(f"{SUDOKUPAD}/fpuzzles", document)
    return _link(f"{SUDOKUPAD}/scl", sudokupad_writing.to_dict(puzzle))


def _shows_as_fpuzzles(puzzle: Puzzle) -> bool:
    spots = [rule.clue for rule in puzzle.rules if isinstance(rule, OutsideRule)]
    caged = [cell for cage in puzzle.rules_of(rules.KillerCage) for cell in cage.cells]
    return (
        _SHOWN.issuperset(map(type, puzzle.rules))
        # It would draw these on top of each other.
        and all(len(set(cells)) == len(cells) for cells in (spots, caged))
        and all(drawing.shaded_cell(shape, puzzle.board) for shape in puzzle.decorations)
    )


def _link(start: str, document: dict[str, Any]) -> str:
    text = encode(document)
    limits.LINK_CHARACTERS.enforce(len(text))
    return f"{start}{quote(lzstring.compress(text), safe='')}\n"
