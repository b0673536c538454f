"""The Latin grids among a model's houses, found from where the cells lie.

No rule is asked, so a row is a row whether it was stated as one, as a region or as a cage.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gridwright.core.board import Place, is_connected

House = tuple[int, ...]
"""Variables in rising order."""

# Looking for tilings is exponential in the worst case, and real grids have about three.
_MOST_HOUSES_A_CELL = 8


class LatinGrid(NamedTuple):
    """A square whose rows and columns are houses. Each number is an index in `Model.distincts`.

    Rows run top to bottom and columns left to right. Grids that overlap may share houses.
    """

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    boxes: tuple[int, ...]
    """The other houses that tile it: boxes or jigsaw regions, or none."""


def latin_grids(houses: Sequence[House], places: Sequence[Place]) -> Iterator[LatinGrid]:
    """Each grid, with its houses as indices in `houses`."""
    cells = [[(places[v][0], places[v][1]) for v in house] for house in houses]
    number_of = {frozenset(own): number for number, own in enumerate(cells)}
    for top, left in sorted({min(own) for own in cells}):
        span = range(len(houses[0]))
        rows, columns = [], []
        for n in span:
            row = number_of.get(frozenset((top + n, left + c) for c in span))
            column = number_of.get(frozenset((top + r, left + n) for r in span))
            if row is None or column is None:
                break
            rows.append(row)
            columns.append(column)
        else:
            square = frozenset(v for row in rows for v in houses[row])
            inside = {n: frozenset(h) for n, h in enumerate(houses) if square.issuperset(h)}
            joined = {n: house for n, house in inside.items() if is_connected(cells[n])}
            lines = {*rows, *columns}
            boxes = (_tiles(square, joined) - lines) or (_tiles(square, inside) - lines)
            yield LatinGrid(tuple(rows), tuple(columns), tuple(sorted(boxes)))


def _tiles(square: frozenset[int], houses: Mapping[int, frozenset[int]]) -> frozenset[int]:
    """The houses that take part in some tiling of the square."""
    if sum(map(len, houses.values())) > _MOST_HOUSES_A_CELL * len(square):
        return frozenset()

    @cache
    def tiling(uncovered: frozenset[int]) -> frozenset[int] | None:
        if not uncovered:
            return frozenset()
        corner = min(uncovered)
        ways = [
            rest | {number}
            for number, house in houses.items()
            if corner in house and house <= uncovered
            if (rest := tiling(uncovered - house)) is not None
        ]
        return frozenset().union(*ways) if ways else None

    return tiling(square) or frozenset()
