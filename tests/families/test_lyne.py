import pytest

from gridwright.core.errors import PuzzleError
from gridwright.families.judge import check
from gridwright.families.lyne import WrongPathError, grid_of, lyne, rows_of
from gridwright.solver import count, solve


def level(text):
    return lyne(text.split("/"))


def test_diagonals_cannot_cross():
    assert solve(level("AB/BA")).status == "none"


def test_a_path_runs_from_the_first_end_through_every_node():
    assert solve(level("Aa0/00a/00A")).solution.paths == [[(0, 0), (0, 1), (1, 2), (2, 2)]]


def test_the_two_ways_round_a_loop_are_one_solution():
    puzzle = level("A0a/02a/A00")
    (path,) = solve(puzzle).solution.paths
    assert count(puzzle).count == 1
    assert path.count((1, 1)) == 2
    assert check(puzzle, grid_of(puzzle, [path]))


def test_a_loop_apart_from_the_path_is_broken():
    puzzle = level("A0aa/A0a0")
    grid = dict(grid_of(puzzle, [[(0, 0), (1, 0)]]))
    grid.update(dict.fromkeys([(0, 2, 0, 3), (0, 2, 1, 2), (0, 3, 1, 2)], 1))
    (violation,) = check(puzzle, grid).violations
    assert (violation.rule, violation.cells) == ("path", ((0, 2), (0, 3), (1, 2)))
    assert solve(puzzle).status == "none"


@pytest.mark.parametrize("capacity", "56789")
def test_an_impossible_capacity_has_no_solution(capacity):
    assert solve(level(f"Aaa/a{capacity}a/aaA")).status == "none"


def test_twenty_six_colours_each_get_a_path():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    puzzle = lyne([letters, letters])
    assert solve(puzzle).solution.paths == [[(0, c), (1, c)] for c in range(26)]
    assert rows_of(puzzle) == [letters, letters]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Aa/aa", "has 1 end "),
        ("AA/Aa", "has 3 ends"),
        ("AA/b2", "B has 0 ends"),
        ("AA/a", "row 2"),
    ],
)
def test_a_malformed_level_says_why(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        level(text)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ([(0, 0), (0, 2)], "not neighbouring"),
        ([(0, 0), (0, 1), (0, 0), (0, 1), (0, 2)], "taken twice"),
        ([(0, 1), (0, 2)], "not an end"),
    ],
)
def test_paths_that_jump_or_retrace_are_wrong(path, cause):
    with pytest.raises(WrongPathError, match=cause):
        grid_of(level("AaA"), [path])
