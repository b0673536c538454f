import random

import pytest

from gridwright._kernel.search import Network
from gridwright.core.masks import values_of
from gridwright.core.model import Model
from gridwright.families import lower
from gridwright.families.sudoku import sudoku
from gridwright.solver.kernel import Search
from support.models import candidates_in, random_model, satisfies, solutions_of

pytestmark = pytest.mark.kernel

EVERY = 10**9


@pytest.mark.parametrize("planted", [False, True])
def test_small_models_have_the_solutions_that_brute_force_finds(planted):
    for seed in range(600):
        model = random_model(seed, 1 + seed % 6, 2 + seed % 4, seed % 11, planted)
        expected = solutions_of(model)
        search = Search(model)
        outcome = search.run(EVERY, keep=EVERY, seed=seed if seed % 3 else None)
        assert outcome.complete, seed
        assert sorted(map(tuple, outcome.solutions)) == expected, seed
        true_candidates = candidates_in(expected, model)
        assert search.candidates() == (true_candidates, True), seed
        left = search.propagate() or [0] * len(model.domains)
        assert all(true & ~mask == 0 for true, mask in zip(true_candidates, left, strict=True))


def test_nogoods_lose_no_solution_of_models_too_large_for_brute_force():
    """Different orders of search learn different nogoods, so a wrong one shows as a difference."""
    searched = 0
    for seed in range(250):
        model = random_model(seed, 16 + seed % 15, 3 + seed % 7, 28 + seed % 30, planted=True)
        search = Search(model)
        first = search.run(300, keep=300)
        assert first.count, seed
        assert len(set(map(tuple, first.solutions))) == first.count, seed
        assert all(satisfies(model, values) for values in first.solutions[:3]), seed
        if first.complete:
            searched += first.nodes > 2 * first.count
            again = search.run(300, keep=300, seed=seed)
            assert sorted(again.solutions) == sorted(first.solutions), seed
            assert search.candidates().masks == candidates_in(first.solutions, model), seed
    assert searched > 5


@pytest.mark.parametrize(("size", "boxes", "grids"), [(4, True, 288), (5, False, 161_280)])
def test_empty_boards_have_the_known_number_of_grids(size, boxes, grids):
    assert Search(lower(sudoku(size, boxes=boxes))).run(EVERY, keep=0).count == grids


def test_one_compiled_model_serves_when_givens_are_taken_away():
    model = lower(sudoku(4, {(0, 0): 1, (0, 1): 2}))
    search = Search(model)
    assert search.run(EVERY).count == 24
    assert search.run(EVERY, domains=model.alphabets).count == 288
    assert search.run(EVERY).count == 24


def test_a_seed_picks_a_grid():
    search = Search(lower(sudoku(9)))
    grids = [tuple(search.run(1, seed=seed).solutions[0]) for seed in [1, 2, 3, -1, 2**70, 1]]
    assert len(set(grids)) == 5
    assert grids[0] == grids[-1]


def test_a_budget_bounds_the_decisions():
    outcome = Search(lower(sudoku(9))).run(EVERY, budget=500)
    assert (outcome.nodes, outcome.complete) == (500, False)


def test_a_model_with_no_variables_has_one_solution():
    assert Search(Model([], [1])).run()[:3] == (1, [[]], True)


def test_a_domain_outside_the_alphabet_is_refused():
    with pytest.raises(ValueError, match="outside"):
        Search(lower(sudoku(4))).run(domains=[1 << 5] * 16)


def test_damaged_models_are_refused_or_solved_but_never_crash():
    chance = random.Random(1)
    junk = [-1, 0, 1, 2, 3, 31, 32, 2**31 - 1, 2**32 - 1, 2**51, 2**63, -(2**70), None, "", (), 0.5]

    def damaged(value):
        if chance.random() < 0.006:
            return chance.choice(junk)
        if isinstance(value, tuple | list):
            return [damaged(item) for item in value if chance.random() > 0.003]
        return value

    refused = 0
    for seed in range(1500):
        model = random_model(seed, 6, 4, 6, planted=True)
        parts = (model.distincts, model.sums, model.pairs, model.automata, model.connections)
        alphabets = damaged(model.alphabets)
        try:
            network = Network(alphabets, *map(damaged, parts))
        except (TypeError, ValueError):
            refused += 1
            continue
        for values in network.count(alphabets, 20, 20, seed, None, None, None, None)[1]:
            assert all(v in values_of(mask) for v, mask in zip(values, alphabets, strict=True))
    assert 200 < refused < 1300
