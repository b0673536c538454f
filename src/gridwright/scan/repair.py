"""Mends a reading from the reader's other choices: a printed Sudoku has exactly one solution."""

import heapq
from collections.abc import Iterator

import numpy as np

from gridwright.scan.picture import Array
from gridwright.solver.classic import solutions

# A change costs the logarithm of how much less likely it is than the reader's first choice.
MOST_COST = 12.0
MOST_COST_OF_A_GUESS = 4.0
"""For a grid with several solutions, which may well be a variant that was read correctly."""
MOST_TRIES = 3_000


def line_of(digits: Array) -> str:
    return "".join(".123456789"[digit] for digit in digits)


def count_of(digits: Array) -> int:
    """The number of solutions, up to two."""
    return solutions(line_of(digits), 2)[0]


def repaired(chances: Array) -> Array:
    """The likeliest 81 digits that have one solution, or failing that the likeliest of all."""
    first: Array = chances.argmax(axis=1)
    count = count_of(first)
    if count == 1:
        return first
    others = _other_readings(chances, MOST_COST_OF_A_GUESS if count else MOST_COST)
    return next((digits for digits in others if count_of(digits) == 1), first)


def _other_readings(chances: Array, most_cost: float) -> Iterator[Array]:
    """Readings that differ from the first choices, cheapest first."""
    first = chances.argmax(axis=1)
    costs = np.log(chances.max(axis=1, keepdims=True) / (chances + 1e-30))
    changes = sorted(
        (costs[cell, digit], cell, digit)
        for cell, digit in np.argwhere(costs < most_cost).tolist()
        if digit != first[cell]
    )
    # Each set of changes leads to two: with the next change added, or in place of its last.
    queue: list[tuple[float, tuple[int, ...]]] = [(changes[0][0], (0,))] if changes else []
    for _ in range(MOST_TRIES):
        if not queue or queue[0][0] > most_cost:
            return
        cost, chosen = heapq.heappop(queue)
        digits = first.copy()
        for _, cell, digit in map(changes.__getitem__, chosen):
            digits[cell] = digit
        yield digits
        last, following = chosen[-1], chosen[-1] + 1
        if following < len(changes):
            added = cost + changes[following][0]
            heapq.heappush(queue, (added, (*chosen, following)))
            heapq.heappush(queue, (added - changes[last][0], (*chosen[:-1], following)))
