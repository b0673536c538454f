from dataclasses import replace

from gridwright.families.judge import check
from gridwright.families.sudoku import sudoku
from gridwright.rules import KillerCage

PUZZLE = sudoku(4, {(0, 0): 1}, [KillerCage(((0, 1), (0, 2)), 5)])


def grid(text):
    return {divmod(i, 4): int(mark) for i, mark in enumerate(text.replace(" ", "")) if mark != "."}


def broken(puzzle, text):
    return {violation.rule: violation.cells for violation in check(puzzle, grid(text)).violations}


def test_any_valid_answer_is_accepted():
    assert check(PUZZLE, grid("1234 3412 2143 4321"))
    assert check(PUZZLE, grid(".324 2413 3142 4231"))


def test_each_broken_rule_is_named_with_its_cells():
    assert broken(PUZZLE, "1244 .... .... ....") == {
        "row": ((0, 2), (0, 3)),
        "box": ((0, 2), (0, 3)),
        "killer-cage": ((0, 1), (0, 2)),
    }


def test_an_unfinished_grid_is_not_right():
    verdict = check(PUZZLE, grid("1234 3412 2143 432."))
    assert (verdict.ok, verdict.violations, verdict.missing) == (False, (), ((3, 3),))


def test_a_changed_given_and_a_digit_out_of_range_are_wrong():
    assert broken(PUZZLE, "4231 3142 2413 1324") == {"given": ((0, 0),)}
    assert broken(PUZZLE, "1234 3412 2143 4325") == {"range": ((3, 3),)}


def test_a_stored_answer_binds_only_when_a_rule_is_not_enforced():
    stored = replace(PUZZLE, answer=grid("1234 3412 2143 4321"))
    other = "1234 3412 4321 2143"
    assert not broken(stored, other)
    assert list(broken(replace(stored, warnings=("A drawing is not enforced.",)), other)) == [
        "answer"
    ]
