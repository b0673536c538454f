import json

import pytest

from gridwright import rules as r
from gridwright.core.errors import PuzzleError
from gridwright.families.judge import check
from gridwright.families.sudoku import sudoku
from support.format_samples import complaint, one, written
from support.variants import cells

DOT = [{"cells": ["R1C2", "R1C1"]}]
WHITE, BLACK = r.WhiteDot(cells("11 12")), r.BlackDot(cells("11 12"))


def text(size=6, corner=None, **keys):
    grid = [[{} for _ in range(size)] for _ in range(size)]
    grid[0][0] = corner or {}
    return json.dumps({"size": size, "grid": grid, **keys})


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ({"diagonal+": True, "antiking": False}, [r.Diagonal("rising")]),
        ({"nonconsecutive": True}, [r.NonConsecutive()]),
        ({"nonconsecutive": True, "ratio": DOT}, [BLACK, r.NegativeDifference()]),
        (
            {"nonconsecutive": True, "negative": ["ratio"], "difference": DOT},
            [WHITE, r.NegativeKropki()],
        ),
        (
            {"negative": ["ratio"], "ratio": [DOT[0] | {"value": "3"}]},
            [r.BlackDot(cells("11 12"), 3), r.NegativeRatio(3)],
        ),
        (
            {"negative": ["xv"], "xv": [DOT[0] | {"value": "v"}]},
            [r.XV(cells("11 12"), 5), r.NegativeXV()],
        ),
        ({"whispers": [{"lines": [["R1C1", "R2C2"]]}]}, [r.GermanWhisper(cells("11 22"), 3)]),
        (
            {"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2", "R3C3"]]}]},
            [r.Arrow(cells("11 12"), (cells("12 22 33"),))],
        ),
        (
            {"thermometer": [{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"]]}]},
            [r.Thermometer(cells("11 12")), r.Thermometer(cells("11 21"))],
        ),
        (
            {"littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": 5}]},
            [r.LittleKiller(cells("12 21"), (-1, 2), 5)],
        ),
        (
            {"sandwichsum": [{"cell": "R2C7", "value": "0"}]},
            [r.Sandwich(cells("26 25 24 23 22 21"), (1, 6), 0)],
        ),
        (
            {"killercage": [{"cells": ["R1C1", "R1C2"], "value": ""}]},
            [r.KillerCage(cells("11 12"))],
        ),
        ({"corner": {"parity": "Even", "givenPencilMarks": None}}, [r.Even((0, 0))]),
        ({"corner": {"givenPencilMarks": [4, 2]}}, [r.GivenCandidates((0, 0), (2, 4))]),
        (
            {
                "renban": [{"lines": [["R1C1", "R1C2"]]}],
                "line": [{"lines": [["R1C1", "R1C2"]], "isNewConstraint": True}],
                "highlightConflicts": True,
            },
            [r.Renban(cells("11 12"))],
        ),
    ],
)
def test_each_key_means_its_rules(keys, rules):
    assert one(text(**keys)) == sudoku(6, {}, rules)


def test_a_value_that_is_not_given_is_someones_progress():
    assert one(text(corner={"value": 3})).givens == {}
    assert one(text(corner={"value": "3", "given": True})).givens == {(0, 0): 3}


def test_a_cell_may_leave_its_box():
    regions = one(text(4, corner={"region": None})).rules_of(r.Region)
    assert sorted(len(region.cells) for region in regions) == [3, 4, 4, 4]


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"teleport": [{"lines": [["R1C1", "R2C2"]]}]}, "'teleport'"),
        ({"killercage": [{"cells": ["R1C1", "R1C2", "R1C3"], "value": "<9"}]}, "'<9'"),
        ({"xsum": [{"cell": "R0C1", "value": "?"}]}, "xsum at r0c1"),
        ({"circle": [{"cells": ["R1C1"], "width": 0.5, "height": 0.2}]}, "1 circle"),
        ({"line": [{"lines": [["R1C1", "R1C2"]], "isNewConstraint": True}]}, "1 line"),
        ({"corner": {"c": "#FFA0A0"}}, "1 cell colour"),
    ],
)
def test_what_is_not_enforced_is_drawn_and_warned_of(keys, warning):
    puzzle = one(text(**keys))
    assert puzzle.decorations
    assert warning in puzzle.warnings[0]


def test_an_unknown_switch_is_never_dropped_in_silence():
    assert "'antiqueen'" in one(text(antiqueen=True)).warnings[0]
    assert "'fog'" in one(text(negative=["fog"])).warnings[0]


def test_a_cell_off_the_board_is_refused():
    assert "r7c1" in complaint(text(odd=[{"cell": "R7C1"}]))
    assert "odd 1: 'A1' is not a cell" in complaint(text(odd=[{"cell": "A1"}]))


def test_rules_under_other_names_keep_their_meaning():
    puzzle = sudoku(9, {}, [r.Windoku(), r.DutchWhisper(cells("11 12"))])
    document = json.loads(written([puzzle], "fpuzzles"))
    del document["gridwright"]
    back = one(json.dumps(document))
    assert [min(region.cells) for region in back.rules_of(r.ExtraRegion)] == [*cells("22 26 62 66")]
    assert back.rules[-1] == r.GermanWhisper(cells("11 12"), 4)


def test_a_dot_would_lift_the_strict_non_consecutive_rule():
    with pytest.raises(PuzzleError, match="non-consecutive"):
        written([sudoku(6, {}, [BLACK, r.NonConsecutive()])], "fpuzzles")


@pytest.mark.parametrize("name", ["links", "setters", "hard-killers"])
def test_setters_answers_keep_the_rules_that_are_read(corpus, name):
    for line in (corpus / "variants" / f"{name}.jsonl").read_text().splitlines():
        record = json.loads(line)
        puzzle = one(record["source"])
        assert not any("unknown" in warning for warning in puzzle.warnings)
        if record["solution"]:
            assert check(puzzle, dict(zip(puzzle.board.cells, record["solution"], strict=True))).ok
