"""A Samurai written as its five grids, and how to tell that from five ordinary Sudoku."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from gridwright.core.board import Cell

CORNERS = {
    "top left": (0, 0),
    "top right": (0, 12),
    "centre": (6, 6),
    "bottom left": (12, 0),
    "bottom right": (12, 12),
}
# Reading order, centre first, centre last, by columns, and clockwise before or after the centre.
_ORDERS = ("01234", "20134", "01342", "03214", "01432", "20143")
_ENOUGH_MATCHES = 3
# From here on an order is no mere slip, and all that counts is whether it can be read.
_TOO_ODD = 6
_SOLVING_SECONDS = 0.1


class Fit(NamedTuple):
    """How five lines of 81, in one order, compare in the cells that two grids share."""

    order: tuple[str, ...]
    matches: int
    clashes: list[Cell]
    only_inner: int
    only_outer: int
    """How many givens the centre grid has and the outer grids lack, and the reverse."""
    repeats: int
    """How many of those repeat a digit in the grid that lacks them."""

    @property
    def is_one_sided(self) -> bool:
        return not (self.only_inner and self.only_outer)

    @property
    def oddness(self) -> int:
        """One slip is likelier than shared givens that are spread over both sides."""
        return 2 * (len(self.clashes) + self.repeats) + 3 * (not self.is_one_sided)

    @property
    def is_one_slip(self) -> bool:
        return len(self.clashes) == 1 and not self.repeats and self.is_one_sided

    @property
    def is_convincing(self) -> bool:
        differences = self.only_inner + self.only_outer + 3 * len(self.clashes)
        return self.matches >= _ENOUGH_MATCHES and self.matches > differences


def best_fit(lines: Sequence[str]) -> Fit:
    names = list(CORNERS)
    fits = (_fit(lines, tuple(names[int(index)] for index in order)) for order in _ORDERS)
    # The usual order goes first among equals.
    return max(
        fits,
        key=lambda fit: (
            fit.is_convincing,
            -min(fit.oddness, _TOO_ODD + bool(fit.clashes)),
            fit.matches,
            fit.is_one_sided,
        ),
    )


def givens_in(lines: Sequence[str], order: Sequence[str]) -> Iterator[tuple[str, Cell, int]]:
    for name, line in zip(order, lines, strict=True):
        top, left = CORNERS[name]
        for cell, symbol in zip(product(range(9), repeat=2), line, strict=True):
            if symbol in "123456789":
                yield name, (top + cell[0], left + cell[1]), int(symbol)


def _fit(lines: Sequence[str], order: tuple[str, ...]) -> Fit:
    inner: dict[Cell, int] = {}
    outer: dict[Cell, int] = {}
    for name, (row, column), digit in givens_in(lines, order):
        if row // 3 in (2, 4) and column // 3 in (2, 4):
            (inner if name == "centre" else outer)[row, column] = digit
    both = inner.keys() & outer.keys()
    clashes = sorted(cell for cell in both if inner[cell] != outer[cell])
    lone = len(inner) - len(both), len(outer) - len(both)
    repeats = sum(
        _is_seen(str(digit), (row - CORNERS[name][0], column - CORNERS[name][1]), line)
        for (row, column), digit in (inner | outer).items()
        if (row, column) not in both
        for name, line in zip(order, lines, strict=True)
        if (name == "centre") == ((row, column) in outer)
    )
    return Fit(order, len(both) - len(clashes), clashes, *lone, repeats)


def _is_seen(digit: str, cell: Cell, line: str) -> bool:
    """Whether the cell lies in this grid, and has the digit in its row, column or box."""
    row, column = cell
    if not (0 <= row < 9 and 0 <= column < 9):
        return False
    start = row // 3 * 27 + column // 3 * 3
    box = "".join(line[at : at + 3] for at in range(start, start + 27, 9))
    return digit in line[row * 9 : row * 9 + 9] + line[column::9] + box


def verdict(lines: Sequence[str], *, named: bool) -> Literal["samurai", "doubtful", "separate"]:
    """`named` says that the file calls itself a Samurai."""
    fit = best_fit(lines)
    if not fit.clashes and len(set(lines)) > 1:
        # An ordinary Sudoku has one solution by itself. A Samurai's grids seldom do, and if
        # they do, their solutions agree.
        solved = _fit([_only_solution(line) or line for line in lines], fit.order)
        if not solved.clashes:
            have_givens = all(sum(map(line.count, "123456789")) > 3 for line in lines)
            is_sure = named or solved.is_convincing or (fit.is_one_sided and have_givens)
            return "samurai" if is_sure or fit.is_convincing else "doubtful"
    return "doubtful" if named or fit.is_convincing or fit.is_one_slip else "separate"


def _only_solution(line: str) -> str | None:
    from gridwright._kernel import native

    plain = "".join(symbol if symbol in "123456789" else "." for symbol in line)
    count, solution, complete = native.count(native.paths()[0], plain, 2, _SOLVING_SECONDS, None)
    return solution if complete and count == 1 else None


def confidence(lines: Sequence[str], *, named: bool) -> float:
    """Of a file whose first Sudoku these are."""
    fives = [lines[start : start + 5] for start in range(0, min(len(lines), 20) - 4, 5)]
    first = verdict(fives[0], named=named)
    if len(lines) == 5:
        return 0.88 * (first != "separate")
    if best_fit(fives[0]).is_convincing and first == "samurai":
        return 0.88
    are_all = first == "samurai" and all(verdict(five, named=named) == first for five in fives)
    return 0.88 * (are_all and not len(lines) % 5)
