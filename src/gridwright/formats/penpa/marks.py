"""Penpa+'s lines, shading, symbols and texts, as shapes."""

from collections.abc import Iterator, Mapping
from math import cos, hypot, radians, sin
from typing import Any

from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text
from gridwright.formats import drawings
from gridwright.formats.penpa.document import Document, ends_of
from gridwright.formats.penpa.strokes import joined

Drawing = tuple[str, list[Shape]]
"""What a warning calls a drawing, and its shapes."""

_BLACK, _WHITE, _GREY, _PALE, _CLEAR = "#000000", "#ffffff", "#999999", "#cfcfcf", "#00000000"
_THIN = 0.03
_SHADES = {
    1: "#444444",
    2: "#b3ffb3",
    3: _PALE,
    4: _BLACK,
    5: "#c0e0ff",
    6: "#ffa3a3",
    7: "#ffffa3",
    8: _GREY,
    9: "#ffb3ff",
    10: "#ffcc80",
    11: "#cc99ff",
    12: "#eecab1",
}
_PENS = {
    2: (_BLACK, 0.07),
    21: (_BLACK, 0.12),
    3: ("#208020", 0.08),
    30: ("#208020", 0.08),
    4: (_BLACK, 0.05),
    5: (_GREY, 0.08),
    6: (_GREY, 0.3),
    8: ("#ff0000", 0.08),
    9: ("#187bcd", 0.08),
    13: (_BLACK, 0.1),
    14: (_GREY, 0.05),
    40: (_GREY, 0.05),
}
_INKS = {2: "#208020", 3: _GREY, 4: _WHITE, 7: _WHITE, 8: "#187bcd", 9: "#187bcd", 10: "#ff0000"}
_TEXT_SIZES = {"4": 0.3, "5": 0.25, "6": 0.4, "8": 0.5, "10": 0.6}
_RADII = {"LL": 0.5, "L": 0.42, "M": 0.35, "S": 0.22, "SS": 0.13}
# A figure's fill and outline.
_FIGURES = {
    2: (_BLACK, _BLACK),
    3: (_PALE, _CLEAR),
    4: (_CLEAR, _BLACK),
    5: (_PALE, _BLACK),
    6: (_WHITE, _GREY),
    7: (_WHITE, _CLEAR),
    9: (_PALE, _BLACK),
}


def shading(document: Document) -> Iterator[Drawing]:
    for number, stated in document.question.surface.items():
        style = stated if isinstance(stated, int) else next(iter(stated), 0)
        fill = drawings.colour(document.colour("surface", number)) or _SHADES.get(style, _PALE)
        yield "shaded cell", [Box(document.point(number), fill=fill, stroke=_CLEAR, layer="under")]


def lines(document: Document, layer: str, segments: Mapping[str, int]) -> Iterator[Drawing]:
    by_pen: dict[tuple[str, float], list[tuple[Point, Point]]] = {}
    for segment, style in segments.items():
        start, end = map(document.point, ends_of(segment))
        paint, thickness = _PENS.get(style, (_BLACK, _THIN))
        paint = drawings.colour(document.colour(layer, segment)) or paint
        if start == end:
            yield "cross", [Text(start, "×", fill=paint)]
        by_pen.setdefault((paint, thickness), []).append((start, end))
    for (paint, thickness), steps in by_pen.items():
        for path in joined(steps):
            yield "line", [Line(path, stroke=paint, thickness=thickness, layer="lines")]


def specials(document: Document) -> Iterator[Drawing]:
    """What the tools for thermometers, arrows and frames draw."""
    for layer in ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon"):
        for index, path in enumerate(getattr(document.question, layer)):
            if points := tuple(map(document.point, path or ())):
                yield _special(layer, points, drawings.colour(document.colour(layer, index)))


def _special(layer: str, points: tuple[Point, ...], own: str | None) -> Drawing:
    paint = own or _PALE
    if layer == "polygon":
        return "polygon", [Line(points, closed=True, fill=own or _BLACK, layer="lines")]
    if layer in ("arrows", "direction"):
        paint = own or "#777777"
        ring = Disc(points[0], 0.4, stroke=paint, fill=_WHITE, thickness=0.05, layer="lines")
        if len(set(points[:2])) < 2:
            return "circle", [ring]
        start = _towards(points[0], points[1], 0.4 * (layer == "arrows"))
        end = _towards(points[-1], points[-2], 0.2)
        path = (start, *points[1:-1], end)
        shaft = Line(path, arrowhead=True, stroke=paint, thickness=0.05, layer="lines")
        return "arrow", [shaft, ring] if layer == "arrows" else [shaft]
    stem = Line(
        points, stroke=paint, thickness=0.8 if layer == "squareframe" else 0.3, layer="lines"
    )
    if layer == "thermo":
        return "thermometer", [stem, Disc(points[0], 0.4, fill=paint, stroke=_CLEAR, layer="lines")]
    return "line", [stem]


def _towards(start: Point, end: Point, distance: float) -> Point:
    across, down = end[0] - start[0], end[1] - start[1]
    share = distance / (hypot(across, down) or 1)
    return round(start[0] + across * share, 4), round(start[1] + down * share, 4)


def _polar(at: Point, degrees: float, distance: float) -> Point:
    return _towards(at, (at[0] + cos(radians(degrees)), at[1] + sin(radians(degrees))), distance)


def _pointer(at: Point, direction: int) -> Shape:
    """Directions count clockwise in eighths of a turn, from 1 for left."""
    degrees = 180 + 45 * (direction % 8 - 1)
    ends = _polar(at, degrees, -0.25), _polar(at, degrees, 0.25)
    return Line(ends, arrowhead=True, stroke=_BLACK, thickness=_THIN, layer="over")


def symbol(at: Point, name: str, style: Any, own: str | None) -> list[Shape] | None:
    """Its shapes, if it is a kind that we can draw."""
    family, _, size = name.partition("_")
    if name == "arrow_eight" and isinstance(style, list):
        pointing = [n for n, is_on in enumerate(style[:8], 1) if is_on]
        return [_pointer(_polar(at, 135 + 45 * n, 0.2), n) for n in pointing]
    if not isinstance(style, int):
        return None
    if family in ("circle", "square", "diamond") and size in _RADII:
        fill, stroke = _FIGURES.get(style, (_WHITE, _BLACK))
        is_central = at[0] % 1 == at[1] % 1 == 0.5
        look: dict[str, Any] = {"fill": own or fill, "stroke": stroke, "thickness": _THIN}
        look["layer"], radius = "lines" if is_central else "over", _RADII[size]
        if family == "circle":
            return [Disc(at, radius, **look)]
        side, angle = (2 * radius, 0) if family == "square" else (round(1.4 * radius, 3), 45)
        return [Box(at, side, side, angle=angle, **look)]
    if name == "inequality":
        tip = 180 + 90 * ((style - 1) % 4)
        points = _polar(at, tip - 120, 0.17), _polar(at, tip, 0.1), _polar(at, tip + 120, 0.17)
        return [Line(points, stroke=_BLACK, thickness=_THIN, layer="over")]
    if name in ("arrow_S", "arrow_Short", "arrow_N_B", "arrow_N_G", "arrow_B_B", "arrow_B_G"):
        return [_pointer(at, style)]
    return None


def text(at: Point, words: str, style: int, mode: str, own: str | None) -> Iterator[Shape]:
    """A number or word, on the disc that its style puts behind it."""
    is_central = at[0] % 1 == at[1] % 1 == 0.5
    size = _TEXT_SIZES.get(mode, 0.65 if is_central else 0.4)
    if style in (5, 6, 7, 11):
        fill = {7: _BLACK, 11: "#ff0000"}.get(style, _WHITE)
        radius = 0.42 if size > 0.5 else 0.3 if mode == "4" else round(size * 0.7, 3)
        outline = _CLEAR if style == 5 else _BLACK
        layer: Any = "lines" if is_central else "over"
        yield Disc(at, radius, fill=fill, stroke=outline, thickness=_THIN, layer=layer)
    if words:
        yield Text(at, words, size, fill=own or _INKS.get(style), layer="over")
