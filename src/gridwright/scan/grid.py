"""Finds a 9×9 grid: follows its twenty lines from each rough guess, and keeps the best."""

from dataclasses import dataclass

import cv2
import numpy as np

from gridwright.core.board import Cell
from gridwright.scan.mesh import cell_size, lattice, projected
from gridwright.scan.outlines import SMALLEST_CELL, guesses
from gridwright.scan.picture import Array, shrunk

CELL = 24
"""Pixels to a cell in the flattened views in which lines are looked for."""

SEARCH_PIXELS = 8
BEND_COST = 0.035
HALF_SEEN = 0.012
"""The contrast at which a line counts as half seen."""

LEAST_CLARITY = 0.3
GOOD_CLARITY = 0.6
FULL_CLARITY = 0.82
LONGEST_RUN = 30


@dataclass(frozen=True)
class FoundGrid:
    mesh: Array
    clarity: float
    """From 0 to 1: how much clearer the twenty grid lines are than lines between them."""
    runs_on: bool
    """Whether there are more cells beyond the ninth."""

    @property
    def score(self) -> float:
        # A newspaper prints yesterday's solution, just as clearly but smaller, beside the puzzle.
        return self.clarity + 0.3 * float(np.log(cell_size(self.mesh)))


def find_grid(grey: Array) -> FoundGrid | None:
    """The main grid of dark lines on a lighter ground."""
    for longest in (800, 1920):
        small, scale = shrunk(grey, longest)
        found = _grids(small)
        if found:
            best = max(found, key=lambda grid: grid.score)
            return FoundGrid((best.mesh + 0.5) / scale - 0.5, best.clarity, best.runs_on)
        if scale == 1:
            break
    return None


def _grids(grey: Array) -> list[FoundGrid]:
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.8)
    found: list[FoundGrid] = []
    for guess, seen in guesses(grey):
        if max(seen) > LONGEST_RUN:
            continue
        homography = guess if seen == (9, 9) else _best_window(smooth, guess, seen)
        mesh = projected(lattice(9, 9), homography)
        size = cell_size(mesh)
        if not SMALLEST_CELL <= size <= max(grey.shape) / 7:
            continue
        if any(g.clarity > GOOD_CLARITY and np.abs(g.mesh - mesh).max() < size / 2 for g in found):
            continue
        grid = _follow(smooth, homography)
        if grid.clarity > LEAST_CLARITY / 2:
            flat = cv2.findHomography(lattice(9, 9).reshape(-1, 2), grid.mesh.reshape(-1, 2))[0]
            grid = grid if flat is None else _follow(smooth, flat)
        if grid.clarity > LEAST_CLARITY:
            found.append(grid)
        if grid.clarity > FULL_CLARITY and 9 * size > min(grey.shape) / 2:
            break
    return found


def _view(grey: Array, homography: Array, rows: int, columns: int, margin: int) -> Array:
    scale = np.array([[1 / CELL, 0, -margin], [0, 1 / CELL, -margin], [0, 0, 1]])
    size = (columns + 2 * margin) * CELL, (rows + 2 * margin) * CELL
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(
        grey, homography @ scale, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )


def _ruling(view: Array) -> Array:
    """For each row of pixels and column of cells, from 0 to 1: does a line run across there?"""
    view = cv2.blur(np.ascontiguousarray(view), (3, 1))
    padded = np.pad(view, ((3, 3), (0, 0)), mode="edge")
    paper = np.minimum(padded[:-6], padded[6:])
    ridge = ((paper - view) / (paper + 10)).reshape(len(view), -1, CELL)[..., 3:-3]
    # A line spans the whole cell, and a stroke of a digit does not.
    weakest = ridge.reshape(*ridge.shape[:2], 3, -1).mean(axis=3).min(axis=2).clip(0)
    # The second term keeps a peak in the middle of a line that is seen beyond all doubt.
    return np.asarray(0.85 * weakest / (weakest + HALF_SEEN) + 0.15 * weakest / (weakest + 0.2))


def _sides_seen(ruling: Array) -> Array:
    """For each cell of a view, how well its top side is seen."""
    near = cv2.dilate(ruling, np.ones((SEARCH_PIXELS + 1, 1), np.uint8))
    return near[::CELL]


def _best_window(grey: Array, homography: Array, seen: Cell) -> Array:
    """Slides nine by nine cells over a run that has too few or too many."""
    margin = max(9 - min(seen), 0) + 2
    view = _view(grey, homography, *seen, margin)
    tops, lefts = _sides_seen(_ruling(view)), _sides_seen(_ruling(view.T)).T
    windows = np.lib.stride_tricks.sliding_window_view
    totals = windows(tops[:, :-1], (10, 9)).sum((2, 3)) + windows(lefts[:-1], (9, 10)).sum((2, 3))
    row, column = np.unravel_index(totals.argmax(), totals.shape)
    return np.asarray(homography @ [[1, 0, column - margin], [0, 1, row - margin], [0, 0, 1]])


def _follow(grey: Array, homography: Array) -> FoundGrid:
    view = _view(grey, homography, 9, 9, 2)
    rulings = _ruling(view), _ruling(view.T)
    (down, across_clarity), (right, down_clarity) = (_trace(r[:, 2:-2]) for r in rulings)
    mesh = projected(lattice(9, 9) + np.dstack([right.T, down]) / CELL, homography)
    tops, lefts = map(_sides_seen, rulings)
    runs_on = any(
        min(along[2:12, beyond].mean(), over[far, 2:11].mean()) > 0.8 * along[2:12, 2:11].mean()
        for along, over in ((tops, lefts), (lefts, tops))
        for beyond, far in ((1, 1), (11, 12))
    )
    return FoundGrid(mesh, min(across_clarity, down_clarity), runs_on)


def _trace(ruling: Array) -> tuple[Array, float]:
    """How far each of ten lines strays from straight at each crossing, and their clarity."""
    strays = np.arange(-SEARCH_PIXELS, SEARCH_PIXELS + 1)
    lines = np.arange(10)
    rows = (lines + 2) * CELL
    gains = ruling[rows[:, None] + strays] - 0.002 * strays[:, None] ** 2
    bend = BEND_COST * (strays[:, None] - strays) ** 2
    # Viterbi's algorithm, cell by cell along all ten lines at once.
    best, came_from = gains[..., 0], []
    for column in range(1, 9):
        options = best[:, None, :] - bend
        came_from.append(options.argmax(axis=2))
        best = options.max(axis=2) + gains[..., column]
    path = [best.argmax(axis=1)]
    for earlier in reversed(came_from):
        path.append(earlier[lines, path[-1]])
    stray = strays[np.array(path[::-1]).T]
    by_column = ruling[rows[:, None] + stray, np.arange(9)].mean(axis=0)
    # The lines of a smaller grid stop short.
    on_lines = min(by_column.mean(), 2 * by_column.min())
    between = ruling[rows[:-1, None] + np.arange(SEARCH_PIXELS, CELL - SEARCH_PIXELS + 1)].max(
        axis=1
    )
    at_crossings = np.pad(stray, ((0, 0), (1, 1)), mode="edge")
    clarity = float(on_lines - np.median(between))
    return (at_crossings[:, :-1] + at_crossings[:, 1:]) / 2, clarity
