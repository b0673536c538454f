"""SudokuPad's lines, arrows, overlays and underlays as shapes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

import msgspec

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.scene import Box, Disc, Layer, Line, Point, Shape, Text
from gridwright.draw.palette import channels_of
from gridwright.draw.svg import BASELINE
from gridwright.formats import svg_paths
from gridwright.formats.drawings import MOST_DASHES, colour, points_in
from gridwright.formats.drawn.colours import paint_of
from gridwright.formats.json_text import typed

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
_OPAQUE = ("#000000", "#cfcfcf", "#ffffff")
_WITH_OPACITY = r"#\w{4}|#\w{8}|(?:rgb|hsl)a.*"
_SHARE = r", ?(#?\w{3,24})(?: (\d{1,3}(?:\.\d{1,20})?)%)?"
_MIX = re.compile(rf"color-mix\(in [\w -]{{1,30}}{_SHARE}{_SHARE}\)")
_ANCHORS: dict[str, Literal["start", "middle", "end"]] = {"start": "start", "end": "end"}


class Styling(msgspec.Struct, rename="kebab"):
    """The attributes that SudokuPad passes on to its SVG."""

    transform: Any = None
    stroke: Any = None
    stroke_width: Any = None
    stroke_dasharray: Any = None
    vector_effect: Any = None
    fill_rule: Any = None
    dominant_baseline: Any = None
    rx: Any = None
    rounded_radius: Any = msgspec.field(default=None, name="roundedRadius")
    path_length: Any = msgspec.field(default=None, name="pathLength")


class Drawing(Styling, rename="camel"):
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


def shapes_in(
    data: dict[str, Any], kind: str, origin: Cell, as_first: bool = False
) -> Iterator[list[Shape]]:
    """The shapes of each drawing in one list."""
    form = list[Drawing]
    items = typed(data.get(kind) or [], form, f"the list {kind!r}", strict=False)
    limits.DECORATIONS.enforce(len(items))
    points = 0
    for item in items:
        shapes = _shapes_of(kind, item, origin, as_first)
        limits.DRAWN_POINTS.enforce(points := points + points_in(shapes))
        yield shapes


def _shapes_of(kind: str, drawing: Drawing, origin: Cell, as_first: bool = False) -> list[Shape]:
    """`as_first` leaves out what the first release did not read, as its identities need."""
    styling = Styling() if as_first else drawing
    layer = _TARGETS.get(drawing.target or "", KINDS[kind])
    shapes = list(_lines(kind == "arrows", drawing, styling, origin, layer))
    if drawing.center is not None:
        at = _point(complex(*drawing.center[::-1]), origin)
        shapes += _figure(drawing, styling, at, layer)
        shapes += _label(drawing, styling, at, layer)
    return shapes if as_first else list(map(_as_shown, shapes))


def _point(position: complex, origin: Cell) -> Point:
    return round(position.real - origin[1], 4), round(position.imag - origin[0], 4)


def _lines(
    is_arrow: bool, drawing: Drawing, styling: Styling, origin: Cell, layer: Layer
) -> Iterator[Shape]:
    if drawing.way_points:
        strokes = [[complex(x, y) * _PIXELS_A_CELL for y, x in drawing.way_points]]
    else:
        strokes = svg_paths.strokes_in(drawing.d or "")
    transform = svg_paths.transform_in(str(styling.transform or ""))
    scale = 1 if styling.vector_effect == "non-scaling-stroke" else transform.scale
    stated = (*svg_paths.numbers_in(styling.stroke_width), _pixels(drawing.thickness), 2)
    thickness = next(length for length in stated if length is not None)
    line = Line(
        (),
        arrowhead=is_arrow,
        stroke=paint(styling.stroke)
        or paint(drawing.color)
        or (_mixed(drawing.color) if styling is drawing else None),
        fill=paint(drawing.fill),
        thickness=thickness * scale / _PIXELS_A_CELL,
        layer=layer,
        dash=_dash(styling, scale),
    )

    def through(stroke: svg_paths.Stroke) -> tuple[Point, ...]:
        placed = map(transform.of, stroke) if styling.transform else stroke
        return tuple(_point(point / _PIXELS_A_CELL, origin) for point in placed)

    if styling is drawing and len(strokes) > 1 and paint_of(line.fill):
        outline = svg_paths.as_one_outline(strokes, styling.fill_rule == "evenodd")
        yield Line(through(outline), fill=line.fill, layer=layer)
        line, strokes = replace(line, fill=None), strokes if line.stroke else []
    for stroke in strokes:
        yield replace(line, points=through(stroke))


def _dash(styling: Styling, scale: float = 1) -> tuple[float, ...]:
    lengths = svg_paths.numbers_in(styling.stroke_dasharray)[:MOST_DASHES]
    if not any(lengths) or min(lengths) < 0 or styling.path_length:
        return ()
    return tuple(round(min(length * scale / _PIXELS_A_CELL, 100), 4) for length in lengths)


def _figure(drawing: Drawing, styling: Styling, at: Point, layer: Layer) -> Iterator[Shape]:
    width, height = drawing.width or 0, drawing.height or 0
    fill, stroke = paint(drawing.background_color), paint(drawing.border_color)
    if not (width and height and (fill or stroke)):
        return
    thickness = (_pixels(drawing.thickness) or drawing.border_size or 2) / _PIXELS_A_CELL
    look: dict[str, Any] = {"fill": fill or "none", "stroke": stroke or "none"}
    look |= {"thickness": thickness, "layer": layer, "dash": _dash(styling)}
    most = min(width, height) / 2
    stated = svg_paths.numbers_in(styling.rx or (drawing.rounded and styling.rounded_radius))
    rounding = min(stated[0] / _PIXELS_A_CELL, most) if stated else most * bool(drawing.rounded)
    if width == height and rounding == most:
        yield Disc(at, width / 2, **look)
    else:
        yield Box(at, width, height, rounding, drawing.angle or 0, **look)


def _label(drawing: Drawing, styling: Styling, at: Point, layer: Layer) -> Iterator[Shape]:
    if drawing.text is None or not str(drawing.text).strip():
        return
    size = (drawing.font_size or 24) / _PIXELS_A_CELL
    if styling.dominant_baseline == "alphabetic":
        at = at[0], round(at[1] - BASELINE * size, 4)
    ink = paint(drawing.text_color or drawing.color)
    anchor = _ANCHORS.get(drawing.anchor or "", "middle")
    yield Text(at, str(drawing.text), size, anchor, drawing.angle or 0, fill=ink, layer=layer)


def _as_shown(shape: Shape) -> Shape:
    """SudokuPad halves a figure's opacity unless its fill states one, and hides a like border."""
    if not isinstance(shape, Disc | Box):
        return shape
    fill, border = paint_of(shape.fill), paint_of(shape.stroke)
    if not fill or fill.code in _OPAQUE or re.fullmatch(_WITH_OPACITY, shape.fill or ""):
        return shape
    stroke = f"{border.code}80" if border and border != fill else "none"
    return replace(shape, fill=f"{fill.code}80", stroke=stroke)


def _pixels(length: float | str | None) -> float | None:
    """Setters type lengths as SVG takes them, such as ".5"."""
    if not isinstance(length, str):
        return length
    return float(length) if re.fullmatch(r"\d{0,9}\.?\d{1,9}", length) else None


def _mixed(value: object) -> str | None:
    """CSS's color-mix() of two colours. It mixes in sRGB whatever the space, which comes close."""
    match = _MIX.fullmatch(str(value))
    if not match or not (first := channels_of(match[1])) or not (second := channels_of(match[3])):
        return None
    own = float(match[2] or 100 - float(match[4] or 50))
    other = float(match[4] or 100 - own)
    if min(own, other) < 0 or not own + other:
        return None
    mixed = ((a * own + b * other) / (own + other) for a, b in zip(first, second, strict=True))
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in mixed)


def paint(value: object) -> str | None:
    """The shortened form drops a colour's #."""
    return f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", str(value)) else colour(value)
