"""Each of f-puzzles' lists of constraints, to rules and back."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from gridwright import rules
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.formats.fpuzzles.cells import Entry, cell_named, cells_named, spell
from gridwright.formats.text import quoted
from gridwright.rules.outside import cells_from

Json = dict[str, Any]

_XV_TOTALS: dict[str, Literal[10, 5]] = {"X": 10, "10": 10, "V": 5, "5": 5}
_DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


class NotARuleError(Exception):
    """An entry that states no rule, such as a clue whose number is `?`."""


@dataclass(frozen=True)
class Constraint:
    rule: type[Rule]
    read: Callable[[Entry, Board], Iterable[Rule]]
    write: Callable[[Any], Json]


def _spelt(cells: Iterable[Cell]) -> list[str]:
    return [spell(cell) for cell in cells]


def _number(entry: Entry, default: int | None = None) -> int:
    number = entry.number if entry.text else default
    if number is None:
        raise NotARuleError
    return number


def _place(entry: Entry) -> Cell:
    if not (name := entry.cell or (entry.cells[0] if len(entry.cells) == 1 else None)):
        raise PuzzleError('it lacks its "cell".')
    return cell_named(name)


def _paths(entry: Entry) -> list[tuple[Cell, ...]]:
    """A click that never moved leaves a line of one cell, which says nothing."""
    lines = entry.lines or [entry.cells]
    paths = [tuple(cell for cell, _ in groupby(cells_named(line))) for line in lines]
    if not (paths := [path for path in paths if len(path) > 1]):
        raise NotARuleError
    return paths


def _line(rule: Any, field: str = "", usual: Callable[[int], int] = int) -> Constraint:
    def read(entry: Entry, board: Board) -> list[Rule]:
        numbers = [_number(entry, usual(board.digits))] if field else []
        return [rule(path, *numbers) for path in _paths(entry)]

    def write(line: Any) -> Json:
        value = {"value": str(getattr(line, field))} if field else {}
        return {"lines": [_spelt(line.cells)], **value}

    return Constraint(rule, read, write)


def _area(rule: Any) -> Constraint:
    return Constraint(
        rule,
        lambda entry, _: [rule(tuple(dict.fromkeys(cells_named(entry.cells))))],
        lambda area: {"cells": _spelt(area.cells)},
    )


def _cell(rule: Any) -> Constraint:
    return Constraint(rule, lambda e, _: [rule(_place(e))], lambda r: {"cell": spell(r.cell)})


def _dot(rule: Any, field: str, usual: int) -> Constraint:
    def write(dot: Any) -> Json:
        number = getattr(dot, field)
        return {"cells": _spelt(dot.cells), **({"value": str(number)} if number != usual else {})}

    return Constraint(rule, lambda e, _: [rule(_pair(e), _number(e, usual))], write)


def _pair(entry: Entry) -> tuple[Cell, ...]:
    return tuple(sorted(cells_named(entry.cells)))


def _outside(rule: Any, field: str) -> Constraint:
    return Constraint(
        rule,
        lambda e, board: [rule(cells_from(_clue(e, board), board), _place(e), _number(e))],
        lambda clue: {"cell": spell(clue.clue), "value": str(getattr(clue, field))},
    )


def _clue(entry: Entry, board: Board) -> Cell:
    row, column = place = _place(entry)
    if place in board or not (-1 <= row <= board.rows and -1 <= column <= board.columns):
        raise PuzzleError(f"its clue at {spell(place)} does not stand just outside the board.")
    return place


def _cage(entry: Entry, board: Board) -> Iterator[Rule]:
    cells = tuple(dict.fromkeys(cells_named(entry.cells)))
    yield rules.KillerCage(cells, entry.number or None)
    if entry.text and entry.number is None:
        raise NotARuleError


def _xv(entry: Entry, board: Board) -> Iterator[Rule]:
    if not (total := _XV_TOTALS.get(entry.text.upper())):
        raise NotARuleError
    yield rules.XV(_pair(entry), total)


def _arrow(entry: Entry, board: Board) -> Iterator[Rule]:
    if not entry.lines:
        raise NotARuleError
    # A pill is read like any number, whichever way it was dragged.
    yield rules.Arrow(tuple(sorted(cells_named(entry.cells))), tuple(_paths(entry)))


def _little_killer(entry: Entry, board: Board) -> Iterator[Rule]:
    clue = _clue(entry, board)
    step = _DIRECTIONS.get((entry.direction or "").upper())
    if not entry.cells and not step:
        raise PuzzleError(f"{quoted(entry.direction)} is no direction. Use UL, UR, DL or DR.")
    cells = cells_named(entry.cells) or cells_from(clue, board, step)
    nearest_first = sorted(cells, key=lambda cell: abs(cell[0] - clue[0]))
    yield rules.LittleKiller(tuple(nearest_first), clue, _number(entry))


def _write_little_killer(killer: rules.LittleKiller) -> Json:
    (row, column), first = killer.clue, killer.cells[0]
    return {
        "cell": spell(killer.clue),
        "cells": _spelt(killer.cells),
        "direction": "UD"[first[0] > row] + "LR"[first[1] > column],
        "value": str(killer.total),
    }


def _quadruple(entry: Entry, board: Board) -> Iterator[Rule]:
    if not entry.values:
        raise NotARuleError
    yield rules.Quadruple(cells_named(entry.cells), tuple(entry.values))


CONSTRAINTS: dict[str, Constraint] = {
    "killercage": Constraint(
        rules.KillerCage,
        _cage,
        lambda r: {"cells": _spelt(r.cells), **({"value": str(r.total)} if r.total else {})},
    ),
    "extraregion": _area(rules.ExtraRegion),
    "difference": _dot(rules.WhiteDot, "difference", 1),
    "ratio": _dot(rules.BlackDot, "ratio", 2),
    "xv": Constraint(
        rules.XV, _xv, lambda r: {"cells": _spelt(r.cells), "value": "V" if r.total == 5 else "X"}
    ),
    "odd": _cell(rules.Odd),
    "even": _cell(rules.Even),
    "minimum": _cell(rules.Minimum),
    "maximum": _cell(rules.Maximum),
    "arrow": Constraint(
        rules.Arrow,
        _arrow,
        lambda r: {"cells": _spelt(r.cells), "lines": [_spelt(shaft) for shaft in r.shafts]},
    ),
    "littlekillersum": Constraint(rules.LittleKiller, _little_killer, _write_little_killer),
    "sandwichsum": _outside(rules.Sandwich, "total"),
    "xsum": _outside(rules.XSum, "total"),
    "skyscraper": _outside(rules.Skyscraper, "count"),
    "quadruple": Constraint(
        rules.Quadruple, _quadruple, lambda r: {"cells": _spelt(r.cells), "values": list(r.digits)}
    ),
    "clone": Constraint(
        rules.Clone,
        lambda e, _: [rules.Clone(cells_named(e.cells), cells_named(e.clone_cells))],
        lambda r: {"cells": _spelt(r.cells), "cloneCells": _spelt(r.twins)},
    ),
    "rowindexer": _area(rules.RowIndexer),
    "columnindexer": _area(rules.ColumnIndexer),
    "boxindexer": _area(rules.BoxIndexer),
    "thermometer": _line(rules.Thermometer),
    "slowthermometer": _line(rules.SlowThermometer),
    "palindrome": _line(rules.Palindrome),
    "betweenline": _line(rules.BetweenLine),
    "renban": _line(rules.Renban),
    "nabner": _line(rules.Nabner),
    "whispers": _line(rules.GermanWhisper, "gap", lambda size: (size + 1) // 2),
    "regionsumline": _line(rules.RegionSumLine),
    "entropicline": _line(rules.EntropicLine),
    "modularline": _line(rules.ModularLine, "modulus", lambda _: 3),
    "zipperline": _line(rules.ZipperLine),
    "doublearrow": _line(rules.DoubleArrow),
    "lockout": _line(rules.LockoutLine, "gap", lambda size: size // 2),
}

FLAGS: dict[str, Rule] = {
    "antiknight": rules.AntiKnight(),
    "antiking": rules.AntiKing(),
    "disjointgroups": rules.DisjointGroups(),
}
