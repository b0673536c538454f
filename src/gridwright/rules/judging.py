"""Plain checks that the rules' judges share. No lowering uses them."""

from collections.abc import Callable, Iterable, Sequence

from gridwright.core.board import Board, Cell, Grid


def failing(
    pairs: Iterable[tuple[Cell, Cell]], grid: Grid, fine: Callable[[int, int], bool]
) -> set[Cell]:
    """The cells of the filled pairs that are not fine."""
    return {
        cell
        for a, b in pairs
        if a in grid and b in grid and not fine(grid[a], grid[b])
        for cell in (a, b)
    }


def possible_sums(cells: Iterable[Cell], grid: Grid, digits: Board | int) -> range:
    """`digits` is the board, or the highest digit where they start from 1."""
    low, high = (1, digits) if isinstance(digits, int) else (digits.lowest, digits.highest)
    cells = list(cells)
    least = sum(grid.get(cell, low) for cell in cells)
    return range(least, sum(grid.get(cell, high) for cell in cells) + 1)


def can_be_equal(sums: Sequence[range]) -> bool:
    return all(options.start < min(other.stop for other in sums) for options in sums)


def blamed(cells: Iterable[Cell], grid: Grid) -> set[Cell]:
    """The filled cells of a rule that is broken as a whole."""
    return {cell for cell in cells if cell in grid}
