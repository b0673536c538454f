"""A long hint, stepped through on the board."""

from playwright.sync_api import expect

NEEDS_A_CHAIN = "4125.6......1724.5...34.2163269...74.4.62.3.9...43762..5.76.9.....85.....7.2.4..."


def test_a_chain_is_stepped_through_link_by_link(play):
    game = play(NEEDS_A_CHAIN)
    game.button("Hint").click()
    game.button("Which technique?").click()
    game.button("Show the step").click()
    current, drawn = game.message.locator("[aria-current]"), game.page.locator(".explained")
    whole = drawn.count()
    game.button("Step through").click()
    expect(current).to_have_text("Suppose r8c7 is not 1.")
    expect(drawn).to_have_count(1)
    game.button("Forward").click()
    game.button("Forward").click()
    expect(current).to_have_text("Then r1c7 is not 7, so it is 8.")
    expect(drawn).to_have_count(2)
    game.button("Then r9c5 is not 9, so it is 1.").click()
    game.button("Whole step").click()
    expect(drawn).to_have_count(whole)
