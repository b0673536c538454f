"""The notes box, and the keys that move the focus."""

import pytest
from playwright.sync_api import expect

from support.playing import KENKEN


@pytest.mark.parametrize("key", ["Control+n", "F2"])
def test_a_key_moves_between_the_cell_and_its_note(play, key):
    game = play(KENKEN)
    game.enter("r2c2", key)
    expect(game.page.get_by_role("textbox", name="Note for r2c2")).to_be_focused()
    game.page.keyboard.type("1 or 3")
    game.press(key)
    expect(game.cell("r2c2")).to_be_focused()
    game.expect("r2c2", "empty, note 1 or 3")
    note, cell = game.cell("r2c2").locator(".note").bounding_box(), game.cell("r2c2").bounding_box()
    assert note["y"] > cell["y"] + cell["height"] * 0.65
    game.press("Control+z")
    game.expect("r2c2", "empty")


def test_the_styles_of_a_note_are_shown_in_the_cell_and_saved(play):
    game = play(KENKEN)
    game.enter("r1c1", "F2")
    game.page.keyboard.type("1234")
    game.press("Home")
    for key in "biuk":
        game.press("Shift+ArrowRight", f"Control+{key}", "ArrowRight")
    game.reload()
    for tag, text in zip("bius", "1234", strict=True):
        expect(game.cell("r1c1").locator(tag)).to_have_text(text)
    game.enter("r1c1", "F2", "Control+a")
    game.button("Bold").click()
    expect(game.cell("r1c1").locator("b")).to_have_count(4)


def test_markup_in_a_note_stays_text_and_enter_checks_from_the_note(play):
    game = play(KENKEN)
    game.enter("r1c1", "F2")
    game.page.keyboard.type("<img src=x>")
    game.press("Enter")
    game.expect_message("No rule is broken")
    game.reload()
    expect(game.cell("r1c1")).to_have_text("<img src=x>")


def test_tab_goes_through_the_cells_and_then_to_check_and_the_note(play):
    game = play(KENKEN)
    game.enter("r1c3", "Tab")
    assert game.selected() == ["r2c1"]
    game.press("Shift+Tab")
    assert game.selected() == ["r1c3"]
    game.press(*["Tab"] * 7)
    expect(game.button("Check")).to_be_focused()
    game.press("Tab", "Tab")
    expect(game.page.get_by_role("textbox", name="Note for r3c3")).to_be_focused()
    game.enter("r1c1", "Escape", "Tab")
    expect(game.button("Check")).to_be_focused()
