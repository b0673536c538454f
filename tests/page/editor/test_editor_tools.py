"""Gestures, keys, and a user's own rule."""

from playwright.sync_api import expect

from support.browser import PHONE, axe_violations
from support.playing import SUDOKU_ANSWER, Game
from support.server import serving
from support.setting import Setter

PLUG_IN = '''
from dataclasses import dataclass
from gridwright.core.rule import LineRule
from gridwright.core.scene import Line, centre

@dataclass(frozen=True)
class CappedLine(LineRule):
    """No digit on a red line is above its cap."""

    name = "capped-line"
    cap: int

    def broken(self, grid, puzzle):
        return {cell for cell in self.cells if grid.get(cell, 0) > self.cap}

    def lower(self, model, puzzle):
        for cell in self.cells:
            model.restrict(cell, range(1, self.cap + 1))

    def draw(self, puzzle):
        yield Line(tuple(map(centre, self.cells)), stroke="#f99", thickness=0.2)
'''


def test_each_layout_has_its_gesture(edit):
    setter = edit("rows=6")
    setter.select_tool("Arrow")
    setter.drag("r1c1 r2c2 r2c3")
    setter.drag("r1c1 r1c2")
    setter.select_tool("White dot")
    setter.click("r3c1", 0.95, 0.5)
    setter.select_tool("Greater than")
    setter.drag("r3c2 r3c1")
    setter.select_tool("Quadruple")
    setter.click("r4c4", 0.9, 0.9)
    setter.press("2", "1")
    setter.select_tool("Odd")
    setter.click("r6c6")
    setter.select_tool("Clone")
    setter.drag("r5c1 r5c2")
    setter.click("r1c5")
    setter.select_tool("Sandwich")
    setter.drag("r0c3", "5")
    setter.select_tool("Little killer")
    setter.drag("r4c0 r5c1", "7")
    setter.button("Anti-king").click()
    assert setter.rules() == [
        {
            "name": "arrow",
            "cells": [[0, 0]],
            "shafts": [[[0, 0], [1, 1], [1, 2]], [[0, 0], [0, 1]]],
        },
        {"name": "greater-than", "cells": [[2, 1], [2, 0]]},
        {"name": "quadruple", "cells": [[3, 3], [3, 4], [4, 3], [4, 4]], "digits": [2, 1]},
        {"name": "odd", "cell": [5, 5]},
        {"name": "clone", "cells": [[4, 0], [4, 1]], "twins": [[0, 4], [0, 5]]},
        {"name": "sandwich", "cells": [[r, 2] for r in range(6)], "clue": [-1, 2], "total": 5},
        {"name": "little-killer", "cells": [[4, 0], [5, 1]], "clue": [3, -1], "total": 7},
        {"name": "anti-king"},
    ]
    expect(setter.page.locator(".sentences")).to_contain_text("even at a corner")
    expect(setter.gaps).to_be_empty()


def test_a_jigsaw_starts_from_the_boxes(edit):
    setter = edit("rows=4")
    setter.select_tool("Region")
    setter.drag("r1c2 r1c3")
    expect(setter.gaps).to_contain_text("The region at r1c1 has five cells.")
    setter.drag("r2c3 r2c2")
    expect(setter.gaps).to_be_empty()
    assert [[0, 0], [0, 1], [0, 2], [1, 0]] in [rule["cells"] for rule in setter.rules()]


def test_keys_alone_set_a_cage_and_undo_it(edit):
    setter = edit("rows=4")
    setter.press("3", "ArrowDown", "Control+k", "k", "i", "Enter")
    setter.page.keyboard.down("Shift")
    setter.press("ArrowRight", "ArrowDown")
    setter.page.keyboard.up("Shift")
    setter.press("1", "9", "Backspace", "Backspace", "7")
    cage = {"name": "killer-cage", "total": 7, "cells": [[1, 0], [1, 1], [2, 1]]}
    assert setter.rules() == [cage]
    expect(setter.board).to_contain_text("r3c2, the 7 cage at r2c1")
    setter.press("Control+z", "Control+z")
    assert setter.rules() == []
    setter.press("Control+y", "Control+y")
    assert setter.rules() == [cage]
    assert setter.saved()["givens"][0] == [3, 0, 0, 0]


def test_a_rule_of_ones_own_has_a_tool(page, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(PLUG_IN)
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(tmp_path / "mine.py"))
    with serving(tmp_path / "home") as server:
        setter = Setter.open(page, server, "rows=4")
        setter.select_tool("Capped line")
        setter.drag("r1c1 r1c2")
        expect(setter.gaps).to_have_text("The capped line at r1c1 needs its cap.")
        page.get_by_label("Cap", exact=True).fill("2")
        setter.expect_verdict("48 solutions")
        expect(page.locator(".sentences")).to_contain_text("above its cap")


def test_words_stay_text_and_an_own_rule_is_checked_by_the_answer(edit, tmp_path):
    setter, markup = edit("rows=4"), "<img src=x onerror=alert(1)>"
    page = setter.page
    page.get_by_label("Title").fill(markup)
    page.get_by_label("A rule that has no tool").fill(markup)
    setter.button("Add").click()
    expect(setter.gaps).to_contain_text("Store an answer")
    setter.select_tool("Text")
    setter.drag("r2c2", "<b> &")
    expect(page.locator(".picture")).to_contain_text("<b> &")
    setter.select_tool("Answer")
    for row, digits in enumerate(SUDOKU_ANSWER, 1):
        setter.click(f"r{row}c1")
        setter.press(*(key for digit in digits for key in (digit, "ArrowRight")))
    expect(setter.gaps).to_be_empty()
    assert not page.locator("main img, main b").count()
    page.goto(setter.export("Playable page", tmp_path).as_uri())
    game = Game(page)
    expect(page.locator("main")).to_contain_text(f"This rule is not enforced: {markup}")
    game.fill(["3412", "1234", *SUDOKU_ANSWER[2:]])
    assert not page.title().startswith("Solved")
    game.fill(SUDOKU_ANSWER[:2])
    game.expect_solved()


def test_a_phone_sets_by_touch_in_the_dark(new_page, server):
    page = new_page(**PHONE, color_scheme="dark")
    setter = Setter.open(page, server, "kind=kenken&rows=3")
    page.touchscreen.tap(*setter.point("r1c1"))
    setter.button("2").tap()
    setter.expect_verdict("4 solutions")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert axe_violations(page) == {}
