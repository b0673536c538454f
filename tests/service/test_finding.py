"""Searching the library, choosing the next puzzle, and reading what was pasted."""

from contextlib import closing
from dataclasses import replace

import pytest

from gridwright import formats
from gridwright.core.errors import GridwrightError
from gridwright.families.sudoku import sudoku
from gridwright.formats import native
from gridwright.library import collections, open_library
from gridwright.library.shipped import BANKS
from gridwright.service.operations import answer
from gridwright.service.request import Context

LINK = b"".join(formats.write([sudoku(4, {(0, 0): 1}, title="By link")], "sudokupad")).decode()


@pytest.fixture
def library():
    with closing(open_library()) as opened:
        yield opened


@pytest.fixture
def ask(library):
    return lambda operation, **fields: answer(operation, fields, Context(library))


def cards(ask, **wanted):
    return [(e["collection"], e["number"]) for e in ask("listEntries", **wanted)["entries"]]


def test_a_shipped_card_is_found_by_what_it_shows(ask):
    for text in ("Sudoku 4321", "4321", " 4321  sudo ", "#4321"):
        assert cards(ask, text=text) == [("sudoku", 4321)]
    assert cards(ask, text="Kakuro 0007") == [("kakuro", 7)]
    assert ask("listEntries", text="kakuro")["total"] == 300
    assert cards(ask, text="hard LYNE") == cards(ask, family="lyne", grade="hard") != []


def test_words_are_found_in_any_script_order_and_case_until_they_are_removed(ask, library):
    named = [("Зимний сад", "Émile"), ("朝の数独パズル", "山田"), ('A "B" OR* 100%', "Ann Lee")]
    puzzles = [sudoku(4, {(0, n): 1}, title=t, author=a) for n, (t, a) in enumerate(named)]
    collections.add(library, "mine", puzzles)
    searches = [("зимний ", "éMILE САД"), ("数独", "独パズ 山田"), ('lee "B" OR*', "100%", "or*\0")]
    for number, texts in enumerate(searches):
        for text in texts:
            assert cards(ask, text=text) == [("mine", number)], text
    assert cards(ask, text="зимний lee") == []
    collections.remove(library, "mine")
    collections.add(library, "other", [sudoku(4)])
    assert cards(ask, text="зимний") == []


def test_stars_without_a_grade_are_found_under_that_grade(ask, library):
    collections.add(library, "old", [replace(sudoku(4), labels={"difficulty": "2"})])
    (entry,) = ask("listEntries", collection="old", grade="hard")["entries"]
    assert (entry["stars"], entry["grade"]) == (3, "hard")
    assert ask("openRandom", collection="old", grade="hard")["grade"] == "hard"


def test_a_newcomer_starts_easy_and_then_follows_the_grade_last_played(ask):
    assert {ask("openStart")["grade"] for _ in range(5)} == {"easy"}
    game = ask("openRandom", collection="sudoku", grade="expert")["game"]["id"]
    assert ask("openStart")["grade"] == "easy"
    move = {"id": "a", "type": "digit", "cells": ["0,0"], "digit": 1, "at": 1}
    ask("appendMoves", game=game, moves=[move])
    assert {ask("openStart")["grade"] for _ in range(5)} == {"expert"}


@pytest.mark.parametrize(("kind", "size"), [("kenken", 4), ("thermo", 6), ("jigsaw", 7)])
def test_next_keeps_the_kind_size_and_grade_of_a_generated_puzzle(ask, kind, size):
    first = ask("generate", family=kind, size=size, grade="medium")
    second = ask("openNext", identity=first["id"], collection="generated")
    assert second["id"] != first["id"]
    view = second["view"]
    assert (view["name"], view["rows"], second["grade"]) == (first["view"]["name"], size, "medium")


@pytest.mark.parametrize("bank", ["kenken", "kakuro", "lyne", "sudoku"])
def test_next_in_a_bank_keeps_the_size_and_grade(ask, bank):
    opened, seen = ask("openEntry", collection=bank, number=5), set()
    for _ in range(8):
        board = opened["puzzle"]["board"]
        seen.add((opened["place"]["collection"], board["rows"], board["columns"], opened["grade"]))
        opened = ask("openNext", identity=opened["id"], collection=bank)
    assert len(seen) == 1


def test_next_changes_size_only_when_a_collection_has_no_more_of_it(ask, library):
    collections.add(library, "mixed", [sudoku(4), sudoku(6), sudoku(9), sudoku(4, {(0, 0): 1})])
    first = ask("openEntry", collection="mixed", number=0)["id"]
    second = ask("openNext", identity=first, collection="mixed")
    third = ask("openNext", identity=second["id"], collection="mixed", exclude=[first])
    assert second["view"]["rows"] == 4 < third["view"]["rows"]


def test_a_number_and_a_size_are_found_as_players_write_them(ask, library):
    for text in ("No. 12", "no.12", "No 12", "number 12", "№12", "# 12"):
        assert cards(ask, text=f"kakuro {text}") == [("kakuro", 12)], text
    sixes = [("kenken", n) for n in range(300) if BANKS["kenken"].puzzle(n).board.rows == 6]
    collections.add(library, "mine", [sudoku(4), sudoku(6)])
    for text in ("6x6", "6×6", "6 X 6"):
        assert cards(ask, text=f"kenken {text}", limit=200) == sixes
        assert cards(ask, text=f"{text} mine") == [("mine", 1)]


def test_a_board_too_small_for_a_grade_is_neither_offered_nor_tried(ask):
    kinds = {kind["name"]: kind for kind in ask("listGeneratable")}
    killer = dict(zip(kinds["killer"]["sizes"], kinds["killer"]["grades"], strict=True))
    assert killer[4] == ["easy"]
    assert len(killer[9]) == 5
    assert 2 not in kinds["lyne"]["sizes"]
    with pytest.raises(GridwrightError, match="no hard 4×4 killer can be made"):
        ask("generate", family="killer", size=4, grade="hard")


@pytest.mark.parametrize(
    "message",
    ["Try this: {}. It is fun!", "Look ({}), and\nsee https://example.org/blog", "[mine]({})"],
)
def test_a_link_in_a_pasted_sentence_is_read(ask, message):
    found = ask("read", content=message.format(LINK.strip()).encode())
    assert found["puzzle"]["title"] == "By link"


def test_an_address_in_a_sentence_is_fetched_but_not_one_in_a_puzzle(ask):
    found = ask("read", content=b"It is at https://example.org/june.txt, enjoy")
    assert found == {"address": "https://example.org/june.txt"}
    assert "puzzle" in ask("read", content=b"# from https://example.org/a\n1..4.4..2..3.3..")


def test_a_hinted_rule_can_be_added(ask):
    puzzle = formats.with_hints(sudoku(6, description="Anti-knight rules apply."))
    opened = ask("openPuzzle", puzzle=native.to_dict(puzzle))
    (hinted,) = opened["view"]["hinted_rules"]
    assert opened["view"]["warnings"] == [hinted["text"]]
    view = ask("addRule", puzzle=opened["puzzle"], rule=hinted["name"])["view"]
    assert (view["name"], view["warnings"], view["hinted_rules"]) == ("Anti-Knight Sudoku", [], [])
