"""Counts solutions by their cells alone, where helpers can differ though every cell agrees."""

from collections.abc import Callable, Iterator, Sequence

from gridwright.solver.results import Outcome


def count_by_digits(
    find_one: Callable[[list[int]], Outcome],
    domains: Sequence[int],
    places: int,
    limit: int,
    keep: int,
) -> Outcome:
    """After each solution, the rest are sought by the first cell in which they differ from it."""
    count = nodes = 0
    kept: list[list[int]] = []
    waiting: list[Iterator[list[int]]] = [iter([list(domains)])]
    while waiting and count < limit:
        part = next(waiting[-1], None)
        if part is None:
            waiting.pop()
            continue
        found = find_one(part)
        nodes += found.nodes
        if found.count:
            count += 1
            kept += found.solutions[: count <= keep]
            waiting.append(_others(part, found.solutions[0][:places]))
        elif not found.complete:
            break
    return Outcome(count, kept, not waiting, nodes)


def _others(domains: list[int], solution: Sequence[int]) -> Iterator[list[int]]:
    """Those that differ latest come first, since they have least left to search."""
    fixed = [1 << value for value in solution]
    for place in reversed(range(len(solution))):
        if rest := domains[place] & ~fixed[place]:
            yield [*fixed[:place], rest, *domains[place + 1 :]]
