"""The lessons' positions, and what a learner is told about a try."""

import pytest

import gridwright
from gridwright.core.board import name_of
from gridwright.core.masks import values_of
from gridwright.core.stop import Deadline
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.hints import position_of
from gridwright.explainer.teaching.available import SEARCH, available
from gridwright.explainer.teaching.lessons import lessons
from gridwright.explainer.teaching.positions import shipped
from gridwright.explainer.teaching.review import Wait, key_step, timeline
from gridwright.explainer.teaching.tries import Try, judge
from gridwright.explainer.wording import words_for

REMAKE = "run: python -m tools.make_lessons"


def is_sound(step, solution):
    placed, removed = step.change.placed, step.change.removed
    return all(solution[v] == value for v, value in placed.items()) and not any(
        mask >> solution[v] & 1 for v, mask in removed.items()
    )


@pytest.mark.parametrize("technique", shipped())
def test_in_each_practice_position_the_technique_is_the_next_step(technique):
    exercises = shipped()[technique]
    assert exercises.worked.answers(exercises.worked.position(Deadline())), REMAKE
    assert exercises.practice or technique == SEARCH
    for exercise in exercises.practice:
        position = exercise.position(Deadline())
        # The solver's own first step is the measure, and not the listing that chose the position.
        run = position.state.engine.run(
            position.start, "hint", ceiling=exercise.rating, pencilled=position.pencilled
        )
        answers = exercise.answers(position)
        assert answers[0].deduction.technique == technique, REMAKE
        is_next = answers[0].deduction.tenths == run.steps[0].tenths
        assert is_next != exercise.has_easier, REMAKE
        assert all(is_sound(step, position.solution) for step in answers)


@pytest.mark.parametrize("technique", shipped())
def test_every_listed_step_is_sound_and_worded_while_easier_ones_wait(technique):
    position = shipped()[technique].worked.position(Deadline())
    steps = available(position)
    assert steps
    for step in steps:
        assert is_sound(step, position.solution), step.deduction
    for step in {step.deduction.technique: step for step in steps}.values():
        assert words_for(step)


def test_every_technique_of_the_catalogue_has_a_lesson():
    assert lessons().keys() == TECHNIQUES.keys()


@pytest.mark.parametrize("technique", ["X-wing", "innies and outies", "bottleneck"])
def test_a_try_is_called_wrong_just_when_it_goes_against_the_solution(technique):
    exercise = shipped()[technique].practice[0]
    position = exercise.position(Deadline())
    state, answers = position.state, exercise.answers(position)
    changed = [*answers[0].change.placed, *answers[0].change.removed]
    kinds = set()
    for variable in [changed[0], *state.unplaced(range(len(state)))[:3]]:
        place = state.model.places[variable]
        for value in values_of(state.masks[variable]):
            for places in (True, False):
                verdict = judge(position, answers, Try(place, value, places))
                is_true = (position.solution[variable] == value) == places
                assert (verdict.kind != "wrong") == is_true
                assert verdict.kind == "right" or name_of(place) in verdict.text
                if verdict.step:
                    assert (verdict.step.deduction.technique == technique) == (
                        verdict.kind == "right"
                    )
                kinds.add(verdict.kind)
    assert kinds == {"right", "wrong", "other"}


@pytest.mark.parametrize(
    ("tried", "kind", "text"),
    [
        (Try((0, 1), 2, True), "right", "r1c2 is the last empty cell"),
        (Try((0, 1), 1, True), "wrong", "already has its 1 in r1c1"),
        (Try((0, 1), 2, False), "wrong", "r1c2 is 2"),
        (Try((1, 0), 3, True), "other", "r2c1 is 3, but by another technique"),
        (Try((0, 0), 2, True), "known", "r1c1 is 1 already"),
    ],
)
def test_a_verdict_gives_its_reason(tried, kind, text):
    position = position_of(gridwright.load("1.34.4.22.4..3.1"), {}, {}, Deadline())
    answers = [step for step in available(position) if step.deduction.technique == "full house"]
    verdict = judge(position, answers, tried)
    assert verdict.kind == kind
    assert text in verdict.text


def test_a_wait_ends_only_with_a_right_entry_that_is_new():
    a, b, c = (0, 0), (0, 1), (0, 2)
    played = timeline(
        [(2, {a: 1}), (20, {b: 9}), (30, {a: None}), (31, {a: 1}), (62, {b: 2}), (63, {c: 3})]
    )
    assert played.waits == [Wait(2, 62, {a: 1}, {b: 9})]
    assert played.mistakes == 1
    assert played.progress == [(0, 0), (2, 1), (30, 0), (31, 1), (62, 2), (63, 3)]


def test_a_review_names_the_hardest_step_before_the_next_digit():
    exercise = shipped()["X-wing"].practice[0]
    state = exercise.position(Deadline()).state
    step = key_step(state.puzzle, state.grid, Deadline())
    assert TECHNIQUES[step.technique].rating >= TECHNIQUES["X-wing"].rating
