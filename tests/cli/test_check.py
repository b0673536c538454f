import pytest

PUZZLE = "1...\n..1.\n.1..\n...1"


def test_a_wrong_answer_names_each_rule_and_its_cells(cli):
    finished = cli("check", PUZZLE, "1234\n3412\n2143\n4331")
    assert "r4c2 r4c3: A digit repeats in row 4." in finished.stdout
    assert "r1c3 r4c3: A digit repeats in column 3." in finished.stdout
    assert finished.returncode == 1


@pytest.mark.parametrize("puzzle", [PUZZLE, "A0a/02a/A00"])
def test_what_solve_prints_is_a_right_answer(cli, puzzle):
    finished = cli("check", puzzle, "-", stdin=cli("solve", "--json", puzzle).stdout)
    assert (finished.stdout, finished.returncode) == ("Correct.\n", 0)


def test_repeats_in_several_houses_name_them_all(cli):
    finished = cli("check", "." * 16, "11..\n..22\n....\n3.3.")
    assert "Digits repeat in rows 1, 2 and 4." in finished.stdout
    assert "Digits repeat in boxes 1 and 2." in finished.stdout


@pytest.mark.parametrize("flag", ["--json", "--line"])
@pytest.mark.parametrize("puzzles", ["A0a/02a/A00\nAaA/BbB", "1.3..4.22.4.....\n" + "." * 16])
def test_of_several_puzzles_the_first_is_checked_against_the_first_answer(cli, puzzles, flag):
    answers = cli("solve", flag, puzzles).stdout
    assert answers.count("\n") == 2
    assert cli("check", puzzles, "-", stdin=answers).stdout == "Correct.\n"


def test_a_path_that_jumps_is_wrong_and_not_bad_input(cli):
    finished = cli("check", "AaA", '{"solution": [[[0, 0], [0, 2]]]}')
    assert "not neighbouring" in finished.stdout
    assert finished.returncode == 1


def test_an_answer_of_another_size_is_bad_input(cli):
    finished = cli("check", PUZZLE, "123\n231\n312")
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1)
