"""Each constraint of the notation, from its arguments to rules."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.families.sudoku import region_rules
from gridwright.formats.iss.notation import NUMERALS, cell_named, diagonals
from gridwright.formats.text import quoted, whole_number
from gridwright.rules.outside import cells_from

Arguments = Sequence[str]
Reader = Callable[[Arguments, Board], Iterable[Rule]]


class NotHeldError(Exception):
    """A form of a constraint that none of our rules states."""


def cells_in(names: Arguments, board: Board) -> tuple[Cell, ...]:
    if not names:
        raise PuzzleError("it names no cell.")
    limits.RULE_CELLS.enforce(len(names))
    return tuple(cell_named(name, board) for name in names)


def first_of(arguments: Arguments) -> str:
    if not arguments:
        raise PuzzleError("it lacks its arguments, each after a ~.")
    return arguments[0]


def _on_cells(kind: Callable[[tuple[Cell, ...]], Rule]) -> Reader:
    return lambda arguments, board: [kind(cells_in(arguments, board))]


def _numbered(kind: Callable[[tuple[Cell, ...], int], Rule]) -> Reader:
    def read(arguments: Arguments, board: Board) -> list[Rule]:
        number = whole_number(first_of(arguments))
        return [kind(cells_in(arguments[1:], board), number)]

    return read


def _on_neighbours(kind: Callable[[tuple[Cell, ...]], Rule]) -> Reader:
    """A mark stands between each listed cell and every later one that shares a side with it."""

    def read(arguments: Arguments, board: Board) -> list[Rule]:
        order = {cell: n for n, cell in enumerate(dict.fromkeys(cells_in(arguments, board)))}
        pairs = [(a, b) for a in order for b in board.neighbours(a) if order.get(b, 0) > order[a]]
        if not pairs:
            raise PuzzleError("no two of its cells share a side.")
        return [kind(pair) for pair in pairs]

    return read


def _whisper(arguments: Arguments, board: Board) -> Iterator[Rule]:
    has_gap = first_of(arguments).isdecimal()
    gap = whole_number(arguments[0]) if has_gap else 5
    kind = rules.DutchWhisper if (gap, board.digits) == (4, 9) else rules.GermanWhisper
    yield kind(cells_in(arguments[has_gap:], board), gap)


def _arrow(cells: tuple[Cell, ...], pill: int = 1) -> Rule:
    if not 0 < pill < len(cells):
        raise PuzzleError("it needs cells for its circle, and more for its shaft.")
    (row, column), bulb = cells[pill], sorted(cells[:pill])
    start = min(bulb, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))
    return rules.Arrow(tuple(bulb), ((start, *cells[pill:]),))


def _sum(arguments: Arguments, board: Board) -> Iterator[Rule]:
    total, _, stated = first_of(arguments).partition("_=_")
    cells = cells_in(arguments[1:], board)
    weights = stated.split("_") if stated else ["1"] * len(cells)
    if len(weights) != len(cells):
        raise PuzzleError(f"it has {len(weights)} coefficients for {len(cells)} cells.")
    if set(weights) != {"1"} or total.startswith("-"):
        raise NotHeldError
    yield rules.SumCage(cells, whole_number(total))


def _sum_line(arguments: Arguments, board: Board) -> Iterator[Rule]:
    total, is_loop = whole_number(first_of(arguments)), arguments[-1] == "LOOP"
    cells = cells_in(arguments[1 : len(arguments) - is_loop], board)
    if not is_loop and cells[0] == cells[-1]:
        raise NotHeldError
    yield rules.TenLine(cells + cells[:1] * is_loop, total)


def _open_line(kind: Callable[[tuple[Cell, ...]], Rule]) -> Reader:
    """For rules of ours that would take a line back to its first cell for a loop."""

    def read(arguments: Arguments, board: Board) -> list[Rule]:
        if len(set(cells := cells_in(arguments, board))) < len(cells):
            raise NotHeldError
        return [kind(cells)]

    return read


def _quad(arguments: Arguments, board: Board) -> Iterator[Rule]:
    row, column = cell_named(first_of(arguments), board)
    cells = tuple((row + r, column + c) for r in (0, 1) for c in (0, 1))
    yield rules.Quadruple(cells, tuple(map(whole_number, arguments[1:])))


def _contains(arguments: Arguments, board: Board) -> Iterator[Rule]:
    digits = tuple(map(whole_number, first_of(arguments).split("_")))
    yield rules.Quadruple(cells_in(arguments[1:], board), digits)


def _contains_exactly(arguments: Arguments, board: Board) -> Iterator[Rule]:
    digits = sorted(map(whole_number, first_of(arguments).split("_")))
    clue = tuple(n for digit, same in groupby(digits) for n in (len(list(same)), digit))
    yield rules.LookAndSayCage(cells_in(arguments[1:], board), clue)


def _look_and_say(arguments: Arguments, board: Board) -> Iterator[Rule]:
    clue = tuple(map(whole_number, first_of(arguments)))
    yield rules.LookAndSayCage(cells_in(arguments[1:], board), clue)


def _same_values(arguments: Arguments, board: Board) -> Iterator[Rule]:
    sets, cells = whole_number(first_of(arguments)), cells_in(arguments[1:], board)
    if sets != len(cells):
        raise NotHeldError
    yield from (rules.Clone(cells[:1], (twin,)) for twin in cells[1:])


def _indexing(arguments: Arguments, board: Board) -> Iterator[Rule]:
    kind = rules.RowIndexer if first_of(arguments) == "R" else rules.ColumnIndexer
    yield kind(cells_in(arguments[1:], board))


def _diagonal(arguments: Arguments, board: Board) -> Iterator[Rule]:
    if (slope := first_of(arguments)) not in ("1", "-1"):
        raise PuzzleError(f"{quoted(slope)} is no direction. Write 1 or -1.")
    yield rules.Diagonal("rising" if slope == "1" else "falling")


def _jigsaw(arguments: Arguments, board: Board) -> list[Rule]:
    """The cells that are in no piece share one more symbol."""
    first_of(arguments)
    if len(layout := arguments[-1]) != len(board.cells):
        raise PuzzleError(f"its layout has {len(layout)} cells, and the board {len(board.cells)}.")
    pieces: dict[str, list[Cell]] = {}
    for symbol, cell in zip(layout, board.cells, strict=True):
        pieces.setdefault(symbol, []).append(cell)
    sizes = range(max(board.rows, board.columns), board.digits + 1)
    whole = [cells for cells in pieces.values() if len(cells) in sizes]
    if len(pieces) - len(whole) > 1:
        raise PuzzleError("its pieces are not all of one size.")
    return region_rules(board, whole)


def _ends_of(line: str, board: Board) -> tuple[Cell, Cell]:
    """Where the clues stand before and after a row or column, such as `R3`."""
    found = re.fullmatch("([rc])([1-9a-g])", line.lower())
    if found and (index := NUMERALS.index(found[2]) - 1) < (
        board.rows if found[1] == "r" else board.columns
    ):
        if found[1] == "r":
            return (index, -1), (index, board.columns)
        return (-1, index), (board.rows, index)
    raise PuzzleError(f"{quoted(line)} is no row or column of the board.")


def _both_ends(kind: Any) -> Reader:
    def read(arguments: Arguments, board: Board) -> Iterator[Rule]:
        if len(arguments) not in (2, 3):
            raise PuzzleError("it takes a row or column, and a clue for either end.")
        for clue, number in zip(_ends_of(arguments[0], board), arguments[1:], strict=False):
            if number:
                yield kind(cells_from(clue, board), clue, whole_number(number))

    return read


def _total_and_place(arguments: Arguments) -> tuple[int, str]:
    if len(arguments) != 2:
        raise PuzzleError("it takes a total and a place.")
    return whole_number(arguments[0]), arguments[1]


def _sandwich(arguments: Arguments, board: Board) -> Iterator[Rule]:
    total, line = _total_and_place(arguments)
    clue = _ends_of(line, board)[0]
    yield rules.Sandwich(cells_from(clue, board), clue, total)


def _little_killer(arguments: Arguments, board: Board) -> Iterator[Rule]:
    total, start = _total_and_place(arguments)
    if not (diagonal := diagonals(board).get(cell_named(start, board))):
        raise PuzzleError(f"no diagonal starts at {quoted(start)}.")
    yield rules.LittleKiller(diagonal[1], diagonal[0], total)


READERS: dict[str, Reader] = {
    "AllDifferent": _on_cells(rules.ExtraRegion),
    "Arrow": _on_cells(_arrow),
    "Between": _on_cells(rules.BetweenLine),
    "BlackDot": _on_neighbours(rules.BlackDot),
    "Cage": _numbered(lambda cells, total: rules.KillerCage(cells, total or None)),
    "ContainAtLeast": _contains,
    "ContainExact": _contains_exactly,
    "CountingCircles": _on_cells(rules.CountingCircles),
    "Diagonal": _diagonal,
    "DoubleArrow": _on_cells(rules.DoubleArrow),
    "Entropic": _on_cells(rules.EntropicLine),
    "GreaterThan": _on_neighbours(rules.GreaterThan),
    "Indexing": _indexing,
    "Jigsaw": _jigsaw,
    "LittleKiller": _little_killer,
    "Lockout": _numbered(rules.LockoutLine),
    "LookAndSay": _look_and_say,
    "Modular": _numbered(rules.ModularLine),
    "NumberedRoom": _both_ends(rules.NumberedRoom),
    "Palindrome": _on_cells(rules.Palindrome),
    "PillArrow": _numbered(_arrow),
    "Quad": _quad,
    "RegionSumLine": _open_line(rules.RegionSumLine),
    "Renban": _on_cells(rules.Renban),
    "SameValues": _same_values,
    "Sandwich": _sandwich,
    "Skyscraper": _both_ends(rules.Skyscraper),
    "Sum": _sum,
    "SumLine": _sum_line,
    "Thermo": _on_cells(rules.Thermometer),
    "V": _on_neighbours(lambda pair: rules.XV(pair, 5)),
    "Whisper": _whisper,
    "WhiteDot": _on_neighbours(rules.WhiteDot),
    "X": _on_neighbours(rules.XV),
    "XSum": _both_ends(rules.XSum),
    "Zipper": _on_cells(rules.ZipperLine),
}
