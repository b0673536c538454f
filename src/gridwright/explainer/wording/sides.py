"""Why a sum rules digits out: what each of its sides can make."""

from collections.abc import Mapping, Sequence

from gridwright.core.masks import values_of
from gridwright.explainer.wording.account import Stage
from gridwright.explainer.wording.context import StepContext
from gridwright.rules.wording import listed, numbers

Terms = Sequence[tuple[int, int]]
"""Variables and their weights."""

_MOST_DIGIT_SETS = 2000


class Equation:
    """A sum on its empty cells, with the digits already placed moved into the constant."""

    def __init__(self, step: StepContext[object], terms: Terms, total: int) -> None:
        self._step, placed = step, step.state.placed
        total -= sum(weight * placed.get(variable, 0) for variable, weight in terms)
        terms = [term for term in terms if term[0] not in placed]
        sign = 1 if any(weight > 0 for _, weight in terms) else -1
        self._left = [(v, sign * weight) for v, weight in terms if sign * weight > 0]
        self._right = [(v, -sign * weight) for v, weight in terms if sign * weight < 0]
        self._total = sign * total

    def __str__(self) -> str:
        left, right, total = self._added(self._left), self._added(self._right), self._total
        if not right:
            return f"{left} = {total}"
        return f"{left}{f' + {-total}' * (total < 0)} = {right}{f' + {total}' * (total > 0)}"

    def reasons(self, lost: Mapping[int, int]) -> list[Stage] | None:
        """Clauses that account for every digit lost, if what the sides can make does."""
        reasons = []
        for variable, mask in lost.items():
            clauses, left = self._bounds(variable, mask)
            for digit in values_of(left):
                if not (clause := self._mismatch(variable, digit)):
                    return None
                clauses.append(clause)
            reasons += [Stage(clause, cells=[variable]) for clause in clauses]
        return reasons

    def _sides(self, variable: int) -> tuple[int, Terms, Terms, int]:
        """As weight × variable + beside = opposite + constant."""
        own, opposite, constant = self._left, self._right, self._total
        if variable in dict(opposite):
            own, opposite, constant = opposite, own, -constant
        return dict(own)[variable], [t for t in own if t[0] != variable], opposite, constant

    def _bounds(self, variable: int, lost: int) -> tuple[list[str], int]:
        """Clauses for the digits that are too low or too high, and the digits that are neither."""
        weight, beside, opposite, constant = self._sides(variable)
        ours, theirs = self._totals(beside), self._totals(opposite)
        if not ours or not theirs:
            return [], lost
        low = -((max(ours) - min(theirs) - constant) // weight)
        high = (max(theirs) + constant - min(ours)) // weight
        clauses, name = [], self._step.state.name(variable)
        for bound, word, other, gone, own, far in (
            (low, "least", "most", lost & (1 << max(low, 0)) - 1, max(ours), min(theirs)),
            (high, "most", "least", lost & -1 << max(high + 1, 0), min(ours), max(theirs)),
        ):
            if gone:
                facts = [f"{self._added(opposite)} is at {word} {far}"] * bool(opposite)
                facts += [f"{self._added(beside)} is at {other} {own}"] * bool(beside)
                since = f"{listed(facts)}, so " if facts else ""
                clauses.append(f"{since}{name} is at {word} {bound}")
                lost &= ~gone
        return clauses, lost

    def _mismatch(self, variable: int, digit: int) -> str | None:
        state = self._step.state
        weight, beside, opposite, constant = self._sides(variable)
        ours, theirs = (self._totals(side, (variable, digit)) for side in (beside, opposite))
        gap = constant - weight * digit
        if any(own - gap in theirs for own in ours):
            return None
        start = f"{digit} in {state.name(variable)}"
        plain = (self._totals(beside), self._totals(opposite))
        repeats = any(own - gap in plain[1] for own in plain[0])
        if repeats and (not beside or not opposite or not ours or not theirs):
            need = f"{self._added(beside or opposite)} = {gap if beside else -gap}, and so "
            return (
                f"{start} needs {need * (not beside or not opposite)}another {digit} in its sight"
            )
        if not beside or not opposite:
            side, made = beside or opposite, plain[0] if beside else plain[1]
            if len(side) == 1 and side[0][1] == 1:
                other = state.name(side[0][0])
                return f"{start} needs {gap if beside else -gap} in {other}, which it cannot be"
            can = f"can only be {numbers(made)}" if made else "cannot be filled"
            return f"{start} needs {self._added(side)} = {gap if beside else -gap}, but that {can}"
        if not ours or not theirs:
            return None
        needed = numbers({own - gap for own in ours})
        return (
            f"with {start}, {self._added(beside)} is {numbers(ours)}, so {self._added(opposite)} "
            f"must be {needed}, but it is {numbers(theirs)}"
        )

    def _totals(self, terms: Terms, supposed: tuple[int, int] | None = None) -> set[int]:
        """What the terms can make. Those that all see each other take different digits."""
        state, totals = self._step.state, {0}
        groups: list[list[tuple[int, int]]] = []
        for variable, weight in terms:
            peers = state.peers(variable)
            fits = (g for g in groups if all(v in peers and w == weight for v, w in g))
            if (group := next(fits, None)) is None:
                groups.append(group := [])
            group.append((variable, weight))
        for group in groups:
            sets = {(0, 0)}
            for variable, weight in group:
                mask = state.masks[variable]
                if supposed and supposed[0] in state.peers(variable):
                    mask &= ~(1 << supposed[1])
                if len(sets) > _MOST_DIGIT_SETS:
                    sets = {(0, made) for _, made in sets}
                sets = {
                    (used | 1 << digit, made + weight * digit)
                    for used, made in sets
                    for digit in values_of(mask & ~used)
                }
            totals = {so_far + made for made in {m for _, m in sets} for so_far in totals}
        return totals

    def _added(self, terms: Terms) -> str:
        name = self._step.state.name
        return " + ".join(f"{f'{weight}×' * (weight != 1)}{name(v)}" for v, weight in terms)
