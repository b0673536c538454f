"""Puzzles of every family built round a random answer. They may have many solutions."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise

from gridwright.core.board import AROUND, Board, Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.families import lower
from gridwright.families.kakuro import kakuro, stretches
from gridwright.families.kenken import kenken
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.rules import KenKenCage, KillerCage
from gridwright.rules.kenken import Operator
from gridwright.solver.kernel import Search


def filled(puzzle: Puzzle, seed: int) -> Grid:
    model = lower(puzzle)
    return dict(zip(model.places, Search(model).run(1, seed=seed).solutions[0], strict=True))


def pieces(
    board: Board, chance: random.Random, largest: int, unrepeated: Grid | None = None
) -> Iterator[tuple[Cell, ...]]:
    """Cages that tile the board. With a grid, none repeats one of its digits."""
    free = dict.fromkeys(board.cells)
    while free:
        piece = [free.popitem()[0]]
        for _ in range(chance.randint(1, largest - 1)):
            near = [c for cell in piece for c in board.neighbours(cell) if c in free]
            if unrepeated:
                near = [c for c in near if unrepeated[c] not in map(unrepeated.get, piece)]
            if near:
                piece.append(chance.choice(near))
                del free[piece[-1]]
        yield tuple(sorted(piece))


def random_killer(seed: int, size: int = 6, largest: int = 4) -> Puzzle:
    empty = sudoku(size)
    grid = filled(empty, seed)
    cages = pieces(empty.board, random.Random(seed), largest, grid)
    return sudoku(
        size, rules=[KillerCage(cage, sum(map(grid.__getitem__, cage))) for cage in cages]
    )


def random_kenken(seed: int, size: int = 5, largest: int = 4) -> Puzzle:
    chance, empty = random.Random(seed), sudoku(size, boxes=False)
    grid = filled(empty, seed)
    cages = []
    for cage in pieces(empty.board, chance, largest):
        digits = sorted(map(grid.__getitem__, cage))
        clues: list[tuple[int, Operator]] = [(sum(digits), "+"), (math.prod(digits), "x")]
        if len(cage) == 2:
            clues.append((digits[1] - digits[0], "-"))
        result, operator = chance.choice(clues) if len(cage) > 1 else clues[0]
        hidden = len(cage) > 1 and chance.random() < 0.2
        cages.append(KenKenCage(cage, result, "?" if hidden else operator))
    return kenken(size, cages)


def random_kakuro(seed: int, size: int = 5, darkness: float = 0.3) -> Puzzle:
    """A cell for which no digit is left turns dark."""
    chance = random.Random(seed)
    grid: dict[Cell, int] = {}
    for r in range(1, size):
        for c in range(1, size):
            free = set(range(1, 10))
            for dr, dc in ((0, 1), (1, 0)):
                cell = (r - dr, c - dc)
                while cell in grid:
                    free.discard(grid[cell])
                    cell = (cell[0] - dr, cell[1] - dc)
            if free and (not grid or chance.random() > darkness):
                grid[r, c] = chance.choice(sorted(free))
    dark = {(r, c) for r in range(size) for c in range(size)} - set(grid)
    totals: dict[bool, dict[Cell, int]] = {True: {}, False: {}}
    for cells, across in stretches(Board(size, size, 9, frozenset(dark))):
        r, c = cells[0]
        totals[across][(r, c - 1) if across else (r - 1, c)] = sum(map(grid.__getitem__, cells))
    return kakuro(size, size, dark, totals[True], totals[False])


def random_lyne(seed: int, size: int = 4, colours: int = 2) -> Puzzle:
    """Random walks. A node that is met twice is neutral, and one never met is left out."""
    chance, board = random.Random(seed), Board(size, size, colours)
    ends: dict[Cell, str] = {}
    visits: dict[Cell, list[str]] = {}
    middles: set[Cell] = set()
    for letter in "abcdefghijklmnopqrstuvwxyz"[:colours]:
        free = [cell for cell in board.cells if cell not in visits and cell not in ends]
        if not free:
            break
        walk, taken = [chance.choice(free)], set(middles)
        for _ in range(size * size * 3 // (2 * colours)):
            r, c = walk[-1]
            near = board.neighbours(walk[-1], AROUND)
            # Two steps clash exactly when they have the same midpoint.
            near = [n for n in near if (n[0] + r, n[1] + c) not in taken]
            if near := [n for n in near if n not in ends and n != walk[0]]:
                fresh = [n for n in near if n not in visits and n not in walk]
                walk.append(chance.choice(fresh if fresh and chance.random() < 0.7 else near))
                taken.add((walk[-1][0] + r, walk[-1][1] + c))
        while len(walk) > 1 and (walk[-1] in visits or walk[-1] in walk[:-1]):
            walk.pop()
        if len(walk) > 1:
            ends[walk[0]] = ends[walk[-1]] = letter.upper()
            middles |= {(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(walk)}
            for cell in walk[1:-1]:
                visits.setdefault(cell, []).append(letter)
    marks = {
        cell: met[0] if len(met) == 1 else str(len(met)) for cell, met in visits.items()
    } | ends
    return lyne(["".join(marks.get((r, c), "0") for c in range(size)) for r in range(size)])
