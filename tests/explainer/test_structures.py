"""Finders ask for structure, so overlapping grids and a plug-in's regions get their techniques."""

import json
import os
import re
from pathlib import Path
from random import Random

import pytest

from bench.soundness import steps_and_faults
from docs.techniques.examples import example_of
from gridwright.explainer import TECHNIQUES, explain
from gridwright.explainer.engine import NEED_UNIQUENESS, engine_for
from gridwright.families.overlapping import LAYOUTS, overlapping
from gridwright.formats import native
from support.explaining import all_but_singles_and, with_one_solution

CLASSIC = [name for name, known in TECHNIQUES.items() if not known.needs_clues]
SUGURU = Path(__file__).parents[2] / "examples" / "suguru" / "suguru.py"


def is_found_beside(step, corner):
    """Whether a classic example still works in a grid at r10c10, with an empty one at `corner`."""
    engine, domains = engine_for(overlapping([(9, 9), corner]))
    own = [engine.model.variable_of[r + 9, c + 9] for r, c in step.state.model.places]
    start = list(domains)
    for variable, mask in zip(own, step.state.masks, strict=True):
        start[variable] = mask
    left = engine.run(
        start,
        "grade",
        ceiling=step.deduction.tenths / 10,
        without=[name for name in TECHNIQUES if name != step.deduction.technique],
        pencilled=[own[v] for v in step.state.unplaced(range(81))],
    ).domains
    return all(left[own[v]] == 1 << digit for v, digit in step.change.placed.items()) and not any(
        left[own[v]] & mask for v, mask in step.change.removed.items()
    )


@pytest.mark.parametrize(
    "technique", sorted(set(CLASSIC) - {*NEED_UNIQUENESS, "naked single", "exhaustive trial"})
)
def test_a_classic_step_is_found_in_a_grid_that_overlaps_another(technique):
    assert is_found_beside(example_of(technique), (3, 3))


@pytest.mark.parametrize("technique", NEED_UNIQUENESS)
def test_a_pattern_is_not_deadly_where_another_grid_could_tell_the_swap(technique):
    step = example_of(technique)
    assert is_found_beside(step, (0, 0))
    overlaps = [(top, left) for top in (3, 6, 12, 15) for left in (3, 6, 12, 15)]
    assert not all(is_found_beside(step, corner) for corner in overlaps)


UP_TO_WINGS = ("pointing", "claiming", "naked pair", "hidden pair", "naked triple", "XY-wing")


@pytest.mark.kernel
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_step_is_sound_where_grids_overlap(layout):
    rng, used = Random(1), set()
    for puzzle in (with_one_solution(overlapping(LAYOUTS[layout]), seed) for seed in range(5)):
        samples = [rng.sample(CLASSIC, 10) for _ in range(6)]
        for chosen in (NEED_UNIQUENESS, CLASSIC, ("X-wing", "XY-wing"), UP_TO_WINGS, *samples):
            steps, faults = steps_and_faults(puzzle, all_but_singles_and(*chosen), ceiling=7.4)
            assert not faults
            used.update(step.technique for step in steps)
    assert {"X-wing", "skyscraper", "XY-wing", "ALS-XZ", "alternating inference chain"} <= used


def test_a_line_of_overlapping_grids_is_named_with_where_it_runs():
    text = str(explain(with_one_solution(overlapping(LAYOUTS["Samurai"]), 1)))
    assert re.search(r"row \d+ \(c7–c15\)", text) and re.search(r"column \d+ \(r13–r21\)", text)
    assert not re.search(r"(row|column) \d+\b(?! \()", text)


def test_published_overlapping_puzzles_are_explained_soundly_to_the_end(corpus):
    for line in (corpus / "variants/overlapping.jsonl").read_text().splitlines()[::5]:
        puzzle = native.from_dict(json.loads(line)["source"])
        assert not steps_and_faults(puzzle)[1]
        placed = sum(len(step.placements) for step in explain(puzzle).steps)
        assert placed + len(puzzle.givens) == len(puzzle.board.cells)


def test_a_suguru_is_explained_by_its_regions(cli):
    env = {**os.environ, "GRIDWRIGHT_RULES": str(SUGURU)}
    puzzles = cli("generate", "suguru", "--grade", "medium", "--seed", 1, env=env).stdout
    steps = json.loads(cli("explain", "-", "--json", stdin=puzzles, env=env).stdout)["steps"]
    assert {"hidden single", "full house", "common peer"} <= {step["technique"] for step in steps}
    assert "“No digit is higher than the number of cells in its region”" in steps[0]["text"]
    assert not any(re.search(r"\b(run|row|column|clue|anti-king)\b", s["text"]) for s in steps)
