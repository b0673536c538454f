"""The default back end: the kernel, with CP-SAT called in beside it when a board is stubborn.

Neither is better on every board and nothing cheap tells which will be, so they race. The kernel
has a head start that outlasts nearly every puzzle, and CP-SAT's import alone takes a second.
"""

import threading
import time
from contextlib import suppress
from importlib.util import find_spec

from gridwright.core.errors import GridwrightError
from gridwright.core.model import Model
from gridwright.solver.kernel import Search
from gridwright.solver.results import Outcome
from gridwright.solver.stop import Deadline, Stop

HEAD_START_SECONDS = 2.0
SMALL_HEAD_START_SECONDS = 20.0
"""On a 9×9 or less, CP-SAT next to never wins."""
_SMALL = 81


def has_cpsat() -> bool:
    """OR-Tools lags behind new versions of Python, where Gridwright installs without it."""
    return find_spec("ortools") is not None


def search(model: Model, limit: int, deadline: Deadline) -> Outcome:
    rival = _Rival(model, limit)
    try:
        outcome = Search(model).run(
            limit, keep=1, timeout=deadline.seconds_left, stop=deadline.stop, pulse=rival.has_won
        )
    finally:
        rival.dismiss()
    return rival.outcome or outcome


class _Rival:
    def __init__(self, model: Model, limit: int) -> None:
        self.outcome: Outcome | None = None
        self._model, self._limit = model, limit
        small = len(model.places) <= _SMALL
        self._due = time.monotonic() + (SMALL_HEAD_START_SECONDS if small else HEAD_START_SECONDS)
        self._thread: threading.Thread | None = None
        self._stop = Stop()

    def has_won(self) -> bool:
        if self._thread is None and time.monotonic() >= self._due and has_cpsat():
            self._thread = threading.Thread(target=self._run, name="CP-SAT")
            self._thread.start()
        return self.outcome is not None

    def dismiss(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        from gridwright.solver import cpsat

        # What CP-SAT cannot hold is left to the kernel.
        with suppress(GridwrightError):
            outcome = cpsat.search(self._model, self._limit, Deadline(stop=self._stop))
            if outcome.complete or outcome.count >= self._limit:
                self.outcome = outcome
