"""What the editor's service says of a draft's values, its answer and its name."""

import pytest

from gridwright.families.sudoku import sudoku
from gridwright.formats import native
from gridwright.service.editor.draft import read_draft
from support.playing import SUDOKU, SUDOKU_ANSWER, puzzle_of
from support.server import client

SQUARE = [[0, 0], [0, 1], [1, 0], [1, 1]]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            {"name": "killer-cage", "total": 1.5},
            "killer cage at r1c1 needs a whole number as its total",
        ),
        ({"name": "killer-cage", "total": "ten"}, "needs a whole number as its total"),
        ({"name": "quadruple", "digits": [1.5]}, "needs whole numbers as its digits"),
    ],
)
def test_a_value_of_the_wrong_kind_is_named_in_a_setters_words(rule, words):
    draft = {**native.to_dict(sudoku(4)), "rules": [{**rule, "cells": SQUARE}]}
    (fault,) = read_draft(draft).faults
    assert words in fault.text


def test_an_answer_is_handed_over_only_while_it_is_the_one_solution_or_binds():
    answer = [list(map(int, row)) for row in SUDOKU_ANSWER]
    unique = {**native.to_dict(puzzle_of(SUDOKU)), "answer": answer}
    loose = {**native.to_dict(sudoku(4)), "answer": answer}
    assert read_draft(unique).finished().answer
    assert not read_draft(loose).finished().answer
    assert read_draft({**loose, "warnings": ["This rule is not enforced: luck."]}).finished().answer


@pytest.mark.parametrize(("title", "name"), [("June", "June"), ("", "Untitled KenKen")])
def test_each_copy_of_a_draft_keeps_a_name_of_its_own(home, title, name):
    with client(home) as http:

        def save(draft, content, revision=0):
            body = {"content": {"n": content}, "revision": revision, "title": title}
            return http.put(f"/api/drafts/{draft}", json={**body, "kind": "kenken"}).json()

        _, copy, _ = [save("d", content) for content in range(3)]
        save(copy["id"], 9, copy["revision"])
        listed = http.get("/api/drafts").json()
    assert sorted(draft["name"] for draft in listed) == [
        name,
        f"{name} (copy 1)",
        f"{name} (copy 2)",
    ]
    assert {draft["title"] for draft in listed} == {title}
