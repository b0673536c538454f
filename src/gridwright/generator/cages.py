"""How killer and KenKen cages are first cut, and then made to tell more or less."""

from collections.abc import Callable, Sequence
from random import Random

from gridwright.core.board import Place
from gridwright.generator.partition import Cage, Partition
from gridwright.generator.request import Request


def first_cut(
    request: Request, allowed: Callable[[Cage], bool], ambition: float, rng: Random
) -> Partition:
    """Small cages, of which more are joined the higher the ambition (0 to 1)."""
    cut = Partition(request.rows, request.symmetry, allowed)
    count = len(cut.cage_of)
    cut.gather(range(count), rng)
    for _ in range(int(count * 0.16 * ambition)):
        cut.grow(rng.randrange(count), _largest(cut), rng)
    return cut


def tighter_cut(cut: Partition, undecided: Sequence[Place], rng: Random) -> Partition | None:
    changed = cut.copy()
    lone_allowed = cut.size // 2 - _lone(cut)
    for row, column in rng.sample(undecided, 1 + len(undecided) // 30):
        change = changed.isolate if lone_allowed > 0 and rng.random() < 0.2 else changed.recut
        change(row * cut.size + column, rng)
    return changed if _lone(changed) <= max(cut.size // 2, _lone(cut)) else None


def looser_cut(cut: Partition, rng: Random) -> Partition | None:
    changed = cut.copy()
    cell = rng.choice(min(rng.choices(cut.cages, k=2), key=len))
    if rng.random() < 0.25:
        changed.recut(cell, rng)
    changed.grow(cell, _largest(cut), rng)
    return changed if changed.cage_of != cut.cage_of and _lone(changed) <= _lone(cut) else None


def _largest(cut: Partition) -> int:
    return 4 if cut.size < 7 else 6


def _lone(cut: Partition) -> int:
    return sum(len(cage) == 1 for cage in cut.cage_of)
