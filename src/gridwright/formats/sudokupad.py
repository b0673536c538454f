"""SudokuPad's own JSON. Regions and killer cages are rules; the rest is only drawn."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import msgspec

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.notices import Note, Notice, Unenforced
from gridwright.core.outline import outlines
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Line, Shape, Text, centre
from gridwright.families import validate
from gridwright.families.family import validate_size
from gridwright.families.sudoku import region_rules
from gridwright.formats import drawings, sudokupad_drawings
from gridwright.formats.embedded import preferring_native
from gridwright.formats.fpuzzles.constraints import FLAGS
from gridwright.formats.json_text import typed
from gridwright.formats.stored_answers import answer_in
from gridwright.formats.sudokupad_text import decode_shortened, lengthened
from gridwright.formats.text import quoted
from gridwright.rules.houses import Columns, Rows

_NOTES = ("title", "author", "rules", "solution", "norowcol")
_SETTINGS = ("id", "cellSize", "settings", "videos", "duration", "source")
_KNOWN = {"cells", "regions", "cages", "metadata", "metaData", "global", *_NOTES, *_SETTINGS}

# In the shortened form an empty list reads as `[{}]`.
_Cells = list[Cell | dict[str, Any]]


class _Square(msgspec.Struct):
    value: str | int | None = None


class _Cage(msgspec.Struct):
    cells: _Cells = []
    value: str | int | float | None = None
    sum: int | None = None
    unique: bool | None = None
    hidden: bool | None = None
    style: str | None = None


class _Document(msgspec.Struct):
    cells: list[list[_Square | None]]
    regions: list[_Cells | dict[str, Any]] = []
    cages: list[_Cage] = []
    metadata: dict[str, Any] = {}
    meta_data: dict[str, Any] = msgspec.field(default={}, name="metaData")
    switches: list[str | dict[str, Any]] = msgspec.field(default=[], name="global")


@dataclass
class _Parts:
    board: Board
    origin: Cell
    notes: dict[str, Any]
    rules: list[Rule] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)

    def moved(self, cells: _Cells | dict[str, Any]) -> tuple[Cell, ...]:
        top, left = self.origin
        limits.RULE_CELLS.enforce(len(cells))
        return tuple(sorted({(c[0] - top, c[1] - left) for c in cells if isinstance(c, tuple)}))

    def can_be_house(self, cells: tuple[Cell, ...]) -> bool:
        return len(cells) <= self.board.digits and all(cell in self.board for cell in cells)

    def note(self, name: str) -> str:
        value = self.notes.get(name) or ""
        return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def parse(text: str) -> Puzzle:
    return from_dict(decode_shortened(text))


def from_dict(data: Any) -> Puzzle:
    return _read(lengthened(data) if isinstance(data, dict) and "ce" in data else data)


@preferring_native
def _read(data: Any) -> Puzzle:
    document: _Document = typed(data, _Document, "the SudokuPad JSON", strict=False)
    limits.RULES.enforce(len(document.cages) + len(document.regions))
    notes = {key: data.get(key) for key in _NOTES} | document.meta_data | document.metadata
    parts = _Parts(*_board(document), notes)
    board = parts.board
    if board.rows != board.columns:
        parts.warnings.append(
            Note(f"The board is not square. It takes the digits 1 to {board.digits}.")
        )
    if not notes.get("norowcol"):
        parts.rules += [Rows(), Columns()]
    _read_regions(document, parts)
    for cage in document.cages:
        _read_cage(cage, parts)
    _read_switches(document, parts)
    _release_cages(parts, answer := _answer(document, parts))
    givens = _read_givens(document, parts)
    _read_drawings(data, parts)
    parts.warnings += [drawings.drawn_warning(count, name) for name, count in parts.drawn.items()]
    puzzle = Puzzle(
        "sudoku",
        board,
        tuple(dict.fromkeys(parts.rules)),
        givens,
        decorations=drawings.checked(parts.shapes),
        title=parts.note("title"),
        author=parts.note("author"),
        description=parts.note("rules"),
        answer=answer,
        warnings=tuple(dict.fromkeys(parts.warnings)),
    )
    return validate(puzzle)


def _board(document: _Document) -> tuple[Board, Cell]:
    """Setters add a margin of cells for outside clues. The regions show the board within it."""
    rows, columns = len(document.cells), max(map(len, document.cells), default=0)
    validate_size(rows, columns)
    regions = [[cell for cell in r if isinstance(cell, tuple)] for r in document.regions]
    covered = {cell for region in regions for cell in region}
    size = max(map(len, regions), default=0)
    if covered and len(covered) == size * size:
        (top, left), (bottom, right) = min(covered), max(covered)
        if min(top, left) >= 0 and bottom - top == right - left == size - 1:
            limits.DIGITS.enforce(size)
            return Board(size, size, size), (top, left)
    limits.DIGITS.enforce(max(rows, columns))
    return Board(rows, columns, max(rows, columns)), (0, 0)


def _read_regions(document: _Document, parts: _Parts) -> None:
    regions = [cells for region in document.regions if (cells := parts.moved(region))]
    parts.rules += region_rules(parts.board, [r for r in regions if parts.can_be_house(r)])
    for cells in regions:
        if not parts.can_be_house(cells) and cells != parts.board.cells:
            parts.shapes += [Line(loop, closed=True, style="border") for loop in outlines(cells, 0)]
            parts.drawn["region"] += 1


def _read_cage(cage: _Cage, parts: _Parts) -> None:
    clue = "" if cage.value is None else str(cage.value).strip()
    if note := re.fullmatch(r"(?s)([A-Z]?[a-z]+): ?(.*)", clue):
        key = note[1].lower()
        earlier = parts.note(key) + "\n" if key == "rules" and parts.note(key) else ""
        limits.TEXT_CHARACTERS.enforce(len(earlier))
        parts.notes[key] = earlier + note[2]
        return
    cells = parts.moved(cage.cells)
    if not cells:
        return
    total = cage.sum or (int(clue) if re.fullmatch("[0-9]{1,4}", clue) else None)
    is_killer = cage.style in (None, "", "killer") and not cage.hidden
    differ = cage.unique or (cage.unique is None and is_killer)
    if differ and parts.can_be_house(cells) and (total or not clue):
        is_line = 1 in map(len, map(set, zip(*cells, strict=True)))
        if is_killer or total:
            parts.rules.append(rules.KillerCage(cells, total))
        elif not (is_line and Rows() in parts.rules):
            parts.rules.append(rules.ExtraRegion(cells))
    elif not cage.hidden:
        parts.shapes += drawings.cage_drawing(cells, clue)
        parts.drawn["cage"] += 1
    elif total or differ:
        parts.warnings.append(Unenforced("A hidden cage that is no killer cage is not enforced."))


def _read_switches(document: _Document, parts: _Parts) -> None:
    known = {**FLAGS, "nonconsecutive": rules.NonConsecutive()}
    named = [name for name in document.switches if isinstance(name, str)]
    parts.rules += [rule for key, rule in known.items() if parts.notes.get(key) or key in named]
    for name in sorted(set(named) - known.keys()):
        parts.warnings.append(Unenforced(f"The unknown feature {quoted(name)} is not enforced."))


def _release_cages(parts: _Parts, answer: dict[Cell, int] | None) -> None:
    """Setters give cages other meanings in words. Their own solution shows when they have."""
    cages = [rule for rule in parts.rules if isinstance(rule, rules.KillerCage)]
    if not answer or all(_keeps(cage, answer) for cage in cages):
        return
    parts.rules = [rule for rule in parts.rules if not isinstance(rule, rules.KillerCage)]
    parts.warnings.append(
        Unenforced("The stored solution shows that the cages are no killer cages.")
    )
    for cage in cages:
        parts.shapes += drawings.cage_drawing(cage.cells, str(cage.total or ""))
        parts.drawn["cage"] += 1


def _keeps(cage: rules.KillerCage, answer: dict[Cell, int]) -> bool:
    digits = {answer[cell] for cell in cage.cells}
    return len(digits) == len(cage.cells) and cage.total in (None, sum(digits))


def _read_givens(document: _Document, parts: _Parts) -> dict[Cell, int]:
    givens = {}
    for r, row in enumerate(document.cells):
        for c, square in enumerate(row):
            text = "" if square is None or square.value is None else str(square.value).strip()
            cell = r - parts.origin[0], c - parts.origin[1]
            if cell in parts.board and re.fullmatch("[1-9][0-9]?", text):
                givens[cell] = int(text)
            elif text:
                parts.shapes.append(Text(centre(cell), text, 0.6))
                parts.drawn["given symbol"] += 1
    return givens


def _read_drawings(data: dict[str, Any], parts: _Parts) -> None:
    points = 0
    for kind in sudokupad_drawings.KINDS:
        form = list[sudokupad_drawings.Drawing]
        items = typed(data.get(kind) or [], form, f"the list {kind!r}", strict=False)
        limits.DECORATIONS.enforce(len(items))
        for item in items:
            shapes = list(sudokupad_drawings.shapes_of(kind, item, parts.origin))
            limits.DRAWN_POINTS.enforce(points := points + drawings.points_in(shapes))
            parts.shapes += shapes
            if shapes:
                parts.drawn[kind.removesuffix("s")] += 1
    for key in data:
        if key not in _KNOWN and key not in sudokupad_drawings.KINDS and data[key]:
            parts.warnings.append(Unenforced(f"The unknown feature {quoted(key)} is not enforced."))


def _answer(document: _Document, parts: _Parts) -> dict[Cell, int] | None:
    solution, width = parts.notes.get("solution"), len(document.cells[0])
    if isinstance(solution, str) and len(solution) == width * len(document.cells):
        top, left = parts.origin
        places = [(r + top) * width + c + left for r, c in parts.board.cells]
        solution = [solution[place] for place in places if place < len(solution)]
    return answer_in(solution, parts.board)
