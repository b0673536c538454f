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
"""The number by which a compiled model's `extend`, `replace` and `drop` know each kind."""

# A large automaton takes milliseconds to compile, and most take less than a look at the clock.
_AUTOMATA_BETWEEN_CHECKS = 8


def compile_model(model: Model, deadline: Deadline | None = None) -> CompiledModel:
    """Later changes to `model` do not reach it. Raises StoppedError if the deadline passes."""
    places = len(model.places)
    compiled = CompiledModel(
        places, model.alphabet, model.has_paths, model.alphabets[places:], model.domains
    )
    for kind, constraints in (
        (Distinct, model.distincts),
        (Restriction, model.restrictions),
        (Sum, model.sums),
        (Pair, model.pairs),
        (Connected, model.connections),
        (LatinGrid, model.grids),
    ):
        if constraints:
            compiled.extend(KINDS[kind], constraints)
    for start in range(0, len(model.automata), _AUTOMATA_BETWEEN_CHECKS):
        if deadline:
            deadline.check()
        compiled.extend(KINDS[Automaton], model.automata[start : start + _AUTOMATA_BETWEEN_CHECKS])
    return compiled


def stop_token(
    timeout: float | None, stop: Stop | None
) -> tuple[float | None, Callable[[], bool] | None]:
    """The last two arguments of a call to the kernel."""
    if stop is None:
        return timeout, None
    return 0 if stop.is_set() else timeout, stop.is_set
