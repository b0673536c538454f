"""The elements that are only drawn."""

from collections.abc import Iterator
from math import cos, radians, sin
from typing import Any

import msgspec

from gridwright.core.board import Board
from gridwright.core.errors import PuzzleError
from gridwright.core.scene import Box, Disc, Layer, Line, Shape, Text, centre
from gridwright.formats import drawings
from gridwright.formats.json_text import typed
from gridwright.formats.sudokumaker.elements import Element, Spot, area, cell_at
from gridwright.formats.text import quoted

_LAYERS: dict[str | None, Layer] = {
    "background": "under",
    "default": "lines",
    "grid": "grid",
    "foreground": "over",
    "aboveDigits": "over",
}


class _Pen(msgspec.Struct):
    color: str = "#aaaaaa"
    thickness: float = 0.15
    layer: str | None = None


class _Symbol(msgspec.Struct, rename="camel"):
    type: str
    width: float = 1
    height: float = 1
    rx: float = 0.4
    ry: float = 0.4
    length: float = 0.25
    text: str | int = ""
    size: float = 0.5
    angle: float = 0
    stroke: str | None = None
    stroke_width: float = 0.02
    fill: str | None = None


def drawings_in(element: Element, board: Board) -> Iterator[tuple[str, list[Shape]]]:
    """Each drawing, and what a warning calls it."""
    if element.lines:
        pen: _Pen = typed(element.style, _Pen, "its style")
        paint, layer = drawings.colour(pen.color), _LAYERS.get(pen.layer, "lines")
        for line in filter(None, element.lines):
            points = [
                (p.x, p.y) if isinstance(p, Spot) else centre(cell_at(p, board)) for p in line
            ]
            yield "line", [Line(tuple(points), stroke=paint, thickness=pen.thickness, layer=layer)]
    for cage in element.cages:
        if cage.cells:
            pen = typed(element.style.get("cage", {"color": ""}), _Pen, "its style")
            clue = "" if cage.value is None else str(cage.value)
            paint = None if pen.color in ("#000000", "#000000ff") else drawings.colour(pen.color)
            yield "cage", drawings.cage_drawing(area(cage.cells, board), clue, paint)
    for placed in element.symbols:
        yield "symbol", [_placed(placed, element.params)]


def _placed(placed: list[Any], looks: list[dict[str, Any]]) -> Shape:
    form = tuple[float, float, float | None, str | None]
    x, y, look, stated = typed([*placed, None, None][:4], form, "a symbol")
    if not 0 <= (look or 0) < len(looks):
        raise PuzzleError("a symbol has no entry in its params.")
    symbol: _Symbol = typed(looks[int(look or 0)], _Symbol, "a symbol's params")
    is_inside_cell = 0.25 <= x % 1 <= 0.75 and 0.25 <= y % 1 <= 0.75
    layer = _LAYERS.get(stated, "lines" if is_inside_cell else "over")
    fill, angle = drawings.colour(symbol.fill), symbol.angle % 360
    look_of: dict[str, Any] = {
        "stroke": drawings.colour(symbol.stroke),
        "thickness": symbol.stroke_width,
        "layer": layer,
    }
    match symbol.type:
        case "text":
            return Text((x, y), str(symbol.text), symbol.size, angle=angle, fill=fill, layer="over")
        case "rectangle":
            return Box((x, y), symbol.width, symbol.height, angle=angle, fill=fill, **look_of)
        case "ellipse" if symbol.rx == symbol.ry:
            return Disc((x, y), symbol.rx, fill=fill, **look_of)
        case "ellipse":
            rounding = min(symbol.rx, symbol.ry)
            return Box((x, y), 2 * symbol.rx, 2 * symbol.ry, rounding, angle, fill=fill, **look_of)
        case "arrow":
            across = round(symbol.length / 2 * cos(radians(angle)), 4)
            down = round(symbol.length / 2 * sin(radians(angle)), 4)
            return Line(((x - across, y - down), (x + across, y + down)), arrowhead=True, **look_of)
    raise PuzzleError(f"{quoted(symbol.type)} is no kind of symbol that Gridwright knows.")
