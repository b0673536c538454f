"""More positions for a rare technique, by turning, mirroring and relabelling those that were found.

Not every rule keeps its meaning under each of these, so the caller checks what comes out.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from gridwright.core.board import Cell, name_of
from gridwright.core.errors import GridwrightError
from gridwright.core.rule import Rule
from gridwright.explainer.teaching.positions import Exercise
from gridwright.families import validate
from gridwright.families.sudoku import is_classic
from gridwright.formats import native

_TURNS = [(bool(n & 4), bool(n & 2), bool(n & 1)) for n in range(1, 8)]
"""Whether to transpose, to flip the rows and to flip the columns."""


def varied(originals: Sequence[Exercise], rng: random.Random) -> Iterator[Exercise]:
    for turn in rng.sample(_TURNS, len(_TURNS)):
        for original in originals:
            with suppress(GridwrightError):
                yield _turned(original, *turn, rng)


def _turned(
    original: Exercise, transposed: bool, upturned: bool, mirrored: bool, rng: random.Random
) -> Exercise:
    puzzle = native.from_dict(original.puzzle)
    board, values = puzzle.board, list(puzzle.board.values)
    shuffled = rng.sample(values, len(values)) if is_classic(puzzle) else values
    digits = {0: 0} | dict(zip(values, shuffled, strict=True))

    def move(cell: Cell) -> Cell:
        row = board.rows - 1 - cell[0] if upturned else cell[0]
        column = board.columns - 1 - cell[1] if mirrored else cell[1]
        return (column, row) if transposed else (row, column)

    def rename(name: str) -> str:
        cells = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", name)]
        return name_of(tuple(n for cell in sorted(map(move, cells)) for n in cell))

    rules = [
        replace(rule, **{name: _moved(getattr(rule, name), move) for name in _of_cells(rule)})
        for rule in puzzle.rules
    ]
    rows, columns = (board.columns, board.rows) if transposed else (board.rows, board.columns)
    turned = replace(
        puzzle,
        board=replace(
            board, rows=rows, columns=columns, blocked=frozenset(map(move, board.blocked))
        ),
        givens={move(cell): digits[digit] for cell, digit in puzzle.givens.items()},
        rules=tuple(rules),
        answer=None,
    )
    return Exercise(
        original.technique,
        original.rating,
        native.to_dict(validate(turned)),
        {rename(name): digits[value] for name, value in original.placed.items()},
        {rename(name): sorted(digits[v] for v in left) for name, left in original.marks.items()},
        original.has_easier,
    )


def _of_cells(rule: Rule) -> list[str]:
    """The fields that hold a cell, or tuples of cells at any depth."""
    return [f.name for f in fields(rule) if re.search(r"Cell|tuple\[int, int\]", str(f.type))]


def _moved(cells: Any, move: Callable[[Cell], Cell]) -> Any:
    if cells and isinstance(cells[0], int):
        return move(cells)
    return tuple(_moved(part, move) for part in cells)
