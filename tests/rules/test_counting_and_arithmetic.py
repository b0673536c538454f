"""What brute force on random clues does not show: wording, refusals, zeros and large clues."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from gridwright import families, solver
from gridwright import rules as r
from gridwright.core.errors import PuzzleError
from gridwright.families.sudoku import square_board, sudoku
from gridwright.rules.outside import cells_from
from gridwright.solver.kernel import Search
from support.variants import MAKERS, NOT_IN_FPUZZLES, cells

BOX = cells("11 12 13 21 22 23 31 32 33")
ROW = cells_from((0, -1), square_board(9))


def solutions(puzzle, keep=1000):
    model = families.lower(puzzle)
    found = Search(model).run(keep, keep=keep).solutions
    return [dict(zip(model.places, values, strict=False)) for values in found]


@pytest.mark.parametrize("digits", [(0, 1, 2, 3), (0, 2, 5, 6)])
@pytest.mark.parametrize("name", sorted(NOT_IN_FPUZZLES - {"greater-than"}))
def test_judge_and_kernel_agree_on_other_digits(name, digits):
    plain = replace(sudoku(4), board=square_board(4).with_digits(digits))
    grids, rng = solutions(plain), Random(name)
    made = [MAKERS[name](rng, square_board(4)) for _ in range(6)]
    if name == "product-cage":
        made.append(r.ProductCage(cells("11 12 23"), 0))
    for rule in dict.fromkeys(made):
        puzzle = replace(plain, rules=(*plain.rules, rule))
        kept = [grid for grid in grids if not rule.broken(grid, puzzle)]
        found = solutions(puzzle)
        assert len(found) == len(kept) and all(grid in kept for grid in found), rule
        for grid in kept[:10]:
            part = dict(rng.sample(sorted(grid.items()), 9))
            assert not rule.broken(part, puzzle), (rule, part)


def test_a_box_is_magic_in_eight_ways():
    rule, puzzle = r.MagicSquare(BOX), sudoku(9)
    rim = [cell for cell in BOX if cell != (1, 1)]
    corners = [
        dict(zip(cells("11 13"), pair, strict=True)) for pair in permutations(range(1, 10), 2)
    ]
    grids = [g for givens in corners for g in solutions(sudoku(9, givens, [rule]), 1)]
    assert len({tuple(grid[cell] for cell in rim) for grid in grids}) == 8
    assert all(grid[1, 1] == 5 and not rule.broken(grid, puzzle) for grid in grids)


def test_a_larger_square_is_magic_by_its_diagonals_too():
    puzzle = sudoku(4, rules=[r.MagicSquare(square_board(4).cells)])
    kept = [
        grid
        for grid in solutions(sudoku(4))
        if sum(grid[n, n] for n in range(4)) == sum(grid[n, 3 - n] for n in range(4)) == 10
    ]
    assert solver.count(puzzle).count == len(kept) < 288


def test_a_ten_loop_may_start_a_group_anywhere():
    ring, grid = cells("11 12 22 21"), dict(zip(cells("11 12 22 21"), (1, 4, 6, 9), strict=True))
    assert r.TenLine(ring).broken(grid, sudoku(9))
    assert not r.TenLine((*ring, ring[0])).broken(grid, sudoku(9))
    assert solutions(sudoku(9, grid, [r.TenLine((*ring, ring[0]))]), 1)


def test_equal_sum_cages_may_touch_and_cross():
    rule = r.EqualSumCages.of([cells("11 12"), cells("12 23"), cells("13")])
    kept = [g for g in solutions(sudoku(4)) if g[0, 0] + g[0, 1] == g[0, 1] + g[1, 2] == g[0, 2]]
    assert solver.count(sudoku(4, rules=[rule])).count == len(kept) > 0


def test_forty_five_circles_hold_each_digit_that_many_times():
    (full,) = solutions(sudoku(9), 1)
    circles = tuple(cell for cell, digit in full.items() if cell[0] < digit)
    (grid,) = solutions(sudoku(9, rules=[r.CountingCircles(circles)]), 1)
    assert sorted(grid[cell] for cell in circles) == [d for d in range(1, 10) for _ in range(d)]


@pytest.mark.parametrize(
    ("rule", "known", "removed", "reason"),
    [
        (
            r.ProductCage(cells("11 12 13"), 24),
            {(0, 1): [4]},
            [5, 8],
            "the cells left multiply to 24 ÷ 4 = 6, and only 1, 2, 3 or 6 can divide 6",
        ),
        (
            r.TenLine(cells("11 12 13 14")),
            {(0, 1): [3], (0, 2): [6], (0, 3): [4]},
            [1],
            "r1c1 must complete 10, and the rest of its group is 3",
        ),
        (
            r.SequenceLine(cells("11 12 13")),
            {(0, 1): [5], (0, 2): [7, 9]},
            [2],
            "from r1c1 its equal steps can only be 1-5-9 or 3-5-7",
        ),
        (
            r.CountingCircles(cells("11 12 13 44 45")),
            {},
            [3],
            "3 needs three circles but fits in at most 2 at once",
        ),
        (
            r.NumberedRoom(ROW, (0, -1), 4),
            {(0, 2): [7]},
            [3, 4],
            "4 here would need another 4 in r1c4; 3 here would need 4 in r1c3",
        ),
        (r.LookAndSayCage(cells("11 24 35"), (1, 5)), {(1, 3): [5]}, [5], "it holds one 5 already"),
    ],
)
def test_a_reason_states_the_numbers(rule, known, removed, reason):
    puzzle = sudoku(9, rules=[rule])
    candidates = dict.fromkeys(puzzle.board.cells, range(1, 10)) | known
    assert rule.because((0, 0), removed, candidates, puzzle) == reason


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (r.MagicSquare(BOX[:8]), "full square"),
        (r.LookAndSayCage(BOX, (2, 5, 1)), "a count before each digit"),
        (r.LookAndSayCage(BOX, (2, 5, 1, 5)), "no digit twice"),
        (r.EqualSumCages(BOX), "two or more cages"),
        (r.EqualSumCages(BOX, (4, 4)), "sizes that add up"),
        (r.NumberedRoom(ROW, (0, -1), 10), "from 1 to 9"),
        (r.TenLine(ROW, 0), "from 1 to 99"),
        (r.TotalsCage(BOX, ()), "from 1 to 1000 totals"),
        (r.NeighbourLine(ROW, "mean"), "needs a measure"),
        (r.ForbiddenPairs(move="queen"), "needs a move"),
    ],
)
def test_a_senseless_clue_is_refused(rule, message):
    with pytest.raises(PuzzleError, match=message):
        sudoku(9, rules=[rule])
