"""The compiled search, on a Model."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from gridwright.core.model import Model
from gridwright.core.stop import Deadline, Stop
from gridwright.solver.by_digits import count_by_digits
from gridwright.solver.compiled import compile_model, stop_token
from gridwright.solver.results import Outcome

_MOST = 2**64 - 1


class Method(IntEnum):
    """Which of the kernel's searches runs. All but the first are for tests and measurements."""

    BEST = 0
    LEARNING = 1
    LANES = 2
    PORTABLE_LANES = 3


class TrueCandidates(NamedTuple):
    masks: list[int]
    """For each variable, the values that it takes in some solution."""
    complete: bool
    """If not, `masks` holds only what was confirmed in time."""


class Search:
    """A model compiled once, to be searched from any domains and from any thread.

    `domains` stands in for the model's own. It may be wider, up to each variable's alphabet.
    """

    def __init__(self, model: Model, deadline: Deadline | None = None) -> None:
        """Raises StoppedError if the deadline passes while it compiles."""
        self.compiled = compile_model(model, deadline)
        self._free = (tuple(model.domains), len(model.places)) if model.has_free_helpers else None

    def run(
        self,
        limit: int = 2,
        *,
        domains: Sequence[int] | None = None,
        keep: int = 2,
        seed: int | None = None,
        budget: int | None = None,
        timeout: float | None = None,
        stop: Stop | None = None,
        method: Method = Method.BEST,
    ) -> Outcome:
        """Count solutions up to `limit`, and keep the first few.

        `seed` shuffles the order of values, and `budget` bounds the number of decisions: both act
        the same on every machine. `method` is heeded where that search can take the model.
        """
        if self._free and limit > 1:
            start, places = self._free
            return self._run_by_digits(
                domains or start, places, limit, keep, seed, budget, Deadline(timeout, stop)
            )
        # Written to cost little: an easy puzzle's whole search takes a few microseconds.
        found = self.compiled.count(
            None if domains is None else tuple(domains),
            limit if limit < _MOST else _MOST,
            keep if keep < _MOST else _MOST,
            None if seed is None else seed & _MOST,
            _MOST if budget is None or budget > _MOST else budget,
            method,
            0 if stop and stop.is_set() else timeout,
            stop.is_set if stop else None,
        )
        return tuple.__new__(Outcome, found)

    def _run_by_digits(
        self,
        domains: Sequence[int],
        places: int,
        limit: int,
        keep: int,
        seed: int | None,
        budget: int | None,
        deadline: Deadline,
    ) -> Outcome:
        def find_one(part: list[int]) -> Outcome:
            nonlocal budget
            if deadline.passed:
                return Outcome(0, [], False)
            left, stop = deadline.seconds_left, deadline.stop
            found = self.run(1, domains=part, seed=seed, budget=budget, timeout=left, stop=stop)
            budget = None if budget is None else max(0, budget - found.nodes)
            return found

        return count_by_digits(find_one, domains, places, limit, keep)

    def propagate(
        self,
        domains: Sequence[int] | None = None,
        timeout: float | None = None,
        stop: Stop | None = None,
    ) -> list[int] | None:
        """What is left without any guess, or None if that shows a contradiction."""
        return self.compiled.propagate(domains, *stop_token(timeout, stop))

    def candidates(
        self,
        domains: Sequence[int] | None = None,
        timeout: float | None = None,
        stop: Stop | None = None,
    ) -> TrueCandidates:
        return TrueCandidates(*self.compiled.candidates(domains, *stop_token(timeout, stop)))
