"""Windows under X11, with or without a window manager. python-xlib comes with pynput."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from Xlib import X
from Xlib.display import Display
from Xlib.error import XError

from gridwright.lyner.windows import Window

# A window manager puts up to two frames between the root and a program's window.
WINDOW_DEPTH = 3


class X11Windows:
    """Any window may vanish between two requests, so an X error means only that it is gone."""

    def __init__(self) -> None:
        self._display = Display()
        self._root = self._display.screen().root

    def find(self, title: str) -> Window | None:
        found = list(self._titled(self._root, title, WINDOW_DEPTH))
        return next(filter(self.is_in_front, found), found[0] if found else None)

    def is_in_front(self, window: Window) -> bool:
        with suppress(XError):
            own = self._display.create_resource_object("window", window.handle)
            if not _is_shown(own):
                return False
            if active := self._property(self._root, "_NET_ACTIVE_WINDOW"):
                return bool(active[0] == window.handle)
            front = self._display.get_input_focus().focus
            if isinstance(front, int) or front == self._root:
                front = [w for w in self._root.query_tree().children if _is_shown(w)][-1]
            return bool(self._outermost(front) == self._outermost(own))
        return False

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        with suppress(XError):
            own = self._display.create_resource_object("window", window.handle)
            return bool(self._root.translate_coords(self._root, x, y).child == self._outermost(own))
        return False

    def _titled(self, parent: Any, title: str, depth: int) -> Iterator[Window]:
        for child in reversed(parent.query_tree().children):
            with suppress(XError):
                inner = list(self._titled(child, title, depth - 1)) if depth > 1 else []
                yield from inner
                name = self._property(child, "_NET_WM_NAME") or self._property(child, "WM_NAME")
                if name == title.encode() and not inner:
                    size, corner = child.get_geometry(), self._root.translate_coords(child, 0, 0)
                    yield Window(child.id, corner.x, corner.y, size.width, size.height)

    def _property(self, window: Any, name: str) -> Any:
        reply = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return reply and reply.value

    def _outermost(self, window: Any) -> Any:
        parent = window.query_tree().parent
        return window if parent == self._root else self._outermost(parent)


def _is_shown(window: Any) -> bool:
    return bool(window.get_attributes().map_state == X.IsViewable)
