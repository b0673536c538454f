"""Irregular regions for jigsaw Sudoku."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from gridwright.core.board import Board, Cell, is_connected
from gridwright.rules import Boxes
from gridwright.rules.houses import box_shape

TRADES_PER_CELL = 10


def jigsaw_regions(board: Board, rng: Random) -> list[set[Cell]]:
    """Neighbouring regions trade cells, one for one, so each keeps its size and stays whole."""
    shape = box_shape(board.rows)
    regions = list(map(set, Boxes(*shape).groups(board))) if shape else _snake(board)
    owner = {cell: region for region in regions for cell in region}
    around = {cell: board.neighbours(cell) for cell in board.cells}
    for _ in range(TRADES_PER_CELL * len(owner)):
        given = rng.choice(board.cells)
        giver, taker = owner[given], owner[rng.choice(around[given])]
        if giver is taker:
            continue
        taken = rng.choice([c for c in sorted(taker) if not giver.isdisjoint(around[c])])
        swap = {given, taken}
        perimeter = _perimeter(giver ^ swap, around) + _perimeter(taker ^ swap, around)
        # Compact regions read better than snakes, and more often have a solution.
        compact = perimeter <= max(
            3.7 * board.rows, _perimeter(giver, around) + _perimeter(taker, around)
        )
        if (
            (compact or rng.random() < 0.2)
            and is_connected(giver ^ swap)
            and is_connected(taker ^ swap)
        ):
            giver ^= swap
            taker ^= swap
            owner[given], owner[taken] = taker, giver
    return regions


def _snake(board: Board) -> list[set[Cell]]:
    """Equal stretches of a snake that zigzags through bands of rows. The size is odd."""
    size, snake = board.rows, []
    tops = [*range(0, size - 1, 2), size]
    for band, (top, bottom) in enumerate(pairwise(tops)):
        for step, column in enumerate(range(size)[:: -1 if band % 2 else 1]):
            snake += [(row, column) for row in range(top, bottom)[:: -1 if step % 2 else 1]]
    return [set(snake[start : start + size]) for start in range(0, size * size, size)]


def _perimeter(region: set[Cell], around: Mapping[Cell, Sequence[Cell]]) -> int:
    return sum(4 - len(region.intersection(around[cell])) for cell in region)
