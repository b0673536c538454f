"""Regions and cages, in formats that give them by the walls between cells."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

from gridwright.core.board import Board, Cell
from gridwright.core.scene import Point

Wall = tuple[Cell, Cell]
"""The cells on its two sides, in reading order. One may be off the board."""


def walls_along(polygon: Sequence[Point], board: Board) -> list[Wall] | None:
    """The walls that a closed polygon follows, or None if it leaves the board's grid lines."""
    if not all(
        0 <= x <= board.columns and 0 <= y <= board.rows and not x % 1 and not y % 1
        for x, y in polygon
    ):
        return None
    corners = [(int(x), int(y)) for x, y in polygon]
    times: Counter[Wall] = Counter()
    for (x1, y1), (x2, y2) in pairwise([*corners, *corners[:1]]):
        if x1 != x2 and y1 != y2:
            return None
        times.update(((y, x1 - 1), (y, x1)) for y in range(min(y1, y2), max(y1, y2)))
        times.update(((y1 - 1, x), (y1, x)) for x in range(min(x1, x2), max(x1, x2)))
    # Only whether a wall is passed an odd or an even number of times matters.
    return [wall for wall, count in times.items() for _ in range(2 - count % 2)]


def inside(walls: Iterable[Wall]) -> tuple[Cell, ...]:
    """The cells that a polygon's walls enclose, by the even-odd rule."""
    crossings = defaultdict(list)
    for (row, _), (other_row, column) in walls:
        if row == other_row:
            crossings[row].append(column)
    cells = []
    for row, columns in sorted(crossings.items()):
        columns.sort()
        for left, right in zip(columns[::2], columns[1::2], strict=True):
            cells += [(row, column) for column in range(left, right)]
    return tuple(cells)


def pieces(board: Board, walls: Container[Wall]) -> list[tuple[Cell, ...]]:
    """What the walls cut the board into, by first cell."""
    found, seen = [], set()
    for start in board.cells:
        if start in seen:
            continue
        piece = [start]
        seen.add(start)
        for cell in piece:
            for other in board.neighbours(cell):
                if other not in seen and (min(cell, other), max(cell, other)) not in walls:
                    seen.add(other)
                    piece.append(other)
        found.append(tuple(sorted(piece)))
    return found
