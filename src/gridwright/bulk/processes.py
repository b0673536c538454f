"""Workers on this machine."""

import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager

from loky import ProcessPoolExecutor, set_loky_pickler

from gridwright.core.errors import GridwrightError


@contextmanager
def processes(count: int) -> Iterator[tuple[Executor, int]]:
    # After a large puzzle, loky replaces the worker and warns of a memory leak that is none.
    warnings.filterwarnings("ignore", "A worker was restarted", module="loky")
    # Its default, cloudpickle, calls Python for every object, which slows a stream of puzzles.
    set_loky_pickler("pickle")
    # Forking is unsafe once threads run, and the progress bar has one.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context=context, initializer=_start_worker)
    try:
        yield pool, count
    except BrokenExecutor as error:
        raise GridwrightError("a worker process died. Try again with --jobs 1.") from error
    finally:
        # A worker may be hours into a puzzle that nobody waits for any more.
        pool.shutdown(kill_workers=True)


def _start_worker() -> None:
    # Ctrl-C reaches every process of the terminal, and it is the parent that acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of both loky and Pebble work on after their parent is killed outright."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
