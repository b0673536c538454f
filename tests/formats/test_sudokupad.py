"""What SudokuPad's JSON holds as the setters' tools write it."""

import json

import pytest

from gridwright.rules import AntiKnight, KillerCage
from support.format_samples import SUDOKUPAD, complaint, one

BARE = {key: SUDOKUPAD[key] for key in ("cells", "regions")}
SOLUTION = "1234341221434321"


def pad(**more):
    return one(json.dumps(BARE | more))


def test_an_svg_path_is_drawn_in_cells_on_its_layer():
    path = "M32 32L160 32Q224 32 224 96m0 64h-64"
    bend, straight = pad(lines=[{"d": path, "color": "#f00", "target": "overlay"}]).decorations
    assert (*bend.points[:2], bend.points[-1]) == ((0.5, 0.5), (2.5, 0.5), (3.5, 1.5))
    assert straight.points == ((3.5, 2.5), (2.5, 2.5))
    assert bend.layer == "over"


@pytest.mark.parametrize("path", ["L1 1", "M1", "M0 0A1 1", "M0 0L1e999 0"])
def test_a_broken_svg_path_is_refused(path):
    assert complaint(json.dumps(BARE | {"lines": [{"d": path}]}))


def test_a_line_with_no_points_is_nothing():
    assert pad(lines=[{"color": "#f00", "thickness": 9}]).warnings == ()


def test_a_global_rule_is_enforced_or_named():
    puzzle = pad(**{"global": ["antiknight", "antiqueen"]})
    assert AntiKnight() in puzzle.rules
    assert "antiqueen" in puzzle.warnings[0]


@pytest.mark.parametrize(("clue", "is_killer"), [(7, True), (12, False)])
def test_a_cage_that_the_setters_own_solution_breaks_is_only_drawn(clue, is_killer):
    cages = [{"cells": [[3, 0], [3, 1]], "value": clue}, {"value": f"solution: {SOLUTION}"}]
    puzzle = pad(cages=cages)
    assert bool(puzzle.rules_of(KillerCage)) == is_killer
    assert bool(puzzle.warnings) == bool(puzzle.decorations) != is_killer
