"""SudokuPad's lines, arrows, overlays and underlays as shapes."""

import re
from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import LimitError, PuzzleError
from gridwright.core.scene import Box, Disc, Layer, Line, Point, Shape, Text
from gridwright.formats.drawings import colour
from gridwright.formats.text import quoted

KINDS: dict[str, Layer] = {
    "underlays": "under",
    "lines": "lines",
    "arrows": "lines",
    "overlays": "over",
}

_TARGETS: dict[str, Layer] = {
    "underlay": "under",
    "arrows": "lines",
    "cell-grids": "grid",
    "cages": "over",
    "overlay": "over",
}
_PIXELS_A_CELL = 64
_POINTS_A_CURVE = 12
_ANCHORS: dict[str, Literal["start", "middle", "end"]] = {"start": "start", "end": "end"}


class Drawing(msgspec.Struct, rename="camel"):
    """Positions are a row, then a column, from the board's top left corner."""

    way_points: list[tuple[float, float]] = []
    d: str | None = None
    target: str | None = None
    center: tuple[float, float] | None = None
    width: float | None = None
    height: float | None = None
    angle: float | None = None
    thickness: float | str | None = None
    border_size: float | None = None
    font_size: float | None = None
    rounded: Any = None
    text: str | int | float | None = None
    color: Any = None
    text_color: Any = None
    fill: Any = None
    border_color: Any = None
    background_color: Any = None
    anchor: str | None = msgspec.field(default=None, name="text-anchor")


def shapes_of(kind: str, drawing: Drawing, origin: Cell) -> Iterator[Shape]:
    def point(position: tuple[float, float]) -> Point:
        return round(position[1] - origin[1], 4), round(position[0] - origin[0], 4)

    stated = _pixels(drawing.thickness)
    layer = _TARGETS.get(drawing.target or "", KINDS[kind])
    for points in [drawing.way_points] if drawing.way_points else _strokes(drawing.d or ""):
        yield Line(
            tuple(map(point, points)),
            arrowhead=kind == "arrows",
            stroke=_paint(drawing.color),
            fill=_paint(drawing.fill),
            thickness=(2 if stated is None else stated) / _PIXELS_A_CELL,
            layer=layer,
        )
    if drawing.center is None:
        return
    at, angle = point(drawing.center), drawing.angle or 0
    width, height = drawing.width or 0, drawing.height or 0
    fill, stroke = _paint(drawing.background_color), _paint(drawing.border_color)
    if width and height and (fill or stroke):
        thickness = (stated or drawing.border_size or 2) / _PIXELS_A_CELL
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
        anchor = _ANCHORS.get(drawing.anchor or "", "middle")
        yield Text(at, str(drawing.text), size, anchor, angle, fill=ink, layer=layer)


def _pixels(length: float | str | None) -> float | None:
    """Setters type lengths as SVG takes them, such as ".5"."""
    if not isinstance(length, str):
        return length
    return float(length) if re.fullmatch(r"\d{0,9}\.?\d{1,9}", length) else None


def _strokes(path: str) -> list[list[tuple[float, float]]]:
    """An SVG path in pixels, as lines through points."""
    if not path:
        return []
    from svg.path import Linear, Move, parse_path

    limits.ROW_CHARACTERS.enforce(len(path))
    strokes: list[list[complex]] = []
    points = 0
    try:
        for segment in parse_path(path):
            if isinstance(segment, Move):
                strokes.append([])
            steps = 1 if isinstance(segment, Move | Linear) else _POINTS_A_CURVE
            limits.DRAWN_POINTS.enforce(points := points + steps)
            strokes[-1] += [segment.point(step / steps) for step in range(1, steps + 1)]
    except LimitError:
        raise
    # The library lets out whatever a broken path happens to cause.
    except (ValueError, ArithmeticError, LookupError, TypeError, AssertionError):
        raise PuzzleError(f"the SVG path {quoted(path)} is broken.") from None
    return [[(p.imag / _PIXELS_A_CELL, p.real / _PIXELS_A_CELL) for p in line] for line in strokes]


def _paint(value: object) -> str | None:
    """The shortened form drops a colour's #."""
    return f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", str(value)) else colour(value)
