import pytest

from gridwright import GridwrightError
from gridwright.generator import request


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("kakuro", {}, "10×10 kakuro"),
        ("kakuro", {"symmetry": "none"}, "10×10 kakuro with no symmetry"),
        ("sudoku", {"symmetry": "full", "clues": 30}, "9×9 sudoku with full symmetry and 30 clues"),
        ("kenken", {"grade": "hard", "operators": "-"}, "hard 6×6 kenken with only -"),
        ("lyne", {"colours": 1}, "4×5 lyne with 1 colour"),
    ],
)
def test_a_request_names_each_option_that_may_be_why_it_fails(kind, options, words):
    assert str(request(kind, **options)) == words


def test_the_smallest_level_takes_one_colour():
    with pytest.raises(GridwrightError, match="only 1 colour"):
        request("lyne", size=2, colours=2)


def test_far_too_few_clues_on_a_large_board_are_refused_before_any_search():
    with pytest.raises(GridwrightError, match="Try 128 clues"):
        request("sudoku", size=16, clues=10)


def test_a_request_is_spelt_as_the_first_release_wrote_it_in_journals():
    assert repr(request("killer", rules=["diagonal"])) == (
        "Request(kind='killer', rows=9, columns=9, grade=None, "
        "rules=(Diagonal(direction='both'),), symmetry='none', clues=None, technique=None, "
        "operators='+-/x', hide_operators=False, colours=None)"
    )
