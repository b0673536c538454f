"""The elements that state rules, each to its rules."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gridwright import rules
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.families.sudoku import region_rules
from gridwright.formats.sudokumaker.elements import (
    Cells,
    Element,
    Kind,
    area,
    around_corner,
    beside_edge,
    outer_cell,
    paths,
)
from gridwright.formats.text import whole_number
from gridwright.rules.outside import cells_from

Reader = Callable[[Element, Board], Iterable[Rule]]


class NotHeldError(Exception):
    """A form of an element that none of our rules states."""


def _always(*stated: Rule) -> Reader:
    return lambda element, board: stated


def _on_each_cell(kind: Callable[[Cell], Rule]) -> Reader:
    return lambda element, board: map(kind, area(element.cells, board))


def _on_area(kind: Callable[[Cells], Rule]) -> Reader:
    return lambda element, board: [kind(area(element.cells, board))] if element.cells else []


def _on_lines(kind: Callable[[Cells], Rule]) -> Reader:
    return lambda element, board: map(kind, paths(element.lines, board))


def _on_edges(kind: Any, usual: int) -> Reader:
    return lambda element, board: (
        kind(beside_edge(clue.edge, board), usual if clue.value is None else clue.value)
        for clue in element.clues
    )


def _outside(kind: Any) -> Reader:
    def read(element: Element, board: Board) -> Iterator[Rule]:
        for clue in element.clues:
            if clue.value is not None:
                place = outer_cell(clue.outer_cell, board)
                step = _slant(place, clue.diagonal, board) if kind is rules.LittleKiller else None
                if not (cells := cells_from(place, board, step)):
                    raise PuzzleError("it has a clue that faces no cell.")
                yield kind(cells, place, clue.value)

    return read


def _slant(clue: Cell, diagonal: int, board: Board) -> Cell:
    """Of the two ways along a rising (1) or falling diagonal, the one onto the board."""
    down, right = (-1, 1) if diagonal == 1 else (1, 1)
    return (down, right) if (clue[0] + down, clue[1] + right) in board else (-down, -right)


def _regions(element: Element, board: Board) -> list[Rule]:
    if len(element.regions) not in (0, len(board.cells)):
        raise PuzzleError(f"it lists {len(element.regions)} cells of {len(board.cells)}.")
    pieces: dict[int, list[Cell]] = {}
    for number, cell in zip(element.regions, board.cells, strict=False):
        if number is not None and number >= 0:
            pieces.setdefault(number, []).append(cell)
    if any(len(cells) > board.digits for cells in pieces.values()):
        raise NotHeldError
    return region_rules(board, pieces.values())


def _thermometers(element: Element, board: Board) -> Iterable[Rule]:
    kind = rules.SlowThermometer if element.slow else rules.Thermometer
    return map(kind, paths(element.thermometers, board))


def _killer_cages(element: Element, board: Board) -> Iterator[Rule]:
    for cage in element.cages:
        if cage.cells:
            total = whole_number(str(cage.value or 0))
            yield rules.KillerCage(area(cage.cells, board), total or None)


def _look_and_say(element: Element, board: Board) -> Iterator[Rule]:
    for cage in element.cages:
        clue = tuple(map(whole_number, str(cage.value or "")))
        yield rules.LookAndSayCage(area(cage.cells, board), clue)


def _clones(element: Element, board: Board) -> Iterator[Rule]:
    """The cells of one group hold one digit."""
    for first, *twins in paths([g for g in element.groups if isinstance(g, list)], board):
        yield from (rules.Clone((first,), (twin,)) for twin in twins)


def _quadruples(element: Element, board: Board) -> Iterator[Rule]:
    for clue in element.clues:
        yield rules.Quadruple(around_corner(clue.corner, board), tuple(clue.digits))


def _whispers(element: Element, board: Board) -> Iterator[Rule]:
    gap = element.min_difference
    kind = rules.DutchWhisper if (gap, board.digits) == (4, 9) else rules.GermanWhisper
    return (kind(path, gap) for path in paths(element.lines, board))


def _region_sums(element: Element, board: Board) -> Iterable[Rule]:
    if element.single_region_totals:
        raise NotHeldError
    return map(rules.RegionSumLine, paths(element.lines, board))


def _lockout_lines(element: Element, board: Board) -> Iterator[Rule]:
    return (rules.LockoutLine(path, board.digits // 2) for path in paths(element.lines, board))


def _arrows(element: Element, board: Board) -> Iterator[Rule]:
    for bulb in element.bulbs_with_arrows:
        yield rules.Arrow(area(bulb.bulb_cells, board), tuple(paths(bulb.arrows, board)))


def _grouped_by(element: Element, board: Board, group_of: Callable[[int], int]) -> bool:
    """Whether the element's groups of digits, which are bit masks, are just these."""
    masks: dict[int, int] = {}
    for digit in board.values:
        masks[group_of(digit)] = masks.get(group_of(digit), 0) | 1 << digit
    return sorted(g for g in element.groups if isinstance(g, int)) == sorted(masks.values())


def _in_thirds(element: Element, board: Board) -> bool:
    if board.digit_set or board.digits % 3:
        return False
    return _grouped_by(element, board, lambda digit: (digit - 1) * 3 // board.digits)


def _by_remainder(element: Element, board: Board, modulus: int) -> bool:
    return modulus > 1 and _grouped_by(element, board, lambda digit: digit % modulus)


def _entropy_lines(element: Element, board: Board) -> Iterable[Rule]:
    lines, modulus = paths(element.lines, board), len(element.groups)
    if _in_thirds(element, board):
        return map(rules.EntropicLine, lines)
    if not _by_remainder(element, board, modulus):
        raise NotHeldError
    return (rules.ModularLine(p, modulus) if modulus > 2 else rules.ParityLine(p) for p in lines)


def _global_entropy(element: Element, board: Board) -> list[Rule]:
    if _in_thirds(element, board):
        return [rules.GlobalEntropy()]
    if _by_remainder(element, board, 3):
        return [rules.GlobalModularity()]
    raise NotHeldError


READERS: dict[int, Reader] = {
    Kind.GIVENS: _always(),
    Kind.REGIONS: _regions,
    Kind.SUDOKU_RULES: _always(rules.Rows(), rules.Columns()),
    Kind.FALLING_DIAGONAL: _always(rules.Diagonal("falling")),
    Kind.RISING_DIAGONAL: _always(rules.Diagonal("rising")),
    Kind.ANTI_KING: _always(rules.AntiKing()),
    Kind.ANTI_KNIGHT: _always(rules.AntiKnight()),
    Kind.DISJOINT_GROUPS: _always(rules.DisjointGroups()),
    Kind.NON_CONSECUTIVE: _always(rules.NonConsecutive()),
    Kind.GLOBAL_ENTROPY: _global_entropy,
    Kind.EVEN: _on_each_cell(rules.Even),
    Kind.ODD: _on_each_cell(rules.Odd),
    Kind.MAXIMUM: _on_each_cell(rules.Maximum),
    Kind.MINIMUM: _on_each_cell(rules.Minimum),
    Kind.DIFFERENCE: _on_edges(rules.WhiteDot, 1),
    Kind.RATIO: _on_edges(rules.BlackDot, 2),
    Kind.XV: _on_edges(rules.XV, 10),
    Kind.THERMOMETER: _thermometers,
    Kind.KILLER_CAGE: _killer_cages,
    Kind.CLONE: _clones,
    Kind.QUADRUPLE: _quadruples,
    Kind.LOOK_AND_SAY: _look_and_say,
    Kind.DIFFERENT_VALUES: _on_area(rules.ExtraRegion),
    Kind.RENBAN: _on_lines(rules.Renban),
    Kind.WHISPER: _whispers,
    Kind.PALINDROME: _on_lines(rules.Palindrome),
    Kind.BETWEEN_LINE: _on_lines(rules.BetweenLine),
    Kind.REGION_SUM_LINE: _region_sums,
    Kind.SEQUENCE_LINE: _on_lines(rules.SequenceLine),
    Kind.ENTROPY_LINE: _entropy_lines,
    Kind.LOCKOUT_LINE: _lockout_lines,
    Kind.ARROW: _arrows,
    Kind.DOUBLE_ARROW: _on_lines(rules.DoubleArrow),
    Kind.LITTLE_KILLER: _outside(rules.LittleKiller),
    Kind.SANDWICH: _outside(rules.Sandwich),
    Kind.X_SUM: _outside(rules.XSum),
    Kind.SKYSCRAPER: _outside(rules.Skyscraper),
    Kind.NUMBERED_ROOM: _outside(rules.NumberedRoom),
    Kind.ROW_INDEXER: _on_area(rules.RowIndexer),
    Kind.COLUMN_INDEXER: _on_area(rules.ColumnIndexer),
}
