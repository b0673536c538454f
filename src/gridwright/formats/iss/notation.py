"""How the notation spells cells, boxes, diagonals and tables of pairs."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits

from gridwright import rules
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.formats.text import quoted
from gridwright.rules.outside import cells_from

SITE = "https://sigh.github.io/Interactive-Sudoku-Solver/"
LARGEST = 16

NUMERALS = digits + ascii_lowercase[:7]
_BASE64 = ascii_uppercase + ascii_lowercase + digits + "-_"

FLAGS: dict[str, Rule] = {
    "AntiKnight": rules.AntiKnight(),
    "AntiKing": rules.AntiKing(),
    "AntiConsecutive": rules.NonConsecutive(),
    "DisjointSets": rules.DisjointGroups(),
    "StrictKropki": rules.NegativeKropki(),
    "StrictXV": rules.NegativeXV(),
    "GlobalEntropy": rules.GlobalEntropy(),
    "DutchFlatmates": rules.DutchFlatMates(),
    "GlobalMod": rules.GlobalModularity(),
}

COUNT_FROM_ONE = {
    *("Indexing", "Sandwich", "XSum", "Skyscraper", "NumberedRoom", "CountingCircles"),
    *("Entropic", "GlobalEntropy", "GlobalMod", "DutchFlatmates"),
}
"""Constraints that the two programs are known to agree on only for digits from 1."""


def spell(cell: Cell) -> str:
    return f"R{NUMERALS[cell[0] + 1]}C{NUMERALS[cell[1] + 1]}"


def cell_named(name: str, board: Board) -> Cell:
    found = re.fullmatch("r([1-9a-g])c([1-9a-g])", name.lower())
    if not found or (cell := (int(found[1], 17) - 1, int(found[2], 17) - 1)) not in board:
        raise PuzzleError(f"{quoted(name)} is no cell of a {board.rows}×{board.columns} board.")
    return cell


def boxes_of(board: Board, size: int | None = None) -> rules.Boxes | None:
    """The boxes that a board has unless it says otherwise: the squarest that tile it."""
    size = size or max(board.rows, board.columns)
    for short in range(isqrt(size), 1, -1):
        for height, width in ((short, size // short), (size // short, short)):
            if height * width == size and not board.rows % height and not board.columns % width:
                return rules.Boxes(height, width)
    return None


def windows(board: Board, boxes: rules.Boxes) -> Iterator[tuple[Cell, ...]]:
    height, width = boxes.height, boxes.width
    for top in range(1, board.rows - height, height + 1):
        for left in range(1, board.columns - width, width + 1):
            yield tuple((top + r, left + c) for r in range(height) for c in range(width))


@lru_cache(maxsize=8)
def diagonals(board: Board) -> dict[Cell, tuple[Cell, tuple[Cell, ...]]]:
    """By its first cell, each little killer's clue and cells. They all look one way round."""
    bottom, right = board.rows - 1, board.columns - 1
    starts = [
        *(((row, 0), (1, 1)) for row in range(bottom)),
        *(((row, right), (-1, -1)) for row in range(1, bottom)),
        *(((0, column), (1, -1)) for column in range(1, right + 1)),
        *(((bottom, column), (-1, 1)) for column in range(1, right)),
    ]
    found: dict[frozenset[Cell], tuple[Cell, tuple[Cell, ...]]] = {}
    for (row, column), step in starts:
        clue = row - step[0], column - step[1]
        cells = cells_from(clue, board, step)
        found.setdefault(frozenset(cells), (clue, cells))
    return {cells[0]: (clue, cells) for clue, cells in found.values()}


def key_of(allowed: Callable[[int, int], object], values: Iterable[int]) -> str:
    """A table of pairs: one bit for each, and six to a character, the lowest first."""
    values = tuple(values)
    bits = "".join("1" if allowed(a, b) else "0" for a in values for b in values)
    sextets = (int(bits[at : at + 6][::-1], 2) for at in range(0, len(bits), 6))
    return "".join(_BASE64[sextet] for sextet in sextets).rstrip("A")
