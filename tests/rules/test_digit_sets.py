"""Each variant rule on digits from 0 and on digits with gaps, against brute force."""

from functools import cache
from itertools import permutations, product
from random import Random

import pytest

import gridwright
from gridwright import analyse, explainer, families, solver
from gridwright import rules as r
from gridwright.core.board import AROUND, Board
from gridwright.core.errors import PuzzleError
from gridwright.families.sudoku import square_board, sudoku
from gridwright.formats import native
from gridwright.solver.kernel import Search
from support.variants import MAKERS, cells, means

SETS = [(0, 1, 2, 3), (1, 2, 4, 7), (0, 2, 3, 6)]
every_set = pytest.mark.parametrize("digits", SETS, ids=str)
every_rule = pytest.mark.parametrize("name", MAKERS)


@cache
def small_grids(digits):
    rows = list(permutations(digits))
    bands = [(a, b) for a, b in product(rows, rows) if set(a[:2]) == set(b[2:])]
    return [
        {(row, column): square[row][column] for row in range(4) for column in range(4)}
        for square in (top + bottom for top, bottom in product(bands, bands))
        if all(len(set(column)) == 4 for column in zip(*square, strict=True))
    ]


def instances(name, digits, count):
    """Those that the digits can take."""
    rng = Random(f"{name} {digits}")
    for rule in dict.fromkeys(MAKERS[name](rng, square_board(len(digits))) for _ in range(count)):
        try:
            yield rule, sudoku(len(digits), rules=[rule], digits=digits)
        except PuzzleError as error:
            assert "digit" in str(error)


def keeps(rule, grid, digits):
    """The meanings that name a digit or divide by one are said again here."""
    held = [grid[cell] for cell in getattr(rule, "cells", ())]
    sides = [(grid[a], grid[b]) for a in grid for b in square_board(4).neighbours(a)]
    match rule.name:
        case "black-dot":
            return rule.ratio * held[0] == held[1] or rule.ratio * held[1] == held[0]
        case "negative-ratio":
            return all(a * rule.ratio != b for a, b in sides)
        case "dutch-flat-mates" | "entropic-line" | "global-entropy":
            return means(rule, {cell: digits.index(d) + 1 for cell, d in grid.items()}, 4)
        case "sandwich":
            first, last = sorted((held.index(digits[0]), held.index(digits[-1])))
            return sum(held[first + 1 : last]) == rule.total
        case "x-sum":
            return held[0] <= 4 and sum(held[: held[0]]) == rule.total
        case "numbered-room":
            return 1 <= held[0] <= 4 and held[held[0] - 1] == rule.digit
    return means(rule, grid, 4)


def spelt(grids):
    return sorted(tuple(grid.values()) for grid in grids)


@every_rule
@every_set
def test_judge_and_kernel_accept_exactly_the_grids_that_keep_the_rule(name, digits):
    rng = Random(name)
    for rule, puzzle in instances(name, digits, 6):
        kept = [grid for grid in small_grids(digits) if keeps(rule, grid, digits)]
        assert [g for g in small_grids(digits) if not rule.broken(g, puzzle)] == kept, rule
        found = Search(families.lower(puzzle)).run(1000, keep=1000).solutions
        assert sorted(tuple(values[:16]) for values in found) == spelt(kept), rule
        for full in kept[:12]:
            part = dict(rng.sample(sorted(full.items()), rng.randrange(16)))
            assert not rule.broken(part, puzzle), (rule, part)
        for _ in range(10):
            place, digit = rng.choice(rule.footprint or puzzle.board.cells), rng.choice(digits)
            options = dict.fromkeys(puzzle.board.cells, digits) | {
                cell: sorted(rng.sample(digits, rng.choice([1, 2, 3, 4, 4])))
                for cell in rule.footprint or puzzle.board.neighbours(place, AROUND)
            }
            if reason := rule.because(place, [digit], options, puzzle):
                fitting = [g for g in kept if all(g[c] in options[c] for c in g)]
                assert all(grid[place] != digit for grid in fitting), (rule, place, reason)


def made(digits, seed):
    """A puzzle with one solution, of rules that the solution keeps and as few givens as will do."""
    rng, size = Random(seed), len(digits)
    blank = sudoku(size, digits=digits)
    values = Search(families.lower(blank)).run(1, seed=seed).solutions[0]
    full = dict(zip(blank.board.cells, values, strict=True))
    names = ["arrow", "thermometer", "xv", "renban", "even", "white-dot", "region-sum-line"]
    tried = (MAKERS[rng.choice(names)](rng, blank.board) for _ in range(25))
    rules = [rule for rule in tried if not rule.broken(full, blank)]
    for row, column in product(range(size), range(0, size - 2, 3)):
        cage = tuple((row, column + n) for n in range(rng.choice([2, 3])))
        rules += [r.KillerCage(cage, sum(map(full.get, cage)))] * (rng.random() < 0.7)
    givens = dict(full)
    for cell in rng.sample(sorted(full), len(full)):
        fewer = {other: digit for other, digit in givens.items() if other != cell}
        if solver.count(sudoku(size, fewer, rules, digits=digits), limit=2).count == 1:
            givens = fewer
    return sudoku(size, givens, rules, digits=digits), full


@pytest.mark.parametrize("digits", [range(6), (0, 1, 3, 4, 7, 12), range(9), range(3, 9)], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_an_explanation_agrees_with_the_solution(digits, seed):
    puzzle, full = made(digits, seed)
    steps = gridwright.explain(puzzle).steps
    placed = {(row, column): d for step in steps for row, column, d in step.placements}
    assert placed | puzzle.givens == full
    assert all(full[row, c] != d for step in steps for row, c, d in step.eliminations)
    assert all(step.text for step in steps)


@pytest.mark.parametrize("backend", ["kernel", "cpsat", "ilp"])
def test_each_back_end_places_a_zero(backend):
    puzzle, full = made(range(4), 1)
    assert gridwright.solve(puzzle, backend=backend).solution.grid == full


def test_a_zero_is_drawn_written_and_read_back_as_a_digit():
    puzzle = sudoku(4, {(0, 0): 0, (0, 1): 1, (1, 0): 2, (2, 2): 0, (3, 3): 1}, digits=range(4))
    solution = gridwright.solve(puzzle).solution
    assert solution.line.startswith("01") and "." not in solution.line
    assert gridwright.check(puzzle, solution.line)
    assert gridwright.check(puzzle, str(solution.rows))
    assert puzzle._repr_svg_().count(">0<") == 2
    assert families.sentences(puzzle)[0] == "Fill each cell with a digit from 0 to 3."


def test_a_format_keeps_the_digits_or_refuses_them_by_name(tmp_path):
    puzzle = sudoku(9, {(0, 0): 0, (4, 4): 8}, digits=range(9))
    assert native.from_dict(native.to_dict(puzzle)) == puzzle
    for format in ("json", "csv", "sudokupad"):
        gridwright.save(puzzle, tmp_path / format, format=format)
        assert gridwright.load(tmp_path / format).identity == puzzle.identity
    for format in ("line", "grid", "fpuzzles", "ctcdiy", "puzzlink", "samurai", "opensudoku"):
        with pytest.raises(PuzzleError, match="cannot hold the digits 0 to 8"):
            gridwright.save(puzzle, tmp_path / format, format=format)


def test_a_hint_sees_a_wrong_zero_and_an_empty_cell_that_needs_one():
    puzzle, full = made(range(4), 1)
    empty = [cell for cell in full if cell not in puzzle.givens]
    zero, other = (next(c for c in empty if (full[c] == 0) is want) for want in (True, False))
    assert explainer.hint(puzzle, {other: 0}).kind == "mistake"
    rest = {cell: digit for cell, digit in full.items() if cell != zero}
    assert explainer.hint(puzzle, rest).placements == ((*zero, 0),)


def test_an_x_sum_that_starts_with_zero_adds_nothing():
    rule = r.XSum(cells("11 12 13 14"), (0, -1), 0)
    puzzle = sudoku(4, rules=[rule], digits=range(4))
    assert analyse.candidates(puzzle).values[0, 0] == (0,)


def test_digits_from_one_have_one_spelling_and_others_their_own_identity():
    assert Board(4, 4, 4).with_digits([4, 3, 2, 1]) == Board(4, 4, 4)
    assert sudoku(4, digits=range(1, 5)).identity == sudoku(4).identity
    assert len({sudoku(4, digits=digits).identity for digits in (None, *SETS)}) == 4


def test_what_the_digits_cannot_hold_is_refused_by_name():
    with pytest.raises(PuzzleError, match="r1c1 holds 4, but digits are 0 to 3"):
        sudoku(4, {(0, 0): 4}, digits=range(4))
    with pytest.raises(PuzzleError, match="digits lie from 0 to 25"):
        sudoku(4, digits=range(-1, 3))
    with pytest.raises(PuzzleError, match="counts positions from 1"):
        sudoku(4, rules=[r.RowIndexer(cells("11"))], digits=range(4))
