"""Selecting cells, and entering digits, marks and colours."""

import pytest
from playwright.sync_api import expect

from gridwright.families.sudoku import sudoku
from support.browser import PHONE, pinch
from support.playing import SUDOKU


def test_cells_are_selected_by_click_modified_click_and_drag(play):
    game = play(sudoku(9))
    game.click("r1c1")
    game.click("r2c2")
    assert game.selected() == ["r2c2"]
    game.cell("r3c3").click(modifiers=["Control"])
    game.cell("r4c4").click(modifiers=["Shift"])
    assert game.selected() == ["r2c2", "r3c3", "r4c4"]
    game.cell("r3c3").click(modifiers=["Control"])
    assert game.selected() == ["r2c2", "r4c4"]
    game.drag("r5c1", "r5c3", "r7c5")
    assert game.selected() == ["r5c1", "r5c2", "r5c3", "r6c4", "r7c5"]
    game.press("Control+a")
    assert len(game.highlighted("selected")) == 81
    game.press("Escape")
    assert game.selected() == []


def test_modifiers_choose_between_digits_centre_marks_corner_marks_and_colours(play):
    game = play(sudoku(9))
    game.enter("r1c1", "Control+3", "Control+1", "Shift+Digit7", "Alt+2", "Alt+5")
    game.expect("r1c1", "empty, centre 1 3, corner 7, red and green")
    expect(game.cell("r1c1").locator(".centre")).to_have_text("13")
    expect(game.cell("r1c1").locator(".corner")).to_have_text("7")
    expect(game.page.locator(".colours rect")).to_have_count(2)
    game.press("Control+3", "9")
    expect(game.cell("r1c1")).to_have_text("9")
    game.press("Backspace")
    game.expect("r1c1", "empty, centre 1, corner 7, red and green")
    game.press("v")
    expect(game.button("Colour")).to_have_attribute("aria-pressed", "true")
    game.button("Fill marks").click()
    game.expect("r9c9", "empty, centre 1 2 3 4 5 6 7 8 9")


def test_a_phone_plays_with_the_pad(play, new_page):
    game = play(sudoku(9), new_page(**PHONE))
    game.button("Select several cells").tap()
    for name in ("r1c1", "r5c5"):
        game.cell(name).tap()
    for name in ("Centre", "6", "Digit", "2"):
        game.button(name).tap()
    assert game.says("r1c1") == game.says("r5c5") == "2"
    expect(game.button("2")).to_have_attribute("data-left", "7")
    game.button("Erase").tap()
    game.expect("r5c5", "empty, centre 6")


def test_stepping_counts_up_and_down_by_z_and_x_and_the_mouse_buttons(play):
    game = play(SUDOKU, input="step", duplicates=False)
    game.click("r1c2")
    game.click("r1c2")
    game.expect("r1c2", "2")
    game.click("r1c2", button="right")
    game.expect("r1c2", "1")
    game.press("x", "x")
    game.expect("r1c2", "4")
    game.press("z", "z")
    game.expect("r1c2", "1")


@pytest.mark.parametrize("entry", ["digit", "step"])
def test_a_pinch_writes_nothing(play, new_page, entry):
    game = play(sudoku(9), new_page(**PHONE), input=entry)
    game.button("7").tap()
    game.cell("r1c1").tap()
    pinch(game.page, game.middle("r4c4"), game.middle("r6c6"), spread=60)
    expect(game.page.locator(".digit")).to_have_count(1)
    assert game.page.evaluate("visualViewport.scale") > 1
