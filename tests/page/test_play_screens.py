"""What is in sight on each screen, where the keys go, and what older browsers need."""

import re
from pathlib import Path

from playwright.sync_api import expect

import gridwright
from support.playing import SUDOKU

LONG_CLUE = "0,1,1\n0,2,2\n0,3,3\n0: 1176x\n1: 3+\n2: 3+\n3: 3+\n"


def test_a_hint_shows_with_the_board_its_labels_and_the_pad(play, page):
    game = play("1.3./.4.2/2.4./.3..".replace("/", ""), page)
    for width, height in [(320, 568), (390, 720), (844, 390), (1200, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        expect(game.button("Settings")).to_be_in_viewport(ratio=1)
        expect(page.locator(".of-rows")).to_be_hidden()
        game.button("Hint").click()
        for part in (".viewport", ".pad", "#messages .notice", ".of-rows", ".of-columns"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.97)
        label = page.locator(".of-columns span").nth(2).bounding_box()
        assert abs(label["x"] + label["width"] / 2 - game.middle("r1c3")[0]) < 1
        pad = page.locator(".pad").bounding_box()
        assert game.message.bounding_box()["y"] >= pad["y"] + pad["height"]
        game.press("Escape")
    expect(page.locator(".about")).to_be_in_viewport(ratio=1)


def test_keys_go_to_the_board_after_a_click_and_stay_with_a_button_reached_by_keyboard(play):
    game = play(SUDOKU)
    game.enter("r1c2", "2")
    game.button("Settings").click()
    game.press("Escape")
    expect(game.cell("r1c2")).to_be_focused()
    game.press("Space")
    game.expect("r1c2", "empty")
    game.button("Settings").focus()
    game.press("Enter", "Escape")
    expect(game.page.locator("dialog")).to_have_count(0)
    expect(game.button("Settings")).to_be_focused()
    game.press("2")
    game.expect("r1c2", "2")


def test_a_long_kenken_clue_stays_in_its_cell(play):
    game = play(LONG_CLUE)
    clue, cell = game.page.get_by_text("1176×").bounding_box(), game.cell("r1c1").bounding_box()
    assert clue["x"] + clue["width"] < cell["x"] + 0.96 * cell["width"]


def test_the_page_uses_nothing_known_to_be_newer_than_safari_16_4():
    newer = re.compile(
        r"light-dark\(|\(from |@starting-style|@scope|^\s*&[ :.\[]|popover|(Object|Map)\.groupBy"
        r"|withResolvers|AbortSignal\.any|URL\.(canParse|parse)|requestIdleCallback",
        re.MULTILINE,
    )
    root = Path(gridwright.__file__).parent
    for path in [*root.glob("page/**/*.css"), *root.glob("page/**/*.js"), *root.glob("draw/*.py")]:
        text = path.read_text(encoding="utf-8")
        assert not newer.search(text), path
        assert text.count(" user-select") == text.count("-webkit-user-select"), path
