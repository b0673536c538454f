from collections.abc import Sequence
from typing import Literal, TypeAlias

_Ints: TypeAlias = Sequence[int]
_Marks: TypeAlias = list[tuple[int, int]]
_Why: TypeAlias = Literal["supposed", "cell", "peer", "house", "clue"]
_Step: TypeAlias = tuple[
    str,
    int,
    _Marks,
    _Marks,
    _Marks,
    _Marks,
    list[int],
    list[int],
    list[int],
    list[int],
    bool,
    list[tuple[int, int, bool, _Why, int]],
]

RATINGS: dict[str, int]

class Logic:
    def __init__(
        self,
        places: int,
        alphabet: int,
        helpers: _Ints,
        groups: Sequence[tuple[_Ints, int]],
        restrictions: Sequence[tuple[int, int]],
        pairs: Sequence[tuple[int, int, _Ints]],
        sums: Sequence[tuple[_Ints, _Ints, int]],
        automata: Sequence[tuple[_Ints, Sequence[Sequence[tuple[int, int, int]]], str]],
        connections: Sequence[tuple[_Ints, Sequence[tuple[int, int]], int, _Ints]],
    ) -> None: ...
    def run(
        self,
        domains: _Ints,
        ceiling: int,
        pace: Literal["grade", "rounds", "steps", "hint"],
        banned: Sequence[str],
        pencilled: _Ints,
        solution: _Ints,
        timeout: float | None,
    ) -> tuple[
        Literal["solved", "stuck", "broken", "timeout"], int, list[str], list[int], list[_Step]
    ]: ...
