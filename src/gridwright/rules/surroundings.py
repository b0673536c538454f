"""What a rule needs to know of the other rules in its puzzle."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.rules.houses import Columns, Region, Rows, regions_of
from gridwright.rules.overlapping import SudokuGrid

Fact = TypeVar("Fact")


def per_puzzle(find: Callable[[Puzzle], Fact]) -> Callable[[Puzzle], Fact]:
    """Remembers the last puzzle's answer: each of its many rules asks the same question.

    Hashing a puzzle costs as much as the answer, which rules out `lru_cache`.
    """
    last: tuple[Puzzle, Fact] | None = None

    def remembered(puzzle: Puzzle) -> Fact:
        nonlocal last
        known = last
        if known is None or known[0] is not puzzle:
            known = last = puzzle, find(puzzle)
        return known[1]

    return remembered


@per_puzzle
def box_of(puzzle: Puzzle) -> dict[Cell, tuple[Cell, ...]]:
    """Each cell's box or jigsaw piece, in reading order."""
    # A row or column that is also given as a region yields to the box that it crosses.
    boxes = sorted(
        (tuple(sorted(box)) for box in regions_of(puzzle)),
        key=lambda box: all(len(set(axis)) > 1 for axis in zip(*box, strict=True)),
    )
    boxes += (box for grid in puzzle.rules_of(SudokuGrid) for box in grid.boxes(puzzle.board))
    return {cell: box for box in boxes for cell in box}


def need_boxes(rule: Rule, puzzle: Puzzle) -> None:
    if not box_of(puzzle):
        raise PuzzleError(f"{rule.label} needs boxes or regions, and this puzzle has none.")


@per_puzzle
def _full_lines(puzzle: Puzzle) -> set[frozenset[Cell]]:
    board = puzzle.board
    lines = [region.cells for region in puzzle.rules_of(Region)]
    lines += map(board.row, range(board.rows)) if puzzle.rules_of(Rows) else ()
    lines += map(board.column, range(board.columns)) if puzzle.rules_of(Columns) else ()
    for grid in puzzle.rules_of(SudokuGrid):
        lines += (*grid.rows(board), *grid.columns(board))
    return {frozenset(line) for line in lines if len(line) == board.digits}


def is_full_line(cells: Sequence[Cell], puzzle: Puzzle) -> bool:
    """Whether the cells are a row or column that holds every digit once."""
    return frozenset(cells) in _full_lines(puzzle)
