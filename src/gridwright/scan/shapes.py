"""LYNE's four shapes, and the search for them among a picture's patches of flat colour."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from gridwright.scan.picture import Array, shrunk


def _polygon(corners: int, radius: float, first_degrees: float) -> Array:
    angles = np.radians(first_degrees + 360 / corners * np.arange(corners))
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


# Around a node's centre, in units of the distance between nodes.
TRIANGLE = _polygon(3, 0.41, -90)
DIAMOND = _polygon(4, 0.40, 0)
SQUARE = _polygon(4, 0.40, 45)
OCTAGON = _polygon(8, 0.38, 22.5)

SMALLEST_AREA = 50
HALF_EDGE = 1.5
# A step in colour of more than this bounds a patch. The larger ones see past noise.
STEPS = (5, 10, 20)


@dataclass(frozen=True)
class Lattice:
    """Where nodes may stand: `origin` plus any whole number of `pitch` each way."""

    origin: Array
    pitch: float
    size: float
    """The pitch that the size of the shapes suggests."""
    seen: Array
    """The column and row of each shape that was found on it."""


def lattices(pixels: Array) -> list[Lattice]:
    """Each group of shapes that stand as evenly as a level's, the most populous first."""
    found: list[Array] = []
    for longest in (1920, 800):
        small, scale = shrunk(pixels, longest)
        if scale < 1 or longest == 1920:
            found += [
                (spot + np.array([0.5, 0.5, 0])) / scale - (0.5, 0.5, 0) for spot in _spots(small)
            ]
    spots = _outermost(found)
    return sorted(_groups(spots), key=lambda group: -len(group.seen)) if len(spots) > 1 else []


def _spots(pixels: Array) -> Iterator[Array]:
    """The x, y and suggested pitch of every patch with one of the four outlines."""
    smooth = cv2.GaussianBlur(pixels, (3, 3), 0)
    change = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    red, green, blue = cv2.split(change)
    steepest = cv2.max(cv2.max(red, green), blue)
    for step in STEPS:
        flat = cv2.morphologyEx((steepest <= step).view(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
        contours, _ = cv2.findContours(flat, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for contour in contours:
            if len(contour) >= 3 and abs(area := cv2.contourArea(contour, True)) > SMALLEST_AREA:
                yield from _matches(contour, area)


def _matches(contour: Array, signed_area: float) -> Iterator[Array]:
    # A shape's edge is a few pixels wide, and is traced from within, or as a hole from without.
    area, edge = abs(signed_area), -HALF_EDGE if signed_area > 0 else HALF_EDGE
    _, _, width, height = cv2.boundingRect(contour)
    if not 0.8 < width / height < 1.35 or area < 0.4 * width * height:
        return
    hull = cv2.convexHull(contour).astype(np.float32)
    moments = cv2.moments(hull)
    if area < 0.85 * moments["m00"]:
        return
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    for shape in (TRIANGLE, DIAMOND, SQUARE, OCTAGON):
        size = (moments["m00"] / cv2.contourArea(shape.astype(np.float32))) ** 0.5
        shared, _ = cv2.intersectConvexConvex(hull, (centre + size * shape).astype(np.float32))
        if shared > 0.93 * moments["m00"]:
            inradius = 2 * moments["m00"] / cv2.arcLength(hull, True)
            # The even-sized kernels above move every outline by one and a half pixels.
            yield np.array([*(centre - 1.5), size * (1 + edge / inradius)])
            return


def _outermost(found: list[Array]) -> Array:
    """One spot for each place, from all the outlines seen there, of which an end has three."""
    left = np.array(sorted(found, key=lambda spot: -spot[2])).reshape(-1, 3)
    kept: list[list[float]] = []
    while len(left) and len(kept) < 1000:
        here = np.abs(left[:, :2] - left[0, :2]).max(axis=1) < 0.06 * left[0, 2]
        here &= left[:, 2] > 0.15 * left[0, 2]
        alike = left[here & (left[:, 2] > 0.6 * left[0, 2])]
        kept.append([*np.median(alike[:, :2], axis=0), np.percentile(alike[:, 2], 70)])
        left = left[~here]
    return np.array(kept)


def _groups(spots: Array) -> Iterator[Lattice]:
    points, sizes = spots[:, :2], spots[:, 2]
    apart = np.abs(points[:, None] - points)
    far, near = apart.max(axis=2), apart.min(axis=2)
    spacing = far / np.maximum(sizes[:, None], sizes)
    neighbours = (np.minimum(near, far - near) < 0.06 * far) & (spacing > 0.8) & (spacing < 1.5)
    neighbours &= np.abs(np.log(sizes[:, None] / sizes)) < 0.5
    free = np.ones(len(spots), bool)
    for anchor in np.argsort(-neighbours.sum(axis=1), kind="stable"):
        if not free[anchor] or not neighbours[anchor].any():
            continue
        origin, pitch = points[anchor], float(np.median(far[anchor, neighbours[anchor]]))
        # Each wider ring of shapes sharpens the pitch for the next.
        for reach in (1, 3, 6, 12):
            steps = (points - origin) / pitch
            on = (np.abs(steps - steps.round()) < 0.1).all(axis=1) & (sizes > 0.6 * pitch)
            on &= (np.abs(steps.round()) <= reach).all(axis=1) & (sizes < 1.3 * pitch)
            seen = steps[on].round()
            if len(np.unique(seen, axis=0)) < 2:
                break
            spread = seen - seen.mean(axis=0)
            pitch = float((spread * points[on]).sum() / (spread**2).sum())
            origin = np.median(points[on] - pitch * seen, axis=0)
        else:
            free &= ~on
            yield Lattice(origin, pitch, float(np.median(sizes[on])), seen.astype(int))
