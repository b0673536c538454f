"""Shapes, and the clues that f-puzzles does not show by itself, as its drawings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product
from math import ceil, floor
from typing import Any

from gridwright import rules
from gridwright.core.board import Board, Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import LineRule, OutsideRule, Rule
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text, centre
from gridwright.draw import palette
from gridwright.draw.styles import style_of
from gridwright.formats.fpuzzles.cells import spell, spell_point
from gridwright.formats.fpuzzles.cosmetics import HALF, shading
from gridwright.formats.holding import refusal
from gridwright.rules.coloured import ColouredLine

_CLEAR = "#FFFFFF00"
_UNSHOWN = (
    ColouredLine,
    rules.SlowThermometer,
    rules.DoubleArrow,
    rules.LockoutLine,
    rules.XSum,
    rules.Skyscraper,
)
_INDEXERS: dict[type[Rule], tuple[str, str]] = {
    rules.RowIndexer: ("Row Indexer", "#7CA7E7"),
    rules.ColumnIndexer: ("Column Indexer", "#C77C7C"),
    rules.BoxIndexer: ("Box Indexer", "#7CC77C"),
}


def shaded_cell(shape: Shape, board: Board) -> Cell | None:
    """The cell, if the shape is no more than its colour."""
    if not isinstance(shape, Box):
        return None
    cell = int(shape.centre[1]), int(shape.centre[0])
    return cell if cell in board and shape == shading(cell, shape.fill) else None


def require_in_reach(format: str, shapes: Iterable[Shape]) -> None:
    """f-puzzles places a drawing by its cells, and has no row or column before number 0."""
    for shape in shapes:
        kind, entry = entry_of(shape)
        names = entry["lines"][0] if kind == "line" else entry["cells"]
        if far := next((name for name in names if "-" in name), None):
            raise refusal(format, f"the {kind} drawn at {far.lower()}, so far outside the board")


def entry_of(shape: Shape) -> tuple[str, dict[str, Any]]:
    """A shape as the key of its list and its item there."""
    outline = shape.stroke or "#000000"
    if isinstance(shape, Line):
        points = (*shape.points, *shape.points[: shape.closed])
        usual = {"cage": 0.02, "border": 0.06}.get(shape.style, 0.1)
        width = (shape.thickness or usual) / HALF
        return "line", {"lines": [[*map(spell_point, points)]], "outlineC": outline, "width": width}
    if isinstance(shape, Text):
        look = {"fontC": shape.fill or "#000000", "size": shape.size / HALF, "angle": shape.angle}
        return "text", {"cells": _around(shape.at), "value": shape.text, **look}
    fill = shape.fill or ("#000000" if shape.style == "black-dot" else _CLEAR)
    paint = {"baseC": fill, "outlineC": shape.stroke or shape.fill or outline}
    if isinstance(shape, Disc):
        size = {"width": 2 * shape.radius, "height": 2 * shape.radius}
        return "circle", {"cells": _around(shape.centre), **paint, **size}
    assert isinstance(shape, Box)
    size = {"width": shape.width, "height": shape.height, "angle": shape.angle}
    kind = "circle" if 2 * shape.rounding >= min(shape.width, shape.height) else "rectangle"
    return kind, {"cells": _around(shape.centre), **paint, **size}


def _around(point: Point) -> list[str]:
    """The cells whose common middle is the point."""
    if any(2 * length % 1 for length in point):
        return [spell_point(point)]
    columns, rows = (sorted({floor(length - 0.5), ceil(length - 0.5)}) for length in point)
    return [spell(cell) for cell in product(rows, columns)]


def echoes(key: str, rule: Rule, puzzle: Puzzle) -> Iterator[tuple[str, dict[str, Any]]]:
    """Drawings that show a constraint as its sentence describes it."""
    if type(rule) in _INDEXERS:
        source, paint = _INDEXERS[type(rule)]
        look = {"outlineC": paint, "fontC": "#000000", "fromConstraint": source}
        yield "cage", {"cells": [*map(spell, rule.footprint)], **look}
    elif isinstance(rule, rules.Clone):
        letter = next(shape.text for shape in rule.draw(puzzle) if isinstance(shape, Text))
        for area in (rule.cells, rule.twins):
            yield "cage", {"cells": [*map(spell, area)], "value": letter, "fromConstraint": key}
    elif isinstance(rule, _UNSHOWN):
        for shape in filter(None, map(_coloured, rule.draw(puzzle))):
            kind, entry = entry_of(_on_cells(shape, rule))
            if len(entry.get("cells", ())) == 4:
                entry["cells"] = _diagonal_step(rule, entry["cells"])
            yield kind, {**entry, "fromConstraint": key}


def _diagonal_step(rule: Rule, corner: list[str]) -> list[str]:
    """Of four cells round a tag, the two that its line joins, so that it reads as the line's."""
    steps = pairwise(map(spell, rule.footprint))
    crossings = ({corner[0], corner[3]}, {corner[1], corner[2]})
    return next((list(step) for step in steps if set(step) in crossings), corner)


def _coloured(shape: Shape) -> Shape | None:
    """With the light theme's colours as its own, if that theme shows it."""
    style = style_of(shape)
    stroke, fill = (palette.named(name, "light") for name in (style.stroke, style.fill))
    if stroke == fill == palette.NONE:
        return None
    # SudokuPad keeps white opaque only in this spelling.
    fill = fill.replace("#ffffff", "#FFFFFF")
    own_stroke, own_fill = (None if paint == palette.NONE else paint for paint in (stroke, fill))
    return replace(shape, stroke=own_stroke, fill=own_fill, thickness=style.thickness)


def _on_cells(shape: Shape, rule: Rule) -> Shape:
    """Moved to the nearest place that cells can name."""

    def nearest(point: Point) -> Point:
        if isinstance(rule, OutsideRule):
            return centre(rule.clue)
        return round(2 * point[0]) / 2, round(2 * point[1]) / 2

    match shape:
        case Line() if isinstance(rule, LineRule):
            return replace(shape, points=tuple(map(centre, rule.cells)), closed=False)
        case Disc() if isinstance(rule, rules.DoubleArrow):
            # Its line cannot stop short of the circles, so they cover it.
            return replace(shape, fill="#FFFFFF")
        case Disc() | Box():
            return replace(shape, centre=nearest(shape.centre))
        case Text():
            return replace(shape, at=nearest(shape.at))
    return shape
