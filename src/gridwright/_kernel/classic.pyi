from collections.abc import Callable, Sequence

_Stopped = Callable[[], bool] | None
_Found = tuple[int, str | None, bool]
"""The count, a solution, and whether the search ran to its end or its limit."""
_Leftover = tuple[int, int, bytes, bool]
"""Where the answer belongs, the line's index, the line, and whether it was read as a puzzle."""

def paths() -> list[str]:
    """The instruction sets that this processor can run, fastest first."""

def count(path: str, line: str, limit: int, seconds: float, stopped: _Stopped) -> _Found:
    """Counts with all lanes on one puzzle. The solution is any one."""

def first(path: str, line: str, seconds: float, stopped: _Stopped) -> _Found:
    """The solution that `solve_block` gives."""

def solve_block(
    path: str, source: bytes, first: bool, stopped: _Stopped
) -> tuple[bytes, int, int, bool, list[_Leftover]]:
    """The answers, lines read, puzzles answered, whether any has no solution, and the rest."""

def minimal(
    path: str, seeds: Sequence[int], orbits: Sequence[Sequence[int]], floor: int
) -> list[tuple[str, str]]:
    """A puzzle and its solution for each seed."""
