from collections.abc import Callable, Sequence

_Stopped = Callable[[], bool] | None
_Found = tuple[int, str | None, bool]
"""The count, a solution, and whether the search ran to its end or its limit."""
_Leftover = tuple[int, int, bytes, bool]
"""Where the answer belongs, the line's index, its text, and whether that is a puzzle's cells."""

def paths() -> list[str]:
    """The instruction sets that this processor can run, fastest first."""

def count(path: str, line: str, limit: int, seconds: float | None, stopped: _Stopped) -> _Found:
    """Counts with all lanes on one puzzle. The solution is any one."""

def first(path: str, line: str, seconds: float | None, stopped: _Stopped) -> str | None:
    """The solution that `solve_block` gives, unless the search gives up first."""

def solve_block(
    path: str, source: bytes, first: bool, stopped: _Stopped
) -> tuple[bytes, int, int, bool, list[_Leftover]]:
    """The answers, lines read, puzzles answered, whether any has no solution, and the rest."""

def minimal(
    path: str, seeds: Sequence[int], orbits: Sequence[Sequence[int]], floor: int
) -> list[tuple[str, str]]:
    """A puzzle and its solution for each seed."""
