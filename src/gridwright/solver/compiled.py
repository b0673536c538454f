"""A Model in the kernel's own form, which search and the technique finders share."""

from collections.abc import Callable
from typing import TypeAlias

from gridwright._kernel.native import CompiledModel
from gridwright.core.grids import LatinGrid
from gridwright.core.model import Automaton, Connected, Distinct, Model, Pair, Restriction, Sum
from gridwright.core.stop import Deadline, Stop

Constraint: TypeAlias = Distinct | Restriction | Sum | Pair | Automaton | Connected | LatinGrid

KINDS: dict[type[Constraint], int] = {
    kind: number
    for number, kind in enumerate(
        (Distinct, Restriction, Sum, Pair, Automaton, Connected, LatinGrid)
    )
}
"""The number by which a compiled model's `add`, `replace` and `drop` know each kind."""


def compile_model(model: Model, deadline: Deadline | None = None) -> CompiledModel:
    """Later changes to `model` do not reach it. Raises StoppedError if the deadline passes."""
    places = len(model.places)
    constraints = (
        model.distincts,
        model.restrictions,
        model.sums,
        model.pairs,
        model.automata,
        model.connections,
        model.grids,
    )
    helpers = model.alphabets[places:]
    return CompiledModel(
        places, model.alphabet, model.has_paths, helpers, model.domains, constraints, deadline
    )


def stop_token(
    timeout: float | None, stop: Stop | None
) -> tuple[float | None, Callable[[], bool] | None]:
    """The last two arguments of a call to the kernel."""
    if stop is None:
        return timeout, None
    return 0 if stop.is_set() else timeout, stop.is_set
