"""Names the LYNE node at a place. Each shape is fitted with free colours, so any palette serves."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from gridwright.scan.picture import Array
from gridwright.scan.shapes import DIAMOND, OCTAGON, SQUARE, TRIANGLE

SIDE = 40
"""Pixels across the tile that is cut out around a place."""

NEUTRAL = "n"
HOLES = np.array([(-0.112, 0), (0.112, 0), (0, -0.112), (0, 0.112)])
HOLE = 0.2 * DIAMOND
# An end has a rim of its own colour, a body within that, and a light centre.
BODY = {"a": 0.72, "b": 0.79, "c": 0.79}
CENTRE = {"a": 0.26, "b": 0.3, "c": 0.3}
SHAPES = {"a": TRIANGLE, "b": DIAMOND, "c": SQUARE, NEUTRAL: OCTAGON}


@dataclass(frozen=True)
class Tile:
    shape: str
    fit: float
    """The share of the tile's variation that the shape explains."""
    ground: Array
    body: Array
    rim: Array
    marks: Array
    """The colour of the centre, or of each place where an octagon may have a hole."""
    spread: float
    """How far the tile is from one flat colour."""

    @property
    def contrast(self) -> float:
        return distance(self.body, self.ground)

    @property
    def lightness(self) -> float:
        """How far the centre is from the body's colour (0) towards white (1)."""
        return _share(self.marks[0], self.body, np.full(3, 255.0))

    @property
    def holes(self) -> list[float]:
        """How far each place for a hole is from the body's colour (0) towards the ground (1)."""
        return [_share(mark, self.body, self.ground) for mark in self.marks]


def distance(a: Array, b: Array) -> float:
    return float(np.linalg.norm(a - b))


def _share(colour: Array, start: Array, end: Array) -> float:
    # JPEG keeps brightness sharp and smears hue, so small marks are judged mostly by brightness.
    luma = np.array([0.299, 0.587, 0.114])
    way = end - start
    weighed = (way @ luma) * luma + 0.02 * way
    return float((colour - start) @ weighed / (way @ weighed + 1e-6))


def tiles_at(pixels: Array, points: Array, size: float) -> list[Tile]:
    """The best-fitting shape at each point, for nodes drawn as if `size` pixels apart."""
    disc, models = _models()
    side = max(round(size), 2)
    cuts = [cv2.getRectSubPix(pixels, (side, side), (float(x), float(y))) for x, y in points]
    method = cv2.INTER_AREA if side > SIDE else cv2.INTER_LINEAR
    tiles = np.array([cv2.resize(cut, (SIDE, SIDE), interpolation=method)[disc] for cut in cuts])
    tiles = tiles.astype(np.float32)
    colours = {name: solve @ tiles for name, (_, solve) in models.items()}
    errors = {
        name: ((tiles - zones @ colours[name]) ** 2).sum(axis=2).mean(axis=1)
        for name, (zones, _) in models.items()
    }
    found = []
    for index, variance in enumerate(tiles.var(axis=1).sum(axis=1)):
        shape = min(errors, key=lambda name: errors[name][index])
        ground, rim, body, *marks = colours[shape][index]
        fit = float(1 - errors[shape][index] / (variance + 1))
        found.append(Tile(shape, fit, ground, body, rim, np.array(marks), variance**0.5))
    return found


@cache
def _models() -> tuple[Array, dict[str, tuple[Array, Array]]]:
    """For each shape, how much of each pixel lies in each zone, and that matrix's inverse."""
    disc = np.hypot(*(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2)) < 0.49 * SIDE
    models = {}
    for name, shape in SHAPES.items():
        if name == NEUTRAL:
            whole, body, marks = (
                _mask(shape),
                _mask(0.8 * shape),
                [_mask(HOLE + at) for at in HOLES],
            )
        else:
            whole, body = _mask(1.02 * shape), _mask(BODY[name] * shape)
            marks = [_mask(CENTRE[name] * shape)]
        zones = np.array([1 - whole, whole - body, body - sum(marks), *marks])[:, disc].T
        models[name] = zones, np.linalg.pinv(zones)
    return disc, models


def _mask(polygon: Array) -> Array:
    fine = np.zeros((8 * SIDE, 8 * SIDE), np.float32)
    cv2.fillConvexPoly(fine, ((polygon + 0.5) * len(fine) - 0.5).round().astype(np.int32), 1)
    coarse = cv2.resize(fine, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(coarse, (0, 0), 0.5)
