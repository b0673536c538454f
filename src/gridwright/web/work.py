"""Work that neither holds up the server nor outlives its request."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from gridwright.core import limits
from gridwright.core.errors import GridwrightError
from gridwright.core.stop import Deadline, Stop

Answer = TypeVar("Answer")

# Threads of their own, so that however many puzzles are being solved, a move is saved at once.
_SOLVERS = ThreadPoolExecutor(8, "solver")
# Work that times out by itself gets a moment to say so in its own words.
_GRACE_SECONDS = 2


async def in_thread(
    request: Request, work: Callable[[Deadline], Answer], *, solves: bool
) -> Answer:
    """The deadline passes when the client leaves, or for work that `solves`, when time is up."""
    stop, seconds = Stop(), limits.SOLVER_SECONDS.most
    leaving = asyncio.ensure_future(_stop_on_leaving(request, stop))
    try:
        if not solves:
            # It runs even if the client has left: a closing tab sends its last move so.
            return await run_in_threadpool(work, Deadline(None, stop))
        working = asyncio.wrap_future(_SOLVERS.submit(work, Deadline(seconds, stop)))
        await asyncio.wait(
            (working, leaving), timeout=seconds + _GRACE_SECONDS, return_when="FIRST_COMPLETED"
        )
        if not working.cancel():
            return working.result()
        raise GridwrightError(
            f"the solver gave up after {limits.SOLVER_SECONDS}. The command line has no such limit."
        )
    finally:
        stop.set()
        leaving.cancel()


async def _stop_on_leaving(request: Request, stop: Stop) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    stop.set()
