"""The drawings of f-puzzles, as shapes."""

from collections.abc import Iterator

from gridwright.core.board import Cell
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text
from gridwright.formats.drawings import cage_drawing, colour
from gridwright.formats.fpuzzles.cells import Entry, cells_named, point_named

KINDS = ("line", "circle", "rectangle", "text", "cage")

# f-puzzles measures line widths and letter sizes in half cells.
HALF = 0.5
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
        thickness = (entry.width or 0.25) * HALF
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
            size = (entry.size or 1) * HALF if kind == "text" else min(width, height, 0.8) * 0.7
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
