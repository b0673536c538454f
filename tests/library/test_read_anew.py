"""A link is read differently now than by the release that made released/1-links.

The shipped banks were then deleted from that library, to keep it small.
"""

import lzma
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import gridwright
from gridwright.core.errors import GridwrightError
from gridwright.formats import native
from gridwright.library import backup, collections, open_library, opening
from gridwright.rules import Renban
from gridwright.service.readings import ReadingChange, changed_for_play, choices_in

FIRST = Path(__file__).parent / "released" / "1-links"
BEGUN, SOLVED = (FIRST / "links.txt").read_text().split()
BEGUN_IDENTITY = "e51b18ebb3261f1dce736aefc563b7ce"
PURPLE, BLUE = 1, 2


def unpacked(folder):
    folder.mkdir()
    file = folder / "library.sqlite"
    file.write_bytes(lzma.decompress((FIRST / "library.sqlite.xz").read_bytes()))
    return file


@pytest.fixture
def first(home):
    unpacked(home)
    with closing(open_library()) as library:
        yield library


def open_link(library, link):
    """As the page does, which holds the puzzle as JSON between reading and opening."""
    return opening.open_puzzle(library, native.from_dict(native.to_dict(gridwright.load(link))))


def choose(library, **change):
    change = partial(changed_for_play, change=ReadingChange(**change)) if change else None
    return opening.choose_reading(library, "opened", 0, change)


def blue_lines(puzzle):
    return next(n for n, choice in enumerate(choices_in(puzzle)) if "blue" in choice.label)


def test_a_game_goes_on_under_the_new_reading(first):
    opened = open_link(first, BEGUN)
    assert opened.puzzle.rules_of(Renban)
    assert opened.id == BEGUN_IDENTITY != opened.puzzle.identity
    assert ([move["id"] for move in opened.game["moves"]], opened.game["seconds"]) == (["m1"], 40)
    assert (opened.place["number"], opened.place["size"]) == (0, 1)
    assert opening.open_identity(first, BEGUN_IDENTITY, "friday").puzzle == opened.puzzle
    first.check()


def test_a_solve_and_the_numbers_of_a_collection_stay(first):
    added = collections.add(first, "friday", map(gridwright.load, [BEGUN, SOLVED]))
    assert (added.added, added.known) == (0, 2)
    opened = opening.open_number(first, "friday", 1)
    assert opened.puzzle.rules_of(Renban)
    assert (opened.game["solved"], opened.game["seconds"], opened.place["solved"]) == (True, 75, 1)


def test_an_edited_copy_does_not_take_the_game(first):
    edited = replace(gridwright.load(BEGUN), givens={(1, 1): 4})
    assert opening.open_puzzle(first, edited).game["moves"] == []


def test_restoring_the_old_library_doubles_nothing(first, tmp_path):
    before = open_link(first, BEGUN)
    backup.restore(first, unpacked(tmp_path / "old"))
    assert open_link(first, BEGUN) == before


@pytest.mark.parametrize("kept", ["first", "library"])
def test_a_choice_keeps_the_game_and_outlasts_opening_the_link_again(kept, request):
    library = request.getfixturevalue(kept)
    before = open_link(library, BEGUN)
    choose(library, sentence=PURPLE, on=False)
    again = open_link(library, BEGUN)
    assert again.chosen and not again.puzzle.rules_of(Renban)
    assert (again.id, again.game, again.place) == (before.id, before.game, before.place)
    assert choose(library, sentence=PURPLE, on=True) == before


def test_a_sentence_that_the_player_explains_is_enforced_until_that_is_undone(first):
    before = open_link(first, BEGUN)
    read = choose(first, sentence=BLUE, clues=blue_lines(before.puzzle), rule="renban").puzzle
    assert (len(read.rules_of(Renban)), read.unenforced) == (2, ())
    assert [each.words for each in read.readings] == [r.words for r in before.puzzle.readings]
    assert choose(first) == before


def test_a_reading_that_the_setters_answer_breaks_is_refused(first):
    clues = blue_lines(open_link(first, BEGUN).puzzle)
    with pytest.raises(GridwrightError, match="stored answer breaks"):
        choose(first, clues=clues, rule="palindrome")


def test_a_backup_keeps_a_choice(library, tmp_path):
    open_link(library, BEGUN)
    chosen = choose(library, sentence=PURPLE, on=False)
    backup.save(library, tmp_path / "backup")
    with closing(open_library(tmp_path / "other.sqlite")) as other:
        backup.restore(other, tmp_path / "backup")
        assert open_link(other, BEGUN).puzzle == chosen.puzzle
