"""A progress bar on standard error, shown only in a terminal and only once work proves long."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import rich.progress

PATIENCE_SECONDS = 0.5

Item = TypeVar("Item")


class Progress:
    """Use as a context manager. `total` is None when the amount of work is not known."""

    def __init__(self, description: str, total: int | None = None) -> None:
        self._description, self._total, self._done = description, total, 0
        self._bar: rich.progress.Progress | None = None
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None

    def __enter__(self) -> Progress:
        self._schedule()
        return self

    def __exit__(self, *failure: object) -> None:
        self._hide()

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if bar := self._bar:
            bar.update(bar.task_ids[0], completed=self._done)

    def over(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            yield item
            self.advance()

    def beside(self, printed: Iterable[Item]) -> Iterator[Item]:
        """Keeps the bar out of the way while the caller prints each of these."""
        for item in printed:
            with self.aside():
                yield item

    @contextmanager
    def aside(self, *, for_error: bool = False) -> Iterator[None]:
        """Clears the bar while a result or a message is printed on the same terminal."""
        shares_terminal = self._timer is not None and (for_error or sys.stdout.isatty())
        if shares_terminal:
            self._hide()
        yield
        if shares_terminal:
            sys.stdout.flush()
            self._schedule()

    def _schedule(self) -> None:
        if sys.stderr.isatty():
            self._timer = threading.Timer(PATIENCE_SECONDS, self._show)
            self._timer.daemon = True
            self._timer.start()

    def _show(self) -> None:
        from rich import progress
        from rich.console import Console

        bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn() if self._total else progress.TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        bar.add_task(self._description, total=self._total, completed=self._done)
        with self._lock:
            if self._timer is threading.current_thread():
                bar.start()
                self._bar = bar

    def _hide(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._bar:
                self._bar.stop()
            self._timer = self._bar = None
