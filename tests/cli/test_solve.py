import json
import subprocess
import sys

import pytest

from gridwright.solver.classic import minimals

(PUZZLE, SOLUTION), (OTHER, OTHER_SOLUTION) = minimals([1, 2])
IMPOSSIBLE = "11" + "." * 79


def objects(finished):
    return [json.loads(line) for line in finished.stdout.splitlines()]


def test_json_has_one_object_a_puzzle_and_the_highest_status(cli):
    finished = cli("solve", "--json", PUZZLE, "AB/BA", "missing.txt", "AaA")
    sudoku, crossed, missing, straight = objects(finished)
    assert (sudoku["kind"], sudoku["status"], sudoku["warnings"]) == ("sudoku", "unique", [])
    assert "".join(str(digit) for row in sudoku["solution"] for digit in row) == SOLUTION
    assert (crossed["status"], crossed["solution"]) == ("none", None)
    assert missing == {"error": "missing.txt: No such file or directory."}
    assert straight["solution"] == [[[0, 0], [0, 1], [0, 2]]]
    assert finished.returncode == 2


def test_first_says_solved(cli):
    finished = cli("solve", "--json", "--first", "." * 81)
    assert (objects(finished)[0]["status"], finished.returncode) == ("solved", 0)


@pytest.mark.parametrize("way", [(), ("--backend", "cpsat")], ids=["in blocks", "one by one"])
def test_line_prints_exactly_one_line_a_puzzle(cli, way):
    lines = [
        "\ufeffMy list",
        "",
        PUZZLE,
        PUZZLE[1:],
        "# a note",
        IMPOSSIBLE,
        f"{OTHER} 3.4",
        "." * 81,
    ]
    finished = cli("solve", "--line", *way, "-", stdin="\r\n".join(lines))
    *printed, last = finished.stdout.splitlines()
    assert printed == [SOLUTION, "error", "none", OTHER_SOLUTION]
    assert last.endswith(" multiple")
    assert finished.stderr.startswith("stdin:4: the line has 80 cells")
    assert finished.returncode == 2


def test_a_grid_in_rows_amid_lines_is_one_puzzle(cli):
    rows = [OTHER[start : start + 9] for start in range(0, 81, 9)]
    finished = cli("solve", "--line", "-", stdin="\n".join([*[PUZZLE] * 12, *rows, PUZZLE]))
    assert finished.stdout.split() == [*[SOLUTION] * 12, OTHER_SOLUTION, SOLUTION]


def test_a_line_above_nine_by_nine_has_commas(cli):
    finished = cli("solve", "--line", "--first", "-", stdin="\n".join([",".join("0" * 12)] * 12))
    assert sorted(map(int, finished.stdout.split(","))) == sorted([*range(1, 13)] * 12)


def test_a_rule_in_the_description_is_warned_of_until_it_is_added(cli):
    puzzle = json.dumps({"board": "sudoku", "description": "Anti-knight rules apply."})
    (without,), (added,) = (
        objects(cli("solve", "--json", *rule, puzzle)) for rule in ((), ("--rule", "anti-knight"))
    )
    assert "--rule anti-knight" in without["warnings"][0]
    assert added["warnings"] == []


def test_a_title_cannot_steer_the_terminal(cli):
    finished = cli("solve", json.dumps({"board": "sudoku", "title": "\x1b[2J[red]Hello"}))
    assert "\x1b" not in finished.stdout
    assert "[red]Hello" in finished.stdout


def test_count_is_not_exact_at_the_limit(cli):
    empty = "\n".join(["...."] * 4)
    exact, cut = (
        objects(cli("count", "--json", *limit, empty))[0] for limit in ((), ("--limit", 9))
    )
    assert (exact["count"], exact["exact"], cut["count"], cut["exact"]) == (288, True, 9, False)


def test_running_out_of_time_is_status_one(cli):
    finished = cli("count", "--limit", 10**15, "--timeout", 0.05, "." * 81)
    assert "timed out" in finished.stdout
    assert finished.returncode == 1


@pytest.mark.parametrize("style", ["--line", "--json"])
def test_a_closed_pipe_ends_quietly(tmp_path, style):
    path = tmp_path / "many.txt"
    path.write_text(f"{PUZZLE}\n" * 20_000)
    command = [sys.executable, "-m", "gridwright", "solve", style, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize("command", ["solve", "count", "candidates", "grade", "explain"])
def test_givens_that_break_a_rule_are_named(cli, command):
    finished = cli(command, IMPOSSIBLE)
    assert finished.returncode == 1
    assert "at r1c1 r1c2: A digit repeats in row 1." in finished.stderr
    assert cli(command, IMPOSSIBLE, "--json").stderr == ""


def test_givens_that_break_no_rule_are_not_blamed(cli):
    finished = cli("solve", "12345678." + "........9" + "." * 63)
    assert (finished.returncode, finished.stderr) == (1, "")


def test_candidates_that_time_out_with_nothing_show_no_grid(cli):
    finished = cli("candidates", "." * 256, "--timeout", 1e-9)
    assert finished.stdout.strip() == "Timed out before any solution was found."
    assert finished.returncode == 1
