"""Penpa+ keeps lines as separate steps. Here they are joined again, as paths, cages and regions."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from gridwright.core.board import Cell
from gridwright.core.scene import Point
from gridwright.formats.penpa.document import Document, ends_of

Node = TypeVar("Node", bound=Hashable)
Cells = tuple[Cell, ...]

_THICK = (2, 21)


def _neighbours(steps: Iterable[tuple[Node, Node]]) -> dict[Node, list[Node]]:
    found: dict[Node, dict[Node, None]] = {}
    for a, b in steps:
        found.setdefault(a, {})[b] = found.setdefault(b, {})[a] = None
    return {node: list(others) for node, others in found.items()}


def pieces(steps: Iterable[tuple[Node, Node]]) -> Iterator[list[Node]]:
    """The nodes that the steps join, piece by piece."""
    left = _neighbours(steps)
    for start in list(left):
        piece, frontier = [], [start]
        while frontier:
            if (node := frontier.pop()) in left:
                piece.append(node)
                frontier += left.pop(node)
        if piece:
            yield piece


def joined(steps: Iterable[tuple[Point, Point]]) -> Iterator[tuple[Point, ...]]:
    """Paths that use each step once. One goes straight over a crossing, and ends at a fork."""
    around = _neighbours((a, b) for a, b in steps if a != b)
    left = {point: dict.fromkeys(others) for point, others in around.items()}
    for start in sorted(around, key=lambda point: (len(around[point]) % 2 == 0, point)):
        while left[start]:
            path, onward = [start], next(iter(left[start]))
            while onward in left[here := path[-1]]:
                del left[here][onward], left[onward][here]
                path.append(onward)
                if len(around[onward]) == 2 and left[onward]:
                    onward = next(iter(left[onward]))
                else:
                    onward = 2 * onward[0] - here[0], 2 * onward[1] - here[1]
            yield tuple(path)


def walls(document: Document) -> dict[str, frozenset[Cell]]:
    """Each thick edge, and the two cells that it parts."""
    found = {}
    for segment, style in document.question.edge.items():
        (x, y), (right, bottom) = sorted(map(document.point, ends_of(segment)))
        step = right - x, bottom - y
        if style in _THICK and step in ((1, 0), (0, 1)) and x % 1 == y % 1 == 0:
            row, column = int(y), int(x)
            other = (row - 1, column) if step == (1, 0) else (row, column - 1)
            found[segment] = frozenset(((row, column), other))
    return found


def regions(cells: set[Cell], parted: set[frozenset[Cell]]) -> list[Cells]:
    steps = (
        (cell, other)
        for cell in sorted(cells)
        for other in (cell, (cell[0] + 1, cell[1]), (cell[0], cell[1] + 1))
        if other in cells and frozenset((cell, other)) not in parted
    )
    return [tuple(sorted(piece)) for piece in pieces(steps)]


def cages(document: Document) -> tuple[list[Cells], dict[str, int]]:
    """The cells of each cage, and the steps of the cage layer that close none."""
    layers = document.question
    found = [tuple(sorted(set(map(document.cell, cage)))) for cage in layers.killercages if cage]
    steps = {segment: ends_of(segment) for segment in layers.cage}
    around = _neighbours(steps.values())
    # A ring's inner outline runs through the same cells as its outer one.
    outline_of = {}
    links = ((document.cell(a), document.cell(b)) for a, b in steps.values())
    for number, piece in enumerate(pieces(links)):
        outline_of.update(dict.fromkeys(piece, number))
    outlines: dict[int, list[str]] = {}
    for segment, (start, _) in steps.items():
        outlines.setdefault(outline_of[document.cell(start)], []).append(segment)
    loose: dict[str, int] = {}
    for outline in outlines.values():
        is_closed = all(len(around[end]) == 2 for segment in outline for end in steps[segment])
        if is_closed and (inside := _inside([steps[segment] for segment in outline], document)):
            found.append(inside)
        else:
            loose |= {segment: layers.cage[segment] for segment in outline}
    return list(dict.fromkeys(found)), loose


def _inside(outline: list[tuple[int, int]], document: Document) -> Cells:
    """Along each row, the cells from one upright side of the outline to the next."""
    sides: dict[int, list[float]] = {}
    for a, b in outline:
        (x, _), (other_x, _) = document.point(a), document.point(b)
        if x == other_x and document.cell(a) == document.cell(b):
            sides.setdefault(document.cell(a)[0], []).append(x)
    return tuple(
        (row, column)
        for row, across in sorted(sides.items())
        for left, right in zip(sorted(across)[::2], sorted(across)[1::2], strict=False)
        for column in range(int(left // 1), int(right // 1) + 1)
    )
