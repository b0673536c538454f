"""A puzzle from SudokuMaker's JSON. Whatever does not become a rule is named in a warning."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import msgspec

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Grid
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import restored
from gridwright.formats.assembly import Assembly, board_of
from gridwright.formats.json_text import typed
from gridwright.formats.sudokumaker.constraints import READERS, NotHeldError
from gridwright.formats.sudokumaker.cosmetics import drawings_in
from gridwright.formats.sudokumaker.elements import Element, Kind
from gridwright.formats.sudokumaker.fog import fog_of
from gridwright.formats.text import quoted
from gridwright.formats.words import understood

_KINDS = {kind.value: kind.name.lower().replace("_", " ") for kind in Kind}
_DRAWN = (Kind.DRAWN_LINE, Kind.DRAWN_CAGE, Kind.DRAWN_SYMBOL)
_FOG = (Kind.FOG_LIGHTS, Kind.FOG_TRIGGERS)


class _Square(msgspec.Struct):
    value: int | None = None
    given: bool | None = None


class _Document(msgspec.Struct, rename="camel"):
    cells: list[_Square | None]
    constraints: list[dict[str, Any]]
    name: str | None = None
    author: str | None = None
    comment: str | None = None
    type: str = "sudoku"
    size: int = 9
    width: int = 9
    height: int = 9
    min_digit: int = 1
    max_digit: int | None = None


def from_dict(data: Any) -> Puzzle:
    outer = typed(data, dict[str, Any], "the SudokuMaker JSON")
    stated = outer.get("puzzle") or outer.get("sudoku")
    document: _Document = typed(stated, _Document, "the SudokuMaker puzzle", strict=False)
    limits.RULES.enforce(len(document.constraints))
    assembly = Assembly(board := _board(document))
    if document.type != "custom":
        assembly.add([rules.Rows(), rules.Columns()])
    elements = []
    for number, entry in enumerate(document.constraints, 1):
        if not entry.get("disabled"):
            with _blaming(number):
                elements.append(element := _element(entry))
                _read_element(element, assembly)
    _read_negatives(elements, assembly)
    if fog := [element for element in elements if element.type in _FOG]:
        assembly.add([fog_of(fog, board)])
    squares = list(zip(board.cells, document.cells, strict=False))
    values = {cell: s.value for cell, s in squares if s and s.value in board.values}
    assembly.givens = {c: s.value for c, s in squares if s and s.given and s.value is not None}
    is_solved = len(values) == len(board.cells) > len(assembly.givens)
    puzzle = assembly.puzzle(
        title=document.name or "",
        author=document.author or "",
        description=document.comment or "",
        answer={c: v for c, v in values.items() if v is not None} if is_solved else None,
    )
    return _with_declared(understood(puzzle, declares_cages=True), puzzle)


def _with_declared(read: Puzzle, declared: Puzzle) -> Puzzle:
    """Strange words put a drawn clue in doubt, but not a constraint that the setter chose."""
    if any(rule.changes_values for rule in read.rules):
        return read
    kept = set(read.rules)
    answer: Grid = dict((declared.answer or {}).items())
    lost = (rule for rule in declared.rules if rule not in kept)
    back = [rule for rule in lost if not rule.broken(answer, declared)]
    if not back:
        return read
    read = restored(read, back)
    shown = set(read.decorations)
    readings = (
        replace(each, drawings=tuple(shape for shape in each.drawings if shape in shown))
        for each in read.readings
    )
    return replace(read, readings=tuple(readings))


def _board(document: _Document) -> Board:
    if document.type == "custom":
        rows, columns, lowest = document.height, document.width, document.min_digit
        board = board_of(rows, columns, lowest, document.max_digit or 9)
    else:
        board = board_of(document.size, document.size, 1, document.size)
    if len(document.cells) > len(board.cells):
        size = f"{board.rows}×{board.columns}"
        raise PuzzleError(f"the puzzle lists {len(document.cells)} cells for a {size} board.")
    return board


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise type(error)(f"constraint {number}: {error.cause}") from None


def _element(entry: dict[str, Any]) -> Element:
    """A kind that is not known may use the same keys in other ways."""
    if not isinstance(kind := entry.get("type"), int) or kind not in _KINDS:
        entry = {"type": kind, "name": entry.get("name")}
    element: Element = typed(entry, Element, "it", strict=False)
    return element


def _read_element(element: Element, assembly: Assembly) -> None:
    if element.type in _FOG:
        return
    if element.type not in _DRAWN:
        try:
            if element.type not in READERS:
                raise NotHeldError
            assembly.add(READERS[element.type](element, assembly.board))
            return
        except NotHeldError:
            kind = _KINDS.get(element.type, f"unknown (type {quoted(element.type)})")
            name = element.name or element.definition.get("name")
            assembly.leave(f"The {kind} constraint" + (f" {quoted(name)}" if name else ""))
    for kind, shapes in drawings_in(element, assembly.board):
        assembly.draw(kind, shapes)


def _read_negatives(elements: list[Element], assembly: Assembly) -> None:
    """Ours give way to a dot of either colour, which there is a setting of each colour."""
    gaps, ratios, totals = (
        sorted({number for e in elements if e.type == kind for number in e.negative})
        for kind in (Kind.DIFFERENCE, Kind.RATIO, Kind.XV)
    )
    for element in (element for element in elements if element.clues):
        if element.type == Kind.RATIO and gaps and not element.override_negative_differences:
            assembly.leave("Under a black dot, the negative constraint of the white dots")
        if element.type == Kind.DIFFERENCE and ratios and not element.override_negative_ratios:
            assembly.leave("Under a white dot, the negative constraint of the black dots")
    if (gaps, ratios) == ([1], [2]):
        assembly.add([rules.NegativeKropki()])
    else:
        assembly.add([*map(rules.NegativeDifference, gaps), *map(rules.NegativeRatio, ratios)])
    if totals == [5, 10]:
        assembly.add([rules.NegativeXV()])
    elif totals and not any(isinstance(rule, rules.XV) for rule in assembly.rules):
        assembly.add([rules.ForbiddenPairs("sum", tuple(totals), "side")])
    elif totals:
        assembly.leave(f"That unmarked neighbours do not add up to {quoted(totals[0])}")
