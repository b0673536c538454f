"""SudokuPad's own JSON. It states regions and cages as rules, and the rest only as drawings."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.notices import Note, Notice, Unenforced
from gridwright.core.outline import outlines
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Line, Shape, Text, centre
from gridwright.families import validate
from gridwright.families.sudoku import region_rules
from gridwright.formats import drawings, sudokupad_drawings
from gridwright.formats.drawn.colours import paint_of
from gridwright.formats.fog import StatedFog, split_fog
from gridwright.formats.fpuzzles.constraints import FLAGS
from gridwright.formats.json_text import typed
from gridwright.formats.published import read_published
from gridwright.formats.stated_digits import part_of_answer, with_stated_digits
from gridwright.formats.stored_answers import answer_in
from gridwright.formats.sudokupad_board import Tiling, is_line, tiling_of, untiled_board
from gridwright.formats.sudokupad_document import Cage, Cells, Document, Group
from gridwright.formats.sudokupad_text import decode_shortened, lengthened
from gridwright.formats.text import quoted
from gridwright.rules.houses import Columns, Rows

_NOTES = ("title", "author", "rules", "solution", "norowcol")
_SETTINGS = ("id", "cellSize", "settings", "videos", "duration", "source")
_KNOWN = {"cells", "regions", "cages", "metadata", "metaData", "global", *_NOTES, *_SETTINGS}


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

    def moved(self, cells: Cells | dict[str, Any]) -> tuple[Cell, ...]:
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
    is_shortened = isinstance(data, dict) and "ce" in data
    return read_published(_read, lengthened(data) if is_shortened else data)


def _read(data: Any, as_first: bool) -> Puzzle:
    data, fog = (data, StatedFog()) if as_first else split_fog(data)
    document: Document = typed(data, Document, "the SudokuPad JSON", strict=False)
    limits.RULES.enforce(len(document.cages) + len(document.regions))
    notes = {key: data.get(key) for key in _NOTES} | document.meta_data | document.metadata
    tiling = None if as_first else tiling_of(document, data)
    board, origin = (tiling.board, tiling.origin) if tiling else untiled_board(document)
    parts = _Parts(board, origin, notes, as_first)
    cages = [cage for cage in document.cages if not _takes_note(cage, parts)]
    solution = _solution(document, parts)
    if not as_first:
        parts.board = board = with_stated_digits(board, parts.note("rules"), solution)
    if board.rows != board.columns:
        digits = board.digits_in_words
        parts.warnings.append(Note(f"The board is not square. It takes the digits {digits}."))
    _read_houses(document, tiling, parts)
    for cage in cages:
        _read_cage(cage, parts)
    _read_switches(document, parts)
    answer = answer_in(solution, board)
    if as_first:
        _release_cages(parts, answer)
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
        answer=answer or (part_of_answer(solution, board) if fog.is_on else None),
        warnings=tuple(dict.fromkeys(parts.warnings)),
    )
    return validate(puzzle)


def _read_houses(document: Document, tiling: Tiling | None, parts: _Parts) -> None:
    board = parts.board
    stated = [cells for region in document.regions if (cells := parts.moved(region))]
    regions = [parts.moved(list(region)) for region in tiling.regions] if tiling else stated
    hidden = {parts.moved(list(group)) for group in document.hidden_groups}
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


def _takes_note(cage: Cage, parts: _Parts) -> bool:
    """Setters pass a title, rules or a solution as the clue of a cage."""
    if note := re.fullmatch(r"(?s)([A-Z]?[a-z]+): ?(.*)", cage.clue):
        key = note[1].lower()
        earlier = parts.note(key) + "\n" if key == "rules" and parts.note(key) else ""
        limits.TEXT_CHARACTERS.enforce(len(earlier))
        parts.notes[key] = earlier + note[2]
    return bool(note)


def _read_cage(cage: Cage, parts: _Parts) -> None:
    cells, clue = parts.moved(cage.cells), cage.clue
    if not cells:
        return
    stroke = None if parts.as_first else sudokupad_drawings.paint(cage.outline)
    is_hidden = cage.hidden if parts.as_first else cage.is_hidden
    is_house = cells in parts.houses and cage.sum in (None, sum(parts.board.values))
    if is_hidden and is_house and not parts.as_first:
        return
    if stroke and not paint_of(stroke) and not is_hidden and not cage.unique:
        # With no outline to see, the cage only puts a label in a corner.
        labels = [shape for shape in drawings.cage_drawing(cells, clue) if isinstance(shape, Text)]
        parts.shapes += [replace(label, style="mark") for label in labels]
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


def _read_switches(document: Document, parts: _Parts) -> None:
    known = {**FLAGS, "nonconsecutive": rules.NonConsecutive()}
    named = [name for name in document.switches if isinstance(name, str)]
    parts.rules += [rule for key, rule in known.items() if parts.notes.get(key) or key in named]
    for name in sorted(set(named) - known.keys()):
        parts.warnings.append(Unenforced(f"The unknown feature {quoted(name)} is not enforced."))


def _release_cages(parts: _Parts, answer: dict[Cell, int] | None) -> None:
    """The first release only drew the cages if the solution broke one."""
    cages = [rule for rule in parts.rules if isinstance(rule, rules.KillerCage)]
    if not answer or all(_keeps(cage, answer) for cage in cages):
        return
    parts.rules = [rule for rule in parts.rules if not isinstance(rule, rules.KillerCage)]
    for cage in cages:
        parts.shapes += drawings.cage_drawing(cage.cells, str(cage.total or ""))


def _keeps(cage: rules.KillerCage, answer: dict[Cell, int]) -> bool:
    digits = {answer[cell] for cell in cage.cells}
    return len(digits) == len(cage.cells) and cage.total in (None, sum(digits))


def _read_givens(document: Document, parts: _Parts) -> dict[Cell, int]:
    givens = {}
    for r, row in enumerate(document.cells):
        for c, square in enumerate(row):
            text = "" if square is None or square.value is None else str(square.value).strip()
            cell = r - parts.origin[0], c - parts.origin[1]
            # Beside digits that the words state, any other number is a sign of the setter's.
            is_digit = (
                text in map(str, parts.board.values)
                if parts.board.digit_set
                else re.fullmatch("[1-9][0-9]?", text)
            )
            if cell in parts.board and is_digit:
                givens[cell] = int(text)
            elif text:
                parts.shapes.append(Text(centre(cell), text, 0.6))
                parts.drawn["given symbol"] += 1
    return givens


def _read_drawings(data: dict[str, Any], parts: _Parts) -> None:
    for kind in sudokupad_drawings.KINDS:
        for shapes in sudokupad_drawings.shapes_in(data, kind, parts.origin, parts.as_first):
            parts.shapes += shapes
            parts.drawn[kind.removesuffix("s")] += bool(shapes)
    for key in data:
        if key not in _KNOWN and key not in sudokupad_drawings.KINDS and data[key]:
            parts.warnings.append(Unenforced(f"The unknown feature {quoted(key)} is not enforced."))


def _solution(document: Document, parts: _Parts) -> object:
    """As it is stored, but without the margin."""
    solution, width = parts.notes.get("solution"), len(document.cells[0])
    if isinstance(solution, str) and len(solution) == width * len(document.cells):
        top, left = parts.origin
        places = [(r + top) * width + c + left for r, c in parts.board.cells]
        solution = [solution[place] for place in places if place < len(solution)]
    return solution
