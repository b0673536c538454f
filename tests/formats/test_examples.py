import re

import pytest

from gridwright.solver import solve
from support.format_samples import EXAMPLES, one, read


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_every_example_has_one_solution(path):
    for puzzle in read(path.read_bytes()):
        assert not puzzle.warnings
        assert solve(puzzle).status == "unique"


def test_the_manuals_examples_open():
    manual = (EXAMPLES.parent / "docs" / "formats.md").read_text(encoding="utf-8")
    blocks = re.findall(r"(?s)```\w*\n(.*?)```", manual)
    assert [one(block).kind for block in blocks] == ["sudoku", "kenken", "kakuro", "sudoku"]
