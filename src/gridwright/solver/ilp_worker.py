"""The process in which integer programs are solved. See `ilp` for what it is asked."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import pulp

from gridwright.core.model import Model
from gridwright.solver.program import Program

_OPTIMAL, _INFEASIBLE = 1, -1
_UNDEFINED = -3


def _replies(model: Model, limit: int, name: str) -> Iterator[list[int] | bool | str]:
    solver = _solver_named(name)
    if solver is None:
        installed = sorted(set(map(_short_name, pulp.listSolvers(onlyAvailable=True))))
        yield f"no integer solver {name!r} is installed. Choose from: {', '.join(installed)}."
        return
    program = Program(model)
    for _ in range(limit):
        try:
            answer = program.problem.solve(solver)
        except pulp.PulpError as error:
            yield f"the integer solver {name!r} failed: {' '.join(str(error).split())}"
            return
        # PuLP 3 answers with the status, and PuLP 4 with statistics that hold it.
        status = int(getattr(answer, "status", answer))
        # With every variable bounded, "infeasible or unbounded" can only be the first.
        if status in (_INFEASIBLE, _UNDEFINED):
            yield True
            return
        if status != _OPTIMAL:
            yield f"the integer solver {name!r} gave up. Try another back end."
            return
        solution = program.solution()
        yield solution
        program.exclude(solution)
    yield False


def _short_name(name: str) -> str:
    """GLPK_CMD is glpk, and both PULP_CBC_CMD and COIN_CMD are cbc."""
    stem = name.lower().removeprefix("pulp_").removesuffix("_cmd").removesuffix("_py")
    return "cbc" if stem == "coin" else stem


def _solver_named(name: str) -> Any:
    named = [each for each in pulp.listSolvers() if name in (each.lower(), _short_name(each))]
    solvers = (pulp.getSolver(each, msg=False) for each in named)
    return next((solver for solver in solvers if solver.available()), None)


def _listen(requests: SimpleQueue[Any]) -> None:
    """Ends this process and its solver as soon as the parent has gone.

    A pool's worker would notice that only after the solve, which may never end.
    """
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    # Solvers print as they please, so replies get a channel of their own.
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        for reply in _replies(*requests.get()):
            pickle.dump(reply, channel)
            channel.flush()


if __name__ == "__main__":
    main()
