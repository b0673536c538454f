"""One look at the game's window."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridwright.core.board import Cell
from gridwright.lyner.desktop import Point, Screenshot
from gridwright.scan.lyne import read_lyne
from gridwright.scan.mesh import centres, flattened
from gridwright.scan.reading import Reading

SAMPLES_A_CELL = 16
OTHER_COLOUR = 20


@dataclass(frozen=True, eq=False)
class ShownLevel:
    """A level that was read beyond doubt and has a solution."""

    shot: Screenshot
    reading: Reading

    def point_of(self, node: Cell) -> Point:
        return self.shot.on_screen(centres(self.reading.mesh)[node])

    def is_at_rest(self, earlier: "ShownLevel") -> bool:
        return (
            self.shot.window == earlier.shot.window
            and self.reading.text == earlier.reading.text
            and bool(np.abs(self.reading.mesh - earlier.reading.mesh).max() < 2)
        )

    def is_still_in(self, seen: "Observation") -> bool:
        """Paths drawn over a level can make it unreadable, but leave most of its nodes in view."""
        if seen.board:
            return seen.board.reading.text == self.reading.text
        if seen.shot.pixels.shape != self.shot.pixels.shape:
            return False
        then, now = (
            flattened(shot.pixels, self.reading.mesh, SAMPLES_A_CELL).astype(int)
            for shot in (self.shot, seen.shot)
        )
        ground = np.median(then[::SAMPLES_A_CELL, ::SAMPLES_A_CELL], axis=(0, 1))
        nodes = np.abs(then - ground).max(axis=2) > OTHER_COLOUR
        unchanged = np.abs(now - then).max(axis=2) < OTHER_COLOUR
        return bool(unchanged[nodes].sum() > nodes.sum() / 2)


@dataclass(frozen=True, eq=False)
class Observation:
    shot: Screenshot

    @cached_property
    def reading(self) -> Reading | None:
        return read_lyne(self.shot.pixels)

    @property
    def board(self) -> ShownLevel | None:
        reading = self.reading
        return ShownLevel(self.shot, reading) if reading and not reading.warnings else None
