"""Fields, keys and fingers."""

from playwright.sync_api import expect

from support.browser import PHONE, pinch
from support.setting import Setter


def test_a_typed_node_shows_its_own_fields_and_advice_may_remove_one(edit):
    setter = edit("kind=lyne&rows=2&columns=2")
    setter.select_tool("Neutral 1")
    setter.press("b")
    expect(setter.page.get_by_label("Colour")).to_have_value("2")
    expect(setter.page.get_by_label("Capacity")).to_have_count(0)
    setter.press("A", "ArrowRight", "a", "ArrowDown", "A", "ArrowLeft", "a")
    expect(setter.page.locator(".suggestion")).to_contain_text("No node at")
    setter.button("Apply").click()
    setter.expect_verdict("One solution")
    assert len(setter.rules()) == 3


def test_keys_go_to_the_board_after_a_button_and_after_a_dialog(edit):
    setter = edit("rows=4")
    setter.button("Anti-king").click()
    setter.press("1")
    setter.button("New").click()
    setter.press("Escape")
    expect(setter.board).to_be_focused()
    setter.press("ArrowRight", "2")
    assert setter.saved()["givens"][0] == [1, 2, 0, 0]


def test_a_total_that_is_no_whole_number_is_named(edit):
    setter = edit("rows=4")
    setter.select_tool("Killer cage")
    setter.drag("r1c1 r1c2")
    setter.page.get_by_label("Total").fill("1.5")
    expect(setter.gaps).to_have_text("The killer cage at r1c1 needs a whole number as its total.")


def test_overlapping_grids_are_offered_only_the_rules_that_they_take(edit):
    setter = edit("rows=4")
    expect(setter.button("Diagonal")).to_be_visible()
    setter.select_tool("Grids")
    setter.click("r5c5")
    expect(setter.button("Diagonal")).to_be_hidden()
    expect(setter.button("Row indexer")).to_be_hidden()
    expect(setter.button("Square")).to_be_visible()
    setter.press("Control+z")
    expect(setter.button("Row indexer")).to_be_visible()


def test_a_phone_on_its_side_shows_the_board_and_the_whole_keypad(new_page, server):
    page = new_page(**{**PHONE, "viewport": {"width": 740, "height": 360}})
    setter = Setter.open(page, server, "rows=9")
    for part in (setter.board, page.get_by_role("group", name="Keypad")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_pinch_zooms_the_board_sets_nothing_and_leaves_the_keypad_in_reach(new_page, server):
    setter = Setter.open(new_page(**PHONE), server, "kind=kakuro&rows=20&columns=20")

    def cell_width():
        return setter.point("r9c10")[0] - setter.point("r9c9")[0]

    before = cell_width()
    pinch(setter.page, setter.point("r9c9"), setter.point("r12c12"), spread=50)
    assert cell_width() > 2 * before
    expect(setter.button("Undo")).to_be_disabled()
    expect(setter.button("Enter")).to_be_in_viewport(ratio=1)
