"""Where a window is and whether it is in front, which neither mss nor pynput can tell."""

import sys
from typing import NamedTuple, Protocol


class Window(NamedTuple):
    """In the mouse's units, which on a scaled display are not pixels."""

    handle: int
    left: int
    top: int
    width: int
    height: int


class Windows(Protocol):
    def find(self, title: str) -> Window | None:
        """The window with exactly this title, even if it is hidden."""

    def is_in_front(self, window: Window) -> bool: ...

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        """Whether a press at this point of the screen would reach the window."""


def system_windows() -> Windows:
    if sys.platform == "win32":
        from gridwright.lyner.windows.win32 import Win32Windows as System
    elif sys.platform == "darwin":
        from gridwright.lyner.windows.quartz import QuartzWindows as System
    else:
        from gridwright.lyner.windows.x11 import X11Windows as System
    return System()
