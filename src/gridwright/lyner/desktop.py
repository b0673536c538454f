"""The screen and the mouse."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np

from gridwright.core.errors import MissingExtraError
from gridwright.lyner.parts import LynerException
from gridwright.lyner.windows import Window, system_windows
from gridwright.scan.picture import Array

Point = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Screenshot:
    """The part of a window that is on the screen."""

    window: Window
    pixels: Array
    corner: Point
    scale: float
    """Pixels to one of the mouse's units."""

    def on_screen(self, pixel: Array) -> Point:
        x, y = self.corner + pixel / self.scale
        return round(x), round(y)


class Desktop:
    def __init__(self, delay: float) -> None:
        if not (find_spec("mss") and find_spec("pynput")):
            raise MissingExtraError("autoplay")
        import mss

        try:
            # First, because on Windows mss makes the process see true pixels.
            self._screen = mss.MSS()
            from pynput import mouse
        except (ImportError, mss.ScreenShotError) as error:
            raise LynerException(
                "the screen cannot be reached. Run this on the desktop that shows the game; "
                "on Linux, DISPLAY must name an X server."
            ) from error
        self._mouse, self._button = mouse.Controller(), mouse.Button.left
        self._delay = delay
        self.windows = system_windows()

    def shoot(self, window: Window) -> Screenshot | None:
        from mss import ScreenShotError

        screen = self._screen.monitors[0]
        left, top = max(window.left, screen["left"]), max(window.top, screen["top"])
        right = min(window.left + window.width, screen["left"] + screen["width"])
        bottom = min(window.top + window.height, screen["top"] + screen["height"])
        if min(right - left, bottom - top) < 32:
            return None
        try:
            grabbed = self._screen.grab((left, top, right, bottom))
        except ScreenShotError as error:
            raise LynerException(
                "the screen cannot be captured. Under Wayland, log in to an X11 session."
            ) from error
        pixels = np.ascontiguousarray(np.asarray(grabbed)[..., 2::-1])
        return Screenshot(window, pixels, (left, top), grabbed.width / (right - left))

    def drag(self, points: Sequence[Point], may_touch: Callable[[Point], bool]) -> bool:
        """Whether it got to the end. The button is up afterwards, whatever happens."""
        if not may_touch(points[0]):
            return False
        self._move(points[0])
        if not may_touch(points[0]):
            return False
        if np.abs(np.subtract(self._mouse.position, points[0])).max() > 2:
            raise LynerException(
                "the pointer is not where it was sent. Leave the mouse alone, and see that this "
                "program is allowed to move it."
            )
        try:
            self._mouse.press(self._button)
            time.sleep(self._delay)
            for point in points[1:]:
                if not may_touch(point):
                    return False
                self._move(point)
        finally:
            self._mouse.release(self._button)
        time.sleep(self._delay)
        return True

    def _move(self, point: Point) -> None:
        self._mouse.position = point
        time.sleep(self._delay)
