"""The boundary of a set of cells, for drawing cages and regions."""

from collections import defaultdict
from collections.abc import Iterable

from gridwright.core.board import Cell
from gridwright.core.scene import Point

_Corner = tuple[int, int]


def outlines(cells: Iterable[Cell], inset: float = 0) -> list[tuple[Point, ...]]:
    """The corners of each closed boundary, holes too, moved `inset` into the cells.

    The first boundary starts at the top left of the first cell in reading order, heading right.
    """
    headings = _sides(set(cells))
    loops = []
    for start in sorted(headings, key=lambda corner: corner[::-1]):
        while headings[start]:
            loops.append(_follow(start, headings, inset))
    return loops


def _sides(cells: set[Cell]) -> dict[_Corner, list[_Corner]]:
    """The ways to leave each corner along the boundary, with the cells on the right hand."""
    headings = defaultdict(list)
    for y, x in sorted(cells):
        for beyond, corner, heading in (
            ((y - 1, x), (x, y), (1, 0)),
            ((y, x + 1), (x + 1, y), (0, 1)),
            ((y + 1, x), (x + 1, y + 1), (-1, 0)),
            ((y, x - 1), (x, y + 1), (0, -1)),
        ):
            if beyond not in cells:
                headings[corner].append(heading)
    return headings


def _follow(
    start: _Corner, headings: dict[_Corner, list[_Corner]], inset: float
) -> tuple[Point, ...]:
    (x, y), (dx, dy) = start, headings[start].pop()
    first = dx, dy
    corners: list[Point] = []
    while True:
        x, y = x + dx, y + dy
        closed = (x, y) == start
        # Where two cells touch only at a corner, turning right keeps their outlines apart.
        ways = [first] if closed else headings[x, y]
        turn = (-dy, dx) if (-dy, dx) in ways else ways[0]
        ways.remove(turn)
        if turn != (dx, dy):
            corners.append((x - inset * (dy + turn[1]), y + inset * (dx + turn[0])))
        if closed:
            return (corners[-1], *corners[:-1])
        dx, dy = turn
