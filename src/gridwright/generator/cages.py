"""The cages of a killer or KenKen, and random changes that make it easier or harder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from gridwright.core.board import Place
from gridwright.generator.partition import Cage, Partition
from gridwright.generator.values import Request

SWAP_REPAIRS = 8
"""How often cages that let two digits swap are redrawn, before a draft is assessed anyway."""


@dataclass(frozen=True)
class CagedGrid:
    """A full grid, divided into cages. Each change works on a copy."""

    digits: list[int]
    partition: Partition

    @classmethod
    def random(
        cls,
        request: Request,
        digits: list[int],
        allowed: Callable[[Cage], bool],
        difficulty: float,
        rng: Random,
    ) -> "CagedGrid":
        """Small cages, of which more are joined the higher the difficulty (0 to 1)."""
        partition = Partition(request.rows, request.symmetry, allowed)
        partition.merge_singles(range(len(digits)), rng)
        for _ in range(int(len(digits) * 0.2 * difficulty**2)):
            partition.grow(rng.randrange(len(digits)), _largest(partition), rng)
        return cls(digits, partition)._with_swaps_repaired(rng)

    def tightened(self, undecided: Sequence[Place], rng: Random) -> "CagedGrid | None":
        changed, size = self.partition.copy(), self.partition.size
        most_singles = max(size // 2, _singles(changed))
        for row, column in rng.sample(undecided, 1 + len(undecided) // 40):
            isolates = _singles(changed) < most_singles and rng.random() < 0.25
            (changed.isolate if isolates else changed.repartition)(row * size + column, rng)
        return self._changed_to(changed, most_singles, rng)

    def loosened(self, rng: Random) -> "CagedGrid | None":
        changed = self.partition.copy()
        cell = rng.choice(min(rng.choices(changed.cages, k=2), key=len))
        if rng.random() < 0.25:
            changed.repartition(cell, rng)
        changed.grow(cell, _largest(changed), rng)
        return self._changed_to(changed, _singles(self.partition), rng)

    def _changed_to(self, changed: Partition, most_singles: int, rng: Random) -> "CagedGrid | None":
        caged = CagedGrid(self.digits, changed)._with_swaps_repaired(rng)
        is_new = changed.cage_of != self.partition.cage_of
        return caged if is_new and _singles(changed) <= most_singles else None

    def _with_swaps_repaired(self, rng: Random) -> "CagedGrid":
        for _ in range(SWAP_REPAIRS):
            if not (cells := self._swappable()):
                break
            self.partition.repartition(rng.choice(cells), rng)
        return self

    def _swappable(self) -> list[int]:
        """Cells of two cages that can swap two digits and keep their clues: a second solution."""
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


def _singles(partition: Partition) -> int:
    """How many cages have one cell."""
    return list(map(len, partition.cage_of)).count(1)
