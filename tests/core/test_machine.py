from dataclasses import dataclass
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwright.core.errors import LimitError
from gridwright.core.machine import unroll
from gridwright.core.masks import mask_of, values_of


@dataclass(frozen=True)
class Remainder:
    modulus: int
    start = 0

    def step(self, state, value, position):
        return (state * 2 + value) % self.modulus

    def accepts(self, state):
        return state == 1


class Remembers:
    start = ()

    def step(self, state, value, position):
        return (*state, value)

    def accepts(self, state):
        return True


def spelt_by(layers):
    paths = [((), 0)]
    for layer in layers:
        paths = [
            ((*word, value), target)
            for word, state in paths
            for source, mask, target in layer
            if source == state
            for value in values_of(mask)
        ]
    return sorted(word for word, _ in paths)


@given(st.integers(1, 7), st.lists(st.sets(st.integers(0, 5)), min_size=1, max_size=4))
def test_layers_spell_each_accepted_sequence_once(modulus, domains):
    accepted = [
        word
        for word in product(*map(sorted, domains))
        if sum(value << shift for shift, value in enumerate(reversed(word))) % modulus == 1
    ]
    assert spelt_by(unroll(Remainder(modulus), tuple(map(mask_of, domains)))) == accepted


def test_states_with_the_same_future_are_merged():
    assert unroll(Remembers(), (0b110, 0b110)) == (((0, 0b110, 0),), ((0, 0b110, 0),))


def test_a_machine_with_too_many_states_is_refused():
    with pytest.raises(LimitError, match="state machine"):
        unroll(Remembers(), (mask_of(range(1, 26)),) * 12)
