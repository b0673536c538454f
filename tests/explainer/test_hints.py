import json
from dataclasses import replace

import pytest

from gridwright import families, solver
from gridwright.core.errors import PuzzleError
from gridwright.core.stop import Stop
from gridwright.explainer import attempt_line, explain, grade, hint
from gridwright.families.judge import check
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import sudoku
from gridwright.rules import LyneNode
from support import random_puzzles
from support.explaining import classic, minimal_lines, play_by_hints, with_one_solution


@pytest.fixture(scope="module")
def puzzle():
    return classic(next(line for line in minimal_lines(100) if attempt_line(line).rating > 7))


@pytest.fixture(scope="module")
def answer(puzzle):
    grid = solver.solve(puzzle).solution.grid
    return {cell: digit for cell, digit in grid.items() if cell not in puzzle.givens}


def test_hints_alone_solve_a_hard_sudoku(puzzle, answer):
    hints, grid = play_by_hints(puzzle)
    assert grid == answer
    assert any(found.marks for found in hints)
    for found in hints:
        assert found.cells and found.shapes and found.summary
        assert json.loads(json.dumps(found.to_json())) == found.to_json()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("family", ["killer", "kenken", "kakuro"])
def test_hints_finish_a_puzzle_with_one_solution_or_several(family, seed):
    loose = getattr(random_puzzles, f"random_{family}")(seed)
    for puzzle in (loose, with_one_solution(loose, seed)):
        _, grid = play_by_hints(puzzle)
        assert check(puzzle, grid | puzzle.givens).ok


def test_lyne_hints_draw_each_path_from_its_end():
    choices = 0
    for level in (random_puzzles.random_lyne(seed, 4, 2) for seed in range(25)):
        hints, grid = play_by_hints(level)
        assert check(level, dict.fromkeys(families.places_of(level), 0) | grid).ok
        ends, tips = {node.cell for node in level.rules_of(LyneNode) if node.end}, {}
        for found in hints:
            ((r, c, *to, colour),) = found.placements
            assert (r, c) == tips[colour] if colour in tips else (r, c) in ends
            tips[colour] = tuple(to)
            choices += found.technique == "free choice"
    assert choices


def test_a_hint_starts_from_what_the_player_has(puzzle, answer):
    (cell, digit), *others = answer.items()
    found = hint(puzzle, dict(others))
    assert (found.technique, found.placements) == ("full house", ((*cell, digit),))
    assert hint(puzzle, answer).kind == "solved"


def test_a_hint_trusts_the_players_marks(puzzle, answer):
    cell, digit = max(answer.items())
    found = hint(puzzle, {}, {cell: [digit]})
    assert (found.technique, found.placements) == ("last candidate", ((*cell, digit),))


def test_a_wrong_digit_comes_before_any_step(puzzle, answer):
    (cell, digit), (other, right), *_ = answer.items()
    found = hint(puzzle, {other: right, cell: digit % 9 + 1})
    assert (found.kind, found.cells) == ("mistake", (cell,))
    assert found.eliminations == ((*cell, digit % 9 + 1),)


def test_marks_that_leave_out_the_digit_are_a_mistake(puzzle, answer):
    cell, digit = min(answer.items())
    found = hint(puzzle, {}, {cell: [digit % 9 + 1]})
    assert (found.kind, found.cells) == ("mistake", (cell,))
    assert digit in found.marks[0][2]


def test_with_several_solutions_only_an_entry_that_fits_none_is_wrong():
    for digit in range(1, 5):
        assert hint(sudoku(4), {(0, 0): digit}).kind == "step"
    found = hint(sudoku(4), {(0, 0): 1, (0, 1): 2, (3, 3): 1, (1, 2): 1, (2, 2): 1})
    assert (found.kind, found.cells) == ("mistake", ((2, 2),))


def test_a_lyne_edge_that_strands_a_node_is_a_mistake():
    found = hint(lyne(["AA", "aa"]), {(0, 0, 0, 1): 1})
    assert (found.kind, found.eliminations) == ("mistake", ((0, 0, 0, 1, 1),))


def test_the_setters_answer_stands_in_for_rules_that_are_not_enforced():
    answer = random_puzzles.filled(sudoku(4), 3)
    puzzle = replace(sudoku(4), answer=answer, warnings=("A rule is not enforced.",))
    assert play_by_hints(puzzle)[1] == answer
    assert hint(puzzle, {(0, 0): answer[0, 1]}).kind == "mistake"


def test_a_puzzle_with_no_solution_says_so():
    found = hint(sudoku(4, {(0, 0): 1, (0, 1): 1}))
    assert (found.kind, "no solution" in found.where) == ("none", True)


@pytest.mark.parametrize("grid", [{(9, 9): 1}, {(0, 0): 5}, {(0, 0): -1}, {(0,): 1}])
def test_a_position_that_does_not_fit_the_board_is_refused(grid):
    with pytest.raises(PuzzleError):
        hint(sudoku(4), grid)


class StopAfter(Stop):
    """Sets itself once it has been asked so many times, and counts how often it is asked."""

    def __init__(self, times):
        self.times, self.asked = times, 0

    def is_set(self):
        self.asked += 1
        return self.asked > self.times


def test_a_stop_at_any_point_gives_no_half_result(puzzle):
    whole = StopAfter(10**9)
    assert explain(puzzle, stop=whole).status == "unique"
    assert whole.asked > 100
    for times in range(0, whole.asked - 10, 20):
        found = explain(puzzle, stop=StopAfter(times))
        assert (found.status, found.steps) == ("timeout", ())
    assert grade(puzzle, stop=StopAfter(0)).status == "timeout"
    assert hint(puzzle, stop=StopAfter(0)).kind == "none"
    assert hint(puzzle).kind == "step"
