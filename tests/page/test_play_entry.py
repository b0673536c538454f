"""Selecting cells, and entering digits, marks and colours."""

import pytest
from playwright.sync_api import expect

from gridwright.families.sudoku import sudoku
from support.browser import PHONE
from support.playing import KAKURO, SUDOKU


def key_event(game, **details):
    game.page.evaluate(
        "(details) => document.activeElement.dispatchEvent("
        "new KeyboardEvent('keydown', {bubbles: true, cancelable: true, ...details}))",
        details,
    )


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


def test_arrows_wrap_skip_dark_cells_and_extend_with_shift(play):
    game = play(KAKURO)
    game.enter("r2c2", "ArrowRight")
    assert game.selected() == ["r2c3"]
    game.press("ArrowRight")
    assert game.selected() == ["r2c2"]
    game.press("Shift+ArrowDown")
    assert game.selected() == ["r2c2", "r3c2"]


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


@pytest.mark.parametrize("key", ["Backspace", "Delete", "Space"])
def test_erasing_takes_the_digit_then_the_marks_and_colours_only_with_alt(play, key):
    game = play(SUDOKU)
    game.enter("r1c2", "Control+2", "Shift+Digit4", "Alt+1", "2", key, key, key)
    game.expect("r1c2", "empty, grey")
    game.press(f"Alt+{key}")
    game.expect("r1c2", "empty")


def test_givens_and_digits_off_the_board_are_refused(play):
    game = play(SUDOKU)
    game.enter("r1c1", "4", "Delete")
    game.expect("r1c1", "1, given")
    game.enter("r1c2", "5", "0")
    game.expect("r1c2", "empty")


def test_a_mark_goes_to_every_selected_cell_before_it_comes_off_any(play):
    game = play(sudoku(9))
    game.enter("r1c1", "Control+4")
    game.drag("r1c1", "r1c2")
    game.press("Control+4")
    assert game.says("r1c1") == game.says("r1c2") == "empty, centre 4"
    game.press("Control+4")
    assert game.says("r1c1") == game.says("r1c2") == "empty"


def test_z_x_c_and_v_choose_the_mode(play):
    game = play(sudoku(9))
    game.enter("r1c1", "x", "1", "c", "2", "v", "3")
    game.expect("r1c1", "empty, centre 2, corner 1, orange")
    expect(game.button("Colour")).to_have_attribute("aria-pressed", "true")
    game.press("z", "4")
    game.expect("r1c1", "4, orange")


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


def test_digit_first_entry_writes_the_chosen_digit_into_each_cell_pressed(play):
    game = play(sudoku(9), input="digit")
    game.button("7").click()
    game.click("r1c1")
    game.click("r4c4")
    assert game.says("r1c1") == game.says("r4c4") == "7"
    game.click("r4c4")
    game.press("3")
    game.click("r9c9")
    assert [game.says(name) for name in ("r1c1", "r4c4", "r9c9")] == ["7", "empty", "3"]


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


def test_two_figures_make_one_digit_above_nine_and_undo_as_one(play):
    game = play(sudoku(16))
    game.enter("r1c1", "1", "2")
    game.expect("r1c1", "12")
    game.press("Control+z")
    game.expect("r1c1", "empty")
    game.press("Control+1", "Control+6", "Control+0", "Control+1", "Control+7")
    game.expect("r1c1", "empty, centre 1 7 10 16")
    game.button("15").click()
    game.expect("r1c1", "15")


def test_shift_with_the_number_pad_makes_a_corner_mark(play):
    game = play(sudoku(9))
    game.click("r5c5")
    key_event(game, code="Numpad8", key="ArrowUp", shiftKey=True, modifierNumLock=True)
    # Windows reports Shift as released.
    key_event(game, code="Numpad4", key="ArrowLeft", modifierNumLock=True)
    game.expect("r5c5", "empty, corner 4 8")
    key_event(game, code="Numpad3", key="3", modifierNumLock=True)
    game.expect("r5c5", "3")


def test_keys_work_on_french_german_and_russian_layouts(play):
    game = play(sudoku(9))
    game.click("r1c1")
    key_event(game, code="Digit2", key="é")
    game.expect("r1c1", "2")
    key_event(game, code="KeyY", key="z", ctrlKey=True)
    game.expect("r1c1", "empty")
    key_event(game, code="KeyC", key="\N{CYRILLIC SMALL LETTER ES}")
    game.press("5")
    game.expect("r1c1", "empty, centre 5")
    key_event(game, code="KeyZ", key="я", ctrlKey=True)
    game.expect("r1c1", "empty")


@pytest.mark.parametrize("entry", ["digit", "step"])
def test_a_pinch_writes_nothing(play, new_page, entry):
    game = play(sudoku(9), new_page(**PHONE), input=entry)
    game.button("7").tap()
    touch = game.page.context.new_cdp_session(game.page)
    (x, y), (far_x, far_y) = game.middle("r4c4"), game.middle("r6c6")

    def fingers(kind, *points):
        listed = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": listed})

    game.cell("r1c1").tap()
    fingers("touchStart", (x, y))
    fingers("touchStart", (x, y), (far_x, far_y))
    for spread in (15, 30, 60):
        fingers("touchMove", (x - spread, y - spread), (far_x + spread, far_y + spread))
    fingers("touchEnd")
    expect(game.page.locator(".digit")).to_have_count(1)
    assert game.page.evaluate("visualViewport.scale") > 1
