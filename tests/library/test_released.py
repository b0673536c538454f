"""Files that a release wrote open whole in every later one. Add to released/; never rewrite it."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gridwright.library import backup, collections, drafts, open_library, opening, settings

FIRST = Path(__file__).parent / "released" / "1"
SOLVED_KILLER = "4770c3d1baa5bf78b83e7b282293a415"


@pytest.fixture(params=["library.sqlite", "library.backup"])
def first(request, home):
    if request.param == "library.sqlite":
        home.mkdir()
        shutil.copy(FIRST / request.param, home)
    with closing(open_library()) as library:
        if request.param == "library.backup":
            backup.restore(library, FIRST / request.param)
        yield library


def test_version_1_keeps_its_puzzles_under_the_same_identities(first):
    opened = [opening.open_number(first, "opened", number) for number in range(3)]
    assert [each.puzzle.kind for each in opened] == ["kenken", "kakuro", "lyne"]
    assert all(each.id == each.puzzle.identity for each in opened)
    june = [(p.title, p.author, p.description) for p in collections.contents(first, "june")]
    assert june == [("June", "Ann", "Mind the sevens.")] * 2


def test_version_1_keeps_its_games_drafts_and_settings(first):
    assert "1 or 3" in str(opening.open_number(first, "opened", 0).game["moves"])
    killer = opening.open_identity(first, SOLVED_KILLER)
    assert (killer.puzzle.identity, killer.family) == (SOLVED_KILLER, "killer")
    assert (killer.game["solved"], killer.game["seconds"]) == (True, 321)
    assert drafts.read(first, "d1")["title"] == "Half done"
    assert settings.read(first)["theme"] == "dark"
    first.check()
