import json

import pytest

from gridwright.core.errors import PuzzleError
from gridwright.families.lyne import WrongPathError
from gridwright.families.sudoku import from_digits
from gridwright.formats.answers import read_answer
from gridwright.solver import solve
from support.format_samples import example, one, patterned, written

NAMES = ["sudoku.txt", "jigsaw.json", "kenken.txt", "kakuro.txt", "lyne.txt"]


@pytest.mark.parametrize("puzzle", [*map(example, NAMES), patterned(16, 4)], ids=[*NAMES, "16"])
def test_an_answer_is_what_solve_prints_or_a_filled_grid(puzzle):
    solution = solve(puzzle).solution
    texts = [
        solution.line,
        f"{solution.line} multiple\n",
        json.dumps(solution.to_json()),
        json.dumps({"kind": puzzle.kind, "solution": solution.to_json(), "warnings": ["a (b)"]}),
    ]
    if puzzle.kind != "lyne":
        for gap, dark in ((" ", "."), (",", ""), ("\t", "#"), (" | ", "4\\")):
            rows = [gap.join(str(digit or dark) for digit in row) for row in solution.rows]
            texts += ["\n".join(rows), "\ufeffMy answer\r\n\r\n" + "\r\n".join(rows)]
    for text in texts:
        assert read_answer(puzzle, text) == solution.grid, text


def test_an_answer_may_have_boxes_or_letters():
    puzzle = patterned(16, 4)
    digits = list(solve(puzzle).solution.grid.values())
    grid = dict(zip(puzzle.board.cells, digits, strict=True))
    assert read_answer(puzzle, written([from_digits(digits)], "grid").decode()) == grid
    assert read_answer(puzzle, "".join(f"{digit - 1:X}" for digit in digits)) == grid


def test_a_part_filled_answer_leaves_cells_out():
    assert read_answer(patterned(4, 2), "1..0\n....\n____\n...9") == {(0, 0): 1, (3, 3): 9}


def test_an_answer_for_another_board_is_refused():
    with pytest.raises(PuzzleError, match="15 cells, but the board has 16"):
        read_answer(patterned(4, 2), "123412341234123")
    with pytest.raises(PuzzleError, match="solve found no solution"):
        read_answer(patterned(4, 2), '{"status": "none", "solution": null}')


def test_a_path_that_jumps_is_a_wrong_answer():
    with pytest.raises(WrongPathError):
        read_answer(one("AaA"), "r1c1-r1c3")
