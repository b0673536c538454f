"""Tells which puzzle a picture shows."""

import numpy as np

from gridwright.core.errors import PuzzleError
from gridwright.scan.lyne import read_lyne
from gridwright.scan.picture import Array
from gridwright.scan.reading import Reading
from gridwright.scan.sudoku import read_sudoku

NO_BOARD = (
    "no LYNE board and no 9×9 Sudoku grid is in the picture. "
    "Show the whole board, large and in focus."
)


def recognise(pixels: Array) -> Reading:
    """Tries both readers, the likelier first, since the other is then seldom needed."""
    readers = (read_lyne, read_sudoku) if _is_flat(pixels) else (read_sudoku, read_lyne)
    doubted, refusal = None, PuzzleError(NO_BOARD)
    for read in readers:
        try:
            reading = read(pixels)
        except PuzzleError as error:
            refusal = error
            continue
        if reading and (read is read_sudoku or not reading.warnings):
            return reading
        doubted = doubted or reading
    if doubted is None:
        raise refusal
    return doubted


def _is_flat(pixels: Array) -> bool:
    """Whether one colour fills much of the picture, as it never does in a photo."""
    step = max(pixels.shape) // 100 + 1
    colours = (pixels[::step, ::step] >> 2) @ np.array([1 << 12, 1 << 6, 1])
    return bool(np.unique(colours, return_counts=True)[1].max() > 0.2 * colours.size)
