"""A board's place in a picture, as the corners of all its cells, so that the page may be bent."""

import cv2
import numpy as np

from gridwright.scan.picture import Array


def lattice(rows: int, columns: int) -> Array:
    """The corners of a board of unit cells: [row, column] holds x, y."""
    return np.dstack(np.meshgrid(np.arange(columns + 1.0), np.arange(rows + 1.0)))


def projected(points: Array, homography: Array) -> Array:
    flat = np.asarray(points, np.float64).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, homography).reshape(points.shape)


def centres(mesh: Array) -> Array:
    return np.asarray((mesh[:-1, :-1] + mesh[1:, :-1] + mesh[:-1, 1:] + mesh[1:, 1:]) / 4)


def cell_size(mesh: Array) -> float:
    return float(np.mean([np.linalg.norm(np.diff(mesh, axis=a), axis=2).mean() for a in (0, 1)]))


def flattened(pixels: Array, mesh: Array, cell: int, margin: int = 0) -> Array:
    """The board seen from straight above, with square cells of `cell` pixels."""
    shrink = int(cell_size(mesh) / cell + 0.3)
    if shrink > 1:
        # Sampling alone would skip thin strokes.
        pixels = cv2.resize(
            pixels, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA
        )
        mesh = (mesh + 0.5) / shrink - 0.5
    down, across = (_blend(corners - 1, cell, margin) for corners in mesh.shape[:2])
    x, y = ((down @ mesh[..., axis] @ across.T).astype(np.float32) for axis in (0, 1))
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _blend(cells: int, cell: int, margin: int) -> Array:
    """For each pixel along one side, the weights of the two grid lines around it."""
    at = (np.arange(-margin, cells * cell + margin) + 0.5) / cell
    before = np.clip(at.astype(int), 0, cells - 1)
    weights = np.zeros((len(at), cells + 1))
    weights[np.arange(len(at)), before] = 1 - (at - before)
    weights[np.arange(len(at)), before + 1] = at - before
    return weights
