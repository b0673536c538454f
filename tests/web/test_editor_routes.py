"""Drafts that are half made, and what finished ones are handed over as."""

from dataclasses import replace

import pytest

from gridwright import formats
from gridwright.formats import native
from gridwright.rules import all_rules
from gridwright.service.editor.draft import read_draft
from support.playing import KAKURO, KENKEN, LYNE, SUDOKU, SUDOKU_ANSWER, puzzle_of
from support.server import client

ANSWER = [list(map(int, row)) for row in SUDOKU_ANSWER]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with client(tmp_path_factory.mktemp("home")) as http:
        yield http


def draft_of(text, *rules, **more):
    draft = native.to_dict(puzzle_of(text))
    return {**draft, "rules": [*rules, *draft["rules"]], **more}


def ask(http, path, draft):
    return http.post(f"/api/editor/{path}", json={"draft": draft})


def test_every_rule_has_a_tool_and_draws_its_icon(http):
    kinds = ("sudoku", "kenken", "kakuro", "lyne")
    tools = [tool for kind in kinds for tool in http.get(f"/api/editor/tools?kind={kind}").json()]
    ours = {name for name, rule in all_rules().items() if rule.__module__.startswith("gridwright.")}
    assert ours - {tool["name"] for tool in tools} == {"path"}
    placed = [tool for tool in tools if tool["name"] in ours and tool["layout"] != "global"]
    assert [tool["name"] for tool in placed if not tool["icon"]] == []


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"name": "quadruple", "cells": [[0, 0], [0, 1]]}, "at r1c1 needs its digits"),
        ({"name": "clone", "cells": [[0, 0]]}, "needs its copy"),
        ({"name": "arrow", "cells": [[0, 0]], "shafts": []}, "has no shaft"),
        ({"name": "odd", "cell": [7, 7]}, "does not fit this board"),
        ({"name": "left-at-home"}, "GRIDWRIGHT_RULES"),
    ],
)
def test_a_half_made_rule_is_named_and_never_silently_dropped(http, rule, words):
    draft = draft_of(SUDOKU, rule)
    picture = ask(http, "picture", draft).json()
    (gap,) = picture["gaps"]
    assert words in gap["text"] and gap["rule"] == 0 and picture["svg"].startswith("<svg")
    assert ask(http, "findings/verdict", draft).json()["status"] == "unique"
    assert words in ask(http, "exports/json", draft).json()["error"]


def test_a_conflict_names_rules_by_their_place_in_the_draft(http):
    draft = draft_of(SUDOKU, {"name": "clone", "cells": [[0, 0]]}, {"name": "even", "cell": [0, 0]})
    clues = ask(http, "findings/conflict", draft).json()["clues"]
    assert {(clue["rule"], clue["given"]) for clue in clues} == {(1, False), (None, True)}


def test_digits_differ_in_a_run_that_has_no_total_yet(http):
    blank = http.get("/api/editor/blank?kind=kakuro&rows=2&columns=3").json()
    assert ask(http, "findings/verdict", blank).json()["count"] == 9 * 8


@pytest.mark.parametrize("kind", ["sudoku", "kenken", "kakuro", "lyne"])
def test_a_blank_draft_keeps_to_the_limits(http, kind):
    side = 201 if kind == "kakuro" else 41
    assert http.get(f"/api/editor/blank?kind={kind}&rows={side}&columns=9").status_code == 413


def test_a_stale_answer_is_dropped_unless_it_stands_for_a_rule(http):
    stale = draft_of(SUDOKU, answer=ANSWER[::-1])
    assert "answer" not in ask(http, "puzzle", stale).json()
    binding = {**stale, "warnings": ["This rule is not enforced: luck."]}
    assert "stored answer does not fit" in ask(http, "puzzle", binding).json()["error"]
    link = puzzle_of(ask(http, "exports/sudokupad", {**binding, "answer": ANSWER}).text)
    assert "luck" in link.unenforced[0].words and len(link.answer) == 16


@pytest.mark.parametrize("text", [SUDOKU, KENKEN, KAKURO, LYNE])
def test_each_format_on_offer_reads_back_as_the_puzzle(http, text):
    puzzle, draft = puzzle_of(text), draft_of(text)
    names = {offer["name"] for offer in ask(http, "exports", draft).json()} - {"lp", "mps"}
    assert names > {"json", "jsonl", "csv"}
    for name in names:
        (back,) = formats.read_text(ask(http, f"exports/{name}", draft).text, format=name)
        assert back.identity == puzzle.identity, name


@pytest.mark.parametrize(("format", "head"), [("svg", b"<svg"), ("png", b"PNG"), ("pdf", b"%PDF")])
def test_pictures(http, format, head):
    assert head in ask(http, f"exports/{format}", draft_of(KENKEN)).content[:8]


@pytest.mark.parametrize(
    "change", [{"rules": 3}, {"board": {}}, {"kind": "chess"}, {"givens": [[1]]}, {"version": 9}]
)
def test_what_is_no_draft_is_refused_in_words(http, change):
    refusal = ask(http, "picture", {**draft_of(SUDOKU), **change})
    assert refusal.status_code == 400 and refusal.json()["error"]


def test_setters_puzzles_pass_through_the_editor_unchanged(corpus):
    with (corpus / "variants" / "setters.jsonl").open("rb") as stream:
        puzzles = [replace(puzzle, answer=None) for puzzle in formats.read(stream)]
    assert puzzles
    for puzzle in puzzles:
        assert read_draft(native.to_dict(puzzle)).finished().identity == puzzle.identity
