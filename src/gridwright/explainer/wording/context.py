"""One step with the board before it, and the phrases that all wordings share."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from gridwright.core.board import UNUSED
from gridwright.core.masks import values_of
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.proofs import Combinations, OneClue
from gridwright.explainer.state import BoardState, Change
from gridwright.explainer.wording.account import Account
from gridwright.rules.lyne import letter_of
from gridwright.rules.wording import listed

SomeProof = TypeVar("SomeProof", covariant=True)

_BY_THE_CLUE_ALONE = ("only combination", "impossible digits", "least and greatest sums")


def sentence(text: str) -> str:
    """Starts with a capital, unless it starts with a cell's name."""
    return text if re.match(r"r\d", text) else text[:1].upper() + text[1:]


def digits(mask: int, conjunction: str = "and") -> str:
    values = values_of(mask)
    if len(values) > 3 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]} to {values[-1]}"
    return listed(values, conjunction)


def digit_of(mask: int) -> int:
    return mask.bit_length() - 1


def joined(clauses: Iterable[str]) -> str:
    """Clauses that may hold lists of their own."""
    *others, last = clauses
    if not others:
        return last
    plain = not any(", " in clause or " and " in clause for clause in (*others, last))
    if plain:
        return listed([*others, last])
    return f"{others[0]}, and {last}" if len(others) == 1 else f"{'; '.join(others)}; and {last}"


@dataclass(frozen=True)
class StepContext(Generic[SomeProof]):
    state: BoardState
    deduction: Deduction
    change: Change
    groundwork: "Sequence[StepContext[object]]" = ()
    """Earlier steps that it rests on and that changed only helpers, such as a doubler's value."""

    @property
    def proof(self) -> SomeProof:
        """A technique's proofs all have one shape, which its wording names."""
        return cast(SomeProof, self.deduction.proof)

    def cells(self, variables: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.state.name, variables), conjunction)

    def houses(self, *groups: int | None) -> str:
        return self.state.group_name(*(group for group in groups if group is not None))

    def label(self, clue: int) -> str:
        return self.state.rule(clue).label

    def clue_name(self, clue: int) -> str:
        """A clue as something with cells to fill, which a global rule's label is not."""
        if self.state.rule(clue).footprint:
            return self.label(clue)
        return f"{self.cells(self.state.variables(clue))} (tied by {self.label(clue)})"

    def ways(self, combinations: Combinations) -> list[list[int]]:
        """Without the digits that steps of the same round have placed since they were found."""
        placed = self.state.placed
        since = Counter(placed[cell] for cell in combinations.cells if cell in placed)
        ways = map(Counter, combinations.ways)
        return sorted(sorted((way - since).elements()) for way in ways if since <= way)

    @property
    def lost(self) -> dict[int, int]:
        """The candidates that each variable of the outcome loses."""
        placed, removed = self._on_the_board()
        lost = removed | {v: self.state.masks[v] & ~(1 << value) for v, value in placed.items()}
        return {variable: mask for variable, mask in sorted(lost.items()) if mask}

    @property
    def removed_digits(self) -> int:
        return self.union(self.change.removed.values())

    @staticmethod
    def union(masks: Iterable[int]) -> int:
        united = 0
        for mask in masks:
            united |= mask
        return united

    @property
    def outcome(self) -> str:
        """What the step does, as a clause."""
        if self.state.engine.has_paths:
            return self._edge_outcome()
        state, (placed, removed) = self.state, self._on_the_board()
        alike: dict[str, list[int]] = defaultdict(list)
        on_candidates = isinstance(self.proof, OneClue) and self.proof.on_candidates
        for variable, mask in removed.items():
            # What the step allows may be wider than what is left, and so be true of more cells.
            barred = self.union(own for v, own in self.deduction.eliminations if v == variable)
            allowed = state.model.alphabets[variable] & ~barred
            is_short = allowed.bit_count() <= max(mask.bit_count(), 2)
            if is_short or self.deduction.technique == "only combination":
                alike[f"can only be {digits(allowed, 'or')}"].append(variable)
            elif not on_candidates and self.deduction.technique in _BY_THE_CLUE_ALONE:
                alike[f"cannot be {digits(self.removed_digits & barred, 'or')}"].append(variable)
            else:
                alike[f"cannot be {digits(mask, 'or')}"].append(variable)
        return joined(
            [f"{state.name(variable)} is {value}" for variable, value in placed.items()]
            + [f"{self.cells(variables)} {verb}" for verb, variables in alike.items()]
        )

    def seen_by(self, what: str) -> str:
        """The outcome for cells that see a pattern: "r1c1 sees both, so it cannot be 5"."""
        one = len(self.change.removed) == 1
        return (
            f"{self.cells(self.change.removed)} {'sees' if one else 'see'} {what}, "
            f"so {'it' if one else 'they'} cannot be {digits(self.removed_digits, 'or')}"
        )

    def seen_by_all(self, cells: Sized) -> str:
        return self.seen_by("both" if len(cells) == 2 else "all of these")

    def _on_the_board(self) -> tuple[dict[int, int], dict[int, int]]:
        """Helpers count only in a step that changes no cell."""
        placed, removed = (
            {variable: value for variable, value in part.items() if variable < len(self.state)}
            for part in (self.change.placed, self.change.removed)
        )
        return (placed, removed) if placed or removed else (self.change.placed, self.change.removed)

    def _edge_outcome(self) -> str:
        alike: dict[tuple[int, bool], list[int]] = defaultdict(list)
        for variable, value in sorted(self.change.placed.items(), key=lambda item: not item[1]):
            alike[1 << value, True].append(variable)
        for variable, mask in self.change.removed.items():
            alike[mask, False].append(variable)
        return joined(self.statement(edges, *state) for state, edges in alike.items())

    def statement(self, variables: list[int], values: int, holds: bool) -> str:
        """That the variables are, or are not, one of the values."""
        subject = f"{self.cells(variables)} {'is' if len(variables) == 1 else 'are'}"
        if not self.state.engine.has_paths:
            return f"{subject} {'' if holds else 'not '}{digits(values, 'or')}"
        colours = [letter_of(colour) for colour in values_of(values) if colour != UNUSED]
        if not colours:
            return f"{subject} {'unused' if holds else 'used'}"
        if holds:
            return f"{subject} {'used' if len(colours) > 1 else f'on path {colours[0]}'}"
        used = "used, but " if values >> UNUSED & 1 else ""
        return f"{subject} {used}not on path {listed(colours, 'or')}"


Wording = Callable[[StepContext[Any]], str | Account]
