"""SudokuPad's puzzles have the board and the look that their setters meant."""

import json

import pytest

from gridwright.core.scene import Line
from gridwright.draw import svg_of
from gridwright.formats import native
from gridwright.formats.drawn.geometry import cells_within
from gridwright.rules import Boxes, Columns, Rows
from support.format_samples import one

HOUSES = {Rows(), Columns(), Boxes(2, 2)}


def boxes(at=0):
    corners = [(at + r, at + c) for r in (0, 2) for c in (0, 2)]
    return [[[r + i, c + j] for i in (0, 1) for j in (0, 1)] for r, c in corners]


def text_of(side=4, **more):
    return json.dumps({"cells": [[{}] * side] * side, "regions": boxes()} | more)


def pad(side=4, **more):
    return one(text_of(side, **more))


def test_a_margin_that_is_a_region_of_its_own_is_left_off_the_board():
    margin = [[r, c] for r in range(6) for c in range(6) if {r, c} & {0, 5}]
    puzzle = pad(6, regions=[*boxes(1), margin], overlays=[{"center": [0.5, 1.5], "text": "A"}])
    assert (puzzle.board.rows, set(puzzle.rules)) == (4, HOUSES)
    assert [shape.at for shape in puzzle.decorations] == [(0.5, -0.5)]


def test_boxes_that_are_only_drawn_are_the_boxes():
    ends = [way for n in (1, 3, 5) for way in ([[n, 1], [n, 5]], [[1, n], [5, n]])]
    lines = [{"wayPoints": points, "color": "#000000", "thickness": 4} for points in ends]
    puzzle = pad(6, regions=[], lines=lines)
    assert (puzzle.board.rows, set(puzzle.rules)) == (4, HOUSES)


def test_hidden_cages_may_spell_out_the_rows_columns_and_boxes():
    rows = [[[r, c] for c in range(1, 5)] for r in range(1, 5)]
    columns = [[cell[::-1] for cell in row] for row in rows]
    hidden = {"unique": True, "style": "hidden", "sum": 10}
    cages = [hidden | {"cells": cells} for cells in rows + columns + boxes(1)]
    puzzle = pad(6, regions=[], cages=cages, metadata={"norowcol": True})
    assert (set(puzzle.rules), puzzle.decorations) == (HOUSES, ())


def test_a_board_takes_the_digits_of_its_solution():
    cells = [[{"value": "0"}, {}, {}, {}], *[[{}] * 4] * 3]
    puzzle = pad(cells=cells, metadata={"solution": "0123230110323210"})
    assert (puzzle.board.values, puzzle.givens) == ((0, 1, 2, 3), {(0, 0): 0})
    assert puzzle.answer[3, 3] == 0


def test_zeros_for_the_gaps_of_a_solution_are_no_digits():
    puzzle = pad(metadata={"solution": "1200340021004300"})
    assert (puzzle.board.values, puzzle.answer) == ((1, 2, 3, 4), None)


def test_a_dashed_line_is_drawn_dashed_and_kept_so():
    puzzle = pad(lines=[{"wayPoints": [[0, 0], [1, 2]], "stroke-dasharray": "4, 12"}])
    assert 'stroke-dasharray="4 12"' in svg_of(puzzle)
    assert native.from_dict(native.to_dict(puzzle)).decorations == puzzle.decorations


@pytest.mark.parametrize(
    ("stated", "shown"),
    [("#E6261F", "#e6261f80"), ("#e6261fff", "#e6261fff"), ("#CFCFCF", "#CFCFCF")],
)
def test_a_fill_is_half_clear_unless_it_states_its_opacity_or_is_plain(stated, shown):
    underlay = {"center": [0.5, 0.5], "width": 1, "height": 1, "backgroundColor": stated}
    assert pad(underlays=[underlay]).decorations[0].fill == shown


@pytest.mark.parametrize(
    ("transform", "end", "thickness"),
    [
        ("scale(2 2) translate(16, 32)", (2.5, 1), 0.25),
        ("rotate(90 32 0)", (0.5, 0.5), 0.125),
        ("matrix(0 1 1 0 64 0)", (1, 1), 0.125),
        ("scale(2) wobble(3)", (1, 0), 0.125),
    ],
)
def test_a_path_follows_its_transform(transform, end, thickness):
    (line,) = pad(lines=[{"d": "M0 0L64 0", "thickness": 8, "transform": transform}]).decorations
    assert (line.points[-1], line.thickness) == (end, thickness)


def test_a_filled_path_keeps_its_hole():
    path = {"d": "M0 0H192V192H0ZM64 64H128V128H64Z", "fill": "#f00", "fill-rule": "evenodd"}
    (outline,) = pad(lines=[path]).decorations
    assert isinstance(outline, Line)
    assert len(cells := cells_within(outline.points)) == 8
    assert (1, 1) not in cells


def test_two_colours_are_mixed():
    colour = "color-mix(in oklab, #ff0000 100%, #0000ff 100%)"
    (line,) = pad(lines=[{"d": "M0 0L64 0", "color": colour}]).decorations
    assert line.stroke == "#800080ff"


def test_a_backslash_and_an_n_break_the_rules_line():
    assert pad(metadata={"rules": r"One.\nTwo."}).description == "One.\nTwo."


OLD_LINK = text_of(
    lines=[
        {"d": "M0 0L64 0M9 9L9 64", "fill": "#f00", "transform": "scale(2)", "stroke": "#00f"},
        {"wayPoints": [[0.5, 0.5], [0.5, 2.5]], "color": "#67f067", "stroke-dasharray": "4"},
    ],
    underlays=[{"center": [0.5, 0.5], "width": 1, "height": 1, "backgroundColor": "#E6261F"}],
    overlays=[{"center": [2, 2], "text": "7", "dominant-baseline": "alphabetic"}],
    cages=[
        {"cells": [[3, 0], [3, 1]], "value": "FOGLIGHT"},
        {"cells": [[2, 0], [2, 1]], "value": 12, "outlineC": "#0000"},
    ],
    metadata={"solution": "1234341221434321", "rules": "Green lines are renban lines."},
)


def test_a_link_still_knows_the_identity_that_the_first_release_gave_it():
    puzzle = one(OLD_LINK)
    assert puzzle.former_identity == "f3b6fd8539413eba665d453fbb5acb83" != puzzle.identity


def test_fog_keeps_the_part_of_a_solution_that_is_stored():
    puzzle = pad(foglight=[], metadata={"solution": "12.?" + "." * 12})
    assert puzzle.answer == {(0, 0): 1, (0, 1): 2}
