"""Sue de Coq, hidden rectangles, chains of several cells and nested trials."""

from dataclasses import replace
from random import Random

import pytest

from bench.soundness import steps_and_faults
from docs.techniques.examples import example_of
from gridwright.core.masks import values_of
from gridwright.explainer import attempt_line
from gridwright.explainer.engine import engine_for
from gridwright.explainer.explanation import replay, step_of
from gridwright.explainer.state import BoardState
from support.explaining import all_but_singles_and, classic, minimal_lines, variants_of

ADVANCED = (
    "hidden rectangle",
    "Sue de Coq",
    "grouped chain",
    "ALS-XY-wing",
    "ALS chain",
    "nested trial",
)


def hard_puzzles(count):
    lines = [line for line in minimal_lines(300) if not attempt_line(line, ceiling=4).solved]
    return [classic(line) for line in lines[:count]]


def run_with(puzzle, technique, pace):
    engine, domains = engine_for(puzzle)
    without = all_but_singles_and(technique)
    return engine, domains, engine.run(domains, pace, ceiling=10.4, without=without)


def steps_of(technique, count):
    for puzzle in hard_puzzles(count):
        engine, domains, run = run_with(puzzle, technique, "steps")
        for step in replay(BoardState(puzzle, engine, domains), run.steps):
            if step.deduction.technique == technique:
                yield step


@pytest.mark.kernel
@pytest.mark.parametrize("technique", ADVANCED)
def test_a_technique_is_sound_by_itself(technique):
    used = set()
    for puzzle in hard_puzzles(30):
        steps, faults = steps_and_faults(puzzle, all_but_singles_and(technique), ceiling=10.4)
        assert not faults
        used.update(step.technique for step in steps)
    assert technique in used


@pytest.mark.parametrize("technique", ADVANCED)
def test_a_technique_finds_the_same_in_any_order(technique):
    rng = Random(1)
    for puzzle in hard_puzzles(12):
        labels = rng.sample(range(1, 10), 9)
        givens = {(8 - c, r): labels[digit - 1] for (r, c), digit in puzzle.givens.items()}
        runs = [
            run_with(p, technique, "grade")[2] for p in (puzzle, replace(puzzle, givens=givens))
        ]
        first, second = ((run.rating, sorted(map(int.bit_count, run.domains))) for run in runs)
        assert first == second


@pytest.mark.parametrize("technique", ADVANCED)
def test_no_text_runs_past_80_words(technique):
    steps = [step_of(step) for step in steps_of(technique, 20)]
    texts = [part.text for step in steps for part in (step, *step.stages)]
    assert max(len(text.split()) for text in texts) <= 80


def follow(state, masks, trial, inner):
    """Checks a trial link by link, with nothing but the masks and the houses."""
    masks, houses = list(masks), [group.variables for group in state.model.distincts]
    for link in (trial.supposed, *trial.consequences):
        if link.why == "peer":
            assert masks[link.source] == link.values and link.cell in state.peers(link.source)
        elif link.why == "house":
            assert not any(masks[v] & link.values for v in houses[link.source] if v != link.cell)
        elif link.why == "trial":
            supposed = inner[link.source].supposed
            assert (supposed.cell, supposed.values) == (link.cell, link.values)
            follow(state, masks, inner[link.source], ())
        masks[link.cell] &= link.values if link.holds else ~link.values
    end = trial.contradiction
    if end.why == "cell":
        assert not masks[end.source]
    else:
        assert not any(masks[v] & end.values for v in houses[end.source])


def test_a_nested_trial_follows_link_by_link_from_its_premises():
    step = example_of("nested trial")
    state = step.state
    masks = [
        state.masks[v] if v in state.placed else state.model.alphabet for v in range(len(state))
    ]
    for variable, digit in state.placed.items():
        for peer in state.peers(variable):
            masks[peer] &= ~(1 << digit)
    for variable, gone in step.deduction.premises:
        masks[variable] &= ~gone
    assert step.proof.inner
    follow(state, masks, step.proof.outer, step.proof.inner)


@pytest.mark.parametrize("technique", ["grouped chain", "ALS-XY-wing", "ALS chain"])
def test_each_link_of_a_chain_is_an_either_or(technique):
    checked = 0
    for step in steps_of(technique, 10):
        state = step.state
        for link in step.proof.links:
            cells = link.cells or state.model.distincts[link.house].variables
            places = {(v, d) for v in cells for d in values_of(state.masks[v])}
            claimed = {(v, claim.digit) for claim in (link.near, link.far) for v in claim.cells}
            assert claimed == {(v, d) for v, d in places if d in (link.near.digit, link.far.digit)}
            if link.cells:
                assert len({d for _, d in places}) == len(cells) + 1
            checked += 1
    assert checked


def test_a_nested_trial_follows_clues():
    reasons = set()
    for puzzle in variants_of("arrow", 9, 3):
        without = all_but_singles_and("nested trial", "given by a rule", "last cell")
        steps, faults = steps_and_faults(puzzle, without, ceiling=10.4)
        assert not faults
        trials = [t for step in steps if step.technique == "nested trial" for t in step.proof.inner]
        reasons.update(link.why for trial in trials for link in trial.consequences)
    assert "clue" in reasons
