"""Lines and clues read with what is around them stay sound, and short enough to be no trial."""

import pytest

from bench.soundness import steps_and_faults
from gridwright.explainer import proofs
from support.explaining import with_one_solution
from support.spellings import planted

MIXES = [["german-whisper"], ["renban", "arrow"], ["german-whisper", "white-dot"]]


@pytest.fixture(scope="module")
def steps():
    found = []
    for seed in range(9):
        puzzle = with_one_solution(planted(MIXES[seed % 3] * 2, 9, seed), seed)
        taken, faults = steps_and_faults(puzzle, ceiling=8.4)
        assert not faults
        found += taken
    return found


def test_a_supposition_that_is_no_trial_has_few_cases_and_few_moves(steps):
    splits = [step.proof for step in steps if isinstance(step.proof, proofs.Split)]
    assert splits
    for split in splits:
        assert len(split.branches) <= 3
        assert sum(len(branch.consequences) for branch in split.branches) <= 4
        assert len(split.branches) > 1 or split.branches[0].failure


def test_a_neighbouring_clue_lists_every_set_that_fails(steps):
    crowdings = [step.proof for step in steps if isinstance(step.proof, proofs.Crowding)]
    assert crowdings
    for proof in crowdings:
        assert 1 <= len(proof.crowded) <= 3
        assert 1 <= len({tuple(own) for part in proof.crowded for own in part.sets}) <= 8


def test_a_count_that_empties_other_cells_adds_up_to_the_supply(steps):
    counts = [step.proof for step in steps if isinstance(step.proof, proofs.DigitCount)]
    whole = [proof for proof in counts if not proof.narrowed]
    assert whole
    for proof in whole:
        assert len(proof.cells) + sum(need.fewest for need in proof.needs) == proof.supply
