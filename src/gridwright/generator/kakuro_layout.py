"""The dark cells of a Kakuro: symmetric, with the white cells in one piece and runs of 2 to 9."""

from collections import Counter
from random import Random

from gridwright.core.board import Board, Cell, is_connected
from gridwright.generator.symmetry import images


def layout(rows: int, columns: int, symmetry: str, openness: float, rng: Random) -> Board | None:
    """`openness` is the share of white cells to aim for, not counting the edges with the totals."""
    height, width = rows - 1, columns - 1
    white = {(r, c) for r in range(height) for c in range(width)}
    wanted = openness * len(white)
    for _ in range(6 * len(white)):
        crowded = _in_long_runs(white)
        if not crowded and len(white) <= wanted:
            break
        # Wide open areas let digits swap without changing a total, so they are broken up first.
        choices = crowded or (rng.random() < 0.8 and _amid_white(white)) or sorted(white)
        darkened = images(rng.choice(choices), height, width, symmetry)
        rest = _without_lone_cells(white.difference(darkened))
        modest = len(white) - len(rest) <= 3 * len(darkened) and len(rest) >= 0.85 * wanted
        if modest and _fills(rest, height, width) and is_connected(rest):
            white = rest
    if _in_long_runs(white) or len(white) > 1.15 * wanted:
        return None
    dark = {(r, c) for r in range(rows) for c in range(columns) if (r - 1, c - 1) not in white}
    return Board(rows, columns, 9, frozenset(dark))


def _in_long_runs(white: set[Cell]) -> list[Cell]:
    return [
        (r + down * k, c + right * k)
        for r, c in sorted(white)
        for down, right in ((0, 1), (1, 0))
        if (r + down * 9, c + right * 9) in white
        if all((r + down * k, c + right * k) in white for k in range(1, 9))
        for k in range(2, 8)
    ]


def _amid_white(white: set[Cell]) -> list[Cell]:
    return [
        (r, c)
        for r, c in sorted(white)
        if white.issuperset([(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)])
    ]


def _without_lone_cells(white: set[Cell]) -> set[Cell]:
    while lone := [
        (r, c)
        for r, c in white
        if ((r, c - 1) not in white and (r, c + 1) not in white)
        or ((r - 1, c) not in white and (r + 1, c) not in white)
    ]:
        white.difference_update(lone)
    return white


def _fills(white: set[Cell], height: int, width: int) -> bool:
    """Whether every row and column keeps a fair share of white."""
    in_row, in_column = Counter(r for r, _ in white), Counter(c for _, c in white)
    return all(in_row[r] >= 0.45 * width for r in range(height)) and all(
        in_column[c] >= 0.45 * height for c in range(width)
    )
