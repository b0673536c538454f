"""Windows under Microsoft Windows."""

import ctypes
import sys
from ctypes import wintypes

from gridwright.lyner.windows import Window

assert sys.platform == "win32"

GA_ROOT = 2


class Win32Windows:
    def __init__(self) -> None:
        self._user = ctypes.WinDLL("user32")
        for name in ("FindWindowW", "GetForegroundWindow", "WindowFromPoint", "GetAncestor"):
            getattr(self._user, name).restype = wintypes.HWND

    def find(self, title: str) -> Window | None:
        # A folder of the game's name has the same title, so the window in front comes first.
        handle, name = self._user.GetForegroundWindow(), ctypes.create_unicode_buffer(256)
        self._user.GetWindowTextW(wintypes.HWND(handle), name, len(name))
        if name.value != title:
            handle = self._user.FindWindowW(None, title)
        inside, corner = wintypes.RECT(), wintypes.POINT()
        if not handle or not self._user.GetClientRect(wintypes.HWND(handle), ctypes.byref(inside)):
            return None
        self._user.ClientToScreen(wintypes.HWND(handle), ctypes.byref(corner))
        return Window(handle, corner.x, corner.y, inside.right, inside.bottom)

    def is_in_front(self, window: Window) -> bool:
        return bool(self._user.GetForegroundWindow() == window.handle and window.width)

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        under = wintypes.HWND(self._user.WindowFromPoint(wintypes.POINT(x, y)))
        return bool(self._user.GetAncestor(under, GA_ROOT) == window.handle)
