import json
from itertools import product

from gridwright import rules as r
from support.format_samples import complaint, one
from support.tool_samples import (
    PENPA_BOXES,
    PENPA_SITE,
    SOLVED,
    centre,
    deflated,
    inside_corner,
    penpa_link,
    steps,
)


def link(rules="", **layers):
    return penpa_link({"lineE": PENPA_BOXES, **layers}, rules=rules)


def test_thick_lines_are_boxes_and_numbers_are_givens():
    puzzle = one(link(number={centre(1, 2): ["3", 1, "1"]}))
    assert (puzzle.rules, puzzle.givens) == ((r.Rows(), r.Columns(), r.Boxes(2, 2)), {(1, 2): 3})
    assert (puzzle.title, puzzle.author, puzzle.warnings) == ("Maze, small", "Ann", ())


def test_an_old_link_and_one_that_a_chat_encoded_read_alike():
    assert one(link().replace("#", "?").replace("+", "%2B")) == one(link())


def test_a_cage_is_read_from_its_cells_or_from_its_outline():
    total = {inside_corner(0, 0, 0): [" 3", 1]}
    corners = [(0, 0), (0, 1), (1, 0), (1, 1), (1, 3), (1, 2), (0, 3), (0, 2), (0, 0)]
    outline = steps([inside_corner(0, *corner) for corner in corners], 10)
    cells = [[centre(0, 0), centre(0, 1)]]
    for layers in ({"cage": outline}, {"killercages": cells}):
        puzzle = one(link(numberS=total, **layers))
        assert (puzzle.rules[3:], puzzle.warnings) == ((r.KillerCage(((0, 0), (0, 1)), 3),), ())


def test_drawings_are_read_with_the_rules_text():
    words = "Digits on a green line are consecutive%2C in any order.%2DShade a snake."
    puzzle = one(link(words, line=steps([centre(3, column) for column in range(3)], 3)))
    assert puzzle.rules[3:] == (r.Renban(((3, 0), (3, 1), (3, 2))),)
    assert [rule.words for rule in puzzle.unenforced] == ["Shade a snake."]


def test_with_no_text_clues_have_their_usual_meaning():
    clues = {
        "thermo": [[centre(0, 1), centre(0, 2)]],
        "arrows": [[centre(2, 2), centre(2, 1), centre(3, 1)]],
        "symbol": {192 + centre(1, 2): [1, "circle_SS", 2]},
    }
    assert set(one(link(**clues)).rules[3:]) == {
        r.Thermometer(((0, 1), (0, 2))),
        r.Arrow(((2, 2),), (((2, 2), (2, 1), (3, 1)),)),
        r.WhiteDot(((1, 2), (1, 3))),
    }


def test_the_answer_check_is_the_stored_answer():
    cells = list(product(range(4), repeat=2))
    numbers = [f"{centre(*cell)},{digit}" for cell, digit in zip(cells, SOLVED, strict=True)]
    check = deflated(json.dumps([[], [], [], [], numbers, []]).encode())
    assert one(f"{link()}&a={check}").answer == dict(zip(cells, SOLVED, strict=True))


def test_a_symbol_that_we_cannot_draw_is_named():
    puzzle = one(link(symbol={centre(0, 0): [1, "battleship_B", 2]}))
    assert "'battleship_B'" in puzzle.unenforced[0]


def test_other_puzzles_and_damaged_links_are_refused():
    assert "not one square Sudoku" in complaint(penpa_link({}, kind="square"))
    assert "'hex'" in complaint(penpa_link({}, kind="hex"))
    assert "cut short" in complaint(link()[:-12])
    assert "over the limit" in complaint(PENPA_SITE + deflated(bytes(2_000_000)))
