"""Dots, thermometers and arrows that a filled grid satisfies."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from gridwright.core.board import AROUND, Board, Cell, Grid
from gridwright.core.rule import Rule
from gridwright.rules import Arrow, BlackDot, NegativeKropki, Thermometer, WhiteDot

TRIES_PER_START = 6


def dots(board: Board, grid: Grid, rng: Random) -> list[Rule]:
    """Every dot with the negative rule, as is usual, or only some, which can be much harder."""
    every: list[Rule] = []
    for a in board.cells:
        for b in board.neighbours(a, ((0, 1), (1, 0))):
            low, high = sorted((grid[a], grid[b]))
            if high == 2 * low and (high > 2 or rng.random() < 0.5):
                every.append(BlackDot((a, b)))
            elif high == low + 1:
                every.append(WhiteDot((a, b)))
    if rng.random() < 0.5:
        return [*every, NegativeKropki()]
    return [every[i] for i in sorted(rng.sample(range(len(every)), (len(every) + 1) // 2))]


def thermometers(board: Board, grid: Grid, rng: Random) -> list[Rule]:
    def may_follow(line: list[Cell], cell: Cell) -> bool:
        return 0 < grid[cell] - grid[line[-1]] <= 3 and len(line) < 7

    lines = _lines(board, rng, may_follow, lambda line: len(line) >= (4 if board.rows > 6 else 3))
    return [Thermometer(line) for line in lines]


def arrows(board: Board, grid: Grid, rng: Random) -> list[Rule]:
    def still_to_add(line: list[Cell]) -> int:
        return grid[line[0]] - sum(grid[cell] for cell in line[1:])

    def may_follow(line: list[Cell], cell: Cell) -> bool:
        return grid[cell] <= still_to_add(line) - (len(line) == 1) and len(line) < 5

    lines = _lines(board, rng, may_follow, lambda line: not still_to_add(line))
    return [Arrow(line[:1], (line,)) for line in lines]


def _lines(
    board: Board,
    rng: Random,
    may_follow: Callable[[list[Cell], Cell], bool],
    finished: Callable[[list[Cell]], bool],
) -> Iterator[tuple[Cell, ...]]:
    """Lines that neither touch nor cross nor turn sharply, over about half of the board."""
    free = set(board.cells)
    midpoints: set[Cell] = set()

    def walk(start: Cell) -> list[Cell]:
        line = [start]
        while steps := [
            cell
            for cell in board.neighbours(line[-1], AROUND)
            if cell in free and cell not in line and may_follow(line, cell)
            if _midpoint(line[-1], cell) not in midpoints
            if not any(max(abs(cell[0] - r), abs(cell[1] - c)) < 2 for r, c in line[:-2])
            if len(line) < 2 or _bend(line[-2], line[-1], cell) >= 0
        ]:
            line.append(rng.choice(steps))
        return line

    for start in rng.sample(board.cells, len(free)):
        if start in free and 2 * len(free) > len(board.cells):
            walks = [line for _ in range(TRIES_PER_START) if finished(line := walk(start))]
            if best := max(walks, key=len, default=None):
                free.difference_update(best)
                midpoints.update(_midpoint(a, b) for a, b in pairwise(best))
                yield tuple(best)


def _midpoint(a: Cell, b: Cell) -> Cell:
    """Doubled, to stay whole. Two diagonal steps cross exactly when they share it."""
    return a[0] + b[0], a[1] + b[1]


def _bend(a: Cell, b: Cell, c: Cell) -> int:
    """The dot product of two steps: negative for a turn sharper than a right angle."""
    return (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])
