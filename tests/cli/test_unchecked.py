"""A command's verdict says which rules it did not check."""

import json
from dataclasses import replace

import pytest

from gridwright.core.notices import Unenforced
from gridwright.formats import native
from support.command import in_this_process as run
from support.playing import SUDOKU, SUDOKU_ANSWER, puzzle_of

RULE = "The road goes one way."
WHOLE = {(r, c): int(d) for r, row in enumerate(SUDOKU_ANSWER) for c, d in enumerate(row)}


def source(answer=None):
    puzzle = replace(puzzle_of(SUDOKU), warnings=(Unenforced(words=RULE),), answer=answer)
    return json.dumps(native.to_dict(puzzle))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [(None, "Not confirmed"), ({(0, 1): 2}, "Not confirmed"), (WHOLE, "Correct: it matches")],
)
def test_only_a_whole_stored_answer_confirms_a_grid(answer, verdict):
    printed = run("check", "-", "".join(SUDOKU_ANSWER), stdin=source(answer)).stdout
    assert printed.startswith(verdict)
    assert printed.endswith(f"Not checked: {RULE}\n")


@pytest.mark.parametrize("command", ["solve", "count", "grade", "explain", "candidates"])
def test_json_lists_the_unchecked_rules(command):
    assert json.loads(run(command, "-", "--json", stdin=source()).stdout)["unchecked"] == [RULE]


def test_one_solution_is_not_claimed_of_the_whole_puzzle():
    assert "One solution, by the enforced rules alone" in run("solve", "-", stdin=source()).stdout
