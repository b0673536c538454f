"""Ways to end long work early."""

import time

from gridwright.core.errors import StoppedError

POLL_SECONDS = 0.02
"""How often a thread that waits for other work looks at its deadline."""


class Stop:
    """Set it from any thread, and the work that was given it ends within half a second."""

    def __init__(self) -> None:
        self._is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set


class Deadline:
    """A time-out that several steps share, with the Stop that may cut it short."""

    def __init__(self, timeout: float | None = None, stop: Stop | None = None) -> None:
        self.stop = stop
        self._end = None if timeout is None else time.monotonic() + timeout

    @property
    def seconds_left(self) -> float | None:
        return None if self._end is None else max(0.0, self._end - time.monotonic())

    @property
    def passed(self) -> bool:
        return self.seconds_left == 0 or (self.stop is not None and self.stop.is_set())

    def check(self) -> None:
        if self.passed:
            raise StoppedError
