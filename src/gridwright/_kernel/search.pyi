from collections.abc import Callable, Sequence
from enum import Enum

from gridwright.core.model import Automaton, Connected, Distinct, Pair, Sum

class Stop:
    def set(self) -> None: ...
    def is_set(self) -> bool: ...

class Method(Enum):
    BEST = 0
    LEARNING = 1
    LANES = 2
    PORTABLE_LANES = 3

class Engine:
    def __init__(
        self,
        alphabets: Sequence[int],
        distincts: Sequence[Distinct],
        sums: Sequence[Sum],
        pairs: Sequence[Pair],
        automata: Sequence[Automaton],
        connections: Sequence[Connected],
        /,
    ) -> None: ...
    def propagate(self, domains: Sequence[int], /) -> list[int] | None: ...
    def count(
        self,
        domains: Sequence[int],
        limit: int,
        keep: int,
        seed: int | None,
        budget: int | None,
        timeout: float | None,
        stop: Stop | None,
        pulse: Callable[[], bool] | None,
        method: Method,
    ) -> tuple[int, list[list[int]], bool, int]: ...
    def candidates(
        self, domains: Sequence[int], timeout: float | None, stop: Stop | None
    ) -> tuple[list[int], bool]: ...
