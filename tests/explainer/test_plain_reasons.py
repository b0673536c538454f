"""A newcomer can follow a step: nothing is hidden, skipped or said twice."""

import re
from dataclasses import replace

import pytest

import gridwright
from gridwright.core.scene import Text
from gridwright.core.stop import Deadline
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.engine import engine_for
from gridwright.explainer.explanation import replay, step_of
from gridwright.explainer.state import BoardState
from gridwright.explainer.teaching.positions import shipped
from gridwright.explainer.teaching.review import Wait, scene_of_wait
from gridwright.explainer.teaching.tries import Try, judge
from gridwright.families.sudoku import sudoku
from gridwright.rules import GermanWhisper, WhiteDot
from gridwright.rules.measures import ForbiddenPairs


def said(*rules, ceiling, givens=(), without=()):
    puzzle = replace(sudoku(9, rules=rules), givens=dict(givens))
    engine, domains = engine_for(puzzle)
    start = engine.start(domains)
    run = engine.run(start, "steps", ceiling=ceiling, without=without)
    steps = map(step_of, replay(BoardState(puzzle, engine, start), run.steps))
    return "\n".join(part.text for step in steps for part in (step, *step.stages))


@pytest.fixture(scope="module")
def wrong_tries():
    exercise = shipped()["X-wing"].practice[0]
    position = exercise.position(Deadline())
    answers = exercise.answers(position)
    tries = [Try((0, 0), 3, True), Try((8, 2), 6, False)]
    return [judge(position, answers, tried).text for tried in tries]


def test_a_wrong_try_is_told_that_it_is_not_the_technique(wrong_tries):
    assert all(text.startswith("No X-wing step does that.") for text in wrong_tries)


def test_a_chain_that_ends_where_it_starts_is_no_either_or(wrong_tries):
    assert "That contradicts the start, so r1c1 is 9" in wrong_tries[0]
    assert "either" not in wrong_tries[0]


def test_an_argument_against_one_digit_ends_with_the_digit_that_is_left(wrong_tries):
    assert wrong_tries[1].endswith("Nothing else is left, so r9c3 is 6.")


def test_a_review_draws_line_numbers_and_the_wrong_entry():
    scene = scene_of_wait(gridwright.load("1.34.4.22.4..3.1"), Wait(0, 20, {}, {(0, 1): 4}), None)
    texts = [shape for shape in scene.shapes if isinstance(shape, Text)]
    assert [(t.at, t.text) for t in texts if t.style == "removed"] == [((1.5, 0.5), "4")]
    assert sorted(t.text for t in texts if min(t.at) < 0) == list("11223344")


def test_a_held_digit_says_why_a_candidate_is_in_no_set():
    ring = ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0))
    others = [name for name, t in TECHNIQUES.items() if t.rating > 2.3 and name != "held digit"]
    text = said(GermanWhisper(ring), ceiling=5.0, givens={(0, 8): 6, (1, 5): 6}, without=others)
    assert "4 in r1c1 forces 9 in both r1c2 and r2c1, which see each other." in text


def test_a_house_is_shared_out_without_a_list_of_large_sets():
    dots = [WhiteDot(((0, column), (0, column + 1))) for column in (0, 2, 5, 7)]
    text = said(*dots, ceiling=5.9, givens={(3, 0): 9, (6, 1): 9, (4, 4): 9})
    assert "those seven cells use only 1 to 6, which is too few digits" in text
    assert not re.search(r"(\{(\d,){5,}\d\}.*){7}", text)


def test_forbidden_pairs_are_named_by_what_they_forbid():
    rule = ForbiddenPairs("sum", (5, 15), "knight")
    assert rule.label == "the knight's-move ban on a sum of 5 or 15"
