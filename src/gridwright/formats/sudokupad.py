"""SudokuPad's own JSON. Regions and killer cages are rules; the rest is only drawn."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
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
from gridwright.formats.drawn.colours import paint_of
from gridwright.formats.embedded import preferring_native
from gridwright.formats.fog import StatedFog, split_fog
from gridwright.formats.fpuzzles.constraints import FLAGS
from gridwright.formats.json_text import typed
from gridwright.formats.published import read_published
from gridwright.formats.stored_answers import answer_in
from gridwright.formats.sudokupad_board import Group, Tiling, is_line, tiling_among, walled_groups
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
    outline: Any = msgspec.field(default=None, name="outlineC")

    @property
    def is_hidden(self) -> bool:
        return bool(self.hidden) or self.style == "hidden"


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
    as_first: bool
    """Whether to read as the first release did, whose identities games are stored under."""
    houses: set[Group] = field(default_factory=set)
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
    return _from_full_keys(lengthened(data) if isinstance(data, dict) and "ce" in data else data)


@preferring_native
def _from_full_keys(data: Any) -> Puzzle:
    return read_published(_read, data)


def _read(data: Any, as_first: bool) -> Puzzle:
    data, fog = (data, StatedFog()) if as_first else split_fog(data)
    document: _Document = typed(data, _Document, "the SudokuPad JSON", strict=False)
    limits.RULES.enforce(len(document.cages) + len(document.regions))
    notes = {key: data.get(key) for key in _NOTES} | document.meta_data | document.metadata
    tiling = None if as_first else _tiling(document, data)
    board, origin = (tiling.board, tiling.origin) if tiling else _board(document)
    parts = _Parts(board, origin, notes, as_first)
    if board.rows != board.columns:
        parts.warnings.append(
            Note(f"The board is not square. It takes the digits 1 to {board.digits}.")
        )
    _read_houses(document, tiling, parts)
    for cage in document.cages:
        _read_cage(cage, parts)
    _read_switches(document, parts)
    _release_cages(parts, answer := _answer(document, parts))
    givens = _read_givens(document, parts)
    _read_drawings(data, parts)
    parts.rules += fog.rules(board, origin)
    parts.warnings += fog.notes
    parts.warnings += [
        drawings.drawn_warning(count, name) for name, count in (+parts.drawn).items()
    ]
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


def _grid(document: _Document) -> Board:
    rows, columns = len(document.cells), max(map(len, document.cells), default=0)
    validate_size(rows, columns)
    return Board(rows, columns, max(rows, columns))


def _listed(cells: _Cells | dict[str, Any]) -> Group:
    return tuple(cell for cell in cells if isinstance(cell, tuple))


def _tiling(document: _Document, data: dict[str, Any]) -> Tiling | None:
    """The regions may be stated, or be hidden cages, or be only drawn."""
    grid = _grid(document)
    hidden = [_listed(cage.cells) for cage in document.cages if cage.unique and cage.is_hidden]
    regions = [_listed(region) for region in document.regions]
    return (
        tiling_among(regions, grid)
        or tiling_among((group for group in regions if not is_line(group)), grid)
        or tiling_among((group for group in hidden if not is_line(group)), grid)
        or tiling_among(
            walled_groups(drawings.checked(chain(*_drawn(data, "lines", (0, 0)))), grid), grid
        )
    )


def _board(document: _Document) -> tuple[Board, Cell]:
    """Setters add a margin of cells for outside clues. The regions show the board within it."""
    grid = _grid(document)
    regions = [_listed(region) for region in document.regions]
    covered = {cell for region in regions for cell in region}
    size = max(map(len, regions), default=0)
    if covered and len(covered) == size * size:
        (top, left), (bottom, right) = min(covered), max(covered)
        if min(top, left) >= 0 and bottom - top == right - left == size - 1:
            limits.DIGITS.enforce(size)
            return Board(size, size, size), (top, left)
    limits.DIGITS.enforce(grid.digits)
    return grid, (0, 0)


def _read_houses(document: _Document, tiling: Tiling | None, parts: _Parts) -> None:
    board = parts.board
    stated = [cells for region in document.regions if (cells := parts.moved(region))]
    regions = [parts.moved(list(region)) for region in tiling.regions] if tiling else stated
    hidden = {parts.moved(cage.cells) for cage in document.cages if cage.unique and cage.is_hidden}
    lines = {*map(board.row, range(board.rows)), *map(board.column, range(board.columns))}
    if not parts.notes.get("norowcol") or (lines <= hidden and not parts.as_first):
        parts.rules += [Rows(), Columns()]
        parts.houses |= lines
    parts.rules += region_rules(board, [cells for cells in regions if parts.can_be_house(cells)])
    parts.houses.update(regions)
    for cells in stated:
        is_margin = tiling and not any(cell in board for cell in cells)
        if is_margin or cells == board.cells or (tiling and cells in parts.houses):
            continue
        if not parts.can_be_house(cells):
            parts.shapes += [Line(loop, closed=True, style="border") for loop in outlines(cells, 0)]
            parts.drawn["region"] += 1
        elif tiling:
            parts.rules.append(rules.Region(cells))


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
    stroke = None if parts.as_first else sudokupad_drawings.paint(cage.outline)
    is_hidden = cage.hidden if parts.as_first else cage.is_hidden
    is_house = cells in parts.houses and cage.sum in (None, sum(range(len(cells) + 1)))
    if is_hidden and is_house and not parts.as_first:
        return
    if stroke and not paint_of(stroke) and not is_hidden and not cage.unique:
        # With no outline to see, the cage only puts a label in a corner.
        parts.shapes += drawings.cage_drawing(cells, clue)[1:2] if clue else []
        parts.drawn["label"] += bool(clue)
        return
    total = cage.sum or (int(clue) if re.fullmatch("[0-9]{1,4}", clue) else None)
    is_killer = cage.style in (None, "", "killer") and not cage.hidden
    differ = cage.unique or (cage.unique is None and is_killer)
    if differ and parts.can_be_house(cells) and (total or not clue):
        if is_killer or total:
            parts.rules.append(rules.KillerCage(cells, total))
        elif not (is_line(cells) and Rows() in parts.rules):
            parts.rules.append(rules.ExtraRegion(cells))
    elif not is_hidden:
        parts.shapes += drawings.cage_drawing(cells, clue, stroke)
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


def _drawn(
    data: dict[str, Any], kind: str, origin: Cell, as_first: bool = False
) -> Iterator[list[Shape]]:
    """The shapes of each drawing in one list."""
    form = list[sudokupad_drawings.Drawing]
    items = typed(data.get(kind) or [], form, f"the list {kind!r}", strict=False)
    limits.DECORATIONS.enforce(len(items))
    points = 0
    for item in items:
        shapes = sudokupad_drawings.shapes_of(kind, item, origin, as_first)
        limits.DRAWN_POINTS.enforce(points := points + drawings.points_in(shapes))
        yield shapes


def _read_drawings(data: dict[str, Any], parts: _Parts) -> None:
    for kind in sudokupad_drawings.KINDS:
        for shapes in _drawn(data, kind, parts.origin, parts.as_first):
            parts.shapes += shapes
            parts.drawn[kind.removesuffix("s")] += bool(shapes)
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
