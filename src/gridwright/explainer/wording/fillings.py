"""The ways to fill one clue, found again so that a step can show them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from gridwright.core.masks import values_of
from gridwright.core.model import Automaton, Pair, Sum
from gridwright.explainer.state import BoardState
from gridwright.rules.wording import listed

Filling = dict[int, int]
"""A value for each variable of a clue."""

MOST_IN_A_SENTENCE = 6
MOST_LISTED = 20
_MOST_NODES = 20_000


class Fillings:
    """Within the candidates, and with no digit twice in cells that see each other."""

    def __init__(self, state: BoardState, clue: int) -> None:
        self._state, self._constraint = state, state.engine.clues[clue]
        self._variables = state.variables(clue)
        self.empty = state.unplaced(list(dict.fromkeys(self._variables)))

    @cached_property
    def all(self) -> list[Filling]:
        """Empty if there are too many to go through."""
        state, variables, found = self._state, self._variables, list[Filling]()
        if not isinstance(self._constraint, Pair | Sum | Automaton):
            return []
        waiting: list[tuple[int, int, Filling]] = [(0, 0, {})]
        for _ in range(_MOST_NODES):
            if not waiting:
                return found[::-1]
            position, reached, chosen = waiting.pop()
            if position == len(variables):
                found.append(chosen)
                continue
            variable = variables[position]
            mask = 1 << chosen[variable] if variable in chosen else state.masks[variable]
            for peer in state.peers(variable).intersection(chosen):
                mask &= ~(1 << chosen[peer])
            waiting += [
                (position + 1, after, chosen | {variable: value})
                for value, after in self._moves(position, reached, mask)
            ]
        return []

    def _moves(self, position: int, reached: int, mask: int) -> Iterator[tuple[int, int]]:
        """Each value that can come next, with the first value, sum or state that it reaches."""
        match self._constraint:
            case Pair(allowed=allowed):
                yield from (
                    (v, v) for v in values_of(mask & (allowed[reached] if position else -1))
                )
            case Sum(weights=weights, total=total):
                least, most = self._rest[position]
                sums = ((v, reached + weights[position] * v) for v in values_of(mask))
                yield from ((v, so_far) for v, so_far in sums if least <= total - so_far <= most)
            case Automaton(layers=layers):
                for source, values, target in layers[position]:
                    if source == reached:
                        yield from ((v, target) for v in values_of(values & mask))

    @cached_property
    def _rest(self) -> list[tuple[int, int]]:
        """The least and the most that the terms after each can add."""
        assert isinstance(self._constraint, Sum)
        terms = [
            [weight * value for value in values_of(self._state.masks[variable])] or [0]
            for variable, weight in zip(self._variables, self._constraint.weights, strict=True)
        ]
        return [
            (sum(map(min, terms[n:])), sum(map(max, terms[n:]))) for n in range(1, len(terms) + 1)
        ]

    def in_order(self, fillings: Iterable[Filling]) -> list[str]:
        """Each as the digits of the empty cells."""
        ways = sorted({tuple(filling[v] for v in self.empty) for filling in fillings})
        return ["-".join(map(str, way)) for way in ways]

    def in_any_order(self, fillings: Iterable[Filling]) -> list[str]:
        """Each as a set of digits or, for a sum, as the sum written out."""
        total = self._constraint
        if not isinstance(total, Sum):
            return as_sets(sorted(filling[v] for v in self.empty) for filling in fillings)
        terms = list(zip(total.variables, total.weights, strict=True))
        return sorted({_written_out(terms, total.total, filling) for filling in fillings})


def joint_fillings(state: BoardState, clues: Sequence[int]) -> list[Filling]:
    """The ways to fill several clues at once. Empty if there are too many."""
    found: list[Filling] = [{}]
    waiting = list(clues)
    while waiting and found:
        clue = max(waiting, key=lambda c: sum(v in found[0] for v in state.variables(c)))
        waiting.remove(clue)
        own, variables = Fillings(state, clue).all, set(state.variables(clue))
        if len(found) * len(own) > _MOST_NODES:
            return []
        shared = variables.intersection(found[0])
        seeing = [(a, b) for a in variables - shared for b in state.peers(a) if b in found[0]]
        found = [
            so_far | way
            for so_far in found
            for way in own
            if all(so_far[v] == way[v] for v in shared)
            and all(way[a] != so_far[b] for a, b in seeing)
        ]
    return found


def _written_out(terms: Sequence[tuple[int, int]], total: int, filling: Filling) -> str:
    added = sorted(filling[v] * weight for v, weight in terms if weight > 0)
    taken = sorted(filling[v] * -weight for v, weight in terms if weight < 0)
    if not added or not taken:
        return "+".join(map(str, added or taken))
    (taken if total > 0 else added).extend([abs(total)] * bool(total))
    return "=".join("+".join(map(str, side)) for side in (added, taken))


def as_sets(ways: Iterable[Sequence[int]]) -> list[str]:
    return [
        f"{{{','.join(map(str, way))}}}" if len(way) > 1 else str(way[0])
        for way in sorted(set(map(tuple, ways)))
    ]


def one_of(ways: Iterable[str]) -> str:
    return listed(ways, "or")
