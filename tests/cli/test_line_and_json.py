"""`solve --line` takes a short cut through the kernel, which must not change what a file means."""

import json
import random

import pytest
from typer.testing import CliRunner

from gridwright.cli import application
from support.format_samples import LINE, ROWS, example

SOLUTION = "".join(map(str, example("sudoku-table.csv").answer.values()))
TOPS = ["", "A list\n", "1\n", "\ufeff# notes\n", "puzzle,solution,title\n", "puzzle,solution\n"]
PLAIN = [LINE, LINE, "11" + LINE[2:], f"{LINE},{SOLUTION}", f"{LINE} 2.5"]
ODD = ["", "", "# note", "Hard ones", "2", "123", LINE[:40], LINE[:9], "\n".join(ROWS), "AaA/BbB"]
ODD += [f'{LINE},{SOLUTION},"two\nlines"', "1.." + "." * 12 + "2", "caf\udce9", ",,,"]
ODD += [f"{LINE},{SOLUTION},4,5,6"]


def solve(file, style):
    result = CliRunner().invoke(application(("solve",)), ["solve", str(file), style, "--jobs", "1"])
    return result.stdout.splitlines(), result.exit_code, result.stderr


def as_line(record):
    if "error" in record or not record["solution"]:
        return record.get("status", "error")
    digits = "".join(str(digit) for row in record["solution"] for digit in row)
    return (
        "lyne" if record["kind"] == "lyne" else digits if record["status"] == "unique" else "many"
    )


@pytest.mark.parametrize("seed", range(40))
def test_line_and_json_agree(tmp_path, seed):
    chance = random.Random(seed)
    plain = chance.choice((PLAIN, [f"{LINE},{SOLUTION}"]))
    lines = [chance.choice(ODD if chance.random() < 0.15 else plain) for _ in range(60)]
    text = chance.choice(TOPS) + "\n".join(lines)
    file = tmp_path / "list.txt"
    ending = chance.choice(("\n", "\r\n"))
    file.write_bytes(text.replace("\n", ending).encode(errors="surrogateescape"))
    printed, status, messages = solve(file, "--line")
    records, json_status, json_messages = solve(file, "--json")
    short = ["many" if " " in line else "lyne" if "/" in line else line for line in printed]
    assert short == [as_line(json.loads(record)) for record in records]
    errors = [line for line in messages.splitlines() if not line.startswith("warning")]
    assert (status, errors) == (json_status, json_messages.splitlines())
