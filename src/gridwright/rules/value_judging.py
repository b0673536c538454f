"""Judges clues that read values, by trying where the hidden cells may lie. It uses no Model."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from gridwright.core.board import Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.rules.cell_values import Valuation
from gridwright.rules.houses import regions_of, repeats

Value = int | Fraction


class Check(NamedTuple):
    """A test of the values of some cells, in order."""

    cells: Sequence[Cell]
    holds: Callable[[Sequence[Value]], bool]


def checks_of(rule: Any, puzzle: Puzzle) -> Iterator[Check]:
    """What a rule asks, in parts that can each be tested once their cells are filled."""
    match rule.name:
        case "killer-cage" | "sum-cage" | "little-killer" | "xv":
            if rule.total is not None:
                yield Check(rule.cells, lambda values: sum(values) == rule.total)
        case "arrow" | "double-arrow" | "region-sum-line" | "zipper-line":
            first, *others = rule.parts(puzzle)
            n = len(first)
            for part in others:
                yield Check([*first, *part], lambda values: sum(values[:n]) == sum(values[n:]))
        case "between-line":
            for cell in rule.inner:
                yield Check([cell, *rule.ends], lambda v: min(v[1:]) < v[0] < max(v[1:]))
        case _:
            pairs, fine = _pairs_of(rule, puzzle)
            yield from (Check(pair, lambda values: fine(*values)) for pair in pairs)


def _pairs_of(
    rule: Any, puzzle: Puzzle
) -> tuple[list[tuple[Cell, Cell]], Callable[[Value, Value], bool]]:
    if rule.name == "diagonal":
        groups = rule.groups(puzzle).values()
        return [pair for group in groups for pair in combinations(group, 2)], lambda a, b: a != b
    if rule.name == "palindrome":
        return list(zip(rule.cells, rule.cells[::-1], strict=True)), lambda a, b: a == b
    tests: dict[str, Callable[[Value, Value], bool]] = {
        "thermometer": lambda a, b: a < b,
        "slow-thermometer": lambda a, b: a <= b,
        "greater-than": lambda a, b: a > b,
        "german-whisper": lambda a, b: max(a - b, b - a) >= rule.gap,
        "dutch-whisper": lambda a, b: max(a - b, b - a) >= rule.gap,
        "white-dot": lambda a, b: abs(a - b) == rule.difference,
        "black-dot": lambda a, b: a * rule.ratio == b or b * rule.ratio == a,
        "renban": lambda a, b: 0 < max(a - b, b - a) < len(rule.visited),
        "nabner": lambda a, b: max(a - b, b - a) > 1,
    }
    is_a_set = rule.name in ("renban", "nabner")
    pairs = combinations(rule.visited, 2) if is_a_set else pairwise(rule.cells)
    return list(pairs), tests[rule.name]


def broken_by_values(rule: Any, grid: Grid, puzzle: Puzzle, valuation: Valuation) -> set[Cell]:
    """The cells that break the rule, taken alone, wherever the hidden cells lie."""
    if rule.name == "killer-cage" and (twice := repeats(grid, rule.cells)):
        return twice
    checks = [c for c in checks_of(rule, puzzle) if all(cell in grid for cell in c.cells)]
    if has_placement(checks, grid, puzzle, valuation):
        return set()
    alone = [check for check in checks if not has_placement([check], grid, puzzle, valuation)]
    return {cell for check in alone or checks for cell in check.cells}


def has_placement(
    checks: Sequence[Check], grid: Grid, puzzle: Puzzle, valuation: Valuation, whole: bool = False
) -> bool:
    """Whether some choice of hidden cells passes the checks, in their rows or on the `whole`."""
    factor = valuation.factor if valuation.factor.denominator > 1 else int(valuation.factor)

    def passes(check: Check, chosen: frozenset[Cell]) -> bool:
        return check.holds([grid[c] * factor if c in chosen else grid[c] for c in check.cells])

    if valuation.marked is not None:
        return all(passes(check, valuation.marked) for check in checks)

    board, read = puzzle.board, {cell for check in checks for cell in check.cells}
    rows = range(board.rows) if whole else sorted({row for row, _ in read})
    due = {row: [check for check in checks if max(check.cells)[0] == row] for row in rows}
    box_of = {cell: number for number, box in enumerate(regions_of(puzzle)) for cell in box}

    def claims(cell: Cell) -> set[tuple[str, int]]:
        digit = {("digit", grid[cell])} if valuation.each_digit and cell in grid else set()
        return {("column", cell[1]), ("box", box_of[cell]), *digit}

    options: dict[int, list[tuple[frozenset[Cell], set[tuple[str, int]]]]] = {
        row: [(frozenset([c]), claims(c)) for c in board.row(row) if whole or c in read]
        for row in rows
    }
    if not whole:
        for row in rows:
            # The row's hidden cell may be one that no check reads.
            options[row].insert(0, (frozenset(), set()))

    def extends(depth: int, chosen: frozenset[Cell], taken: set[tuple[str, int]]) -> bool:
        return depth == len(rows) or any(
            taken.isdisjoint(claimed)
            and all(passes(check, chosen | cell) for check in due[rows[depth]])
            and extends(depth + 1, chosen | cell, taken | claimed)
            for cell, claimed in options[rows[depth]]
        )

    return extends(0, frozenset(), set())
