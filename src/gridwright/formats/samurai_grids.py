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
_SOLVING_SECONDS = 0.1


class Fit(NamedTuple):
    """How five lines of 81, in one order, compare in the cells that two grids share."""

    order: tuple[str, ...]
    matches: int
    clashes: list[Cell]
    only_inner: int
    only_outer: int
    """How many givens the centre grid has and the outer grids lack, and the reverse."""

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
            not fit.clashes,
            fit.matches,
            not (fit.only_inner and fit.only_outer),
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
    return Fit(order, len(both) - len(clashes), clashes, *lone)


def verdict(lines: Sequence[str], *, named: bool) -> Literal["samurai", "doubtful", "separate"]:
    """`named` says that the file calls itself a Samurai."""
    fit = best_fit(lines)
    if not fit.clashes and len(set(lines)) > 1:
        # An ordinary Sudoku has one solution by itself. A Samurai's grids seldom do, and if
        # they do, their solutions agree.
        solved = _fit([_only_solution(line) or line for line in lines], fit.order)
        if not solved.clashes:
            is_one_sided = not (fit.only_inner and fit.only_outer)
            have_givens = all(sum(map(line.count, "123456789")) > 3 for line in lines)
            is_sure = named or solved.is_convincing or (is_one_sided and have_givens)
            return "samurai" if is_sure or fit.is_convincing else "doubtful"
    return "doubtful" if named or fit.is_convincing else "separate"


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
