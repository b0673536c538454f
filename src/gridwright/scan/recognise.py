"""Tells which puzzle a picture shows."""

from gridwright.core.errors import PuzzleError
from gridwright.scan.lyne import read_lyne
from gridwright.scan.picture import Array
from gridwright.scan.reading import Reading
from gridwright.scan.sudoku import read_sudoku


def recognise(pixels: Array) -> Reading:
    level = read_lyne(pixels)
    if level and not level.warnings:
        return level
    try:
        reading = read_sudoku(pixels) or level
    except PuzzleError:
        if level is None:
            raise
        return level
    if reading is None:
        raise PuzzleError(
            "no LYNE board and no 9×9 Sudoku grid is in the picture. "
            "Show the whole board, large and in focus."
        )
    return reading
