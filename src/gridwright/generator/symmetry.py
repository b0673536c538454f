"""The turns and flips of a board, and the orbits that they sort its cells into."""

from collections.abc import Callable
from functools import lru_cache

from gridwright.core.board import Cell

Turn = Callable[[int, int, int, int], Cell]
"""From a row, a column, the last row and the last column to where that cell goes."""

TURNS: dict[str, Turn] = {
    "stay": lambda r, c, bottom, right: (r, c),
    "half": lambda r, c, bottom, right: (bottom - r, right - c),
    "mirror": lambda r, c, bottom, right: (r, right - c),
    "flip": lambda r, c, bottom, right: (bottom - r, c),
    "transpose": lambda r, c, bottom, right: (c, r),
    "clockwise": lambda r, c, bottom, right: (c, bottom - r),
    "anticlockwise": lambda r, c, bottom, right: (right - c, r),
    "antitranspose": lambda r, c, bottom, right: (right - c, bottom - r),
}

SYMMETRIES = {
    "none": ("stay",),
    "rotate": ("stay", "half"),
    "rotate90": ("stay", "clockwise", "half", "anticlockwise"),
    "mirror": ("stay", "mirror"),
    "flip": ("stay", "flip"),
    "diagonal": ("stay", "transpose"),
    "full": tuple(TURNS),
}

NEED_A_SQUARE = ("rotate90", "diagonal", "full")


def images(cell: Cell, rows: int, columns: int, symmetry: str) -> list[Cell]:
    """Where each turn of the symmetry takes the cell, always in the same order of turns."""
    return [TURNS[name](*cell, rows - 1, columns - 1) for name in SYMMETRIES[symmetry]]


@lru_cache(maxsize=64)
def orbits(rows: int, columns: int, symmetry: str) -> tuple[tuple[Cell, ...], ...]:
    cells = ((r, c) for r in range(rows) for c in range(columns))
    return tuple(sorted({tuple(sorted(set(images(c, rows, columns, symmetry)))) for c in cells}))
