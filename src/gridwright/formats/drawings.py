"""What the formats that carry drawings share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import OnlyDrawn, Unenforced
from gridwright.core.scene import Box, Disc, Line, Shape, Text
from gridwright.formats.text import quoted

_COLOUR = r"#[0-9a-fA-F]{3,8}|[a-zA-Z]{3,24}|(?:rgb|hsl)a?\([0-9., %]{5,40}\)"
MOST_DASHES = 16
_FURTHEST = 2 * limits.BOARD_SIDE.most


def colour(value: object) -> str | None:
    """A setter's colour, or None for the theme's own if it is no colour."""
    return value if isinstance(value, str) and re.fullmatch(_COLOUR, value) else None


def checked(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """The shapes, if each is near the board and has nothing but colours for its colours."""
    kept = tuple(shapes)
    limits.DECORATIONS.enforce(len(kept))
    limits.DRAWN_POINTS.enforce(points_in(kept))
    for shape in kept:
        for paint in (shape.stroke, shape.fill):
            if paint is not None and not colour(paint):
                raise PuzzleError(
                    f"a drawing has the colour {quoted(paint)}. Write one as #rrggbb."
                )
        if not re.fullmatch(r"[\w-]{1,40}", shape.style):
            raise PuzzleError(f"a drawing has the style {quoted(shape.style)}, which is no name.")
        if len(shape.dash) > MOST_DASHES or any(length < 0 for length in shape.dash):
            raise PuzzleError(f"a drawing's dash takes up to {MOST_DASHES} lengths, none below 0.")
        if isinstance(shape, Line) and not shape.points:
            raise PuzzleError("a drawn line has no points.")
        if isinstance(shape, Text):
            limits.TEXT_CHARACTERS.enforce(len(shape.text))
        if not all(abs(length) <= _FURTHEST for length in _lengths(shape)):
            raise PuzzleError(f"a drawing reaches more than {_FURTHEST} cells from the board.")
    return kept


def points_in(shapes: Iterable[Shape]) -> int:
    return sum(len(shape.points) for shape in shapes if isinstance(shape, Line))


def _lengths(shape: Shape) -> Iterator[float]:
    yield shape.thickness or 0
    yield from shape.dash
    match shape:
        case Line():
            yield from (length for point in shape.points for length in point)
        case Disc():
            yield from (*shape.centre, shape.radius)
        case Box():
            yield from (*shape.centre, shape.width, shape.height, shape.rounding, shape.angle % 360)
        case Text():
            yield from (*shape.at, shape.size, shape.angle % 360)


def drawn_warning(count: int, one: str, many: str = "") -> Unenforced:
    if count == 1:
        return OnlyDrawn(f"1 {one} is only drawn, and any rule that it stands for is not enforced.")
    things = many or f"{one}s"
    return OnlyDrawn(
        f"{count} {things} are only drawn, and any rule that they stand for is not enforced."
    )


def cage_drawing(cells: Iterable[Cell], clue: str, stroke: str | None = None) -> list[Shape]:
    """A cage that is no rule."""
    from gridwright.rules.cages import dashed_cage

    shapes = dashed_cage(tuple(dict.fromkeys(cells)), clue)
    return [replace(shape, stroke=stroke) if isinstance(shape, Line) else shape for shape in shapes]
