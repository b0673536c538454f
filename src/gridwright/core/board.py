"""The board, and the places on it that take a value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
"""Row and column, from 0."""

Edge = tuple[int, int, int, int]
"""Two neighbouring LYNE nodes, in reading order."""

Place = tuple[int, ...]
"""Whatever takes a value: a Cell, or in LYNE an Edge."""

Grid = Mapping[Place, int]
"""Values by place. A place that is not yet decided is absent."""

UNUSED = 0
"""The value of a LYNE edge that no path takes. Colours A to Z are 1 to 26."""

ORTHOGONAL = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
AROUND = tuple(sorted(ORTHOGONAL + DIAGONAL))


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    digits: int
    """Cells take 1 to this. In LYNE it is the highest colour."""
    blocked: frozenset[Cell] = frozenset()
    """Kakuro's dark cells, and the positions where LYNE has no node."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that are not blocked, in reading order."""
        blocked, columns = self.blocked, range(self.columns)
        return tuple([(r, c) for r in range(self.rows) for c in columns if (r, c) not in blocked])

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns and cell not in self.blocked

    def row(self, row: int) -> tuple[Cell, ...]:
        return tuple((row, c) for c in range(self.columns) if (row, c) not in self.blocked)

    def column(self, column: int) -> tuple[Cell, ...]:
        return tuple((r, column) for r in range(self.rows) if (r, column) not in self.blocked)

    def neighbours(self, cell: Cell, steps: Iterable[Cell] = ORTHOGONAL) -> list[Cell]:
        row, column = cell
        return [other for dr, dc in steps if (other := (row + dr, column + dc)) in self]


def edge_between(a: Cell, b: Cell) -> Edge:
    return (*a, *b) if a < b else (*b, *a)


def ends_of(edge: Place) -> tuple[Cell, Cell]:
    return (edge[0], edge[1]), (edge[2], edge[3])


def cells_of(place: Place) -> tuple[Cell, ...]:
    return ends_of(place) if len(place) == 4 else ((place[0], place[1]),)


def name_of(place: Place) -> str:
    """A place as people write it: r1c2, or r1c2-r2c2 for an edge."""
    return "-".join(f"r{row + 1}c{column + 1}" for row, column in cells_of(place))


def is_connected(cells: Iterable[Cell]) -> bool:
    """Whether the cells form one piece, joined by their sides."""
    unreached = set(cells)
    frontier = [unreached.pop()] if unreached else []
    while frontier:
        row, column = frontier.pop()
        touching = unreached.intersection((row + dr, column + dc) for dr, dc in ORTHOGONAL)
        unreached -= touching
        frontier.extend(touching)
    return not unreached
