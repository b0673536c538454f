import pytest

from gridwright.solver import solve
from support.format_samples import EXAMPLES, read


@pytest.mark.parametrize("path", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
def test_every_example_has_one_solution(path):
    for puzzle in read(path.read_bytes()):
        assert not puzzle.warnings
        assert solve(puzzle).status == "unique"
