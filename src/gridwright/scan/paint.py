"""Lays a solution over the picture that its puzzle was read from."""

import cv2
import numpy as np

from gridwright.core.errors import PuzzleError
from gridwright.families.lyne import rows_of
from gridwright.families.solution import Solution
from gridwright.scan.mesh import cell_size, centres, lattice
from gridwright.scan.picture import Array, png_of
from gridwright.scan.reading import LyneReading, Reading

WHITE, DARK, PEN = (255, 255, 255), (25, 25, 25), (20, 70, 200)
GLYPH = 96


def painted(reading: Reading, solution: Solution) -> bytes:
    puzzle, pixels = solution.puzzle, reading.pixels.copy()
    if isinstance(reading, LyneReading) and rows_of(puzzle) == reading.rows:
        _paths(pixels, reading, solution)
    elif (
        reading.kind == puzzle.kind and puzzle.board == reading.puzzle.board and not solution.paths
    ):
        _digits(pixels, reading, solution)
    else:
        raise PuzzleError("the picture shows a different puzzle from the one that was solved.")
    return png_of(pixels)


def _paths(pixels: Array, reading: Reading, solution: Solution) -> None:
    """Each path takes its ends' colour, cased in dark and white so that it shows on any ground."""
    points, pitch = centres(reading.mesh), cell_size(reading.mesh)
    lines = [
        np.array([points[cell] for cell in path]).round().astype(np.int32)
        for path in solution.paths
    ]
    bodies = [
        reading.pixels[line[0, 1] - round(0.17 * pitch), line[0, 0]].tolist() for line in lines
    ]
    for line, body in zip(lines, bodies, strict=True):
        for colour, width in ((DARK, 0.15), (WHITE, 0.125), (body, 0.08)):
            cv2.polylines(pixels, [line], False, colour, max(1, round(width * pitch)), cv2.LINE_AA)


def _digits(pixels: Array, reading: Reading, solution: Solution) -> None:
    sheet = np.zeros((9 * GLYPH, 9 * GLYPH), np.uint8)
    font = cv2.FONT_HERSHEY_SIMPLEX
    scale = cv2.getFontScaleFromHeight(font, GLYPH // 2, 5)
    for (row, column), digit in solution.grid.items():
        if reading.text[9 * row + column] == ".":
            (width, height), _ = cv2.getTextSize(str(digit), font, scale, 5)
            at = column * GLYPH + (GLYPH - width) // 2, row * GLYPH + (GLYPH + height) // 2
            cv2.putText(sheet, str(digit), at, font, scale, WHITE, 5, cv2.LINE_AA)
    corners = GLYPH * lattice(9, 9)
    homography, _ = cv2.findHomography(corners.reshape(-1, 2), reading.mesh.reshape(-1, 2))
    ink = cv2.warpPerspective(sheet, homography, pixels.shape[1::-1])
    inked = ink > 0
    pen = np.array(PEN if pixels[inked].sum() >= 3 * 70 * inked.sum() else WHITE)
    cover = ink[inked, None] / 255
    pixels[inked] = pixels[inked] * (1 - cover) + pen * cover
