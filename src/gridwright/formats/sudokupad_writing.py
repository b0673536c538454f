"""A puzzle as SudokuPad's own JSON: its cells, the groups that it can check, and a drawing."""

from collections.abc import Iterator
from typing import Any

from gridwright import families, rules
from gridwright.core.board import Cell, Place
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Box, Shape, centre
from gridwright.draw import scene_of
from gridwright.families.fog import hidden_cells, in_sight
from gridwright.formats.embedded import with_native
from gridwright.formats.fog import fog_keys
from gridwright.formats.holding import refusal
from gridwright.formats.rules_text import rules_text
from gridwright.formats.stored_answers import whole_answer
from gridwright.formats.sudokupad_scene import drawings_of
from gridwright.rules.fog import without_fog
from gridwright.rules.houses import regions_of

_DRAWN_BY_SUDOKUPAD = ("grid", "frame", "given")
# Wide enough to cover SudokuPad's frame round the whole rectangle.
_GAP_SIDE = 1.08


def to_dict(puzzle: Puzzle) -> dict[str, Any]:
    family, board = families.family_of(puzzle), puzzle.board
    if not family.mode.has_digits:
        raise refusal("sudokupad", f"a {family.title} puzzle, which is not filled with digits")
    cells: list[list[dict[str, int]]] = [
        [{} for _ in range(board.columns)] for _ in range(board.rows)
    ]
    for (row, column), digit in puzzle.givens.items():
        cells[row][column]["value"] = digit
    regions = _regions(puzzle)
    # SudokuPad finds the rows and columns from the regions. Without those it is told each one.
    is_latin = bool(regions) and {rules.Rows(), rules.Columns()} <= set(puzzle.rules)
    lines = [*map(board.row, range(board.rows)), *map(board.column, range(board.columns))]
    metadata = {
        "title": puzzle.title,
        "author": puzzle.author,
        "rules": rules_text(puzzle),
        "solution": _solution(puzzle),
        "norowcol": not is_latin,
        "antiknight": rules.AntiKnight() in puzzle.rules,
        "antiking": rules.AntiKing() in puzzle.rules,
    }
    document = {
        "cells": cells,
        "metadata": {key: value for key, value in metadata.items() if value},
        "regions": regions,
        **fog_keys(puzzle),
        "cages": list(_hidden_cages(_in_sight(puzzle), regions + lines * is_latin)),
        **drawings_of(_shapes(puzzle, with_borders=not regions)),
    }
    return with_native(document, puzzle)


def _in_sight(puzzle: Puzzle) -> Puzzle:
    """SudokuPad would mark a repeat in a group that is still in fog, and so give it away."""
    return in_sight(puzzle, hidden_cells(puzzle), with_parts=False)


def _regions(puzzle: Puzzle) -> list[tuple[Cell, ...]]:
    """SudokuPad expects every digit in a region, so it gets them only if they tile the board."""
    regions, board = regions_of(puzzle), puzzle.board
    covered = tuple(sorted(cell for region in regions for cell in region))
    is_tiling = covered == board.cells and all(len(region) == board.digits for region in regions)
    return regions if is_tiling and not board.blocked else []


def _hidden_cages(puzzle: Puzzle, known: list[tuple[Cell, ...]]) -> Iterator[dict[str, Any]]:
    """The other groups whose digits differ, so that SudokuPad marks a repeat in them."""
    model = families.lower(puzzle)
    totals: dict[frozenset[Place], int | None] = {
        frozenset(rule.cells): rule.total
        for rule in puzzle.rules
        if isinstance(rule, rules.KillerCage | rules.Run)
    }
    seen: set[frozenset[Place]] = set(map(frozenset, known))
    for distinct in model.distincts:
        group = frozenset(model.places[v] for v in distinct.variables if v < len(model.places))
        if len(group) > 1 and group not in seen:
            seen.add(group)
            total = {"sum": totals[group]} if totals.get(group) else {}
            yield {"cells": sorted(group), "unique": True, "hidden": True, "style": "", **total}


def _shapes(puzzle: Puzzle, with_borders: bool) -> Iterator[Shape]:
    shapes = scene_of(without_fog(puzzle)).shapes
    houses = [rule for rule in puzzle.rules if isinstance(rule, rules.Boxes | rules.Region)]
    borders = set() if with_borders else {shape for rule in houses for shape in rule.draw(puzzle)}
    if not any(shape.style == "block" for shape in shapes):
        # SudokuPad rules the whole rectangle, so the gaps between grids are painted over.
        for cell in sorted(puzzle.board.blocked):
            yield Box(centre(cell), _GAP_SIDE, _GAP_SIDE, style="clearing", layer="grid")
    for shape in shapes:
        is_ours = shape.style not in _DRAWN_BY_SUDOKUPAD and shape not in borders
        if is_ours or shape in puzzle.decorations:
            yield shape


def _solution(puzzle: Puzzle) -> str:
    """One character a cell: a dot for none, and a question mark for a digit that needs two."""
    if not (answer := whole_answer(puzzle)):
        return ""
    rows, columns = range(puzzle.board.rows), range(puzzle.board.columns)
    digits = (str(answer.get((row, column), ".")) for row in rows for column in columns)
    return "".join(digit if len(digit) == 1 else "?" for digit in digits)
