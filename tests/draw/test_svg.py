import io
import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from gridwright import rules as r
from gridwright import solver
from gridwright.core.outline import outlines
from gridwright.core.scene import Box, Disc, Line, Text
from gridwright.draw import scene_of, svg_of
from gridwright.draw.palette import COLOURS, NONE
from gridwright.draw.raster import pdf_of, png_of
from gridwright.draw.styles import STYLES
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import square_board, sudoku
from gridwright.publish.book_chapters import CHAPTERS
from gridwright.rules.outside import cells_from
from support.variants import MAKERS, cells

EXAMPLES = {chapter.name: chapter.example for chapter in CHAPTERS}

SVG = "{http://www.w3.org/2000/svg}"
UNSEEN = ("anti-", "negative-", "non-", "disjoint-", "global-", "forbidden-", "dutch-flat-")


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def picture(svg, pixels=160):
    return Image.open(io.BytesIO(png_of(svg, pixels))).convert("RGB")


def is_grey(image):
    red, green, blue = image.split()
    return red == green == blue


def area(loop):
    return sum(x * v - u * y for (x, y), (u, v) in zip(loop, (*loop[1:], loop[0]), strict=True)) / 2


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_outlines_enclose_exactly_their_cells_and_an_inset_stays_inside(area_cells):
    assert sum(map(area, outlines(area_cells))) == len(area_cells)
    corners = [corner for loop in outlines(area_cells, 0.1) for corner in loop]
    assert all((y // 1, x // 1) in area_cells for x, y in corners)


def test_cells_that_touch_at_a_corner_are_outlined_apart():
    assert [len(loop) for loop in outlines(cells("11 22"))] == [4, 4]


def test_every_style_uses_colours_of_the_palette():
    used = {colour for style in STYLES.values() for colour in (style.stroke, style.fill)}
    assert used - {NONE} <= COLOURS.keys()


@pytest.mark.parametrize("name", [name for name in MAKERS if not name.startswith(UNSEEN)])
def test_every_local_rule_shows_in_black_ink(name):
    puzzle = sudoku(4, rules=[MAKERS[name](Random(name), square_board(4))])
    assert {shape.style for shape in scene_of(puzzle).shapes} <= STYLES.keys()
    printed = picture(svg_of(puzzle, theme="print"))
    assert is_grey(printed)
    assert printed != picture(svg_of(sudoku(4), theme="print"))


def test_no_two_kinds_of_line_look_alike_in_print():
    lines = [rule for rule in map(r.rule_named, MAKERS) if rule.layout == "line"]
    puzzles = [sudoku(4, rules=[line(cells("11 12 13"))]) for line in lines]
    black = [
        picture(svg_of(p, theme="print"), 400).convert("L").point(lambda v: v // 128)
        for p in puzzles
    ]
    assert len({image.tobytes() for image in black}) == len(lines) > 12


def test_lyne_colours_differ_by_shape_or_letter_in_print():
    def node(letter):
        shapes = scene_of(lyne([letter * 2])).shapes
        return tuple(replace(shape, style="") for shape in shapes)

    assert len({node(letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) == 26


@pytest.mark.parametrize("family", EXAMPLES)
def test_each_family_shows_its_solution_in_each_theme(family):
    puzzle = EXAMPLES[family]()
    grid = solver.solve(puzzle).solution.grid
    for theme in ("light", "dark", "print"):
        empty, solved = (picture(svg_of(puzzle, g, theme=theme)) for g in (None, grid))
        assert ImageChops.difference(empty, solved).getbbox()
        assert (solved.getpixel((0, 0))[0] < 64) == (theme == "dark")
        assert is_grey(solved) == (theme == "print")


def test_clues_are_written_as_setters_write_them():
    assert sorted(texts(svg_of(EXAMPLES["KenKen"]()))) == [
        "12×",
        "1−",
        "1−",
        "4×",
        "4÷",
        "6+",
        "7+",
    ]
    assert sorted(texts(svg_of(EXAMPLES["Kakuro"]()))) == ["16", "17", "18", "19", "3", "3"]


def test_the_picture_grows_to_take_in_outside_clues_but_not_a_stray_drawing():
    sandwich = r.Sandwich(cells_from((-1, 0), square_board(4)), (-1, 0), 5)
    scene = scene_of(sudoku(4, rules=[sandwich], decorations=(Disc((1e9, 2), 0.2),)))
    assert scene.top < -0.6
    assert scene.width < 4.5


def test_a_line_s_letter_does_not_hide_a_dot():
    puzzle = sudoku(4, rules=[r.Renban(cells("11 12 13")), r.WhiteDot(cells("11 12"))])
    (letter,) = (shape for shape in scene_of(puzzle).shapes if shape.style == "line-letter")
    assert letter.at == (2, 0.5)


def test_the_page_theme_needs_no_inline_style_and_has_every_layer():
    svg = svg_of(sudoku(4, {(0, 0): 1}), theme="page")
    assert "style" not in svg
    assert "var(--board-ink," in svg
    assert re.findall(r'data-layer="(\w+)"', svg) == ["under", "lines", "grid", "over", "digits"]


@pytest.mark.parametrize("theme", ["light", "dark", "print", "page"])
def test_a_setter_s_text_and_colours_stay_inert(theme):
    markup = '</text><script>alert("1")</script>&amp; #panic()'
    colour = '"/><image href="picture.png'
    drawings = (
        Text((1, 1), markup + "\0\ud800", fill=colour, style=colour, anchor=colour),
        Box((2, 2), fill="url(#x)", stroke=colour, layer=colour),
    )
    svg = svg_of(sudoku(4, title=markup, decorations=drawings), theme=theme)
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg).iter()}
    assert tags <= {"svg", "title", "g", "rect", "path", "text"}
    assert texts(svg) == [markup]
    assert "href" not in svg and "url(" not in svg


def test_odd_numbers_in_a_drawing_still_give_a_picture():
    nan, inf = float("nan"), float("inf")
    drawings = (
        Line(()),
        Line(((1, 1),), arrowhead=True),
        Line(((nan, 0), (inf, 1)), arrowhead=True, thickness=inf),
        Disc((1, 1), -1),
        Box((1, 1), -2, 1e300, angle=inf),
        Text((1, 1), "", size=nan),
    )
    svg = svg_of(sudoku(4, decorations=drawings))
    assert not re.search(r"\b(nan|inf)\b", svg)
    assert max(picture(svg).size) == 160


@pytest.mark.parametrize(
    "colour", ["red", "#F00", "#ff0000ff", "rgb(255, 0, 0)", "rgba(255,0,0,1)"]
)
def test_a_setter_s_colour_is_kept_on_screen_and_grey_in_print(colour):
    puzzle = sudoku(4, decorations=(Box((2, 2), fill=colour),))
    assert picture(svg_of(puzzle)).getpixel((75, 75)) == (255, 0, 0)
    assert is_grey(picture(svg_of(puzzle, theme="print")))


def test_on_dark_paper_black_text_turns_light_and_a_black_dot_stays_black():
    drawings = (Text((1, 1), "A", fill="black"), Disc((2, 2.5), 0.15, fill="#000"))
    svg = svg_of(sudoku(4, decorations=drawings), theme="dark")
    assert re.search(r'fill="#e.e.e."><text', svg)
    assert re.search(r'fill="#000000"[^>]*><circle', svg)


def test_a_pdf_has_a_page_a_picture():
    assert b"/Count 3" in pdf_of([svg_of(sudoku(4))] * 3)
