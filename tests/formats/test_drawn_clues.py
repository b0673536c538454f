"""Clues recognised by their shape. Points are x, y and cells are row, column."""

from dataclasses import replace

import pytest

from gridwright.core.scene import Box, Disc, Line, Text, centre
from gridwright.families.sudoku import sudoku
from gridwright.formats.drawings import cage_drawing
from gridwright.formats.drawn import clues, clues_in
from gridwright.formats.drawn.colours import paint_of
from gridwright.rules import KillerCage

GREY, GREEN = "#cfcfcf", "#67f067"


def found(kind, *shapes, rules=()):
    puzzle = sudoku(6, rules=rules, decorations=shapes)
    return [clue for clue in clues_in(puzzle) if isinstance(clue, kind)]


def line(*cells, colour=GREY, **look):
    return Line(tuple(map(centre, cells)), stroke=colour, thickness=0.2, **look)


def ring(*cells, radius=0.4):
    return Disc(centre(*cells), radius, stroke="#000", fill="#fff")


def arrow(*points):
    return Line(points, arrowhead=True, stroke=GREY, thickness=0.05)


@pytest.mark.parametrize(
    ("paint", "name"),
    [
        ("#A3E048", "green"),
        ("#D23BE7", "purple"),
        ("#2ecbffff", "blue"),
        ("#fca", "peach"),
        ("#ffa600", "orange"),
        ("#0003", "grey"),
        ("rgb(230, 38, 31)", "red"),
        ("black", "black"),
    ],
)
def test_a_colour_has_its_plain_name(paint, name):
    assert paint_of(paint).name == name


def test_a_long_stroke_visits_the_cells_between_its_ends_but_a_knights_move_does_not():
    (clue,) = found(clues.Line, line((0, 0), (0, 2), (2, 4), (4, 5), colour=GREEN))
    assert clue.paths == (((0, 0), (0, 1), (0, 2), (1, 3), (2, 4), (4, 5)),)
    assert (clue.colour, clue.drawings) == ("green", (0,))


def test_pieces_of_one_colour_that_meet_are_one_line():
    pieces = line((0, 0), (0, 1)), line((1, 2), (0, 1)), line((1, 2), (2, 2), colour=GREEN)
    grey, green = found(clues.Line, *pieces)
    assert grey.paths == (((0, 0), (0, 1), (1, 2)),)
    assert (grey.drawings, green.drawings) == ((0, 1), (2,))


def test_lines_that_cross_stay_apart_and_one_that_ends_on_another_is_a_branch():
    across = line((1, 0), (1, 2))
    assert len(found(clues.Line, across, line((0, 1), (2, 1)))) == 2
    (fork,) = found(clues.Line, across, line((0, 1), (1, 1)))
    assert sorted(map(sorted, fork.paths)) == [[(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 1), (1, 2)]]


def test_a_loop_names_each_cell_once():
    (loop,) = found(clues.Line, line((0, 0), (0, 1), (1, 1), (0, 0)))
    assert loop.closed
    assert loop.paths == (((0, 0), (0, 1), (1, 1)),)


def test_a_thermometer_runs_from_its_bulb_to_each_tip_however_it_was_drawn():
    shapes = line((0, 2), (0, 0)), line((0, 1), (1, 1)), Disc(centre((0, 0)), 0.4, fill=GREY)
    (thermometer,) = found(clues.Thermometer, *shapes)
    assert thermometer.paths == (((0, 0), (0, 1), (0, 2)), ((0, 0), (0, 1), (1, 1)))
    assert thermometer.drawings == (0, 1, 2)


def test_a_circle_of_another_colour_is_no_bulb():
    bulb = Disc(centre((0, 0)), 0.4, fill=GREY)
    assert not found(clues.Thermometer, line((0, 0), (0, 2), colour=GREEN), bulb)


def test_an_arrow_leaves_its_circle_and_may_fork():
    shafts = arrow((0.9, 0.5), (2.3, 0.5)), arrow((1.5, 0.5), (1.5, 1.3))
    (clue,) = found(clues.Arrow, ring((0, 0)), *shafts)
    assert (clue.bulb, clue.shafts) == (((0, 0),), (((0, 1), (0, 2)), ((0, 1), (1, 1))))


def test_a_pill_is_read_from_the_left():
    pill = Box((1, 0.5), 1.8, 0.8, 0.4, stroke=GREY, fill="#fff")
    (clue,) = found(clues.Arrow, pill, arrow((1.5, 0.9), (1.5, 2.3)))
    assert (clue.bulb, clue.shafts) == (((0, 0), (0, 1)), (((1, 1), (2, 1)),))


def test_a_line_through_circles_is_cut_at_each():
    rings = ring((0, 0)), ring((0, 2)), ring((0, 5))
    parts = found(clues.Between, line((0, 0), (0, 5)), *rings)
    assert [[column for _, column in part.cells] for part in parts] == [[0, 1, 2], [2, 3, 4, 5]]


def test_marks_on_sides_and_corners_keep_their_text():
    dot, corner = Disc((1, 0.5), 0.15, fill="#000"), ring((2, 2), (3, 3), radius=0.3)
    texts = Text((2.5, 1), "X"), Text((3, 3.12), "5"), Text((3, 2.88), "1 2")
    edges = found(clues.EdgeMark, dot, *texts[:1])
    assert {(mark.cells, mark.figure, mark.text) for mark in edges} == {
        (((0, 0), (0, 1)), "circle", ""),
        (((0, 2), (1, 2)), "text", "X"),
    }
    (quadruple,) = found(clues.CornerMark, corner, *texts)
    assert (quadruple.cells[0], quadruple.text) == ((2, 2), "1 2 5")


@pytest.mark.parametrize(
    "sign",
    [
        Text((1, 0.5), "<"),
        Text((1, 0.5), ">", angle=180),
        Line(((1.1, 0.4), (0.9, 0.5), (1.1, 0.6)), stroke="#000"),
    ],
)
def test_an_inequality_points_at_the_smaller_cell(sign):
    (clue,) = found(clues.Inequality, sign)
    assert (clue.smaller, clue.larger) == ((0, 0), (0, 1))


@pytest.mark.parametrize(("base", "tip", "is_maximum"), [(0.39, 0.44, True), (0.44, 0.39, False)])
def test_arrowheads_at_a_cells_sides_mark_a_maximum_or_a_minimum(base, tip, is_maximum):
    head = (complex(base, -0.1), tip, complex(base, 0.1))
    turned = [[2.5 + 2.5j + point * 1j**turn for point in head] for turn in range(4)]
    heads = [Line(tuple((p.real, p.imag) for p in points), stroke="#000") for points in turned]
    (clue,) = found(clues.Clue, *heads)
    assert (clue.cell, clue.is_maximum) == ((2, 2), is_maximum)


ONE_STROKE = ((3.72, -0.28), (3.85, -0.15), (3.88, -0.19), (3.89, -0.11), (3.81, -0.12))


@pytest.mark.parametrize(
    "pointer",
    [
        arrow((3.7, -0.3), (3.95, -0.05)),
        Line((*ONE_STROKE, ONE_STROKE[1]), stroke="#000"),
        Text((3.8, -0.2), "↘"),
    ],
)
def test_a_number_outside_faces_its_row_unless_an_arrow_slants_from_it(pointer):
    slanting, facing = found(clues.Outside, Text((3.5, -0.5), "7"), Text((6.5, 1.5), "9"), pointer)
    assert (slanting.text, slanting.diagonal, slanting.cells) == ("7", True, ((0, 4), (1, 5)))
    assert (facing.text, facing.diagonal, facing.cells[:2]) == ("9", False, ((1, 5), (1, 4)))


def test_shaded_cells_that_share_a_side_are_one_region():
    boxes = [Box(centre(cell), fill=GREEN) for cell in ((0, 0), (0, 1), (1, 2))]
    assert [s.cells for s in found(clues.Shading, *boxes)] == [((0, 0), (0, 1)), ((1, 2),)]


def test_a_line_between_the_boards_corners_is_a_diagonal():
    (clue,) = found(clues.Clue, Line(((0, 6), (6, 0)), stroke="#34bbe6"))
    assert isinstance(clue, clues.Diagonal)
    assert clue.cells[0] == (0, 5)


@pytest.mark.parametrize(
    "cells",
    [
        ((0, 0),),
        ((0, 1), (1, 0), (1, 1)),
        ((0, 0), (1, 1)),
        tuple((r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1)),
    ],
)
def test_a_drawn_cage_gives_back_its_cells_and_text(cells):
    (cage,) = found(clues.Clue, *cage_drawing(cells, "<12"))
    assert (cage.cells, cage.text) == (cells, "<12")


def test_a_killer_cage_is_a_candidate_too_and_takes_a_label_in_its_corner():
    rule = KillerCage(((0, 0), (0, 1)), None)
    (cage,) = found(clues.Cage, Text((0.2, 0.2), "9", 0.2), rules=[rule])
    assert (cage.rule, cage.text) == (rule, "9")


def test_lines_that_only_draw_the_boxes_again_are_no_clue():
    ends = [((3, 0), (3, 6)), ((0, 2), (6, 2)), ((0, 4), (6, 4))]
    borders = [Line(points, stroke="#000", thickness=0.06) for points in ends]
    assert not found(clues.Clue, *borders)
    (wall,) = found(clues.Clue, replace(borders[0], points=((1, 0), (1, 1))))
    assert wall.pairs == (((0, 0), (0, 1)),)


def test_what_is_seen_and_fits_nothing_is_unknown():
    shapes = Box((3, 3), fill="#ffffff00"), Disc((3, 3), 2, stroke="#f00")
    assert found(clues.Clue, *shapes) == [clues.Unknown(drawings=(1,))]


def test_a_heap_of_drawings_is_left_unread():
    (heap,) = found(clues.Clue, *[Box((3, 3), 6, 6, fill=GREEN)] * 2000)
    assert heap == clues.Unknown(drawings=tuple(range(2000)))


def test_a_stroke_across_a_thermometer_is_two_more_branches():
    shapes = line((0, 1), (2, 1)), line((1, 0), (1, 2)), Disc(centre((0, 1)), 0.4, fill=GREY)
    (thermometer,) = found(clues.Thermometer, *shapes)
    assert [path[-1] for path in thermometer.paths] == [(1, 0), (1, 2), (2, 1)]


def test_lines_go_straight_over_a_crossing_though_the_pen_turned_there():
    bends = line((0, 0), (1, 1), (0, 2)), line((2, 0), (1, 1), (2, 2))
    ends = [{clue.cells[0], clue.cells[-1]} for clue in found(clues.Line, *bends)]
    assert ends == [{(0, 0), (2, 2)}, {(0, 2), (2, 0)}]


def test_a_spot_of_a_lines_colour_belongs_to_the_line():
    (clue,) = found(clues.Line, line((0, 0), (0, 2)), Disc(centre((0, 1)), 0.15, fill=GREY))
    assert clue.drawings == (0, 1)


def test_a_white_circle_shows_only_on_shading():
    circle = Disc(centre((0, 0)), 0.3, fill="#fff")
    assert not found(clues.Clue, circle)
    (mark,) = found(clues.CellMark, Box(centre((0, 0)), fill=GREEN), circle)
    assert (mark.figure, mark.colour) == ("circle", "white")
