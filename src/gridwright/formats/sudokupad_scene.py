"""Shapes as SudokuPad's lines, arrows, underlays and overlays."""

from collections.abc import Iterable
from dataclasses import replace
from math import cos, radians, sin
from typing import Any

from gridwright.core.scene import Box, Disc, Layer, Line, Point, Shape, Text
from gridwright.draw import palette
from gridwright.draw.palette import NONE
from gridwright.draw.styles import style_of

Json = dict[str, Any]

_PIXELS_A_CELL = 64
# SudokuPad sets all text this much larger than it is told to.
_FONT_BONUS = 4
_TARGETS: dict[Layer, str] = {
    "under": "underlay",
    "lines": "arrows",
    "grid": "cell-grids",
    "over": "overlay",
    "digits": "overlay",
}
_BLACK, _WHITE = "#000000", "#FFFFFF"
# Its dark mode knows only pure black and white.
_PURE = dict.fromkeys(("ink", "black", "border", "cage"), _BLACK) | {
    "paper": _WHITE,
    "white": _WHITE,
}


def drawings_of(shapes: Iterable[Shape]) -> dict[str, list[Json]]:
    """SudokuPad draws all lines before other shapes, so a patch that a line crosses is a line."""
    shown = [shape for shape in shapes if _colours(shape) != (NONE, NONE)]
    last_line = {_target(shape): n for n, shape in enumerate(shown) if isinstance(shape, Line)}
    drawings: dict[str, list[Json]] = {}
    for n, shape in enumerate(shown):
        target = _target(shape)
        kind = "underlays" if target in ("underlay", "arrows") else "overlays"
        is_patch = _colours(shape)[1] != NONE and n < last_line.get(target, 0)
        match shape:
            case Line(points) if shape.arrowhead and len(set(points)) > 1:
                kind, item = "arrows", _arrow(shape)
            case Line(points, closed):
                kind, item = "lines", _line(shape, (*points, *points[: closed or len(points) == 1]))
            case Disc() | Box() if is_patch:
                kind, item = "lines", {**_look(shape), "d": _outline(_as_box(shape))}
            case Disc() | Box():
                item = _rectangle(_as_box(shape))
            case Text():
                item = _text(shape)
        drawings.setdefault(kind, []).append({**item, "target": target})
    return drawings


def _line(line: Line, points: Iterable[Point]) -> Json:
    return {**_look(line), "wayPoints": [_position(point) for point in points]}


def _arrow(line: Line) -> Json:
    thickness = _thickness(line)
    return {**_line(line, line.points), "headLength": round(min(5.5 * thickness, 0.3), 3)}


def _look(shape: Shape) -> Json:
    style, (stroke, fill) = style_of(shape), _colours(shape)
    look: Json = {"color": stroke, "thickness": _pixels(_thickness(shape))}
    if fill != NONE:
        look["fill"] = fill
    if dash := shape.dash or style.dash:
        look["stroke-dasharray"] = " ".join(str(_pixels(length)) for length in dash)
    if style.sharp:
        look |= {"stroke-linecap": "butt", "stroke-linejoin": "miter"}
    return look


def _as_box(shape: Disc | Box) -> Box:
    if isinstance(shape, Box):
        return shape
    side = 2 * shape.radius
    box = Box(shape.centre, side, side, shape.radius, style=shape.style)
    return replace(box, stroke=shape.stroke, fill=shape.fill, thickness=shape.thickness)


def _rectangle(box: Box) -> Json:
    stroke, fill = _colours(box)
    # SudokuPad draws a border inside the shape, where ours straddles its edge.
    border = 0 if stroke == NONE else _thickness(box)
    width, height = (round(abs(side) + border, 3) for side in (box.width, box.height))
    item: Json = {"center": _position(box.centre), "width": width, "height": height}
    # With no fill of full opacity, it would halve the border's too.
    item["backgroundColor"] = "#FFFFFF00" if fill == NONE else fill
    if border:
        item |= {"borderColor": stroke, "borderSize": _pixels(border)}
    if box.rounding:
        item |= {"rounded": True, "roundedRadius": _pixels(abs(box.rounding))}
    return item | _angle(box.angle)


def _outline(box: Box) -> str:
    """An SVG path in pixels, clockwise from the top left corner."""
    half_width, half_height = abs(box.width) / 2, abs(box.height) / 2
    radius = min(abs(box.rounding), half_width, half_height)
    turn, arc = radians(box.angle), f"A{_pixels(radius):g} {_pixels(radius):g} 0 0 1 "

    def point(x: float, y: float) -> str:
        across, down = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
        return f"{_pixels(box.centre[0] + across):g} {_pixels(box.centre[1] + down):g}"

    corners = []
    for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        x, y = right * half_width, down * half_height
        ends = [point(x, y - down * radius), point(x - right * radius, y)][:: right * down]
        corners.append(arc.join(ends) if radius else ends[0])
    return f"M{'L'.join(corners)}Z"


def _text(text: Text) -> Json:
    stroke, fill = _colours(text)
    size = abs(text.size)
    return {
        # SudokuPad lowers text by a share of its height, which centres the digits.
        "center": _position(text.at),
        "width": 0,
        "height": round(size, 3),
        "text": text.text,
        "fontSize": round(max(_pixels(size) - _FONT_BONUS, 1), 1),
        "color": stroke if fill == NONE else fill,
        "textStroke": NONE,
        **({} if text.anchor == "middle" else {"text-anchor": text.anchor}),
        **_angle(text.angle),
    }


def _colours(shape: Shape) -> tuple[str, str]:
    """Stroke and fill."""
    style = style_of(shape)
    fill = (shape.fill or shape.stroke) if isinstance(shape, Text) else shape.fill
    return _colour(shape.stroke, style.stroke), _colour(fill, style.fill)


def _colour(own: str | None, name: str) -> str:
    """SudokuPad makes a fill half transparent unless it states its opacity."""
    themed = _PURE.get(name) or palette.named(name, "light")
    colour, opacity = (own and palette.own(own, "light")) or (themed, 1)
    if colour == NONE:
        return NONE
    is_pure = opacity == 1 and colour.upper() in (_BLACK, _WHITE)
    return colour.upper() + ("" if is_pure else f"{round(255 * opacity):02X}")


def _target(shape: Shape) -> str:
    return _TARGETS[shape.layer or style_of(shape).layer]


def _thickness(shape: Shape) -> float:
    return style_of(shape).thickness if shape.thickness is None else abs(shape.thickness)


def _position(point: Point) -> list[float]:
    return [round(point[1], 3), round(point[0], 3)]


def _pixels(cells: float) -> float:
    return round(cells * _PIXELS_A_CELL, 1)


def _angle(degrees: float) -> Json:
    return {"angle": degrees} if degrees else {}
