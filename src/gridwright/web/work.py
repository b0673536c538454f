"""Solver work that neither holds up the server nor outlives its request."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import Request

from gridwright.core import limits
from gridwright.core.errors import GridwrightError

if TYPE_CHECKING:
    from gridwright.solver import Stop

Answer = TypeVar("Answer")

# Threads of their own, so that however many puzzles are being solved, a move is saved at once.
_SOLVERS = ThreadPoolExecutor(8, "solver")
# Work that times out by itself gets a moment to say so in its own words.
_GRACE_SECONDS = 2


async def off_loop(request: Request, work: Callable[[Stop, float], Answer]) -> Answer:
    """Run `work(stop, timeout)` in a thread. `stop` is set if the client leaves or time is up."""
    from gridwright.solver import Stop

    stop, seconds = Stop(), limits.SOLVER_SECONDS.most
    working = asyncio.get_running_loop().run_in_executor(_SOLVERS, work, stop, seconds)
    leaving = asyncio.ensure_future(_departure(request))
    try:
        await asyncio.wait(
            (working, leaving), timeout=seconds + _GRACE_SECONDS, return_when="FIRST_COMPLETED"
        )
        if working.done():
            return working.result()
        raise GridwrightError(
            f"the solver gave up after {limits.SOLVER_SECONDS}. The command line has no such limit."
        )
    finally:
        stop.set()
        working.cancel()
        leaving.cancel()


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
