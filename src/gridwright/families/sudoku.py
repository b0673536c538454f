"""Sudoku: rows, columns, boxes or regions, and any variant rules."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import isqrt
from typing import Unpack

from gridwright.core.board import Board, Cell
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families.family import Details, Family, validate_size
from gridwright.rules.houses import Boxes, Columns, Region, Rows
from gridwright.rules.plugins import global_rules, rule_named

SUDOKU = Family()


def box_shape(size: int) -> tuple[int, int] | None:
    """The usual box's height and width. A prime size has none."""
    height = max((h for h in range(1, isqrt(size) + 1) if size % h == 0), default=1)
    return (height, size // height) if height > 1 else None


@lru_cache(maxsize=32)
def square_board(size: int) -> Board:
    validate_size(size, size)
    return Board(size, size, size)


@lru_cache(maxsize=32)
def usual_rules(size: int) -> tuple[Rule, ...]:
    shape = box_shape(size)
    return (Rows(), Columns(), *([Boxes(*shape)] if shape else []))


def sudoku(
    size: int = 9,
    givens: Mapping[Cell, int] | None = None,
    rules: Iterable[Rule] = (),
    *,
    regions: Iterable[Iterable[Cell]] | None = None,
    boxes: bool = True,
    **details: Unpack[Details],
) -> Puzzle:
    """`regions` replace the usual boxes. With neither, the puzzle is a Latin square."""
    board = square_board(size)
    if regions is not None:
        houses = (Rows(), Columns(), *region_rules(board, regions))
    else:
        houses = usual_rules(size) if boxes else (Rows(), Columns())
    puzzle = Puzzle("sudoku", board, (*houses, *rules), dict(givens or {}), **details)
    return SUDOKU.validate(puzzle)


def region_rules(board: Board, regions: Iterable[Iterable[Cell]]) -> list[Rule]:
    """Regions that are rectangular boxes become Boxes, so each puzzle has one spelling."""
    groups = sorted(tuple(sorted(region)) for region in regions)
    if groups and groups[0]:
        height, width = (end + 1 for end in groups[0][-1])
        if min(height, width) > 1 and not board.rows % height and not board.columns % width:
            boxes = Boxes(height, width)
            if list(boxes.groups(board)) == groups:
                return [boxes]
    return [Region(group) for group in groups]


def global_rule(name: str) -> Rule:
    kind = rule_named(name)
    if kind not in global_rules().values():
        raise GridwrightError(
            f"the {kind.name} rule needs cells or numbers, so it cannot be added by name. "
            f"These can: {', '.join(sorted(global_rules()))}."
        )
    return kind()


def from_digits(digits: Sequence[int], **details: Unpack[Details]) -> Puzzle:
    """A plain Sudoku from its cells in reading order, with 0 for an empty one."""
    size = isqrt(len(digits))
    if size * size != len(digits):
        raise PuzzleError(f"{len(digits)} cells do not make a square board.")
    cells = square_board(size).cells
    return sudoku(size, {c: d for c, d in zip(cells, digits, strict=True) if d}, **details)


def is_plain(puzzle: Puzzle) -> bool:
    """Whether the givens alone tell the puzzle: any size, the usual boxes, no other rule."""
    size = puzzle.board.rows
    return (
        puzzle.kind == "sudoku"
        and puzzle.board == square_board(size)
        and (puzzle.rules == usual_rules(size) or set(puzzle.rules) == set(usual_rules(size)))
    )


def is_classic(puzzle: Puzzle) -> bool:
    return puzzle.board.rows == 9 and is_plain(puzzle)
