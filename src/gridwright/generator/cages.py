"""How killer and KenKen cages are first cut, and then made to tell more or less."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from gridwright.core.board import Place
from gridwright.generator.partition import Cage, Partition
from gridwright.generator.request import Request

UNTANGLINGS = 8


@dataclass(frozen=True)
class Cut:
    """A full grid in cages. No change alters the partition that it starts from."""

    digits: list[int]
    partition: Partition

    @classmethod
    def first(
        cls,
        request: Request,
        digits: list[int],
        allowed: Callable[[Cage], bool],
        ambition: float,
        rng: Random,
    ) -> "Cut":
        """Small cages, of which more are joined the higher the ambition (0 to 1)."""
        partition = Partition(request.rows, request.symmetry, allowed)
        partition.gather(range(len(digits)), rng)
        for _ in range(int(len(digits) * 0.2 * ambition**2)):
            partition.grow(rng.randrange(len(digits)), _largest(partition), rng)
        return cls(digits, partition)._untangled(rng)

    def tighter(self, undecided: Sequence[Place], rng: Random) -> "Cut | None":
        changed, size = self.partition.copy(), self.partition.size
        most_lone = max(size // 2, _lone(changed))
        for row, column in rng.sample(undecided, 1 + len(undecided) // 40):
            isolates = _lone(changed) < most_lone and rng.random() < 0.25
            (changed.isolate if isolates else changed.recut)(row * size + column, rng)
        return self._becomes(changed, most_lone, rng)

    def looser(self, rng: Random) -> "Cut | None":
        changed = self.partition.copy()
        cell = rng.choice(min(rng.choices(changed.cages, k=2), key=len))
        if rng.random() < 0.25:
            changed.recut(cell, rng)
        changed.grow(cell, _largest(changed), rng)
        return self._becomes(changed, _lone(self.partition), rng)

    def _becomes(self, changed: Partition, most_lone: int, rng: Random) -> "Cut | None":
        cut = Cut(self.digits, changed)._untangled(rng)
        is_new = changed.cage_of != self.partition.cage_of
        return cut if is_new and _lone(changed) <= most_lone else None

    def _untangled(self, rng: Random) -> "Cut":
        for _ in range(UNTANGLINGS):
            if not (cells := self._swappable()):
                break
            self.partition.recut(rng.choice(cells), rng)
        return self

    def _swappable(self) -> list[int]:
        """Cells of two cages that could trade two digits unseen: the commonest second solution."""
        size, digits = self.partition.size, self.digits
        seen: dict[tuple[int, int, int], int] = {}
        for cage in self.partition.cages:
            for a, b in combinations(cage, 2):
                pair = 1 << digits[a] | 1 << digits[b]
                if a // size == b // size:
                    lines = (a % size, b % size, pair)
                elif a % size == b % size:
                    lines = (a // size, b // size, -pair)
                else:
                    continue
                if seen.setdefault(lines, a) != a:
                    return [a, b, seen[lines]]
        return []


def _largest(partition: Partition) -> int:
    return 4 if partition.size < 7 else 6


def _lone(partition: Partition) -> int:
    return list(map(len, partition.cage_of)).count(1)
