"""Ways to end a search early."""

import time

from gridwright._kernel.search import Stop

__all__ = ["Deadline", "Stop"]

POLL_SECONDS = 0.02
"""How often a thread that waits for a solver looks at its deadline."""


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
