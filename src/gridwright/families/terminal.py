"""Boards as lines of text, drawn with box characters."""

from collections.abc import Collection, Iterable, Iterator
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
from gridwright.rules.houses import box_shape, regions_of
from gridwright.rules.lyne import letter_of
from gridwright.rules.overlapping import SudokuGrid

_SIGNS = {(0, 1): ">", (0, -1): "<", (1, 0): "v", (-1, 0): "^"}
_STEPS = {(0, 1): "─", (1, 0): "│", (1, 1): "╲", (1, -1): "╱"}  # noqa: RUF001


def _digits(puzzle: Puzzle, grid: Grid) -> dict[Cell, str]:
    filled = {cell: puzzle.givens.get(cell, grid.get(cell)) for cell in puzzle.board.cells}
    return {cell: str(digit) for cell, digit in filled.items() if digit is not None}


def cell_lines(
    puzzle: Puzzle, grid: Grid, unsaid: Collection[Rule], heavy_cages: bool
) -> Iterator[str]:
    """Below the board stand the rules that it cannot show, except those left `unsaid`."""
    digits = _digits(puzzle, grid)
    cages = _apart([*puzzle.rules_of(KenKenCage), *puzzle.rules_of(KillerCage)])
    marks = {rule: mark for rule in puzzle.rules if (mark := _mark(rule))}
    lattice = _box_lattice(puzzle)
    regions = puzzle.rules_of(Region)
    if lattice and not (cages or marks or regions):
        yield from _compact(puzzle, digits, *lattice)
    else:
        edges = {(min(rule.footprint), max(rule.footprint)): mark for rule, mark in marks.items()}
        yield from _caged(puzzle, digits, cages, edges, Wall.HEAVY if heavy_cages else Wall.LIGHT)
    shown = {*cages, *marks, *unsaid}
    for rule in puzzle.rules:
        if rule not in shown and not isinstance(rule, Rows | Columns | Boxes | Region | SudokuGrid):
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
            return sign and rule.noun
    return sign if isinstance(rule, GreaterThan) else None


def _box_lattice(puzzle: Puzzle) -> tuple[int, int] | None:
    """The height and width of the boxes, if those of all grids line up."""
    board, grids = puzzle.board, puzzle.rules_of(SudokuGrid)
    if not grids:
        box = next(iter(puzzle.rules_of(Boxes)), Boxes(board.rows, board.columns))
        return box.height, box.width
    height, width = box_shape(board.digits) or (board.digits, board.digits)
    return None if any(g.top % height or g.left % width for g in grids) else (height, width)


def _compact(puzzle: Puzzle, digits: dict[Cell, str], height: int, width: int) -> Iterator[str]:
    """Walls stand only between boxes. Those that frame an overlapping grid are heavy."""
    board, places = puzzle.board, len(str(puzzle.board.highest))

    def line(row: int, left: int) -> str:
        shown = (digits.get((row, c), "·").rjust(places) for c in range(left, left + width))
        return f" {' '.join(shown)} "

    texts = {
        (top // height, left // width): [line(row, left) for row in range(top, top + height)]
        for top, left in board.cells
        if not top % height and not left % width
    }
    grids = _memberships(grid.cells(board) for grid in puzzle.rules_of(SudokuGrid))

    def wall(*boxes: Cell) -> Wall:
        a, b = (grids.get((row * height, column * width)) for row, column in boxes)
        return Wall.LIGHT if a == b else Wall.HEAVY

    return ruled(texts, wall, {}, Wall.HEAVY if grids else Wall.LIGHT)


def _memberships(areas: Iterable[Iterable[Cell]]) -> dict[Cell, list[int]]:
    """The numbers of the areas that each cell lies in."""
    numbers: dict[Cell, list[int]] = {}
    for number, area in enumerate(areas):
        for cell in area:
            numbers.setdefault(cell, []).append(number)
    return numbers


def _caged(
    puzzle: Puzzle,
    digits: dict[Cell, str],
    cages: list[KenKenCage | KillerCage],
    marks: dict[tuple[Cell, Cell], str],
    cage_wall: Wall,
) -> Iterator[str]:
    cage_of = {cell: n for n, cage in enumerate(cages) for cell in cage.cells}
    board, boxes = puzzle.board, regions_of(puzzle)
    for grid in puzzle.rules_of(SudokuGrid):
        boxes += grid.boxes(board) or [grid.cells(board)]
    box_of = _memberships(boxes)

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
        for cell in board.cells
    }
    return ruled(texts, wall, marks)


def kakuro_lines(puzzle: Puzzle, grid: Grid) -> Iterator[str]:
    digits = _digits(puzzle, grid)
    totals = {(run.head, run.across): str(run.total) for run in puzzle.rules_of(Run)}
    half = max([2, *map(len, totals.values())])

    def text(cell: Cell) -> str:
        if cell in puzzle.board:
            return digits.get(cell, "").center(2 * half + 1)
        down, across = totals.get((cell, False), ""), totals.get((cell, True), "")
        return f"{down:░>{half}}\\{across:░<{half}}" if down or across else "░" * (2 * half + 1)

    texts = {cell: [text(cell)] for cell in (*puzzle.board.cells, *puzzle.board.blocked)}
    return ruled(texts, lambda a, b: Wall.LIGHT, {})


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
