"""The kernel refuses what is malformed, and is sound on any model that it accepts."""

from random import Random

import pytest

from gridwright._kernel.logic import RATINGS, Logic
from gridwright.explainer.engine import NEED_UNIQUENESS, classic_engine
from support.models import random_model, solutions_of

pytestmark = pytest.mark.kernel


def compiled(model):
    return Logic(
        len(model.places),
        model.alphabet,
        model.alphabets[len(model.places) :],
        [(group.variables, 0) for group in model.distincts],
        [],
        [pair[:3] for pair in model.pairs],
        [(*equation[:2], min(equation.total, 10**6)) for equation in model.sums],
        [(*machine[:2], "combinations") for machine in model.automata],
        [(*piece[:3], []) for piece in model.connections],
    )


def test_no_solution_of_a_random_model_is_lost():
    checked = 0
    for seed in range(400):
        model = random_model(seed, 5, 4, 4, planted=seed % 2 == 0)
        try:
            logic = compiled(model)
        except ValueError:
            continue
        status, _, _, left, _ = logic.run(model.domains, 99, "steps", NEED_UNIQUENESS, [], [], None)
        solutions = solutions_of(model)
        assert all(
            mask >> value & 1 for s in solutions for mask, value in zip(left, s, strict=True)
        )
        assert status != "solved" or len(solutions) == 1
        assert status != "broken" or not solutions
        checked += 1
    assert checked > 150


def garbage(rng):
    size = rng.choice([0, 1, 4, 4, 9, 16])
    side = int(size**0.5)
    wild = rng.choice([0, 0, 0.03])

    def number(bound):
        if rng.random() < wild:
            return rng.choice([-1, 32, 33, 1000, 2**31 - 1, -(2**31), 2**40])
        return rng.randrange(max(bound, 1))

    def cells(least=0):
        return [
            cell + (rng.random() < wild) * 99
            for cell in rng.sample(range(size), min(size, rng.randint(least, 4)))
        ]

    def some(make):
        return [make() for _ in range(rng.choice([0, 0, 1, 3]) if size > 1 else 0)]

    def layers(variables):
        return (
            variables,
            [[(s, 1 << v, number(2)) for s in (0, 1) for v in range(5)] for _ in variables],
            "capacity",
        )

    alphabet = rng.choice([(2 << side) - 2, (1 << side) - 1, 1 << 31 | 6, number(64)])
    lines = [(list(range(n * side, n * side + side)), 1) for n in range(side)]
    lines += [(list(range(n, size, side)), 2) for n in range(side)]
    arguments = (
        size,
        alphabet,
        [],
        lines * rng.randint(0, 1) + some(lambda: (cells(), number(4))),
        some(lambda: (number(size), number(64))),
        some(lambda: (number(size), number(size), [number(64) for _ in range(number(8) % 40)])),
        some(lambda: (v := cells(), [number(5) - 1 for _ in v], number(12))),
        some(lambda: layers(cells(1))),
        some(lambda: (v := cells(), [(number(2), number(2)) for _ in v], number(3), []))[:1],
    )
    domains = [alphabet & rng.choice([-1, -1, -1, rng.getrandbits(32)]) for _ in range(size)]
    pace = rng.choice(["grade", "rounds", "steps", "hint"])
    solution = [number(4) for _ in range(size * rng.randint(0, 1))]
    return arguments, (domains, 110, pace, rng.sample(list(RATINGS), 20), cells(), solution, None)


def test_garbage_is_refused_or_survived(fuzz_seed):
    rng, ran, refused = Random(fuzz_seed), 0, 0
    for _ in range(4000):
        arguments, request = garbage(rng)
        try:
            Logic(*arguments).run(*request)
            ran += 1
        except (ValueError, TypeError):
            refused += 1
    assert ran > 1000 and refused > 300


def test_a_time_out_stops_the_finders():
    assert classic_engine().run([0b1111111110] * 81, "grade", timeout=0).status == "timeout"
