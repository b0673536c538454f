"""SudokuPad's lines, arrows, overlays and underlays as shapes."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from gridwright.core.board import Cell
from gridwright.core.scene import Box, Disc, Layer, Line, Point, Shape, Text
from gridwright.formats.drawings import colour

KINDS: dict[str, Layer] = {
    "underlays": "under",
    "lines": "lines",
    "arrows": "lines",
    "overlays": "over",
}

_PIXELS_A_CELL = 64


class Drawing(msgspec.Struct, rename="camel"):
    """Positions are a row, then a column, from the board's top left corner."""

    way_points: list[tuple[float, float]] = []
    center: tuple[float, float] | None = None
    width: float | None = None
    height: float | None = None
    angle: float | None = None
    thickness: float | None = None
    border_size: float | None = None
    font_size: float | None = None
    rounded: Any = None
    text: str | int | float | None = None
    color: Any = None
    text_color: Any = None
    fill: Any = None
    border_color: Any = None
    background_color: Any = None


def shapes_of(kind: str, drawing: Drawing, origin: Cell) -> Iterator[Shape]:
    def point(position: tuple[float, float]) -> Point:
        return round(position[1] - origin[1], 4), round(position[0] - origin[0], 4)

    layer = KINDS[kind]
    if drawing.way_points:
        yield Line(
            tuple(map(point, drawing.way_points)),
            arrowhead=kind == "arrows",
            stroke=_paint(drawing.color),
            fill=_paint(drawing.fill),
            thickness=(drawing.thickness or 2) / _PIXELS_A_CELL,
            layer=layer,
        )
    if drawing.center is None:
        return
    at, angle = point(drawing.center), drawing.angle or 0
    width, height = drawing.width or 0, drawing.height or 0
    fill, stroke = _paint(drawing.background_color), _paint(drawing.border_color)
    if width and height and (fill or stroke):
        thickness = (drawing.thickness or drawing.border_size or 2) / _PIXELS_A_CELL
        look: dict[str, Any] = {"fill": fill or "none", "stroke": stroke or "none"}
        look |= {"thickness": thickness, "layer": layer}
        if drawing.rounded and width == height:
            yield Disc(at, width / 2, **look)
        else:
            rounding = min(width, height) / 2 if drawing.rounded else 0
            yield Box(at, width, height, rounding, angle, **look)
    if drawing.text is not None and str(drawing.text).strip():
        size = (drawing.font_size or 24) / _PIXELS_A_CELL
        ink = _paint(drawing.text_color or drawing.color)
        yield Text(at, str(drawing.text), size, angle=angle, fill=ink, layer=layer)


def _paint(value: object) -> str | None:
    """The shortened form drops a colour's #."""
    return f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", str(value)) else colour(value)
