"""Paths on a LYNE board, and small random changes to them that keep the rules."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from random import Random

from gridwright.core.board import AROUND, Board, Cell

Trail = tuple[Cell, ...]


def visits(trails: Sequence[Trail]) -> Counter[Cell]:
    return Counter(chain.from_iterable(trails))


def are_legal(trails: Sequence[Trail]) -> bool:
    # A step taken twice and two crossing diagonals both share their midpoint.
    midpoints = set()
    for trail in trails:
        for (r, c), (s, d) in pairwise(trail):
            if not 0 < (r - s) ** 2 + (c - d) ** 2 <= 2 or (r + s, c + d) in midpoints:
                return False
            midpoints.add((r + s, c + d))
    times = visits(trails)
    return all(len(trail) > 1 and times[trail[0]] == times[trail[-1]] == 1 for trail in trails)


@lru_cache(maxsize=1024)
def _around(board: Board, cell: Cell) -> list[Cell]:
    return board.neighbours(cell, AROUND)


def changed(board: Board, trails: Sequence[Trail], near: Cell, rng: Random) -> list[Trail]:
    """The trails with one of them rerouted at or beside `near`. The result may be illegal."""
    close = {near, *_around(board, near)}
    passing = [
        (which, position)
        for which, trail in enumerate(trails)
        for position, cell in enumerate(trail)
        if cell in close
    ]
    result = list(trails)
    if passing:
        which, position = rng.choice(passing)
        trail = trails[which]
        if rng.random() < 0.5:
            trail, position = trail[::-1], len(trail) - 1 - position
        before, after = trail[: position + 1], trail[position + rng.choice((1, 1, 2, 2, 3)) :]
        detours = _detours(board, before[-1], after[0] if after else None, rng.choice((0, 1, 1, 2)))
        if detours := [detour for detour in detours if near in detour] or detours:
            result[which] = (*before, *rng.choice(detours), *after)
    return result


@lru_cache(maxsize=1 << 14)
def _detours(board: Board, start: Cell, end: Cell | None, length: int) -> list[Trail]:
    """Each sequence of `length` nodes that leads from `start` to `end`, or to anywhere."""
    if not length:
        return [()] if end is None or end in _around(board, start) else []
    return [
        (step, *rest)
        for step in _around(board, start)
        for rest in _detours(board, step, end, length - 1)
    ]
