"""Sudoku of several grids that share cells."""

from gridwright.core.board import Cell

LAYOUTS: dict[str, tuple[Cell, ...]] = {
    "Samurai": ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12)),
    "Butterfly": ((0, 0), (0, 3), (3, 0), (3, 3)),
    "Windmill": ((0, 3), (3, 12), (6, 6), (9, 0), (12, 9)),
    "Sohei": ((0, 6), (6, 0), (6, 12), (12, 6)),
}
"""The top left cell of each 9×9 grid, in reading order."""
