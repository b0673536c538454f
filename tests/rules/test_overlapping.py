import json

import pytest

from gridwright import PuzzleError, check, families, load, solve
from gridwright.core.board import Board
from gridwright.core.errors import StoppedError
from gridwright.core.puzzle import Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.families.sudoku import sudoku
from gridwright.rules import SudokuGrid, XSum
from gridwright.rules.outside import cells_from

WIDE = Puzzle("sudoku", Board(4, 6, 4), (SudokuGrid(0, 0), SudokuGrid(0, 2)))


def test_a_digit_may_repeat_along_the_board_but_not_within_a_grid():
    assert not check(WIDE, {(0, 0): 1, (0, 4): 1}).violations
    (broken,) = check(WIDE, {(0, 2): 1, (0, 5): 1}).violations
    assert (broken.rule, broken.cells) == ("grid", ((0, 2), (0, 5)))
    assert len(check(WIDE, {(0, 2): 1, (1, 3): 1}).violations) == 2


def test_a_grid_must_lie_on_the_board():
    with pytest.raises(PuzzleError, match="r1c7, which is off the board"):
        SudokuGrid(0, 3).validate(WIDE)


def test_every_published_overlapping_sudoku_has_its_one_solution(corpus):
    lines = (corpus / "variants" / "overlapping.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 100
    for record in map(json.loads, lines):
        puzzle = load(json.dumps(record["source"]))
        result = solve(puzzle)
        assert (result.status, result.solution.rows) == ("unique", record["solution"])
        assert check(puzzle, result)


def test_unrolling_a_machine_heeds_a_stop_and_caches_nothing_half_done():
    blank, stop = sudoku(12), Stop()
    rule = XSum(cells_from((-1, 0), blank.board), (-1, 0), 37)
    model = families.lower(blank)
    model.deadline = Deadline(stop=stop)
    stop.set()
    with pytest.raises(StoppedError):
        rule.lower(model, blank)
    assert solve(sudoku(12, rules=[rule])).status == "multiple"
