"""The kernel's one model refuses what is malformed, and an edit equals a fresh compile."""

from copy import copy
from random import Random

import pytest

from gridwright._kernel.native import RATINGS
from gridwright.core.grids import LatinGrid
from gridwright.core.masks import values_of
from gridwright.core.model import Automaton, Connected, Distinct, Model, Pair, Restriction, Sum
from gridwright.core.normal import normalised
from gridwright.explainer.engine import NEED_UNIQUENESS, Engine
from gridwright.families import lower
from gridwright.families.sudoku import sudoku
from gridwright.solver.compiled import KINDS, compile_model
from gridwright.solver.kernel import Method
from support.models import random_model, solutions_of

pytestmark = pytest.mark.kernel

LISTS = {
    Distinct: "distincts",
    Restriction: "restrictions",
    Sum: "sums",
    Pair: "pairs",
    Automaton: "automata",
    Connected: "connections",
}
EVERY = 10**9
STEPS = 2


def solutions_in(compiled):
    return sorted(map(tuple, compiled.count(None, EVERY, EVERY, None, EVERY, 0, None, None)[1]))


def explained(compiled):
    return compiled.explain(None, 99, STEPS, [], [], None, None, None)


def test_the_finders_lose_no_solution_of_a_random_model():
    for seed in range(400):
        model = random_model(seed, 5, 4, 4, planted=seed % 2 == 0)
        run = Engine(model).run(model.domains, "steps", ceiling=9.9, without=NEED_UNIQUENESS)
        solutions = solutions_of(model)
        for solution in solutions:
            assert all(mask >> v & 1 for mask, v in zip(run.domains, solution, strict=True)), seed
        assert run.status != "solved" or len(solutions) == 1, seed
        assert run.status != "broken" or not solutions, seed


def edit_both(model, compiled, spare, rng):
    """Makes one random edit to the model and to its compiled form, and names it."""
    kind = rng.choice(list(LISTS))
    own, others = getattr(model, LISTS[kind]), getattr(spare, LISTS[kind])
    edit = rng.choice(["given"] + ["add"] * bool(others) + ["drop"] * bool(own))
    if edit == "given":
        variable = rng.randrange(len(model.domains))
        domain = rng.choice([model.alphabet, 1 << rng.choice(values_of(model.alphabet))])
        model.domains[variable] = domain
        compiled.set_domain(variable, domain)
    elif edit == "drop":
        del own[index := rng.randrange(len(own))]
        compiled.drop(KINDS[kind], index)
    elif own and rng.random() < 0.5:
        edit, index = "change", rng.randrange(len(own))
        own[index] = rng.choice(others)
        compiled.replace(KINDS[kind], index, own[index])
    else:
        own.append(rng.choice(others))
        compiled.add(KINDS[kind], own[-1])
    return edit, kind


def test_an_edited_model_answers_as_a_fresh_one_does():
    telling = set()
    for seed in range(60):
        rng, spare = Random(seed), random_model(seed, 5, 3, 30, planted=True)
        model = Model(spare.places, values_of(spare.alphabet))
        compiled, before = compile_model(model), None
        for _ in range(25):
            edit = edit_both(model, compiled, spare, rng)
            answers = solutions_in(compiled), explained(compiled)
            assert answers == (solutions_of(model), explained(compile_model(model))), seed
            if before and answers != before:
                telling.add(edit)
            before = answers
    assert telling >= {(edit, kind) for edit in ("add", "drop", "change") for kind in LISTS}


def test_a_grid_follows_its_lines_and_goes_with_them():
    model = normalised(lower(sudoku(4, {(0, 0): 1, (1, 2): 1, (2, 1): 2, (3, 3): 3})))
    compiled = compile_model(model)
    shifted = copy(model)
    shifted.distincts = [Distinct((0, 15), 0, ""), *model.distincts]
    shifted.grids = [LatinGrid(*(tuple(n + 1 for n in part) for part in model.grids[0]))]
    edited = compile_model(shifted)
    edited.drop(KINDS[Distinct], 0)
    assert explained(edited) == explained(compiled)
    edited.drop(KINDS[Distinct], 0)
    with pytest.raises(ValueError, match="no constraint"):
        edited.drop(KINDS[LatinGrid], 0)


def test_a_refused_edit_changes_nothing():
    compiled = compile_model(lower(sudoku(4)))
    with pytest.raises(ValueError, match="does not exist"):
        compiled.replace(KINDS[Distinct], 0, Distinct((0, 16), 0, ""))
    with pytest.raises(ValueError, match="outside"):
        compiled.set_domain(0, 1 << 5)
    assert len(solutions_in(compiled)) == 288


def test_a_model_cannot_be_edited_while_it_is_searched():
    compiled = compile_model(lower(sudoku(9)))
    with pytest.raises(RuntimeError, match="while it is searched"):
        compiled.count(None, 2**63, 0, None, 2**63, 0, None, lambda: compiled.drop(0, 0))
    compiled.drop(0, 0)


def test_garbage_in_a_model_is_refused_or_answered_but_never_crashes(fuzz_seed):
    rng = Random(fuzz_seed)
    junk = [-1, 0, 1, 2, 3, 31, 32, 2**31 - 1, 2**32 - 1, 2**51, 2**63, -(2**70), None, "", (), 0.5]
    latin = normalised(lower(sudoku(4)))

    def damaged(value):
        if rng.random() < 0.003:
            return rng.choice(junk)
        if isinstance(value, tuple | list):
            return [damaged(item) for item in value if rng.random() > 0.0015]
        return value

    refused = 0
    for seed in range(1500 * fuzz_seed, 1500 * (fuzz_seed + 1)):
        model = random_model(seed, 16 if seed % 2 else 6, 4, 6, planted=True)
        if seed % 2:
            model.distincts, model.grids = latin.distincts + model.distincts, latin.grids
        size, banned = len(model.domains), rng.sample(range(len(RATINGS)), 20)
        solution = rng.choice([None, rng.choices(values_of(model.alphabet), k=size)])
        request = (110, rng.randrange(4), banned, rng.sample(range(size), 3), solution)
        try:
            for part in (*LISTS.values(), "grids", "alphabet", "domains"):
                setattr(model, part, damaged(getattr(model, part)))
            compiled = compile_model(model)
            compiled.explain(None, *damaged(request), None, None)
        except (TypeError, ValueError):
            refused += 1
            continue
        for values in compiled.count(None, 20, 20, None, 999, rng.choice(list(Method)), None, None)[
            1
        ]:
            assert all(mask >> v & 1 for v, mask in zip(values, model.domains, strict=True))
    assert 200 < refused < 1300
