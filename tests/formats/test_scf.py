from gridwright import rules as r
from gridwright.formats.links import address_of_short_link
from support.format_samples import complaint, one
from support.tool_samples import SCF


def test_a_character_is_a_digit_and_the_empty_cells_after_it():
    assert one(f"https://sudokupad.app/{SCF}").givens == {(0, 0): 1, (8, 3): 9}
    assert address_of_short_link(f"https://sudokupad.app/{SCF}") is None


def test_options_follow_with_or_without_a_star():
    for star in ("*", ""):
        puzzle = one(f"https://sudokupad.app/{SCF}{star}xwtTwo%20**%20stars*aAnn")
        assert puzzle.rules[3:] == (r.Diagonal("both"), r.Windoku())
        assert (puzzle.title, puzzle.author) == ("Two * stars", "Ann")


def test_an_unknown_option_and_a_short_grid_are_named():
    assert one(f"{SCF}*k").unenforced == ("The unknown scf option 'k' is not enforced.",)
    assert "75 cells, not 81" in complaint(SCF[:-1])
