import random
from itertools import combinations

import pytest

from gridwright.core.model import Model
from gridwright.families import lower
from gridwright.families.judge import check
from gridwright.families.sudoku import sudoku
from gridwright.rules import Nabner, Renban
from gridwright.solver.kernel import Method, Search
from support.models import candidates_in, random_model, satisfies, solutions_of, tight_model
from support.random_puzzles import filled, random_kakuro, random_killer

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
        swept = search.run(EVERY, keep=EVERY, method=Method.LANES)
        assert sorted(map(tuple, swept.solutions)) == expected, seed
        true_candidates = candidates_in(expected, model)
        assert search.candidates() == (true_candidates, True), seed
        left = search.propagate() or [0] * len(model.domains)
        assert all(true & ~mask == 0 for true, mask in zip(true_candidates, left, strict=True))


def test_the_searches_agree_on_models_too_large_for_brute_force():
    """They share no propagator, so a wrong nogood or a wrong sweep shows as a difference."""
    searched = 0
    for seed in range(120):
        model = tight_model(seed)
        search = Search(model)
        learnt = search.run(60, keep=60, method=Method.LEARNING)
        swept = search.run(60, keep=60, method=Method.LANES)
        assert swept == search.run(60, keep=60, method=Method.PORTABLE_LANES), seed
        assert learnt.count == swept.count == search.run(60).count > 0, seed
        assert all(satisfies(model, outcome.solutions[-1]) for outcome in (learnt, swept)), seed
        if learnt.count < 60:
            searched += learnt.nodes > learnt.count + 20
            assert sorted(learnt.solutions) == sorted(swept.solutions), seed
            assert search.candidates().masks == candidates_in(swept.solutions, model), seed
    assert searched > 20


def test_innies_and_outies_lose_no_solution():
    for seed in range(40):
        outcome = Search(lower(random_killer(seed, 6, 5))).run(
            EVERY, keep=EVERY, method=Method.LANES
        )
        assert list(filled(sudoku(6), seed).values()) in outcome.solutions, seed


def test_sums_added_together_lose_no_solution():
    for seed in range(30):
        model, grid = lower(sudoku(4)), filled(sudoku(4), seed)
        cells = sorted(
            grid, key=lambda cell: grid[cell] + 3 * random.Random(f"{seed}{cell}").random()
        )
        for start in range(0, 16, 4):
            model.sum(cells[start : start + 4], sum(map(grid.get, cells[start : start + 4])))
        assert Search(model).run(EVERY, method=Method.LANES).count == len(solutions_of(model)), seed


@pytest.mark.parametrize("method", [Method.LEARNING, Method.LANES])
@pytest.mark.parametrize("line", [Renban, Nabner])
def test_lines_that_become_sets_of_digits_keep_their_count(line, method):
    for length in (3, 4):
        cells = tuple((0, column) for column in range(length))
        model, puzzle = Model(cells, range(1, 10)), sudoku(9)
        line(cells).lower(model, puzzle)
        assert Search(model).run(EVERY, method=method).count == len(solutions_of(model))


def test_a_long_search_forgets_nogoods_and_still_counts_right():
    """Eleven queens have 2,680 places, and take many times the conflicts that are remembered."""
    rows = [(row, 0) for row in range(11)]
    model = Model(rows, range(11))
    model.distinct(rows)
    for a, b in combinations(rows, 2):
        model.pair(a, b, lambda x, y, gap=b[0] - a[0]: abs(x - y) != gap)
    for method in Method:
        assert Search(model).run(EVERY, method=method).count == 2680


def test_the_largest_kakuro_is_solved():
    puzzle = random_kakuro(0, 200, 0.45)
    model = lower(puzzle)
    outcome = Search(model).run()
    assert outcome.count == 2
    assert check(puzzle, dict(zip(model.places, outcome.solutions[1], strict=True))).ok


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
    assert 400 < outcome.nodes <= 500
    assert not outcome.complete


def test_a_model_with_no_variables_has_one_solution():
    assert Search(Model([], [1])).run()[:3] == (1, [[]], True)


def test_a_domain_outside_the_alphabet_is_refused():
    with pytest.raises(ValueError, match="outside"):
        Search(lower(sudoku(4))).run(domains=[1 << 5] * 16)
