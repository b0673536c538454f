"""Workers on this machine.

They are told to drop their work, and are never killed: a worker that dies halfway through
sending a result leaves the pool waiting for the rest of it for ever.
"""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any, ParamSpec, TypeVar

from gridwright.core.errors import GridwrightError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61


@contextmanager
def processes(count: int) -> Iterator[tuple[Executor, int]]:
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    # Forking is unsafe once threads run, and the progress bar has one.
    context = multiprocessing.get_context("spawn")
    heard, told = context.Pipe(duplex=False)
    with heard, told, _Pool(count, context, _start_worker, (heard,)) as pool:
        try:
            yield pool, count
        except BrokenExecutor as error:
            raise GridwrightError("a worker process died. Try again with --jobs 1.") from error
        finally:
            # A worker may be hours into a puzzle that nobody waits for any more.
            told.send("dismissed")


class _Pool(ProcessPoolExecutor):
    def submit(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        return super().submit(_unless_dismissed, job, args, kwargs)


@dataclass
class _Worker:
    busy: bool = False
    dismissed: bool = False

    def drop_job(self, *signalled: object) -> None:
        """Ctrl-C by itself is the parent's business, and does nothing here."""
        if self.busy and self.dismissed:
            self.busy = False
            raise KeyboardInterrupt


_worker = _Worker()


def _unless_dismissed(job: Callable[..., Result], args: Any, kwargs: Any) -> Result:
    try:
        _worker.busy = True
        _worker.drop_job()
        return job(*args, **kwargs)
    finally:
        _worker.busy = False


def _start_worker(dismissal: Any) -> None:
    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        # Nobody reads the message, so every worker sees it.
        wait([dismissal, parent.sentinel])
        _worker.dismissed = True
        _thread.interrupt_main()
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, _worker.drop_job)
    threading.Thread(target=follow_parent, daemon=True).start()
