"""Workers on a Dask cluster."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from gridwright.core.errors import GridwrightError, MissingExtraError

if TYPE_CHECKING:
    from distributed import Client

Result = TypeVar("Result")

CONNECT_SECONDS = 10
_WATCH_SECONDS = 0.5


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise MissingExtraError("cluster") from error

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GridwrightError(f"no Dask scheduler answers at {address}.") from error
    try:
        with client, _Watched(client) as executor:
            yield executor, max(1, sum(client.nthreads().values()))
    except KilledWorker as error:
        raise GridwrightError(
            f"the workers at {address} keep dying on one task. Give them more memory."
        ) from error
    except CancelledError as error:
        raise GridwrightError(f"the Dask scheduler at {address} was lost.") from error


class _Watched(Executor):
    """Dask's executor, whose futures would otherwise stay open for ever once the scheduler goes."""

    def __init__(self, client: Client) -> None:
        self._client = client
        # The scheduler runs a lost worker's tasks again, and each future resolves only once.
        self._executor = client.get_executor(pure=False)
        self._open: set[Future[Any]] = set()
        self._ended = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, job: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        if self._client.status != "running":
            raise CancelledError
        future: Future[Result] = self._executor.submit(job, *args, **kwargs)
        self._open.add(future)
        future.add_done_callback(self._open.discard)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._ended.set()

    def _watch(self) -> None:
        while not self._ended.wait(_WATCH_SECONDS):
            if self._client.status != "running":
                for future in self._open.copy():
                    with suppress(InvalidStateError):
                        future.set_exception(CancelledError())
