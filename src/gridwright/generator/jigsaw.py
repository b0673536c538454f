"""Irregular regions for jigsaw Sudoku."""

from collections.abc import Mapping, Sequence
from random import Random

from gridwright.core.board import Board, Cell, is_connected
from gridwright.families.sudoku import box_shape
from gridwright.rules import Boxes

TRADES_PER_CELL = 10


def jigsaw_regions(board: Board, rng: Random) -> list[set[Cell]]:
    """Neighbouring regions trade cells, one for one, so each keeps its size and stays whole."""
    regions = _start(board)
    owner = {cell: region for region in regions for cell in region}
    around = {cell: board.neighbours(cell) for cell in board.cells}
    for _ in range(TRADES_PER_CELL * len(owner)):
        given = rng.choice(board.cells)
        giver, taker = owner[given], owner[rng.choice(around[given])]
        if giver is taker:
            continue
        taken = rng.choice([c for c in sorted(taker) if not giver.isdisjoint(around[c])])
        swap = {given, taken}
        ragged = _perimeter(giver ^ swap, around) + _perimeter(taker ^ swap, around)
        # Compact regions read better than snakes, and more often have a solution.
        compact = ragged <= max(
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


def _start(board: Board) -> list[set[Cell]]:
    """The usual boxes, or the rows on a size that has none."""
    size = board.rows
    if shape := box_shape(size):
        return [set(box) for box in Boxes(*shape).groups(board)]
    return [set(board.row(row)) for row in range(size)]


def _perimeter(region: set[Cell], around: Mapping[Cell, Sequence[Cell]]) -> int:
    return sum(4 - len(region.intersection(around[cell])) for cell in region)
