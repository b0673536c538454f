"""Fog as SudokuPad and f-puzzles spell it: in keys of its own, and as the values of cages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from gridwright.core import limits
from gridwright.core.board import Board, Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.formats.json_text import typed
from gridwright.formats.text import quoted
from gridwright.rules.fog import Fog, Trigger, around, fog_of

_KEYS = ("foglight", "fogofwar", "triggereffect")
_CAGE_LISTS = ("cages", "cage", "killercage")
_NAME = re.compile(r"(?i)r(\d{1,3})c(\d{1,3})")
_CAGE_VALUE = re.compile(r"(?is)\s*(?:(fow)|foglight(?:\s*:(.*))?)\s*")

# In SudokuPad's shortened form an empty list reads as `[{}]`.
_Cells = str | list[Cell | str | dict[str, Any]] | bool | None


class _Half(msgspec.Struct):
    type: str = ""
    cell: _Cells = None
    cells: _Cells = None


class _TriggerEffect(msgspec.Struct):
    trigger: _Half | None = None
    effect: _Half | None = None


@dataclass
class StatedFog:
    """What a document says of fog, in its own rows and columns."""

    is_on: bool = False
    size: tuple[int, int] = (0, 0)
    """Of a grid that may hold a margin round the board."""
    lights: list[Cell] = field(default_factory=list)
    lamps: list[Cell] = field(default_factory=list)
    """Each lights its 3×3."""
    triggers: list[Trigger] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def rules(self, board: Board, origin: Cell = (0, 0)) -> list[Fog]:
        """`origin` is where the board's first cell lies in the document. It may add `notes`."""
        if not self.is_on:
            return []

        def moved(cells: Iterable[Cell]) -> set[Cell]:
            return {(row - origin[0], column - origin[1]) for row, column in cells}

        covered = moved(Board(*self.size, 1).cells).union(board.cells)
        lights = moved(self.lights).union(*(around(lamp, covered) for lamp in moved(self.lamps)))
        triggers, stranded = [], set[Cell]()
        for cells, cleared in self.triggers:
            if keys := tuple(sorted(moved(cells).intersection(board.cells))):
                triggers.append((keys, tuple(sorted(moved(cleared) & covered))))
            else:
                stranded |= moved(cleared)
        # No digit can be entered off the board, so what only such a digit clears starts clear.
        stranded -= lights.union(*(cleared for _, cleared in triggers))
        lights |= stranded
        if not stranded.isdisjoint(board.cells):
            self.notes.append(Note("Fog that only a digit off the board would lift starts clear."))
        margin = tuple(sorted(covered.difference(board.cells)))
        return [Fog(tuple(sorted(lights & covered)), tuple(sorted(set(triggers))), margin)]


def split_fog(data: Any) -> tuple[Any, StatedFog]:
    """The document without its fog, and the fog."""
    fog = StatedFog()
    if not isinstance(data, dict):
        return data, fog
    rest = {key: value for key, value in data.items() if key not in _KEYS}
    fog.is_on = any(data.get(key) not in (None, False) for key in ("foglight", "fogofwar"))
    fog.lights += _cells(data.get("foglight"), "'foglight'")
    fog.lamps += _cells(data.get("fogofwar"), "'fogofwar'")
    for key in _CAGE_LISTS:
        if isinstance(data.get(key), list):
            rest[key] = [cage for cage in data[key] if not _takes_light(cage, fog)]
    _read_triggers(data.get("triggereffect") or [], fog)
    if fog.is_on and isinstance(rows := data.get("cells"), list):
        widths = [len(row) for row in rows if isinstance(row, list)]
        fog.size = len(widths), max(widths, default=0)
    return rest, fog


def _takes_light(cage: object, fog: StatedFog) -> bool:
    if not isinstance(cage, dict) or not (match := _CAGE_VALUE.fullmatch(str(cage.get("value")))):
        return False
    fog.is_on = True
    cells = _cells(match[2] or cage.get("cells"), "a cage that lights the fog")
    (fog.lamps if match[1] else fog.lights).extend(cells)
    return True


def _read_triggers(stated: object, fog: StatedFog) -> None:
    entries = typed(stated, list[_TriggerEffect], "the list 'triggereffect'", strict=False)
    limits.RULES.enforce(len(entries))
    for entry in entries:
        trigger, effect = entry.trigger, entry.effect
        if not trigger or not effect:
            continue
        if (trigger.type, effect.type) == ("cellvalue", "foglight"):
            fog.is_on = True
            cells = _cells(trigger.cell or trigger.cells, "a trigger")
            fog.triggers.append((cells, _cells(effect.cells or effect.cell, "a trigger's effect")))
        else:
            kinds = f"{quoted(trigger.type)} with the effect {quoted(effect.type)}"
            fog.notes.append(Note(f"The unknown trigger {kinds} is left out."))


def _cells(stated: object, what: str) -> tuple[Cell, ...]:
    listed = typed(stated, _Cells, what, strict=False)
    cells: list[Cell] = []
    for item in listed if isinstance(listed, list) else [listed]:
        if isinstance(item, tuple):
            cells.append(item)
        elif isinstance(item, str):
            if _NAME.sub("", item).strip(" ,;\r\n\t"):
                raise PuzzleError(
                    f"{what} names {quoted(item.strip())}. Write cells like r1c2r1c3."
                )
            cells += [(int(row) - 1, int(column) - 1) for row, column in _NAME.findall(item)]
    return tuple(cells)


def fog_keys(puzzle: Puzzle, as_names: bool = False) -> dict[str, Any]:
    """The keys that state the puzzle's fog. f-puzzles names its lights, where SudokuPad counts.

    Neither is given a margin of cells, so there the outside clues are always in sight.
    """
    if not (fog := fog_of(puzzle)):
        return {}

    def names(cells: Iterable[Cell]) -> list[str]:
        return [name_of(cell) for cell in cells if cell in puzzle.board]

    lights = [cell for cell in fog.lights if cell in puzzle.board]
    keys: dict[str, Any] = {
        "foglight": [name.upper() for name in names(lights)]
        if as_names
        else list(map(list, lights))
    }
    if fog.triggers:
        keys["triggereffect"] = [
            {
                "trigger": {"type": "cellvalue", "cell": "".join(names(cells))},
                "effect": {"type": "foglight", "cells": "".join(names(cleared))},
            }
            for cells, cleared in fog.triggers
        ]
    return keys
