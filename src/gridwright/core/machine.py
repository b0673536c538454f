"""State machines over a sequence of values, and their unrolling into layers."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol, TypeVar

from gridwright.core import limits
from gridwright.core.masks import values_of
from gridwright.core.stop import Deadline

State = TypeVar("State", bound=Hashable)

Arc = tuple[int, int, int]
"""A state of one layer, a mask of values, and the state of the next layer that they lead to."""

Layers = tuple[tuple[Arc, ...], ...]
"""The arcs at each position. The first layer leaves state 0 and the last arrives at state 0.

Every arc lies on an accepted sequence, so a machine that accepts nothing has empty layers.
"""


class Machine(Protocol[State]):
    """Write one as a frozen dataclass: equal machines are unrolled only once."""

    @property
    def start(self) -> State: ...

    def step(self, state: State, value: int, position: int) -> State | None:
        """The state after `value`, or None if no sequence goes on this way."""

    def accepts(self, state: State) -> bool: ...

    def __hash__(self) -> int: ...


def unroll(
    machine: Machine[State], domains: tuple[int, ...], deadline: Deadline | None = None
) -> Layers:
    """The smallest layered graph that spells what the machine accepts within `domains`."""
    known = _cache_entry(machine, domains)
    if not known:
        known.append(_unrolled(machine, domains, deadline or Deadline()))
    return known[0]


@lru_cache(maxsize=8192)
def _cache_entry(machine: Hashable, domains: tuple[int, ...]) -> list[Layers]:
    """A list to fill, since caching `unroll` itself would make the deadline part of the key."""
    return []


def _unrolled(machine: Machine[State], domains: tuple[int, ...], deadline: Deadline) -> Layers:
    reached: dict[State, None] = {machine.start: None}
    steps: list[dict[State, list[tuple[int, State]]]] = []
    size = 0
    for position, domain in enumerate(domains):
        deadline.check()
        values = values_of(domain)
        size += len(reached) * len(values)
        limits.AUTOMATON_STEPS.enforce(size)
        layer = {
            state: [
                (value, target)
                for value in values
                if (target := machine.step(state, value, position)) is not None
            ]
            for state in reached
        }
        steps.append(layer)
        reached = {target: None for moves in layer.values() for _, target in moves}

    # Going backwards drops dead ends, and gives states with the same future one number.
    numbers = {state: 0 for state in reached if machine.accepts(state)}
    layers: list[tuple[Arc, ...]] = []
    for layer in reversed(steps):
        deadline.check()
        futures: dict[tuple[tuple[int, int], ...], int] = {}
        earlier: dict[State, int] = {}
        for state, moves in layer.items():
            masks: dict[int, int] = defaultdict(int)
            for value, target in moves:
                if target in numbers:
                    masks[numbers[target]] |= 1 << value
            if masks:
                earlier[state] = futures.setdefault(tuple(masks.items()), len(futures))
        layers.append(tuple((n, mask, to) for future, n in futures.items() for to, mask in future))
        numbers = earlier
    return tuple(reversed(layers))
