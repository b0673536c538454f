"""Where work runs."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridwright.core.errors import GridwrightError, MissingExtraError

if TYPE_CHECKING:
    from concurrent.futures import Executor

CONNECT_SECONDS = 10


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Workers:
    """`jobs` processes here (every core by default), or the cluster at `scheduler`."""

    jobs: int | None = None
    scheduler: str | None = None

    @property
    def count(self) -> int:
        return self.jobs or usable_cores()

    @contextmanager
    def start(self) -> Iterator[tuple[Executor, int]]:
        """An executor, and how many tasks it runs at once."""
        with _cluster(self.scheduler) if self.scheduler else _processes(self.count) as started:
            yield started


@contextmanager
def _processes(count: int) -> Iterator[tuple[Executor, int]]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    before = set(multiprocessing.active_children())
    # Forking is unsafe once threads run, and the progress bar has one.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield pool, count
    except BaseException as error:
        # A worker may be hours into a puzzle that nobody waits for any more.
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            raise GridwrightError("a worker process died. Try again with --jobs 1.") from error
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends the worker if the parent is killed."""
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError as error:
        raise MissingExtraError("cluster") from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GridwrightError(f"no Dask scheduler answers at {address}.") from error
    with client:
        # The scheduler runs a lost worker's tasks again, and each future resolves only once.
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
