"""Facts about single rules that random boards seldom reach."""

import pytest

from gridwright import rules as r
from gridwright import solver
from gridwright.core.errors import PuzzleError
from gridwright.families.judge import violations
from gridwright.families.sudoku import square_board, sudoku
from gridwright.rules.outside import cells_from
from support.variants import cells

TOP = (-1, 0)
COLUMN = cells_from(TOP, square_board(9))


def broken(rules, digits, size=9):
    grid = dict(zip(cells(" ".join(digits)), digits.values(), strict=True))
    return [violation.rule for violation in violations(sudoku(size, rules=rules), grid)]


@pytest.mark.parametrize(
    "negative", [r.NegativeKropki(), r.NegativeDifference(), r.NegativeRatio()]
)
@pytest.mark.parametrize("dot", [r.WhiteDot, r.BlackDot])
def test_a_dot_of_either_colour_lifts_a_negative_rule(negative, dot):
    assert broken([negative], {"11": 1, "12": 2}) == [negative.name]
    assert broken([negative, dot(cells("12 11"))], {"11": 1, "12": 2}) == []


def test_no_dot_lifts_the_non_consecutive_rule():
    rules = [r.NonConsecutive(), r.BlackDot(cells("11 12"))]
    assert broken(rules, {"11": 1, "12": 2}) == ["non-consecutive"]


def test_neighbouring_maximum_cells_do_not_compete():
    assert broken([r.Maximum((0, 0))], {"11": 8, "12": 9}) == ["maximum"]
    assert broken([r.Maximum((0, 0)), r.Maximum((0, 1))], {"11": 8, "12": 9}) == []


def test_each_visit_of_a_region_sum_line_to_a_box_is_its_own_part():
    line = r.RegionSumLine(cells("13 14 24 23 22"))
    assert broken([line], {"13": 7, "14": 3, "24": 4, "23": 5, "22": 2}) == []
    assert broken([line], {"13": 1, "14": 3, "24": 5, "23": 4, "22": 3}) == ["region-sum-line"]


def test_a_pill_is_read_as_tens_and_units():
    arrow = r.Arrow(cells("11 12"), (cells("12 13 14"),))
    assert broken([arrow], {"11": 1, "12": 7, "13": 8, "14": 9}) == []
    assert broken([arrow], {"11": 7, "12": 1, "13": 8, "14": 9}) == ["arrow"]


@pytest.mark.parametrize(
    ("rule", "digits"),
    [
        (r.Thermometer(cells("11 12 13 14")), {"11": 3, "14": 5}),
        (r.Thermometer(cells("11 12 13 14")), {"11": 7}),
        (r.KillerCage(cells("11 12 13"), 8), {"11": 6}),
        (r.Arrow(cells("11"), (cells("11 12 13"),)), {"11": 4, "12": 6}),
        (r.Renban(cells("11 12 13")), {"11": 1, "13": 4}),
        (r.Quadruple(cells("11 12 21 22"), (1, 2, 3)), {"11": 8, "22": 9}),
        (r.Skyscraper(COLUMN, TOP, 3), {"11": 8}),
        (r.Sandwich(COLUMN, TOP, 10), {"31": 9, "41": 1}),
    ],
)
def test_a_hopeless_part_grid_is_flagged_before_it_is_full(rule, digits):
    assert broken([rule], digits) == [rule.name]


def test_outside_clues_work_on_a_16x16():
    board = square_board(16)
    full = solver.solve(sudoku(16), first=True).solution.grid
    rules = []
    for row in range(3):
        clue = (row, -1)
        line = cells_from(clue, board)
        digits = [full[cell] for cell in line]
        first, last = sorted((digits.index(1), digits.index(16)))
        rules += [
            r.Sandwich(line, clue, sum(digits[first + 1 : last])),
            r.XSum(line, clue, sum(digits[: digits[0]])),
            r.Skyscraper(line, clue, len({max(digits[: n + 1]) for n in range(16)})),
        ]
    puzzle = sudoku(16, {cell: digit for cell, digit in full.items() if cell[0] > 2}, rules)
    assert violations(puzzle, full) == []
    assert (
        violations(puzzle, solver.solve(puzzle, first=True, backend="kernel").solution.grid) == []
    )


def test_a_dot_is_the_same_whichever_cell_comes_first():
    assert r.WhiteDot(cells("11 12")) == r.WhiteDot(cells("12 11"))
    assert r.WhiteDot(cells("11 12"), 2) != r.BlackDot(cells("11 12"), 2)
    assert r.GreaterThan(cells("11 12")) != r.GreaterThan(cells("12 11"))


def test_reasons_read_as_a_person_would_give_them():
    thermometer = r.Thermometer(cells("11 12 13 14 15 16"))
    dot = r.WhiteDot(cells("21 22"))
    arrow = r.Arrow(cells("31"), (cells("31 32 33"),))
    puzzle = sudoku(9, rules=[thermometer, dot, arrow])
    options = dict.fromkeys(puzzle.board.cells, range(1, 10)) | {(1, 1): [3, 7], (2, 2): [4]}
    assert (
        thermometer.because((0, 0), [5, 6, 7, 8, 9], options, puzzle)
        == "the bulb is at most 4, since five cells follow it"
    )
    assert (
        dot.because((1, 0), [1, 5], options, puzzle)
        == "r2c1 must differ by 1 from r2c2, which can only be 3 or 7"
    )
    assert (
        arrow.because((2, 0), [1, 4], options, puzzle)
        == "r3c1 is at least 5, since r3c1 equals r3c2 + r3c3, which is 5 to 13"
    )


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (r.KillerCage(cells("11 12"), -3), "has the total -3"),
        (r.KillerCage((), 3), "has no cells"),
        (r.WhiteDot(cells("11 12 13")), "must join two cells"),
        (r.BlackDot(cells("11 12"), 0), "has the ratio 0"),
        (r.XV(cells("11 12"), 7), "neither adds up to 7"),
        (r.Arrow(cells("11"), ()), "has no shaft"),
        (r.Arrow(cells("11"), (cells("12 13"),)), "must start in its circle"),
        (r.Clone(cells("11 12"), cells("31")), "2 cells and its twin 1"),
        (r.Quadruple(cells("11 12 21 22"), (1, 2, 3, 4, 5)), "from 1 to 4 digits"),
        (r.Quadruple(cells("11 12 21 23"), (1,)), "meet at one corner"),
        (r.GivenCandidates((0, 0), (1, 10)), "has the digit 10"),
        (r.ModularLine(cells("11 12"), 0), "has the modulus 0"),
        (r.DoubleArrow(cells("11 12")), "at least 3 cells"),
        (r.Sandwich(COLUMN[:4], TOP, 5), "whole row or column"),
        (r.LittleKiller(COLUMN, TOP, 5), "whole diagonal"),
        (r.Diagonal("sideways"), "rising, falling or both"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused_with_the_cause(rule, message):
    with pytest.raises(PuzzleError, match=message):
        sudoku(9, rules=[rule])


@pytest.mark.parametrize(
    "rule",
    [r.DisjointGroups(), r.RegionSumLine(cells("11 12")), r.BoxIndexer(cells("11")), r.Windoku()],
)
def test_a_rule_about_boxes_is_refused_on_a_latin_square(rule):
    with pytest.raises(PuzzleError, match="need"):
        sudoku(5, rules=[rule])
