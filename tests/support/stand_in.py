"""A window that stands in for the LYNE game, on an X server of its own.

It draws levels as the game does and judges real mouse drags by rules written out here.
"""

import os
import select
import subprocess
import threading
import time
from collections import Counter
from contextlib import contextmanager
from itertools import pairwise

import Xlib.threaded  # noqa: F401 - lets the test's thread use the connection too
from PIL import Image
from Xlib import X, Xatom
from Xlib.display import Display

from support.screenshots import MEADOW, layout, screenshot

BUTTONS = X.ButtonPressMask | X.ButtonReleaseMask
SCREEN = 800, 600


@contextmanager
def x_server():
    """Gives the name of a new display."""
    reading, writing = os.pipe()
    screen = "{}x{}x24".format(*SCREEN)
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        screen,
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as numbers:
                yield f":{int(numbers.readline())}"
        finally:
            server.terminate()


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


class Level:
    def __init__(self, text):
        rows = text.split("/")
        self.nodes = {
            (r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "0"
        }
        self.paths = {}
        self.held = None

    def press(self, node):
        if self.nodes[node].isupper():
            self.held = self.nodes[node]
            self.paths[self.held] = [node]

    def reach(self, node):
        if not self.held:
            return
        path, mark = self.paths[self.held], self.nodes[node]
        # Crossing diagonals have the same midpoint, and no other two steps do.
        taken = {(a[0] + b[0], a[1] + b[1]) for p in self.paths.values() for a, b in pairwise(p)}
        if (
            max(abs(node[0] - path[-1][0]), abs(node[1] - path[-1][1])) == 1
            and (node[0] + path[-1][0], node[1] + path[-1][1]) not in taken
            and (mark.isdigit() or mark.upper() == self.held)
            and self.visits_due()[node] > 0
            and (len(path) == 1 or not self.nodes[path[-1]].isupper())
        ):
            path.append(node)

    def visits_due(self):
        due = Counter({node: int(x) if x.isdigit() else 1 for node, x in self.nodes.items()})
        return due - Counter(node for path in self.paths.values() for node in path)


class StandIn:
    def __init__(
        self, display, levels, *, size=(480, 360), at=(150, 110), palette=MEADOW, sticks=False
    ):
        """One that `sticks` draws the paths but never clears a level."""
        self.levels, self.size, self.palette, self.sticks = levels, size, palette, sticks
        self.cleared = self.presses = self.stray_presses = 0
        self.level = Level(levels[0])
        self.display = Display(display)
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=BUTTONS)
        self.window = self.open("LYNE", *at, *size)
        self._pen = self.window.create_gc()
        self._running = True
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self.display.close()

    def open(self, title, x, y, width, height):
        events = BUTTONS | X.PointerMotionMask | X.ExposureMask
        window = self.root.create_window(
            x, y, width, height, 0, X.CopyFromParent, background_pixel=0x777777, event_mask=events
        )
        window.set_wm_name(title)
        window.map()
        self.display.sync()
        return window

    def close(self, window):
        window.destroy()
        self.display.sync()

    def announce_active(self, window):
        """What a window manager does when the user switches windows."""
        active = self.display.get_atom("_NET_ACTIVE_WINDOW")
        if window:
            self.root.change_property(active, Xatom.WINDOW, 32, [window.id])
        else:
            self.root.delete_property(active)
        self.display.sync()

    @property
    def button_is_down(self):
        return bool(self.root.query_pointer().mask & X.Button1Mask)

    def _serve(self):
        while self._running:
            if self.display.pending_events():
                self._handle(self.display.next_event())
            else:
                select.select([self.display], [], [], 0.01)

    def _handle(self, event):
        if event.type == X.Expose and event.window == self.window and not event.count:
            self._paint()
        elif event.type == X.ButtonPress:
            self.presses += 1
            if node := self._node_at(event):
                self.level.press(node)
            else:
                self.stray_presses += 1
        elif event.type == X.MotionNotify and (node := self._node_at(event)):
            self.level.reach(node)
        elif event.type == X.ButtonRelease and self.level:
            self.level.held = None
            if self.level.visits_due() or self.sticks:
                self._paint()
            else:
                self._advance()

    def _node_at(self, event):
        if event.window != self.window or not self.level:
            return None
        left, top, pitch = layout(self.levels[self.cleared], self.size)
        y, x = (event.event_y - top) / pitch, (event.event_x - left) / pitch
        node = round(y), round(x)
        is_near = abs(complex(y - node[0], x - node[1])) < 0.2
        return node if is_near and node in self.level.nodes else None

    def _advance(self):
        self.cleared += 1
        self.level = None
        self._paint()
        if self.cleared < len(self.levels):
            time.sleep(0.03)
            self.level = Level(self.levels[self.cleared])
            self._paint()

    def _paint(self):
        if self.level:
            paths = self.level.paths.values()
            image = screenshot(self.levels[self.cleared], self.size, self.palette, paths)
        else:
            image = Image.new("RGB", self.size, self.palette.ground)
        self.window.put_pil_image(self._pen, 0, 0, image)
        self.display.sync()
