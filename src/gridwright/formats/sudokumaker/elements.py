"""One entry of a puzzle's `constraints`, and the numbers by which it names places."""

from enum import IntEnum
from itertools import groupby
from typing import Any

import msgspec

from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError

Cells = tuple[Cell, ...]


class Kind(IntEnum):
    GIVENS = 0
    REGIONS = 1
    FALLING_DIAGONAL = 10
    RISING_DIAGONAL = 11
    ANTI_KING = 12
    ANTI_KNIGHT = 13
    DISJOINT_GROUPS = 14
    NON_CONSECUTIVE = 15
    GLOBAL_ENTROPY = 16
    EVEN = 100
    ODD = 101
    MAXIMUM = 102
    MINIMUM = 103
    DIFFERENCE = 200
    RATIO = 201
    XV = 202
    THERMOMETER = 300
    KILLER_CAGE = 301
    CLONE = 302
    QUADRUPLE = 303
    LOOK_AND_SAY = 304
    DIFFERENT_VALUES = 305
    RENBAN = 400
    WHISPER = 401
    PALINDROME = 402
    BETWEEN_LINE = 403
    REGION_SUM_LINE = 404
    SEQUENCE_LINE = 405
    ENTROPY_LINE = 406
    LOCKOUT_LINE = 407
    ARROW = 408
    DOUBLE_ARROW = 409
    LITTLE_KILLER = 500
    SANDWICH = 501
    X_SUM = 502
    SKYSCRAPER = 503
    NUMBERED_ROOM = 504
    ROW_INDEXER = 600
    COLUMN_INDEXER = 601
    CUSTOM = 1000
    DRAWN_LINE = 2000
    DRAWN_CAGE = 2001
    DRAWN_SYMBOL = 2002
    SUDOKU_RULES = 2003
    FOG_LIGHTS = 4000
    FOG_TRIGGERS = 4001


class Clue(msgspec.Struct, rename="camel"):
    value: int | None = None
    edge: int = -1
    corner: int = -1
    outer_cell: int = -1
    diagonal: int = 0
    digits: list[int] = []


class Group(msgspec.Struct):
    """A cage, or the cells of one fog trigger or effect."""

    cells: list[int] = []
    value: int | str | None = None
    label: str = ""


class Bulb(msgspec.Struct, rename="camel"):
    bulb_cells: list[int]
    arrows: list[list[int]] = []


class Spot(msgspec.Struct):
    x: float
    y: float


class Element(msgspec.Struct, rename="camel"):
    """Each kind uses a few of these. A custom constraint's code is never read."""

    type: int
    name: str | None = None
    style: dict[str, Any] = {}
    cells: list[int] = []
    regions: list[int | None] = []
    groups: list[int | list[int]] = []
    lines: list[list[int | Spot]] = []
    thermometers: list[list[int]] = []
    bulbs_with_arrows: list[Bulb] = []
    cages: list[Group] = []
    clues: list[Clue] = []
    negative: list[int] = []
    slow: bool = False
    min_difference: int = 5
    single_region_totals: bool = False
    override_negative_ratios: bool = True
    override_negative_differences: bool = True
    params: list[dict[str, Any]] = []
    symbols: list[list[float | str | None]] = []
    definition: dict[str, Any] = {}
    patterns: list[int] = []
    triggers: list[Group] | dict[int, list[int]] = []
    effects: list[Group] = []
    overrides: list[int] = []
    use_defaults: bool = False


def cell_at(number: object, board: Board) -> Cell:
    if not isinstance(number, int) or not 0 <= number < len(board.cells):
        raise PuzzleError(f"it names a cell beyond the {board.rows}×{board.columns} board.")
    return board.cells[number]


def area(numbers: list[int], board: Board) -> Cells:
    limits.RULE_CELLS.enforce(len(numbers))
    return tuple(sorted({cell_at(number, board) for number in numbers}))


def paths(lines: list[Any], board: Board) -> list[Cells]:
    """A click that never moved leaves a line of one cell, which says nothing."""
    limits.RULES.enforce(len(lines))
    found = (tuple(cell_at(n, board) for n, _ in groupby(line)) for line in lines)
    return [path for path in found if len(path) > 1]


def beside_edge(number: int, board: Board) -> Cells:
    """Each row numbers its cells' left sides, and then their bottoms."""
    row, place = divmod(number, 2 * board.columns)
    is_bottom, column = divmod(place, board.columns)
    cells = (row, column), ((row + 1, column) if is_bottom else (row, column - 1))
    if not all(cell in board for cell in cells):
        raise PuzzleError("it has a clue that is not between two cells.")
    return cells


def around_corner(number: int, board: Board) -> Cells:
    row, column = divmod(number, board.columns + 1)
    near = ((row + r, column + c) for r in (-1, 0) for c in (-1, 0))
    if not (cells := tuple(cell for cell in near if cell in board)):
        raise PuzzleError("it has a clue on no corner of the board.")
    return cells


def outer_cell(number: int, board: Board) -> Cell:
    row, column = divmod(number, board.columns + 2)
    if not 0 <= row <= board.rows + 1 or (row - 1, column - 1) in board:
        raise PuzzleError("it has a clue that does not stand just outside the board.")
    return row - 1, column - 1
