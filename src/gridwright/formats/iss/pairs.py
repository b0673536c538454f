"""The rules that a `Pair` or `PairX` stands for, told from its table."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import combinations, pairwise

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.rule import Rule
from gridwright.formats.iss.notation import key_of

Cells = tuple[Cell, ...]
Maker = Callable[[Cells], list[Rule]]


def rules_for(key: str, cells: Cells, board: Board, *, all_pairs: bool) -> list[Rule] | None:
    key = key.rstrip("A")
    if (all_pairs or len(cells) == 2) and key == _nabner_key(board):
        return [rules.Nabner(cells)]
    if not (make := _makers(board).get(key)):
        return None
    if not all_pairs:
        return make(cells)
    limits.RULES.enforce(len(cells) * (len(cells) - 1) // 2)
    return [rule for pair in combinations(cells, 2) for rule in make(pair)]


@lru_cache(maxsize=8)
def _nabner_key(board: Board) -> str:
    return key_of(lambda a, b: abs(a - b) > 1, board.values)


@lru_cache(maxsize=8)
def _makers(board: Board) -> dict[str, Maker]:
    """Where two relations are one table, as on a small board, the first is taken."""
    found: dict[str, Maker] = {}
    for relation, make in _relations(board):
        found.setdefault(key_of(relation, board.values), make)
    return found


def _relations(board: Board) -> Iterator[tuple[Callable[[int, int], bool], Maker]]:
    yield int.__lt__, lambda cells: [rules.Thermometer(cells)]
    yield int.__gt__, lambda cells: [rules.Thermometer(cells[::-1])]
    yield int.__le__, lambda cells: [rules.SlowThermometer(cells)]
    yield int.__ge__, lambda cells: [rules.SlowThermometer(cells[::-1])]
    yield int.__eq__, lambda cells: [rules.Clone((a,), (b,)) for a, b in pairwise(cells)]
    yield int.__ne__, lambda cells: [rules.KillerCage(pair) for pair in pairwise(cells)]
    yield (lambda a, b: (a + b) % 2 == 1), lambda cells: [rules.ParityLine(cells)]
    for number in range(1, board.highest + 1):
        yield from _numbered(number)
    for total in range(1, 2 * board.highest):
        yield partial(_adds_up, total), partial(_each_step, rules.SumCage, total)


def _numbered(number: int) -> Iterator[tuple[Callable[[int, int], bool], Maker]]:
    yield (lambda a, b: abs(a - b) >= number), lambda cells: [rules.GermanWhisper(cells, number)]
    yield (lambda a, b: abs(a - b) == number), partial(_each_step, rules.WhiteDot, number)
    yield (
        (lambda a, b: a == number * b or b == number * a),
        partial(_each_step, rules.BlackDot, number),
    )


def _adds_up(total: int, a: int, b: int) -> bool:
    return a + b == total


def _each_step(kind: Callable[[Cells, int], Rule], number: int, cells: Cells) -> list[Rule]:
    return [kind(pair, number) for pair in pairwise(cells)]
