import pytest

from gridwright.core.errors import LimitError, PuzzleError
from gridwright.families.kakuro import kakuro
from gridwright.families.kenken import kenken
from gridwright.families.sudoku import is_classic, sudoku
from gridwright.rules import Boxes, KenKenCage, KillerCage
from gridwright.rules.houses import box_shape
from gridwright.solver import count, solve

CORNER = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]


@pytest.mark.parametrize(("size", "shape"), [(4, (2, 2)), (6, (2, 3)), (7, None), (12, (3, 4))])
def test_boxes_are_as_square_as_they_can_be(size, shape):
    assert box_shape(size) == shape


def test_there_are_288_four_by_four_sudoku_and_576_latin_squares():
    assert (count(sudoku(4)).count, count(sudoku(4, boxes=False)).count) == (288, 576)


def test_regions_that_are_the_usual_boxes_make_a_classic():
    assert is_classic(sudoku(regions=reversed(Boxes(3, 3).groups(sudoku().board))))


def test_a_digit_out_of_range_is_named_by_its_cell():
    with pytest.raises(PuzzleError, match="r2c3 holds 5"):
        sudoku(4, {(1, 2): 5})


def test_a_rule_off_the_board_is_refused():
    with pytest.raises(PuzzleError, match="r5c1"):
        sudoku(4, rules=[KillerCage(((3, 0), (4, 0)), 3)])


def test_an_enormous_board_is_refused_before_it_is_built():
    with pytest.raises(LimitError):
        sudoku(10**9)


def test_a_killer_cage_may_be_split_but_a_kenken_cage_may_not():
    apart = ((0, 0), (2, 2))
    assert solve(sudoku(4, rules=[KillerCage(apart, 3)])).status == "multiple"
    with pytest.raises(PuzzleError, match="two pieces"):
        kenken(3, [KenKenCage(apart, 3)])


def test_a_small_kakuro_solves():
    puzzle = kakuro(3, 3, CORNER, {(1, 0): 3, (2, 0): 7}, {(0, 1): 4, (0, 2): 6})
    assert solve(puzzle).solution.rows[1:] == [[None, 1, 2], [None, 3, 4]]


def test_a_run_with_no_total_is_named():
    with pytest.raises(PuzzleError, match="down run at r2c3 has no total"):
        kakuro(3, 3, CORNER, {(1, 0): 3, (2, 0): 7}, {(0, 1): 4})


def test_a_total_with_no_run_is_not_dropped():
    with pytest.raises(PuzzleError, match="across total 9 at r1c1"):
        kakuro(3, 3, CORNER, {(0, 0): 9, (1, 0): 3, (2, 0): 7}, {(0, 1): 4, (0, 2): 6})


def test_an_impossible_total_is_no_solution_and_no_error():
    puzzle = kakuro(3, 3, CORNER, {(1, 0): 30, (2, 0): 7}, {(0, 1): 4, (0, 2): 6})
    assert solve(puzzle).status == "none"
