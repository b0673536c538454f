"""Paths on a LYNE board, and small random changes to them that keep the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from random import Random

from gridwright.core.board import AROUND, Board, Cell

Trail = tuple[Cell, ...]


def visits(trails: Sequence[Trail]) -> Counter[Cell]:
    return Counter(chain.from_iterable(trails))


def are_legal(trails: Sequence[Trail]) -> bool:
    steps = [step for trail in trails for step in pairwise(trail)]
    # A step taken twice and two crossing diagonals both share their midpoint.
    midpoints = {(a[0] + b[0], a[1] + b[1]) for a, b in steps}
    times = visits(trails)
    return (
        len(midpoints) == len(steps)
        and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in steps)
        and all(len(trail) > 1 and times[trail[0]] == times[trail[-1]] == 1 for trail in trails)
    )


def changed(board: Board, trails: Sequence[Trail], near: Cell, rng: Random) -> list[Trail]:
    """The trails with one of them bent towards or away from `near`. The result may be illegal."""
    around = board.neighbours(near, AROUND)
    passing = [
        (which, position)
        for which, trail in enumerate(trails)
        for position, cell in enumerate(trail)
        if cell == near or cell in around
    ]
    result = list(trails)
    if passing:
        which, position = rng.choice(passing)
        trail = trails[which]
        if rng.random() < 0.5:
            trail, position = trail[::-1], len(trail) - 1 - position
        before, after = trail[: position + 1], trail[position + 1 :]
        if trail[position] == near:
            result[which] = (*before[:-1], *rng.sample(around, rng.randrange(2)), *after)
        else:
            detour = (near, rng.choice(around))[: rng.choice((1, 1, 2))]
            result[which] = (*before, *detour, *after[rng.random() < 0.25 :])
    return result
