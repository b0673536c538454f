import pytest

from support.fuzz_files import FILES
from support.fuzz_formats import TARGETS, case


@pytest.mark.parametrize("target", TARGETS)
def test_damaged_input_gives_puzzles_or_one_line_errors(target):
    for seed in range(12 if target in FILES else 120):
        _, run = case(target, seed)
        run()
