"""What the formats that carry drawings share."""

import re
from collections.abc import Iterable, Iterator

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text
from gridwright.formats.text import quoted

_COLOUR = r"#[0-9a-fA-F]{3,8}|[a-zA-Z]{3,24}|(?:rgb|hsl)a?\([0-9., %]{5,40}\)"
_FURTHEST = 2 * limits.BOARD_SIDE.most


def colour(value: object) -> str | None:
    """A setter's colour, or None for the theme's own if it is no colour."""
    return value if isinstance(value, str) and re.fullmatch(_COLOUR, value) else None


def checked(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """The shapes, if each is near the board and has nothing but colours for its colours."""
    kept = tuple(shapes)
    limits.DECORATIONS.enforce(len(kept))
    for shape in kept:
        for paint in (shape.stroke, shape.fill):
            if paint is not None and not colour(paint):
                raise PuzzleError(
                    f"a drawing has the colour {quoted(paint)}. Write one as #rrggbb."
                )
        if not re.fullmatch(r"[\w-]{1,40}", shape.style):
            raise PuzzleError(f"a drawing has the style {quoted(shape.style)}, which is no name.")
        if isinstance(shape, Line) and not shape.points:
            raise PuzzleError("a drawn line has no points.")
        if isinstance(shape, Text):
            limits.TEXT_CHARACTERS.enforce(len(shape.text))
        if not all(abs(length) <= _FURTHEST for length in _lengths(shape)):
            raise PuzzleError(f"a drawing reaches more than {_FURTHEST} cells from the board.")
    return kept


def _lengths(shape: Shape) -> Iterator[float]:
    yield shape.thickness or 0
    match shape:
        case Line():
            yield from (length for point in shape.points for length in point)
        case Disc():
            yield from (*shape.centre, shape.radius)
        case Box():
            yield from (*shape.centre, shape.width, shape.height, shape.rounding, shape.angle % 360)
        case Text():
            yield from (*shape.at, shape.size, shape.angle % 360)


def drawn_warning(count: int, one: str, many: str = "") -> str:
    if count == 1:
        return f"1 {one} is only drawn, and any rule that it stands for is not enforced."
    things = many or f"{one}s"
    return f"{count} {things} are only drawn, and any rule that they stand for is not enforced."


def outlines(cells: Iterable[Cell]) -> list[list[tuple[int, int]]]:
    """The corners (x, y) of each closed line round the cells, with the cells on its right."""
    inside = set(cells)
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for y, x in sorted(inside):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        beyond = ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))
        for side in range(4):
            if beyond[side] not in inside:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    loops = []
    for start in sorted(onward, key=lambda corner: corner[::-1]):
        while onward[start]:
            loop = [start, onward[start].pop(0)]
            while (here := loop[-1]) != start:
                # Where two cells touch only at a corner, turning right keeps to the same cell.
                right = (here[0] - here[1] + loop[-2][1], here[1] + here[0] - loop[-2][0])
                step = right if right in onward[here] else onward[here][0]
                onward[here].remove(step)
                loop.append(step)
            loops.append(_corners(loop[:-1]))
    return loops


def _corners(loop: list[tuple[int, int]]) -> list[tuple[int, int]]:
    around = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
    return [here for a, here, b in around if a[0] != b[0] and a[1] != b[1]]


def inward_steps(loop: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """For each corner of an outline, the diagonal step (x, y) that leads into its cells."""
    around = zip([loop[-1], *loop], [*loop[1:], loop[0]], strict=False)
    return [(1 if a[1] > b[1] else -1, 1 if b[0] > a[0] else -1) for a, b in around]


def cage_drawing(cells: list[Cell], label: str, stroke: str | None = None) -> Iterator[Shape]:
    """A cage that is no rule."""
    for loop in outlines(cells):
        points: list[Point] = [
            (round(x + 0.08 * dx, 2), round(y + 0.08 * dy, 2))
            for (x, y), (dx, dy) in zip(loop, inward_steps(loop), strict=True)
        ]
        yield Line(tuple(points), closed=True, style="cage", stroke=stroke)
    if label and cells:
        row, column = min(cells)
        yield Text((column + 0.06, row + 0.17), label, 0.22, "start")
