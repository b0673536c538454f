"""Finds the drawn clues that a statement speaks of, and makes rules of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields
from itertools import pairwise, product
from typing import Any

from gridwright import rules
from gridwright.core.board import DIAGONAL, ORTHOGONAL, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.formats.drawn import clues as drawn
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.native_fields import field_types
from gridwright.formats.words.meanings import Subject
from gridwright.rules.outside import cells_from
from gridwright.rules.surroundings import box_of

_OF_NEIGHBOURS = ("german-whisper", "dutch-whisper", "parity-line", "neighbour-line")
_OF_A_SET = ("renban", "nabner")


def is_subject(clue: Clue, subject: Subject) -> bool:
    match clue:
        case drawn.Line():
            return subject == "line"
        case drawn.Thermometer():
            return subject == "thermo"
        case drawn.Arrow(bulb):
            return subject == "arrow" and bool(bulb)
        case drawn.Between():
            return subject == "between"
        case drawn.Cage():
            return subject == "cage"
        case drawn.EdgeMark(_, figure, text):
            if text.lower() in ("x", "v"):
                return subject in (text.lower(), "xv")
            return subject == "dot" and figure == "circle"
        case drawn.Inequality():
            return subject == "inequality"
        case drawn.CornerMark(_, _, text):
            return subject == "quadruple" and bool(text)
        case drawn.CellMark(_, figure, text):
            return subject == figure and not text
        case drawn.Outside(_, text, diagonal):
            return subject == ("slanted" if diagonal else "outside") and bool(text)
        case drawn.Diagonal():
            return subject == "diagonal"
        case drawn.Shading():
            return subject == "region"
        case drawn.Extreme():
            return subject == "extreme"
    return False


def placed(kind: type[Rule], clue: Clue, stated: Mapping[str, Any], puzzle: Puzzle) -> list[Rule]:
    """The rules of this kind that the clue shows: none, if it cannot be one."""
    if kind is rules.GermanWhisper and stated.get("gap") == 4:
        kind = rules.DutchWhisper
    if isinstance(clue, drawn.Line) and "window" in stated:
        own = {"totals": stated["totals"], "repeats": True}
        runs = [
            run
            for each in _fields(rules.Palindrome, clue, puzzle)
            for run in _runs(each["cells"], stated["window"])
        ]
        return built(kind, [{"cells": run, **own} for run in runs], puzzle)
    if kind is rules.ProductCage and not isinstance(clue, drawn.Cage):
        stated = {**stated, "repeats": True}
    return built(kind, [{**stated, **own} for own in _fields(kind, clue, puzzle)], puzzle)


def built(kind: type[Rule], each: Sequence[Mapping[str, Any]], puzzle: Puzzle) -> list[Rule]:
    """One rule for each set of fields, if all of them fit the rule and the board."""
    known = {field.name for field in fields(kind)}
    if not all(known >= own.keys() >= set(_required(kind)) for own in each):
        return []
    made = [kind(**own) for own in each]
    try:
        for rule in made:
            if not all(cell in puzzle.board for cell in rule.footprint):
                return []
            rule.validate(puzzle)
    except PuzzleError:
        return []
    return made


def number_in(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def _required(kind: type[Rule]) -> list[str]:
    return [f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING]


def _numbered(kind: type[Rule], text: str) -> Iterator[dict[str, Any]]:
    """A clue's number goes in the first field that is the rule's own."""
    own = [field.name for field in fields(kind) if field.name not in ("cell", "cells", "clue")]
    if not text:
        yield {}
    elif own and (number := number_in(text)) is not None:
        if kind is rules.LookAndSayCage:
            yield {own[0]: tuple(map(int, text))}
        elif field_types(kind)[own[0]] in (int, int | None):
            yield {own[0]: number}


def _fields(kind: type[Rule], clue: Clue, puzzle: Puzzle) -> Iterator[dict[str, Any]]:
    match clue:
        case drawn.Line(paths, closed):
            if kind.layout == "area" or kind.name in _OF_A_SET:
                yield {"cells": clue.cells}
            elif kind is rules.RegionSumLine and len(paths) > 1:
                yield from ({"cells": cells} for cells in _box_by_box(paths, puzzle))
            elif len(paths) == 1 or kind.name in _OF_NEIGHBOURS:
                yield from ({"cells": (*path, path[0]) if closed else path} for path in paths)
        case drawn.Thermometer(paths):
            yield from ({"cells": path} for path in paths)
        case drawn.Arrow(bulb, shafts):
            yield {"cells": bulb, "shafts": tuple((_nearest(bulb, s[0]), *s) for s in shafts)}
        case drawn.EdgeMark(cells, _, text):
            if kind is rules.XV:
                yield {"cells": cells, "total": 10 if text.lower() == "x" else 5}
            else:
                yield from ({"cells": cells, **own} for own in _numbered(kind, text))
        case drawn.Inequality(smaller, larger):
            yield {"cells": (larger, smaller)}
        case drawn.CornerMark(cells, _, text):
            if number_in(digits := "".join(text.replace(",", " ").split())) is not None:
                yield {"cells": cells, "digits": tuple(sorted(map(int, digits)))}
        case drawn.Extreme(cell, is_maximum):
            if is_maximum == (kind is rules.Maximum):
                yield {"cell": cell}
        case drawn.CellMark(cell):
            yield {"cell": cell}
        case drawn.Outside(cells, text, diagonal):
            spots = _spots(cells, DIAGONAL if diagonal else ORTHOGONAL, puzzle)
            for spot, own in product(spots[:1], _numbered(kind, text)):
                yield {"cells": cells, "clue": spot, **own}
        case drawn.Diagonal(cells):
            yield {"direction": "falling" if cells[0][1] == 0 else "rising"}
        case drawn.Shading(cells) if kind.layout == "cell":
            yield from ({"cell": cell} for cell in cells)
        case drawn.Cage(cells) if kind.layout == "line":
            yield {"cells": cells}
        case drawn.Cage(cells, text):
            yield from ({"cells": cells, **own} for own in _numbered(kind, text))
        case drawn.Shading(cells) | drawn.Between(cells):
            yield {"cells": cells}


def _runs(cells: drawn.Path, length: int) -> list[drawn.Path]:
    if cells[0] == cells[-1]:
        cells += cells[1 : max(length - 1, 1)]
    return [cells[start : start + length] for start in range(len(cells) - length + 1)]


def _box_by_box(paths: Sequence[drawn.Path], puzzle: Puzzle) -> Iterator[drawn.Path]:
    """A branching line's cells, if it is in one piece within each box."""
    box = box_of(puzzle)
    cells = {cell for path in paths for cell in path}
    steps = {
        frozenset(s) for path in paths for s in pairwise(path) if box.get(s[0]) == box.get(s[1])
    }
    if cells <= box.keys() and len(cells) - len(steps) <= len({min(box[c]) for c in cells}):
        yield tuple(sorted(cells, key=lambda cell: (min(box[cell]), cell)))


def _nearest(cells: Sequence[Cell], to: Cell) -> Cell:
    return min(cells, key=lambda cell: (cell[0] - to[0]) ** 2 + (cell[1] - to[1]) ** 2)


def _spots(cells: tuple[Cell, ...], steps: Sequence[Cell], puzzle: Puzzle) -> list[Cell]:
    """Where a clue can stand, to look along these cells."""
    behind = {(cells[0][0] - down, cells[0][1] - right): (down, right) for down, right in steps}
    return [
        spot
        for spot, step in behind.items()
        if spot not in puzzle.board and cells_from(spot, puzzle.board, step) == cells
    ]
