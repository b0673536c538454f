import pytest

from gridwright.analyse.so_far import Finisher
from gridwright.core.errors import GridwrightError
from gridwright.core.stop import Deadline
from gridwright.families.sudoku import sudoku

A, B, C = (0, 0), (0, 1), (3, 3)


def sound_steps(puzzle, *steps):
    return Finisher(puzzle, Deadline()).sound_steps(steps, Deadline())


def test_a_mistake_that_was_mended_is_no_longer_the_first():
    assert sound_steps(sudoku(4), {A: 1}, {B: 1}, {B: None}, {C: 2}, {B: 1}, {}, {C: 3}) == 4


def test_a_position_that_breaks_no_rule_yet_can_be_a_mistake():
    assert sound_steps(sudoku(4, {(1, 2): 3}), {A: 1}, {B: 2}, {C: 1}) == 1


def test_the_solution_shown_keeps_the_players_work_where_it_can():
    finisher = Finisher(sudoku(4), Deadline())
    assert [finisher.nearest({A: digit}, Deadline())[A] for digit in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert len(finisher.nearest({A: 1, B: 1}, Deadline())) == 16


def test_a_stored_answer_decides_where_a_rule_is_not_enforced():
    answer = Finisher(sudoku(4), Deadline()).nearest({A: 4}, Deadline())
    assert sound_steps(sudoku(4, answer=answer, warnings=("Fog.",)), {A: 4}, {A: 3}) == 1


def test_a_puzzle_with_no_solution_says_so():
    with pytest.raises(GridwrightError, match="no solution"):
        sound_steps(sudoku(4, {A: 1, B: 2, (1, 2): 3}))
