"""Boards as lines of text, drawn with box characters."""

from collections.abc import Collection, Iterator
from dataclasses import fields

from gridwright.core.board import Cell, Grid, ends_of, name_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families.lyne import rows_of
from gridwright.families.walls import Wall, ruled
from gridwright.rules import (
    XV,
    BlackDot,
    Boxes,
    Columns,
    GreaterThan,
    KenKenCage,
    KillerCage,
    Region,
    Rows,
    Run,
    WhiteDot,
)
from gridwright.rules.houses import regions_of
from gridwright.rules.lyne import letter_of

_SIGNS = {(0, 1): ">", (0, -1): "<", (1, 0): "v", (-1, 0): "^"}
_STEPS = {(0, 1): "─", (1, 0): "│", (1, 1): "╲", (1, -1): "╱"}  # noqa: RUF001


def _digits(puzzle: Puzzle, grid: Grid) -> dict[Cell, str]:
    filled = {cell: puzzle.givens.get(cell) or grid.get(cell) for cell in puzzle.board.cells}
    return {cell: str(digit) for cell, digit in filled.items() if digit}


def _all(puzzle: Puzzle) -> list[Cell]:
    return [(r, c) for r in range(puzzle.board.rows) for c in range(puzzle.board.columns)]


def cell_lines(
    puzzle: Puzzle, grid: Grid, unsaid: Collection[Rule], heavy_cages: bool
) -> Iterator[str]:
    """Below the board stand the rules that it cannot show, except those left `unsaid`."""
    digits = _digits(puzzle, grid)
    cages = _apart([*puzzle.rules_of(KenKenCage), *puzzle.rules_of(KillerCage)])
    marks = {rule: mark for rule in puzzle.rules if (mark := _mark(rule))}
    regions = puzzle.rules_of(Region)
    if cages or marks or regions:
        edges = {(min(rule.footprint), max(rule.footprint)): mark for rule, mark in marks.items()}
        yield from _caged(puzzle, digits, cages, edges, Wall.HEAVY if heavy_cages else Wall.LIGHT)
    else:
        yield from _compact(puzzle, digits)
    shown = {*cages, *marks, *unsaid}
    for rule in puzzle.rules:
        if rule not in shown and not isinstance(rule, Rows | Columns | Boxes | Region):
            yield _described(rule)


def _apart(cages: list[KenKenCage | KillerCage]) -> list[KenKenCage | KillerCage]:
    """The cages that walls can show: those that overlap no earlier one."""
    taken: set[Cell] = set()
    kept = []
    for cage in cages:
        if taken.isdisjoint(cage.cells):
            taken.update(cage.cells)
            kept.append(cage)
    return kept


def _mark(rule: Rule) -> str | None:
    if not isinstance(rule, WhiteDot | BlackDot | XV | GreaterThan):
        return None
    (r1, c1), (r2, c2) = rule.cells
    sign = _SIGNS.get((r2 - r1, c2 - c1))
    match rule:
        case WhiteDot(difference=1):
            return sign and "○"
        case BlackDot(ratio=2):
            return sign and "●"
        case XV():
            return sign and rule.title
    return sign if isinstance(rule, GreaterThan) else None


def _compact(puzzle: Puzzle, digits: dict[Cell, str]) -> Iterator[str]:
    board, width = puzzle.board, len(str(puzzle.board.digits))
    box = next(iter(puzzle.rules_of(Boxes)), Boxes(board.rows, board.columns))
    stacks = [range(left, left + box.width) for left in range(0, board.columns, box.width)]
    bars = ["─" * (box.width * (width + 1) + 1)] * len(stacks)
    for row in range(board.rows):
        if row % box.height == 0:
            yield f"├{'┼'.join(bars)}┤" if row else f"┌{'┬'.join(bars)}┐"
        parts = (" ".join(digits.get((row, c), "·").rjust(width) for c in s) for s in stacks)
        yield f"│ {' │ '.join(parts)} │"
    yield f"└{'┴'.join(bars)}┘"


def _caged(
    puzzle: Puzzle,
    digits: dict[Cell, str],
    cages: list[KenKenCage | KillerCage],
    marks: dict[tuple[Cell, Cell], str],
    cage_wall: Wall,
) -> Iterator[str]:
    cage_of = {cell: n for n, cage in enumerate(cages) for cell in cage.cells}
    box_of = {cell: n for n, box in enumerate(regions_of(puzzle)) for cell in box}

    def wall(a: Cell, b: Cell) -> Wall:
        joined = a in cage_of and cage_of[a] == cage_of.get(b)
        if box_of.get(a) != box_of.get(b):
            return Wall.BROKEN if joined else Wall.HEAVY
        return Wall.OPEN if joined else cage_wall

    clues = {
        min(cage.cells): cage.clue if isinstance(cage, KenKenCage) else str(cage.total or "")
        for cage in cages
    }
    width = max([5 if cages else 3, *map(len, clues.values())]) | 1
    texts = {
        cell: [clues.get(cell, "").ljust(width)] * bool(cages)
        + [digits.get(cell, "·" if cages else "").center(width)]
        for cell in _all(puzzle)
    }
    return ruled(puzzle.board, texts, wall, marks)


def kakuro_lines(puzzle: Puzzle, grid: Grid) -> Iterator[str]:
    digits = _digits(puzzle, grid)
    totals = {(run.head, run.across): str(run.total) for run in puzzle.rules_of(Run)}
    half = max([2, *map(len, totals.values())])

    def text(cell: Cell) -> str:
        if cell in puzzle.board:
            return digits.get(cell, "").center(2 * half + 1)
        down, across = totals.get((cell, False), ""), totals.get((cell, True), "")
        return f"{down:░>{half}}\\{across:░<{half}}" if down or across else "░" * (2 * half + 1)

    texts = {cell: [text(cell)] for cell in _all(puzzle)}
    return ruled(puzzle.board, texts, lambda a, b: Wall.LIGHT, {})


def lyne_lines(puzzle: Puzzle, grid: Grid) -> Iterator[str]:
    """Each step carries its colour's letter, since paths meet at neutral nodes."""
    board = puzzle.board
    canvas = [[" "] * (8 * board.columns) for _ in range(4 * board.rows - 3)]
    for r, row in enumerate(rows_of(puzzle)):
        for c, mark in enumerate(row):
            canvas[4 * r][8 * c : 8 * c + 3] = " · " if mark == "0" else f"({mark})"
    for edge, colour in grid.items():
        if colour:
            (r, c), (r2, c2) = ends_of(edge)
            down, right = r2 - r, c2 - c
            stroke, y, x = _STEPS[down, right], 4 * r, 8 * c + 1
            if down:
                canvas[y + 1][x + 2 * right] = canvas[y + 3][x + 6 * right] = stroke
            else:
                canvas[y][x + 2 : x + 7] = stroke * 5
            canvas[y + 2 * down][x + 4 * right] = letter_of(colour).lower()
    return ("".join(row) for row in canvas)


def _described(rule: Rule) -> str:
    stated = [(field.name, getattr(rule, field.name)) for field in fields(rule)]
    numbers = [f"{name} {value}" for name, value in stated if isinstance(value, int | str)]
    if isinstance(digits := getattr(rule, "digits", None), tuple):
        numbers.append(f"digits {' '.join(map(str, digits))}")
    cells = " ".join(map(name_of, rule.footprint))
    if rule.layout in ("outside", "diagonal"):
        cells = f"{name_of(rule.footprint[0])} to {name_of(rule.footprint[-1])}"
    title = f"{rule.name} ({', '.join(numbers)})" if numbers else rule.name
    return f"{title}: {cells}" if cells else title
