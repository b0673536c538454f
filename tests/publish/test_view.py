import pytest

import gridwright
from gridwright.publish.view import view_of


@pytest.mark.parametrize(
    ("kind", "size", "rules", "name"),
    [
        ("sudoku", 4, [], "Sudoku"),
        ("sudoku", 5, [], "Latin Square"),
        ("jigsaw", 5, [], "Jigsaw Sudoku"),
        ("thermo", 4, [], "Thermo Sudoku"),
        ("kropki", 4, [], "Kropki Sudoku"),
        ("killer", 4, [], "Killer Sudoku"),
        ("arrow", 4, ["diagonal"], "Diagonal Arrow Sudoku"),
        ("thermo", 4, ["disjoint-groups"], "Variant Sudoku"),
        ("kenken", 4, [], "KenKen"),
    ],
)
def test_an_untitled_puzzle_is_called_by_its_rules(kind, size, rules, name):
    assert view_of(gridwright.generate(kind, size=size, rules=rules, seed=1), []).name == name
