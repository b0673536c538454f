"""Cutting a square board into cages, symmetrically if asked. A cell is its index here."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random

from gridwright.generator.symmetry import images

Cage = tuple[int, ...]
Side = tuple[int, int]


@lru_cache(maxsize=32)
def _sides(size: int, symmetry: str) -> tuple[tuple[tuple[Side, ...], ...], ...]:
    """For each cell, its sides that lead to another cell, each with its symmetric images."""

    def indices(cell: int) -> list[int]:
        return [r * size + c for r, c in images(divmod(cell, size), size, size, symmetry)]

    def neighbours(cell: int) -> list[int]:
        row, column = divmod(cell, size)
        steps = ((row > 0, -size), (column > 0, -1), (column < size - 1, 1), (row < size - 1, size))
        return [cell + step for inside, step in steps if inside]

    return tuple(
        tuple(tuple(dict.fromkeys(zip(indices(a), indices(b), strict=True))) for b in neighbours(a))
        for a in range(size * size)
    )


class Partition:
    """Every cell's cage. `allowed` says whether some cells may form one."""

    def __init__(self, size: int, symmetry: str, allowed: Callable[[Cage], bool]) -> None:
        self.size = size
        self._symmetry = symmetry
        self._sides = _sides(size, symmetry)
        self._allowed = allowed
        self.cage_of: list[Cage] = [(cell,) for cell in range(size * size)]

    def copy(self) -> "Partition":
        copy = Partition(self.size, self._symmetry, self._allowed)
        copy.cage_of = self.cage_of.copy()
        return copy

    @property
    def cages(self) -> list[Cage]:
        return list(dict.fromkeys(self.cage_of))

    def merge_singles(self, cells: Iterable[int], rng: Random) -> None:
        """Pairs up the one-cell cages among these cells, and joins the rest to a neighbour."""
        order = sorted(cells, key=lambda _: rng.random())
        for largest in (2, 3, 5):
            for cell in order:
                if len(self.cage_of[cell]) == 1:
                    self.grow(cell, largest, rng)

    def grow(self, cell: int, largest: int, rng: Random) -> bool:
        """Joins the cell's cage to one beside the cell, making no more than `largest` cells."""
        cage_of, sides = self.cage_of, self._sides[cell]
        room, first = largest - len(cage_of[cell]), int(rng.random() * len(sides))
        for orbit in sides[first:] + sides[:first]:
            other = cage_of[orbit[0][1]]
            if len(other) <= room and cell not in other and self._join(orbit, largest):
                return True
        return False

    def repartition(self, cell: int, rng: Random) -> None:
        """Cuts the cell's cage and a neighbouring one into small cages afresh."""
        freed = self.split_up(rng.choice(self._sides[cell])[0][1]) + self.split_up(cell)
        self.merge_singles(dict.fromkeys(freed), rng)

    def isolate(self, cell: int, rng: Random) -> None:
        """Leaves the cell in a cage of its own, if the rest of its cage does not take it back."""
        self.merge_singles([other for other in self.split_up(cell) if other != cell], rng)

    def split_up(self, cell: int) -> list[int]:
        """Breaks the cell's cage and its symmetric images into single cells, and lists them."""
        symmetric = [image for image, _ in self._sides[cell][0]]
        freed = sorted({member for image in symmetric for member in self.cage_of[image]})
        for member in freed:
            self.cage_of[member] = (member,)
        return freed

    def _join(self, orbit: tuple[Side, ...], largest: int) -> bool:
        joined: dict[int, Cage] = {}
        for a, b in orbit:
            cage = tuple(sorted({*joined.get(a, self.cage_of[a]), *joined.get(b, self.cage_of[b])}))
            if len(cage) > largest or not self._allowed(cage):
                return False
            joined.update(dict.fromkeys(cage, cage))
        for member, cage in joined.items():
            self.cage_of[member] = cage
        return True
