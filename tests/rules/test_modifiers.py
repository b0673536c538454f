"""Doublers, halvers and negators, against trying every placement on every grid."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest

import gridwright
from gridwright import analyse, explainer, families, solver
from gridwright import rules as r
from gridwright.analyse.combinations import combinations
from gridwright.core.errors import PuzzleError
from gridwright.families.judge import violations
from gridwright.families.sudoku import square_board, sudoku
from gridwright.formats import native
from gridwright.rules.cell_values import ARITHMETIC, EITHER
from gridwright.solver.kernel import Search
from support.variants import MAKERS, cells, means

FACTORS = {r.Doublers: 2, r.Negators: -1, r.Halvers: Fraction(1, 2)}
PLACEMENTS = [
    set(enumerate(columns))
    for columns in permutations(range(4))
    if len({(row // 2, column // 2) for row, column in enumerate(columns)}) == 4
]


def solutions(puzzle):
    found = Search(families.lower(puzzle)).run(1000, keep=1000).solutions
    return sorted(tuple(values[: len(puzzle.board.cells)]) for values in found)


@cache
def some_grids(digits):
    """The 72 that begin with the second digit."""
    found = solutions(sudoku(4, {(0, 0): digits[1]}, digits=digits))
    return [dict(zip(square_board(4).cells, values, strict=True)) for values in found]


def keeps(rule, grid, chosen, factor):
    values = {cell: digit * factor if cell in chosen else digit for cell, digit in grid.items()}
    held = [values[cell] for cell in getattr(rule, "cells", ())]
    match rule.name:
        case "killer-cage":
            differ = len({grid[cell] for cell in rule.cells}) == len(held)
            return differ and rule.total in (None, sum(held))
        case "arrow":
            return all(sum(values[c] for c in shaft[1:]) == held[0] for shaft in rule.shafts)
        case "black-dot":
            return held[0] * rule.ratio == held[1] or held[1] * rule.ratio == held[0]
        case "sum-cage":
            return sum(held) == rule.total
    return means(rule, values, 4)


@pytest.mark.parametrize("name", sorted(ARITHMETIC | EITHER))
@pytest.mark.parametrize("kind", [*FACTORS, r.DoubledCells, r.NegatedCells])
def test_judge_and_kernel_accept_the_grids_that_some_placement_makes_right(kind, name):
    rng = Random(f"{kind.name} {name}")
    for digits, each_digit in (((1, 2, 3, 4), True), ((0, 1, 2, 3), False)):
        rules = [MAKERS[one](rng, square_board(4)) for one in (name, "greater-than")]
        clues = (name, "greater-than") if name in EITHER else ()
        if kind in FACTORS:
            modifier, placements, factor = kind(each_digit, clues=clues), PLACEMENTS, FACTORS[kind]
        else:
            marked = rng.sample(square_board(4).cells, 6)
            modifier, placements = kind(tuple(marked), clues=clues), [marked]
            factor, each_digit = 2 if kind is r.DoubledCells else -1, False
        try:
            puzzle = sudoku(4, {(0, 0): digits[1]}, [*rules, modifier], digits=digits)
        except PuzzleError:
            needs_whole_numbers = kind is r.Halvers and name in ("renban", "nabner")
            assert needs_whole_numbers or rules[0].is_pill
            continue
        kept = [
            grid
            for grid in some_grids(digits)
            if any(
                all(keeps(rule, grid, chosen, factor) for rule in rules)
                for chosen in placements
                if not each_digit or len({grid[cell] for cell in chosen}) == 4
            )
        ]
        assert [grid for grid in some_grids(digits) if not violations(puzzle, grid)] == kept, rules
        assert solutions(puzzle) == [tuple(grid.values()) for grid in kept], rules
        for full in kept[:6]:
            part = dict(rng.sample(sorted(full.items()), rng.randrange(16)))
            assert not violations(puzzle, part), (rules, part)


def small_puzzle():
    """r1c1 must be a doubled 4, and the other doublers could lie in several ways."""
    givens = {(0, 1): 1, (1, 0): 2, (2, 2): 1, (3, 3): 2, (1, 2): 4}
    return sudoku(4, givens, [r.KillerCage(cells("11 12"), 9), r.Doublers(each_digit=False)])


@pytest.mark.parametrize("backend", ["auto", "kernel", "cpsat", "ilp"])
def test_solutions_that_differ_only_in_their_doublers_are_one(backend):
    assert solver.count(small_puzzle(), backend=backend).count == 1


def test_an_explanation_ends_though_doublers_stay_open():
    puzzle = small_puzzle()
    steps = gridwright.explain(puzzle).steps
    placed = {(row, column): d for step in steps for row, column, d in step.placements}
    assert placed | puzzle.givens == gridwright.solve(puzzle).solution.grid
    assert analyse.verdict(puzzle).status == "unique"


def test_hints_run_past_the_steps_that_only_place_doublers():
    puzzle, grid, marks = small_puzzle(), {}, {}
    for _ in range(60):
        hint = explainer.hint(puzzle, grid, marks)
        grid |= {(row, column): digit for row, column, digit in hint.placements}
        marks |= {(row, column): digits for row, column, digits in hint.marks}
    assert hint.kind == "solved"
    assert grid | puzzle.givens == gridwright.solve(puzzle).solution.grid


def test_a_cage_of_values_lists_no_combinations_of_digits():
    assert combinations(small_puzzle(), {}, cells("11")) == []


def test_clues_that_need_two_doublers_in_a_row_are_blamed_together():
    full = gridwright.solve(small_puzzle()).solution.grid
    cages = [r.KillerCage((cell,), 2 * full[cell]) for cell in cells("11 14")]
    (found,) = violations(sudoku(4, rules=[*cages, r.Doublers(False)]), full)
    assert (found.rule, found.cells) == ("doublers", cells("11 14"))


def test_a_rule_that_cannot_read_values_is_refused_until_the_puzzle_says_which_do():
    rules = [r.Odd((0, 0)), r.Thermometer(cells("21 22"))]
    with pytest.raises(PuzzleError, match="the odd cell r1c1 cannot read the values of doublers"):
        sudoku(4, rules=[*rules, r.Doublers()])
    puzzle = sudoku(4, rules=[*rules, r.Doublers(clues=("thermometer",))])
    assert "double its digit in thermometer clues" in families.sentences(puzzle)[-1]
    assert native.from_dict(native.to_dict(puzzle)) == puzzle
    with pytest.raises(PuzzleError, match="cannot be combined"):
        families.validate(replace(puzzle, rules=(*puzzle.rules, r.Negators())))
    with pytest.raises(PuzzleError, match="up to 9×9"):
        sudoku(16, rules=[r.Doublers()])
