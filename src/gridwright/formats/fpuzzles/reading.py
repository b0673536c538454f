"""A puzzle from f-puzzles JSON. Whatever does not become a rule is named in a warning."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Notice, Unenforced, unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape, centre
from gridwright.families.sudoku import square_board, sudoku
from gridwright.formats import drawings
from gridwright.formats.fog import StatedFog, split_fog
from gridwright.formats.fpuzzles import cosmetics
from gridwright.formats.fpuzzles.cells import Entry, point_named
from gridwright.formats.fpuzzles.constraints import CONSTRAINTS, FLAGS, NotARuleError
from gridwright.formats.json_text import typed
from gridwright.formats.published import read_published
from gridwright.formats.stated_digits import part_of_answer, with_stated_digits
from gridwright.formats.stored_answers import answer_in
from gridwright.formats.text import quoted
from gridwright.rules.houses import box_shape

_READ_APART = {"size", "grid", "title", "author", "ruleset", "solution", "negative"}
_SWITCHES = {*FLAGS, "diagonal+", "diagonal-", "nonconsecutive"}
_SETTINGS = {"highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage", "id"}
_PROGRESS = {"centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "highlightArray"}
_CELL_KEYS = {"value", "given", "region", "givenPencilMarks", "c", "cArray", "parity", *_PROGRESS}


class _Frame(msgspec.Struct):
    size: int
    grid: list[list[dict[str, Any] | None]]
    title: str | int | None = None
    author: str | int | None = None
    ruleset: str | None = None
    negative: list[str] | None = None


class _Square(msgspec.Struct, rename="camel"):
    value: int | None = None
    given: bool | None = None
    region: int | msgspec.UnsetType | None = msgspec.UNSET
    given_pencil_marks: list[int] | None = None
    parity: str | None = None


@dataclass
class _Parts:
    board: Board
    givens: dict[Cell, int] = field(default_factory=dict)
    regions: dict[int, list[Cell]] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    drawn: Counter[str] = field(default_factory=Counter)


def from_dict(data: Any) -> Puzzle:
    return read_published(_read, data, declares_cages=True)


def _read(data: Any, as_first: bool) -> Puzzle:
    data, fog = (data, StatedFog()) if as_first else split_fog(data)
    frame: _Frame = typed(data, _Frame, "the f-puzzles JSON", strict=False)
    limits.DIGITS.enforce(frame.size)
    parts = _Parts(square_board(frame.size))
    if not as_first:
        parts.board = with_stated_digits(parts.board, frame.ruleset or "", data.get("solution"))
    _read_grid(frame, parts)
    for key in data:
        if key in CONSTRAINTS:
            _read_constraints(key, _entries(data, key), parts)
    parts.rules += _switches(data)
    parts.rules += _negatives(_is_on(data, "nonconsecutive"), frame.negative or [], parts)
    _read_drawings(data, parts)
    parts.rules += fog.rules(parts.board)
    parts.warnings += fog.notes
    parts.warnings += [drawings.drawn_warning(count, kind) for kind, count in parts.drawn.items()]
    # The first release wrote a rule in words as a line of the ruleset, and nowhere else.
    parts.warnings += [r for r in unenforced((frame.ruleset or "").splitlines()) if r.words]
    rows = [list(parts.board.row(row)) for row in range(frame.size)]
    has_regions = sorted(parts.regions.values()) not in ([], rows)
    solution = data.get("solution") or parts.notes.get("solution")
    return sudoku(
        frame.size,
        parts.givens,
        dict.fromkeys(parts.rules),
        regions=parts.regions.values() if has_regions else None,
        boxes=False,
        digits=parts.board.values,
        decorations=drawings.checked(parts.shapes),
        title=str(frame.title or parts.notes.get("title", "")),
        author=str(frame.author or parts.notes.get("author", "")),
        description=frame.ruleset or parts.notes.get("rules", ""),
        answer=answer_in(solution, parts.board)
        or (part_of_answer(solution, parts.board) if fog.is_on else None),
        warnings=tuple(dict.fromkeys(parts.warnings)),
    )


def usual_region(cell: Cell, size: int) -> int:
    """A board with no boxes has its rows for regions."""
    height, width = box_shape(size) or (1, size)
    return cell[0] // height * height + cell[1] // width


def _read_grid(frame: _Frame, parts: _Parts) -> None:
    if len(frame.grid) != frame.size or any(len(row) != frame.size for row in frame.grid):
        raise PuzzleError(
            f'"grid" must be {frame.size} rows of {frame.size} cells, as "size" says.'
        )
    for cell in parts.board.cells:
        stated = {k: v for k, v in (frame.grid[cell[0]][cell[1]] or {}).items() if v != ""}
        square: _Square = typed(stated, _Square, f"the cell {name_of(cell)}", strict=False)
        if square.given and square.value is not None and (square.value or 0 in parts.board.values):
            parts.givens[cell] = square.value
        region = usual_region(cell, frame.size) if square.region is msgspec.UNSET else square.region
        if region is not None:
            parts.regions.setdefault(region, []).append(cell)
        if square.given_pencil_marks:
            digits = tuple(sorted(set(square.given_pencil_marks)))
            parts.rules.append(rules.GivenCandidates(cell, digits))
        if parity := {"odd": rules.Odd, "even": rules.Even}.get((square.parity or "").lower()):
            parts.rules.append(parity(cell))
        elif square.parity and square.parity.lower() != "none":
            parts.warnings.append(
                Unenforced(f"The unknown parity {quoted(square.parity)} is not enforced.")
            )
        paints = stated.get("cArray")
        paint = stated.get("c") or (paints[0] if paints and isinstance(paints, list) else None)
        if shade := cosmetics.shading(cell, paint):
            parts.shapes.append(shade)
            parts.drawn["cell colour"] += 1
        for key in sorted(key for key in stated.keys() - _CELL_KEYS if stated[key]):
            parts.warnings.append(
                Unenforced(f"The unknown cell property {quoted(key)} is not enforced.")
            )


def _entries(data: dict[str, Any], key: str) -> list[Entry]:
    entries: list[Entry] = typed(data[key] or [], list[Entry], f"the list {key!r}", strict=False)
    limits.RULES.enforce(len(entries))
    return entries


def _read_constraints(key: str, entries: list[Entry], parts: _Parts) -> None:
    for number, entry in enumerate(entries, 1):
        if key == "killercage" and _takes_note(entry, parts):
            continue
        try:
            for rule in CONSTRAINTS[key].read(entry, parts.board):
                parts.rules.append(rule)
        except NotARuleError:
            parts.shapes += cosmetics.plain_shapes(entry)
            where = f" at {entry.names[0].strip().lower()}" if entry.names else ""
            lack = f"has the clue {quoted(entry.text)}" if entry.text else "is incomplete"
            parts.warnings.append(
                Unenforced(f"The {key}{where} {lack}, which is drawn and not enforced.")
            )
        except PuzzleError as error:
            raise type(error)(f"{key} {number}: {error.cause}") from None
        limits.RULES.enforce(len(parts.rules))


def _takes_note(cage: Entry, parts: _Parts) -> bool:
    """Setters pass SudokuPad a title, rules or a solution as the clue of a cage."""
    note = re.fullmatch(r"(?s)(title|author|rules|solution|msg\w+): ?(.*)", cage.text)
    if note:
        parts.notes[note[1]] = note[2]
    return bool(note)


def _is_on(data: dict[str, Any], key: str) -> bool:
    return bool(typed(data.get(key) or False, bool, repr(key), strict=False))


def _switches(data: dict[str, Any]) -> Iterator[Rule]:
    yield from (rule for key, rule in FLAGS.items() if _is_on(data, key))
    rising, falling = _is_on(data, "diagonal+"), _is_on(data, "diagonal-")
    if rising or falling:
        yield rules.Diagonal("both" if rising and falling else "rising" if rising else "falling")


def _negatives(non_consecutive: bool, negative: list[str], parts: _Parts) -> Iterator[Rule]:
    """A negative constraint forbids each ratio or difference that some dot shows."""
    named = {name.lower() for name in negative}
    ratios = {rule.ratio for rule in parts.rules if isinstance(rule, rules.BlackDot)}
    gaps = {rule.difference for rule in parts.rules if isinstance(rule, rules.WhiteDot)}
    has_dots = bool(ratios or gaps)
    ratios = (ratios or {2}) if "ratio" in named else set()
    gaps = ((gaps or {1}) if "difference" in named else set()) | ({1} if non_consecutive else set())
    if gaps and not has_dots:
        yield rules.NonConsecutive()
    elif 1 in gaps and 2 in ratios:
        yield rules.NegativeKropki()
        gaps, ratios = gaps - {1}, ratios - {2}
    yield from (rules.NegativeDifference(gap) for gap in sorted(gaps) if has_dots)
    yield from (rules.NegativeRatio(ratio) for ratio in sorted(ratios))
    if "xv" in named:
        yield rules.NegativeXV()
    for name in sorted(named - {"ratio", "difference", "xv"}):
        parts.warnings.append(
            Unenforced(f"The unknown negative constraint {quoted(name)} is not enforced.")
        )


def _read_drawings(data: dict[str, Any], parts: _Parts) -> None:
    known = {*CONSTRAINTS, *_READ_APART, *_SWITCHES, *_SETTINGS, *cosmetics.KINDS}
    unknown = [key for key in data if key not in known and data[key]]
    ruled = {centre(cell) for rule in parts.rules for cell in rule.footprint}
    ruled |= {centre(rule.clue) for rule in parts.rules if hasattr(rule, "clue")}
    echoed: set[str] = set()
    for kind in (key for key in data if key in cosmetics.KINDS):
        for entry in _entries(data, kind):
            if kind == "cage" and _takes_note(entry, parts):
                continue
            if entry.from_constraint or entry.is_new_constraint or entry.from_rangsk_solver:
                source = re.sub(r"[^a-z]", "", str(entry.from_constraint).lower())
                if source not in unknown and ruled.issuperset(map(point_named, entry.names)):
                    continue
                echoed.update(entry.names)
            parts.shapes += cosmetics.shapes_of(kind, entry)
            parts.drawn[kind] += 1
            limits.DECORATIONS.enforce(len(parts.shapes))
    for key in unknown:
        parts.warnings.append(Unenforced(f"The unknown constraint {quoted(key)} is not enforced."))
        parts.shapes += _unknown_shapes(data, key, echoed)


def _unknown_shapes(data: dict[str, Any], key: str, echoed: set[str]) -> list[Shape]:
    try:
        entries = [e for e in _entries(data, key) if not echoed.issuperset(e.names)]
        return [shape for entry in entries for shape in cosmetics.plain_shapes(entry)]
    except PuzzleError:
        # Its entries may have any shape at all, and the warning has named it.
        return []
