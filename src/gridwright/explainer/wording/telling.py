"""One step about to be worded, and the phrases that all wordings share."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridwright.core.board import UNUSED
from gridwright.core.masks import values_of
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.sheet import Change, Sheet
from gridwright.rules.lyne import letter_of
from gridwright.rules.wording import listed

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
class Telling:
    sheet: Sheet
    step: Deduction
    change: Change

    def cells(self, variables: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.sheet.name, variables), conjunction)

    def group(self, index: int = 0) -> str:
        return self.sheet.group_name(self.step.groups[index])

    def label(self, index: int = 0) -> str:
        return self.sheet.rule(self.step.clues[index]).label

    def clue(self, index: int = 0) -> str:
        """A clue as something with cells to fill, which a global rule's label is not."""
        clue = self.step.clues[index]
        if self.sheet.rule(clue).footprint:
            return self.label(index)
        return f"{self.cells(self.sheet.variables(clue))} (tied by {self.label(index)})"

    @property
    def pattern(self) -> list[int]:
        return [variable for variable, _ in self.step.pattern]

    @property
    def pattern_digits(self) -> int:
        return self.union(mask for _, mask in self.step.pattern)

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
        if self.sheet.engine.has_paths:
            return self._edge_outcome()
        sheet, (placed, removed) = self.sheet, self._on_the_board()
        alike: dict[str, list[int]] = defaultdict(list)
        for variable, mask in removed.items():
            # What the step allows may be wider than what is left, and so be true of more cells.
            barred = self.union(own for v, own in self.step.eliminations if v == variable)
            allowed = sheet.model.alphabet & ~barred
            is_short = allowed.bit_count() <= max(mask.bit_count(), 2)
            if is_short or self.step.technique == "only combination":
                alike[f"can only be {digits(allowed, 'or')}"].append(variable)
            elif not self.step.on_candidates and self.step.technique in _BY_THE_CLUE_ALONE:
                alike[f"cannot be {digits(self.removed_digits & barred, 'or')}"].append(variable)
            else:
                alike[f"cannot be {digits(mask, 'or')}"].append(variable)
        return joined(
            [f"{sheet.name(variable)} is {value}" for variable, value in placed.items()]
            + [f"{self.cells(variables)} {verb}" for verb, variables in alike.items()]
        )

    def seen_by(self, what: str) -> str:
        """The outcome for cells that see a pattern: "r1c1 sees both, so it cannot be 5"."""
        one = len(self.change.removed) == 1
        return (
            f"{self.cells(self.change.removed)} {'sees' if one else 'see'} {what}, "
            f"so {'it' if one else 'they'} cannot be {digits(self.removed_digits, 'or')}"
        )

    def _on_the_board(self) -> tuple[dict[int, int], dict[int, int]]:
        placed, removed = (
            {variable: value for variable, value in part.items() if variable < len(self.sheet)}
            for part in (self.change.placed, self.change.removed)
        )
        return placed, removed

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
        if not self.sheet.engine.has_paths:
            return f"{subject} {'' if holds else 'not '}{digits(values, 'or')}"
        colours = [letter_of(colour) for colour in values_of(values) if colour != UNUSED]
        if not colours:
            return f"{subject} {'unused' if holds else 'used'}"
        if holds:
            return f"{subject} {'used' if len(colours) > 1 else f'on path {colours[0]}'}"
        used = "used, but " if values >> UNUSED & 1 else ""
        return f"{subject} {used}not on path {listed(colours, 'or')}"


Wording = Callable[[Telling], str]
