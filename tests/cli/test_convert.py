import csv
import io
import json
import os
import pty
import subprocess
import sys

import gridwright
from gridwright.solver.classic import minimal

PUZZLE, SOLUTION = minimal(3)


def test_a_refused_rule_is_named_and_the_old_file_stays(cli, tmp_path):
    old = tmp_path / "old.txt"
    old.write_text("precious")
    finished = cli("convert", PUZZLE, "--rule", "anti-king", "--to", "line", "-o", old)
    assert "anti-king" in finished.stderr
    assert (finished.returncode, old.read_text()) == (2, "precious")


def test_a_format_that_stores_the_solution_gets_it(cli, tmp_path):
    cli("convert", PUZZLE, "-o", tmp_path / "bank.bin")
    assert "".join(map(str, gridwright.load(tmp_path / "bank.bin").answer.values())) == SOLUTION


def test_a_data_set_carries_its_columns_and_keeps_a_title_as_text(cli):
    source = json.dumps(
        {"board": "sudoku", "title": "=1+1", "givens": [int(c) for c in PUZZLE.replace(".", "0")]}
    )
    finished = cli("convert", source, "--to", "csv", "--with", "solution,grade,rating,steps")
    (row,) = csv.DictReader(io.StringIO(finished.stdout))
    assert (row["puzzle"], row["solution"], row["title"]) == (PUZZLE, SOLUTION, "'=1+1")
    assert row["grade"] == gridwright.grade(PUZZLE).grade
    assert sum(len(step["placements"]) for step in json.loads(row["steps"])) == PUZZLE.count(".")


def test_the_integer_program_is_written(cli):
    assert "Binaries" in cli("convert", "AaA", "--to", "lp").stdout


def test_a_file_is_converted_in_place_only_if_all_of_it_can_be_read(cli, tmp_path):
    path = tmp_path / "set.txt"
    path.write_text(text := f"{PUZZLE}\n{PUZZLE[:70]}\n{PUZZLE}\n")
    assert cli("convert", path, "--to", "jsonl", "-o", path).returncode == 2
    assert path.read_text() == text
    path.write_text(PUZZLE)
    assert cli("convert", path, "--to", "jsonl", "-o", path).returncode == 0
    assert json.loads(path.read_text())["kind"] == "sudoku"


def test_a_title_in_a_table_cannot_steer_the_terminal():
    source = json.dumps({"board": "sudoku", "title": "\x1b[2JHello"})
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "gridwright", "convert", source, "--to", "csv"]
    subprocess.run(command, stdout=terminal, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        text = b""
        while b"Hello" not in text:
            text += shown.read(4096)
    assert b"\x1b" not in text
