"""Drops the steps that lead nowhere."""

from collections.abc import Iterable, Sequence

from gridwright.core.board import UNUSED
from gridwright.core.masks import values_of
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.sheet import Sheet

_ALL = 2**32 - 1


class Dependencies:
    """Which steps rest on which. It uses up the sheet."""

    def __init__(self, sheet: Sheet, steps: Sequence[Deduction]) -> None:
        self._steps = steps
        self._needs: list[set[int]] = []
        self.placer: dict[int, int] = {}
        """The step that fills each variable. An unused LYNE edge is not filled."""
        removers: list[dict[int, int]] = [{} for _ in sheet.masks]
        for index, step in enumerate(steps):
            change = sheet.change(step)
            stated = {variable for variable, _ in step.placements}
            premises = step.premises + [(v, _ALL) for v in change.placed if v not in stated]
            self._needs.append(
                {
                    remover
                    for variable, mask in premises
                    for value, remover in removers[variable].items()
                    if mask >> value & 1
                }
            )
            for variable, mask in change.removed.items():
                removers[variable].update(dict.fromkeys(values_of(mask), index))
            for variable, value in change.placed.items():
                removers[variable] = dict.fromkeys(
                    values_of(sheet.model.alphabets[variable]), index
                )
                if value != UNUSED or not sheet.engine.has_paths:
                    self.placer[variable] = index
                # Whatever took this digit from its peers before is now beside the point.
                for peer in sheet.peers(variable):
                    removers[peer].pop(value, None)
            sheet.apply(change)

    def behind(self, goals: Iterable[int]) -> list[Deduction]:
        """The steps at these indices and all that they rest on, in order."""
        kept, waiting = set(), list(goals)
        while waiting:
            if (index := waiting.pop()) not in kept:
                kept.add(index)
                waiting.extend(self._needs[index])
        return [self._steps[index] for index in sorted(kept)]


def pruned(sheet: Sheet, steps: Sequence[Deduction]) -> list[Deduction]:
    dependencies = Dependencies(sheet, steps)
    return dependencies.behind(dependencies.placer.values())
