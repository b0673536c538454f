import json
from dataclasses import replace

import pytest

from gridwright import formats
from gridwright import rules as r
from gridwright.core.errors import PuzzleError
from gridwright.families.sudoku import sudoku
from support.format_samples import complaint, one, written
from support.variants import cells


def text(board, *decorations, **keys):
    return json.dumps({"board": board, "decorations": decorations, **keys})


def cage(*corners, **keys):
    return {"type": "killercage", "path": [{"pos": corner} for corner in corners], **keys}


def border(*corners):
    return {"type": "border", "path": corners}


def test_cages_and_dots_are_rules():
    bent = cage((0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2), value=9)
    dots = (
        {"type": "kropki", "pos": [1, 0.5]},
        {"type": "kropki", "pos": [2.5, 4], "color": "black"},
    )
    rules = [
        r.KillerCage(cells("11 12 21"), 9),
        r.WhiteDot(cells("11 12")),
        r.BlackDot(cells("43 53")),
    ]
    assert one(text("sudoku", bent, *dots, givens=[0, 4])) == sudoku(9, {(0, 1): 4}, rules)


def test_borders_that_cut_the_whole_board_are_regions():
    halves = border((0, 0), (2, 0), (2, 4), (0, 4)), border((0, 2), (4, 2))
    assert one(text([4, 4], *halves)) == sudoku(4)


@pytest.mark.parametrize(
    "decoration",
    [
        border((0, 0), (2, 0), (2, 1), (0, 1)),
        border((0, 0), (3, 3)),
        {"type": "kropki", "pos": [1, 1]},
        {"type": "kropki", "pos": [1, 0.5], "color": "red"},
        cage((0, 0), (2, 0), (2, 1), (0, 1), value="odd"),
    ],
)
def test_a_decoration_that_forms_no_rule_stays_a_drawing(decoration):
    puzzle = one(text("plain", decoration))
    assert puzzle.rules == sudoku(9, boxes=False).rules
    assert puzzle.decorations
    assert "only drawn" in puzzle.warnings[0]
    assert one(written([puzzle], "ctcdiy")) == puzzle


@pytest.mark.parametrize(("board", "digits"), [([6, 4], 6), ([1, 3], 3), ([40, 30], 9)])
def test_a_board_need_not_be_square(board, digits):
    puzzle = one(text(board, givens=[1, 2]))
    assert [puzzle.board.columns, puzzle.board.rows, puzzle.board.digits] == [*board, digits]
    assert puzzle.warnings


def test_a_cage_may_have_a_hole():
    ring = sudoku(9, {}, [r.KillerCage(cells("22 23 24 32 34 42 43 44"), 40)])
    assert one(written([ring], "ctcdiy")) == ring


def test_a_dot_with_a_number_is_refused():
    with pytest.raises(PuzzleError, match="white-dot"):
        written([sudoku(9, {}, [r.WhiteDot(cells("11 12"), 3)])], "ctcdiy")


def test_a_link_in_the_description_becomes_text():
    puzzle = one(text("sudoku", description='By <a href="https://a.test/x">Ann</a> &amp; Bo'))
    assert puzzle.description == "By Ann (https://a.test/x) & Bo"


def test_bad_givens_are_refused():
    assert "r1c2 holds 10" in complaint(text("sudoku", givens=[0, 10]))
    assert "5 givens" in complaint(text([2, 2], givens=[0] * 5))


@pytest.mark.parametrize(
    ("description", "hints"),
    [
        ("Cells a knight’s move apart differ.", ["anti-knight"]),
        (
            "Cells a nights move apart differ, and all dots are given.",
            ["anti-knight", "negative-kropki"],
        ),
        ("Anti-king. Digits differ on both diagonals.", ["anti-king", "diagonal"]),
        ("Adjacent cells cannot hold consecutive digits.", ["non-consecutive"]),
        ("Not all dots are given.", []),
        ("All dots are not necessarily given. Made at night, for the king.", []),
    ],
)
def test_a_description_may_hint_at_a_rule(description, hints):
    assert formats.hinted_rules(sudoku(description=description)) == hints


def test_a_hint_goes_once_its_rule_is_added():
    warned = formats.with_hints(formats.with_hints(sudoku(description="Anti-knight")))
    assert ["--rule anti-knight" in warning for warning in warned.warnings] == [True]
    assert not formats.with_hints(replace(warned, rules=(r.AntiKnight(),))).warnings


def test_the_originals_kropki_file_hints_at_two_rules(corpus):
    puzzle = one((corpus / "originals" / "ctcdiy-kropki.json").read_bytes())
    assert formats.hinted_rules(puzzle) == ["anti-knight", "negative-kropki"]
