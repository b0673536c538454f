"""Rough guesses at where a Sudoku grid lies, each a homography from cell units to pixels."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from gridwright.core.board import ORTHOGONAL, Cell
from gridwright.scan.picture import Array

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
SMALLEST_CELL = 9
FEWEST_CELLS = 6
GUESSES_OF_A_KIND = 3
# How much darker than its surroundings ink is: from sharp print down to a blurred hairline.
CONTRASTS = (0.08, 0.03, 0.012)


def guesses(grey: Array) -> Iterator[tuple[Array, Cell]]:
    """Each homography comes with the rows and columns, from 0, that were seen to hold cells."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 1.0)
    around = cv2.blur(smooth, (15, 15))
    darkness = (around - smooth) / (around + 10)
    for contrast in CONTRASTS:
        ink = (darkness > contrast).astype(np.uint8)
        contours, nesting = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        blots: list[Array] = []
        holes: list[Array] = []
        for index, contour in enumerate(contours):
            if len(contour) >= 4 and min(cv2.boundingRect(contour)[2:]) >= SMALLEST_CELL:
                (blots if nesting[0, index, 3] < 0 else holes).append(contour)
        yield from _frames(blots)
        yield from _runs_of_cells(holes)


def _frames(blots: Sequence[Array]) -> Iterator[tuple[Array, Cell]]:
    """The largest pieces of ink, taken as the grid's outer frame."""
    hulls = sorted(map(cv2.convexHull, blots), key=cv2.contourArea, reverse=True)
    for hull in hulls[:GUESSES_OF_A_KIND]:
        corners = _corners(hull)
        if _is_squarish(corners, 9 * SMALLEST_CELL):
            yield cv2.getPerspectiveTransform(9 * UNIT_SQUARE, corners), (9, 9)


def _runs_of_cells(holes: Sequence[Array]) -> Iterator[tuple[Array, Cell]]:
    """Square holes side by side. These survive a frame that is cut off or touches other print."""
    squares = [
        corners
        for hole in holes
        if _is_squarish(corners := _corners(hole), SMALLEST_CELL)
        and 0.85 < cv2.contourArea(hole) / cv2.contourArea(corners) < 1.35
    ]
    if len(squares) < FEWEST_CELLS:
        return
    quads = np.array(sorted(squares, key=cv2.contourArea, reverse=True)[:600])
    unplaced, runs = set(range(len(quads))), []
    while unplaced:
        runs.append(_spread(quads, min(unplaced), unplaced))
    for run in [run for run in runs if len(run) >= FEWEST_CELLS][:GUESSES_OF_A_KIND]:
        places = np.array(list(run.values()), np.float32)[:, ::-1]
        places -= places.min(axis=0)
        columns, rows = places.max(axis=0).astype(int) + 1
        if min(rows, columns) >= 3:
            middles = quads[list(run)].mean(axis=1)
            slack = 0.2 * cv2.contourArea(quads[min(run)]) ** 0.5
            homography, _ = cv2.findHomography(places + 0.5, middles, cv2.RANSAC, slack)
            if homography is not None:
                yield homography, (rows, columns)


def _spread(quads: Array, first: int, unplaced: set[int]) -> dict[int, Cell]:
    """Gives a row and column to every square that can be reached from the first."""
    middles = quads.mean(axis=1)
    across = (quads[:, 1] - quads[:, 0] + quads[:, 2] - quads[:, 3]) / 2
    down = (quads[:, 3] - quads[:, 0] + quads[:, 2] - quads[:, 1]) / 2
    sides = np.linalg.norm(across, axis=1) + np.linalg.norm(down, axis=1)
    places, frontier = {first: (0, 0)}, [first]
    unplaced.remove(first)
    for square in frontier:
        steps = (middles - middles[square]) @ np.linalg.inv([across[square], down[square]])
        alike = np.abs(np.log(sides / sides[square])) < 0.25
        for dr, dc in ORTHOGONAL:
            ahead, aside = steps @ (dc, dr), steps @ (dr, dc)
            beside = alike & (ahead > 0.9) & (ahead < 1.55) & (np.abs(aside) < 0.25)
            for other in unplaced.intersection(np.flatnonzero(beside).tolist()):
                unplaced.remove(other)
                places[other] = places[square][0] + dr, places[square][1] + dc
                frontier.append(other)
    return places


def _corners(contour: Array) -> Array:
    """The four outermost points, clockwise from the top left."""
    points = contour.reshape(-1, 2).astype(np.float32)
    angle = np.radians((cv2.minAreaRect(contour)[2] + 45) % 90 - 45)
    towards = angle + np.radians([-135, -45, 45, 135])
    return np.asarray(points[(points @ [np.cos(towards), np.sin(towards)]).argmax(axis=0)])


def _is_squarish(corners: Array, least: float) -> bool:
    sides = np.hypot(*(corners - corners[[1, 2, 3, 0]]).T)
    shortest, longest = sides.min(), sides.max()
    return bool(shortest >= max(least, longest / 2) and cv2.contourArea(corners) > shortest**2 / 2)
