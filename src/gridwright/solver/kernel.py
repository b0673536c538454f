"""The compiled search, on a Model."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridwright._kernel.search import Engine, Method
from gridwright.core.model import Model
from gridwright.solver.results import Outcome
from gridwright.solver.stop import Stop

_MOST = 2**64 - 1


class TrueCandidates(NamedTuple):
    masks: list[int]
    """For each variable, the values that it takes in some solution."""
    complete: bool
    """If not, `masks` holds only what was confirmed in time."""


class Search:
    """A model compiled once, to be searched from any domains and from any thread.

    `domains` stands in for the model's own. It may be wider, up to each variable's alphabet.
    """

    def __init__(self, model: Model) -> None:
        self._domains = model.domains
        self._engine = Engine(
            model.alphabets,
            model.distincts,
            model.sums,
            model.pairs,
            model.automata,
            model.connections,
        )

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
        pulse: Callable[[], bool] | None = None,
        method: Method = Method.BEST,
    ) -> Outcome:
        """Count solutions up to `limit`, and keep the first few.

        `seed` shuffles the order of values, and `budget` bounds the number of decisions: both act
        the same on every machine. `pulse` is called ten times a second, and ends the search by
        returning True. `method` picks one of the kernel's searches, where it can take the model.
        """
        return Outcome(
            *self._engine.count(
                self._start(domains),
                min(limit, _MOST),
                min(keep, _MOST),
                None if seed is None else seed & _MOST,
                None if budget is None else min(budget, _MOST),
                timeout,
                stop,
                pulse,
                method,
            )
        )

    def propagate(self, domains: Sequence[int] | None = None) -> list[int] | None:
        """What is left without any guess, or None if that shows a contradiction."""
        return self._engine.propagate(self._start(domains))

    def candidates(
        self,
        domains: Sequence[int] | None = None,
        timeout: float | None = None,
        stop: Stop | None = None,
    ) -> TrueCandidates:
        return TrueCandidates(*self._engine.candidates(self._start(domains), timeout, stop))

    def _start(self, domains: Sequence[int] | None) -> Sequence[int]:
        return self._domains if domains is None else tuple(domains)
