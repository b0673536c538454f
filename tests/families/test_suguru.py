"""A family that the package knows only by its entry point, through the command."""

import json
import subprocess
import sys

import pytest

from support.suguru import EXAMPLE, SUGURU, SUGURU_ANSWER, installed


@pytest.fixture
def run(cli, tmp_path):
    def printed(*arguments, stdin=SUGURU, status=0):
        finished = cli(*arguments, stdin=stdin)
        assert finished.returncode == status, finished.stderr
        return finished.stderr if status == 2 else finished.stdout

    with installed(tmp_path):
        yield printed


def test_it_is_recognised_and_solved_as_people_save_it(run):
    saved = "\ufeff# From the manual\r\n" + SUGURU.upper().replace(" ", "\t").replace("\n", "\r\n")
    solved = json.loads(run("solve", "-", "--json", stdin=saved))
    assert (solved["kind"], solved["status"]) == ("suguru", "unique")
    assert ["".join(map(str, row)) for row in solved["solution"]] == SUGURU_ANSWER


def test_it_goes_through_the_native_format_and_back(run):
    native = run("convert", "-", "--to", "jsonl", stdin=f"{SUGURU}\n{SUGURU}")
    assert run("convert", "-", "--to", "suguru", stdin=native) == f"{SUGURU}\n{SUGURU}"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("e4", "e44", "stdin:5: 'e44' is no cell."),
        ("e4", "e9", "stdin:5: r3c4 holds 9"),
        ("d. b. b.", "f. b. b.", "stdin:4: The region at r2c1 must be in one piece."),
    ],
)
def test_a_slip_is_named_with_its_line(run, right, wrong, message):
    text = "June\n# easy\n" + SUGURU.replace(right, wrong)
    assert run("solve", "-", stdin=text, status=2).startswith(message)


def test_a_wrong_answer_is_told_which_rule_it_breaks(run):
    answer = "/".join(["5" + SUGURU_ANSWER[0][1:], *SUGURU_ANSWER[1:]])
    assert "No digit is higher than" in run("check", "-", answer, status=1)


def test_it_is_explained_to_the_last_cell(run):
    steps = json.loads(run("explain", "-", "--json"))["steps"]
    placed = {(r, c): str(digit) for step in steps for r, c, digit in step["placements"]}
    assert len(placed) == SUGURU.count(".")
    assert all(SUGURU_ANSWER[r][c] == digit for (r, c), digit in placed.items())
    assert any("region" in step["text"] for step in steps)


def test_workers_generate_it_to_a_grade(run):
    wishes = "--size", "5x6", "--grade", "medium", "--count", 2, "--seed", 1, "--jobs", 2
    made = run("generate", "suguru", *wishes, "--to", "suguru")
    assert [len(line.split()) for line in made.splitlines()] == [*[6] * 5, 0, *[6] * 5]
    graded = [json.loads(line) for line in run("grade", "-", "--json", stdin=made).splitlines()]
    assert [(each["status"], each["grade"]) for each in graded] == [("unique", "medium")] * 2


def test_it_is_stored_and_listed_under_its_family(run):
    run("library", "add", "-", "--collection", "mine")
    assert "mine" in run("library", "list", "--family", "suguru")
    assert run("library", "export", "mine", "--to", "suguru") == SUGURU


def test_a_book_states_its_rules(run, tmp_path):
    run("book", "-", "-o", book := tmp_path / "book.pdf")
    words = " ".join(subprocess.check_output(["pdftotext", book, "-"], text=True).split())
    assert "Suguru" in words
    assert "No digit is higher than the number of cells in its region." in words


def test_its_file_may_be_named_in_place_of_an_entry_point(cli, monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(EXAMPLE / "suguru.py"))
    assert cli("solve", "-", "--line", stdin=SUGURU).stdout.split() == ["".join(SUGURU_ANSWER)]


def test_without_its_plug_in_a_kind_is_refused_by_name(cli):
    board = {"rows": 1, "columns": 1, "digits": 1}
    puzzle = {"format": "gridwright", "version": 1, "kind": "suguru", "board": board}
    refused = cli("solve", "-", stdin=json.dumps({**puzzle, "rules": [{"name": "region-size"}]}))
    assert refused.returncode == 2
    assert "no kind of puzzle called 'suguru'" in refused.stderr


def test_a_worker_that_starts_afresh_can_take_its_puzzles(run):
    def python(code, given):
        command = [sys.executable, "-c", f"import gridwright, pickle, sys; {code}"]
        return subprocess.check_output(command, input=given)

    sent = python(
        "pickle.dump(gridwright.load(sys.stdin.read()), sys.stdout.buffer)", SUGURU.encode()
    )
    assert (
        python("print(gridwright.solve(pickle.load(sys.stdin.buffer)).status)", sent) == b"unique\n"
    )
