"""Overlapping Sudoku, and zooming a large board."""

import pytest
from playwright.sync_api import expect

from gridwright import solver
from gridwright.families.overlapping import overlapping
from support.browser import PHONE, axe_violations, pinch

CORNERS = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
SAMURAI = overlapping(CORNERS, {(6, 0): 5})


def width_of(game):
    return game.cell("r1c1").bounding_box()["width"]


def test_a_samurai_is_highlighted_and_counted_by_its_grids(play):
    game = play(SAMURAI)
    expect(game.button("5")).to_have_attribute("data-left", "40")
    game.enter("r7c10", "5")
    game.expect("r7c10", "5")
    game.enter("r7c8", "5")
    assert game.highlighted("duplicate") == {"r7c1", "r7c8", "r7c10"}
    assert len(game.highlighted("seen")) == 32
    expect(game.cell("r7c8")).to_have_accessible_description("the grid at r1c1. the grid at r7c7")
    game.page.mouse.click(game.middle("r7c11")[0], game.middle("r1c1")[1])
    assert game.selected() == []


def test_the_view_follows_the_cursor_and_a_hint_that_finishes_the_puzzle(play):
    givens = dict(solver.solve(SAMURAI, first=True).solution.grid)
    del givens[20, 20]
    game = play(overlapping(CORNERS, givens))
    fitted = width_of(game)
    game.enter("r1c1", "+", "+", "+")
    assert width_of(game) == pytest.approx(fitted * 1.4**3, abs=1)
    game.press("ArrowUp")
    expect(game.cell("r21c1")).to_be_in_viewport(ratio=1)
    expect(game.cell("r21c21")).not_to_be_in_viewport()
    game.button("Hint").click()
    for name in ("Which technique?", "Show the step"):
        game.button(name).click()
    expect(game.cell("r21c21")).to_be_in_viewport(ratio=0.95)
    game.button("Apply").click()
    game.expect_solved()
    game.button("Show the whole board").click()
    assert width_of(game) == fitted

    aimed = game.middle("r12c12")
    game.page.mouse.move(*aimed)
    game.page.keyboard.down("Control")
    game.page.mouse.wheel(0, -100)
    game.page.keyboard.up("Control")
    expect(game.button("Zoom out")).to_be_enabled()
    assert game.middle("r12c12") == pytest.approx(aimed, abs=2)


def test_a_phone_pinches_and_pans_the_board_with_the_pad_in_reach(play, new_page):
    page = new_page(**{**PHONE, "viewport": {"width": 390, "height": 720}})
    game = play(SAMURAI, page, input="digit")
    game.button("7").tap()
    fitted, undo, (x, y) = width_of(game), game.button("Undo").bounding_box(), game.middle("r11c11")
    pinch(page, (x - 30, y - 30), (x + 30, y + 30), spread=45, slide=20)
    assert width_of(game) == pytest.approx(fitted * 2.5, abs=1)
    assert game.middle("r11c11") == pytest.approx((x - 20, y - 20), abs=5)
    assert page.evaluate("visualViewport.scale") == 1
    assert game.button("Undo").bounding_box() == undo
    expect(game.button("Undo")).to_be_in_viewport(ratio=1)
    expect(page.locator(".digit:not(.given)")).to_have_count(0)
    game.cell("r11c11").tap()
    game.expect("r11c11", "7")
    game.button("Check").tap()
    game.expect_message("No rule is broken")
    for part in (game.message, game.button("Undo"), page.locator(".viewport")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert (
        game.message.bounding_box()["y"] > game.button("Undo").bounding_box()["y"] + undo["height"]
    )
    assert axe_violations(page, ".panel") == {}
