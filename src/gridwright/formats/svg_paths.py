"""SVG paths and their transforms, as lines through points. A point is x + yj, in pixels."""

import re
from cmath import rect
from itertools import pairwise
from math import radians, sqrt, tan
from typing import NamedTuple

from gridwright.core import limits
from gridwright.core.errors import LimitError, PuzzleError
from gridwright.formats.text import quoted

Stroke = list[complex]

_POINTS_A_CURVE = 12
_NUMBER = re.compile(r"[-+]?(?:\d{1,20}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?")
_STEP = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")


class Transform(NamedTuple):
    """Where a step right, a step down and the origin go."""

    right: complex = 1
    down: complex = 1j
    origin: complex = 0

    def of(self, point: complex) -> complex:
        return self.origin + point.real * self.right + point.imag * self.down

    def after(self, first: "Transform") -> "Transform":
        right, down = (self.of(step) - self.origin for step in (first.right, first.down))
        return Transform(right, down, self.of(first.origin))

    @property
    def scale(self) -> float:
        return sqrt(abs((self.right.conjugate() * self.down).imag))


def numbers_in(text: object) -> list[float]:
    return [float(number) for number in _NUMBER.findall(str(text))]


def transform_in(text: str) -> Transform:
    """Like a browser, it ignores the whole of a list that has a fault."""
    whole, at = Transform(), 0
    while at < len(text):
        match = _STEP.match(text, at)
        if not match or not (step := _step(match[1], numbers_in(match[2]))):
            return Transform()
        whole, at = whole.after(step), match.end()
    return whole


def _step(name: str, numbers: list[float]) -> Transform | None:
    match name, *numbers:
        case "matrix", _, _, _, _, _, _:
            return Transform(*map(complex, numbers[::2], numbers[1::2]))
        case ("translate", _) | ("translate", _, _):
            return Transform(origin=complex(*numbers))
        case ("scale", _) | ("scale", _, _):
            return Transform(numbers[0], numbers[-1] * 1j)
        case ("rotate", _) | ("rotate", _, _, _):
            turn, about = rect(1, radians(numbers[0])), complex(*numbers[1:])
            return Transform(turn, turn * 1j, about - about * turn)
        case "skewX", _:
            return Transform(down=tan(radians(numbers[0])) + 1j)
        case "skewY", _:
            return Transform(right=1 + tan(radians(numbers[0])) * 1j)
    return None


def strokes_in(path: str) -> list[Stroke]:
    if not path:
        return []
    from svg.path import Linear, Move, parse_path

    limits.ROW_CHARACTERS.enforce(len(path))
    strokes: list[Stroke] = []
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
    return strokes


def as_one_outline(strokes: list[Stroke], is_even_odd: bool) -> Stroke:
    """One outline that fills as they do together, holes and all.

    It goes out to each part and back the same way, which encloses nothing.
    """
    if is_even_odd:
        outer, *inner = sorted(strokes, key=lambda stroke: -abs(_area(stroke)))
        way = _area(outer)
        strokes = [outer, *(hole[::-1] if _area(hole) * way > 0 else hole for hole in inner)]
    return [point for stroke in strokes for point in (*stroke, stroke[0], strokes[0][0])]


def _area(stroke: Stroke) -> float:
    return sum((a.conjugate() * b).imag for a, b in pairwise([*stroke, stroke[0]]))
