"""A family that the package knows only by its entry point, in the player and the editor."""

import pytest
from playwright.sync_api import expect

from support.playing import Game
from support.server import serving
from support.setting import Setter
from support.suguru import SUGURU, SUGURU_ANSWER, installed


@pytest.fixture(scope="module")
def plugged_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suguru")
    with installed(folder), serving(folder / "home", "-", stdin=SUGURU.encode()) as server:
        yield server


def test_it_is_played_with_hints_and_listed_in_the_library(plugged_in, page):
    page.goto(plugged_in.link)
    game = Game(page)
    expect(page.get_by_role("heading", name="Suguru")).to_be_visible()
    game.button("Hint").click()
    expect(game.message).not_to_be_empty()
    game.fill(SUGURU_ANSWER)
    game.expect_solved()
    page.goto(f"{plugged_in.url}/library")
    expect(page.get_by_role("option", name="Suguru")).to_be_attached()


def test_it_is_set_from_a_blank_board_and_played_offline(plugged_in, page, tmp_path):
    setter = Setter.open(page, plugged_in)
    setter.button("New").click()
    page.get_by_label("Suguru").check()
    page.get_by_role("dialog").get_by_label("Rows").fill("4")
    page.get_by_role("dialog").get_by_label("Columns").fill("5")
    setter.button("Start").click()
    expect(setter.gaps).to_contain_text("Every cell must lie in exactly one region.")
    for region in (
        "r1c1",
        "r1c2 r1c3 r2c3 r2c2",
        "r1c4 r1c5 r2c5 r2c4 r2c5 r3c5",
        "r2c1 r4c1 r4c2",
        "r3c2 r3c4 r4c4 r4c5",
        "r4c3",
    ):
        setter.drag(region)
    setter.select_tool("Digits")
    for cell, digit in {"r1c3": "1", "r1c5": "1", "r3c4": "4", "r4c1": "2"}.items():
        setter.drag(cell, digit)
    setter.expect_verdict("One solution")
    page.goto(setter.export("Playable page", tmp_path).as_uri())
    game = Game(page)
    game.fill(SUGURU_ANSWER)
    game.expect_solved()
