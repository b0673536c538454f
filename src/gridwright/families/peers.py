"""Which cells must differ, read off the lowered model so that every rule gets it for free."""

from gridwright.core.board import Place
from gridwright.core.model import Model


def differing_groups(model: Model, origin: int | None = None) -> list[tuple[Place, ...]]:
    """Groups of places in which no value can stand twice, by all rules or that at `origin`."""
    groups = [
        distinct.variables for distinct in model.distincts if origin in (None, distinct.origin)
    ]
    groups += [
        (pair.a, pair.b)
        for pair in model.pairs
        if origin in (None, pair.origin)
        and not any(mask >> value & 1 for value, mask in enumerate(pair.allowed))
    ]
    count = len(model.places)
    without_helpers = (tuple(sorted(v for v in group if v < count)) for group in groups)
    return [
        tuple(model.places[variable] for variable in group)
        for group in dict.fromkeys(without_helpers)
        if len(group) > 1
    ]
