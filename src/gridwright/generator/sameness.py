"""Telling that a puzzle has been seen before, even turned or with its digits renamed."""

import hashlib
import sqlite3
from dataclasses import fields

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.generator.symmetry import TURNS, Turn
from gridwright.rules import LyneNode, SudokuGrid

# These change when a puzzle is turned or recoloured, and its cells and labels imply them.
_IGNORED_FIELDS = ("across", "colour")


class KeySet:
    """A set of numbers that spills to a temporary file, so memory stays flat on any batch."""

    def __init__(self) -> None:
        self._table = sqlite3.connect("", check_same_thread=False)
        self._table.execute("CREATE TABLE keys (key INTEGER PRIMARY KEY)")
        self.size = 0

    def add(self, key: int) -> bool:
        """Whether the key is new."""
        added = self._table.execute("INSERT OR IGNORE INTO keys VALUES (?)", (key,)).rowcount
        self.size += added
        return bool(added)

    def __contains__(self, key: int) -> bool:
        return bool(self._table.execute("SELECT 1 FROM keys WHERE key = ?", (key,)).fetchone())

    def close(self) -> None:
        self._table.close()


def exact_key(puzzle: Puzzle) -> int:
    """Quicker than the puzzle's identity, and as good among puzzles of one request."""
    placed = sorted(repr(rule) for rule in puzzle.rules if rule.layout != "global")
    return _hash((sorted(puzzle.givens.items()), placed, sorted(puzzle.board.blocked)))


def equivalence_key(puzzle: Puzzle) -> int:
    """The same for every turn and flip of a puzzle, and every renaming of digits or colours."""
    return min(_hash(_description(puzzle, turn)) for turn in TURNS.values())


def _description(puzzle: Puzzle, turn: Turn) -> object:
    board = puzzle.board
    cells = board.cells
    turned = [turn(*cell, 0, 0) for cell in cells]
    # Kakuro's totals stay at the top and left, so positions count from the white cells.
    top, left = min(r for r, _ in turned), min(c for _, c in turned)
    moved = {cell: (r - top, c - left) for cell, (r, c) in zip(cells, turned, strict=True)}

    labels: dict[Cell, int] = {node.cell: node.colour for node in puzzle.rules_of(LyneNode)}
    names: dict[int, int] = {}
    labelled = sorted((moved[cell], label) for cell, label in {**labels, **puzzle.givens}.items())
    return (
        [(cell, names.setdefault(label, len(names))) for cell, label in labelled],
        sorted(
            (rule.name, sorted({moved[cell] for cell in rule.footprint}), _settings(rule))
            for rule in puzzle.rules
            if rule.layout != "global"
        ),
        sorted(
            min(map(moved.__getitem__, grid.cells(board))) for grid in puzzle.rules_of(SudokuGrid)
        ),
    )


def _settings(rule: Rule) -> str:
    values = (getattr(rule, f.name) for f in fields(rule) if f.name not in _IGNORED_FIELDS)
    return repr([value for value in values if not isinstance(value, tuple)])


def _hash(description: object) -> int:
    digest = hashlib.blake2b(repr(description).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
