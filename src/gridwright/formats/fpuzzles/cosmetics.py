"""The drawings of f-puzzles, to shapes and back."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import ceil, floor
from typing import Any

from gridwright.core.board import Cell
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text
from gridwright.formats.drawings import cage_drawing, colour
from gridwright.formats.fpuzzles.cells import Entry, cells_named, point_named, spell, spell_point

KINDS = ("line", "circle", "rectangle", "text", "cage")

# f-puzzles measures line widths and letter sizes in half cells.
_HALF = 0.5
_PALETTE = (
    *("#a8a8a8", "#000000", "#ffa0a0", "#ffdf61", "#feffaf"),
    *("#b0ffb0", "#61d060", "#d0d0ff", "#8180f0", "#ff08ff", "#ffd0d0"),
)


def shading(cell: Cell, paint: object) -> Shape | None:
    """A cell's colour, which old files give as a number."""
    if type(paint) is int and 0 < paint <= len(_PALETTE):
        paint = _PALETTE[paint - 1]
    fill = colour(paint)
    return Box((cell[1] + 0.5, cell[0] + 0.5), fill=fill, layer="under") if fill else None


def shapes_of(kind: str, entry: Entry) -> Iterator[Shape]:
    stroke, fill = colour(entry.outline_c), colour(entry.base_c)
    if kind == "cage":
        yield from cage_drawing(cells_named(entry.cells), entry.text, stroke)
    elif kind == "line":
        thickness = (entry.width or 0.25) * _HALF
        for line in filter(None, entry.lines):
            points = tuple(map(point_named, line))
            yield Line(points, stroke=stroke, thickness=thickness, layer="lines")
    elif entry.cells:
        at, angle = _middle(entry.cells), entry.angle or 0
        width, height = entry.width or 0.5, entry.height or entry.width or 0.5
        if kind == "circle" and width == height:
            yield Disc(at, width / 2, stroke=stroke, fill=fill)
        elif kind != "text":
            rounding = min(width, height) / 2 if kind == "circle" else 0
            yield Box(at, width, height, rounding, angle, stroke=stroke, fill=fill)
        if entry.text:
            size = (entry.size or 1) * _HALF if kind == "text" else min(width, height, 0.8) * 0.7
            yield Text(at, entry.text, round(size, 4), angle=angle, fill=colour(entry.font_c))


def plain_shapes(entry: Entry) -> Iterator[Shape]:
    """The place of a constraint that is not enforced, so that a player still sees it."""
    yield from shapes_of("line", entry)
    if entry.cell or len(entry.cells) in (1, 2):
        at = _middle([entry.cell] if entry.cell else entry.cells)
        yield Text(at, entry.text or "?", 0.4)
    elif entry.cells:
        yield from shapes_of("cage", entry)


def _middle(names: list[str]) -> Point:
    xs, ys = zip(*map(point_named, names), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def entry_of(shape: Shape) -> tuple[str, dict[str, Any]]:
    """A shape as the key of its list and its item there."""
    outline = shape.stroke or "#000000"
    if isinstance(shape, Line):
        points = (*shape.points, *shape.points[: shape.closed])
        usual = {"cage": 0.02, "border": 0.06}.get(shape.style, 0.1)
        width = (shape.thickness or usual) / _HALF
        return "line", {"lines": [[*map(spell_point, points)]], "outlineC": outline, "width": width}
    if isinstance(shape, Text):
        look = {"fontC": shape.fill or "#000000", "size": shape.size / _HALF, "angle": shape.angle}
        return "text", {"cells": _around(shape.at), "value": shape.text, **look}
    fill = shape.fill or ("#000000" if shape.style == "black-dot" else "#FFFFFF00")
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


_LINE_COLOURS = {
    "slowthermometer": "#9DB8E8",
    "renban": "#F067F0",
    "nabner": "#E6C229",
    "whispers": "#67F067",
    "regionsumline": "#2ECBFF",
    "entropicline": "#FFCCAA",
    "modularline": "#33BBAA",
    "zipperline": "#B48CE8",
    "doublearrow": "#A0A0A0",
    "lockout": "#8FB0FF",
}
_CAGE_COLOURS = {"rowindexer": "#7CC7C7", "columnindexer": "#C77C7C", "boxindexer": "#7CC77C"}
_END_MARKS = {"slowthermometer": (0,), "doublearrow": (0, -1), "lockout": (0, -1)}


def echoes(key: str, entry: dict[str, Any]) -> Iterable[tuple[str, dict[str, Any]]]:
    """Drawings for a constraint that f-puzzles and SudokuPad do not show by themselves."""
    source = {"fromConstraint": key}
    if paint := _LINE_COLOURS.get(key):
        yield "line", {"lines": entry["lines"], "outlineC": paint, "width": 0.3, **source}
        for end in _END_MARKS.get(key, ()):
            side = 0.55 if key == "lockout" else 0.8
            fill = paint if key == "slowthermometer" else "#FFFFFF"
            mark = {"cells": [entry["lines"][0][end]], "width": side, "height": side, "angle": 45}
            look: dict[str, Any] = {"baseC": fill, "outlineC": paint, **source}
            yield "rectangle" if key == "lockout" else "circle", mark | look
    elif paint := _CAGE_COLOURS.get(key):
        yield "cage", {"cells": entry["cells"], "outlineC": paint, "fontC": "#000000", **source}
    elif key in ("xsum", "skyscraper"):
        look = {"fontC": "#000000", "size": 0.7, **source}
        yield "text", {"cells": [entry["cell"]], "value": entry["value"], **look}
