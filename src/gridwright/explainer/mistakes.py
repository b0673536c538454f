"""Which of a player's entries stand between them and a solution."""

from collections.abc import Mapping, Sequence

from gridwright.core.stop import Deadline
from gridwright.explainer.engine import Engine


def narrowed(domains: Sequence[int], claims: Mapping[int, int]) -> list[int]:
    return [domain & claims.get(variable, domain) for variable, domain in enumerate(domains)]


def nearest_solution(
    engine: Engine,
    domains: Sequence[int],
    claims: Mapping[int, int],
    solution: list[int],
    deadline: Deadline,
) -> list[int]:
    """A solution that agrees with the claims, each a mask for a variable, or with the earliest.

    Every claim that it goes against has no solution together with those that it keeps.
    """
    kept: dict[int, int] = {}
    waiting = [list(claims.items())]
    while waiting and not deadline.passed:
        batch = waiting.pop()
        if all(mask >> solution[variable] & 1 for variable, mask in batch):
            kept.update(batch)
        elif found := engine.uniqueness(narrowed(domains, kept | dict(batch)), deadline).solution:
            kept.update(batch)
            solution = found
        elif len(batch) > 1:
            waiting += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]
    return solution
