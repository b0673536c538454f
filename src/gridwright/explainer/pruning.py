"""Drops the steps that lead nowhere."""

from collections.abc import Iterable, Sequence

from gridwright.core.board import UNUSED
from gridwright.core.masks import values_of
from gridwright.core.stop import Deadline
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.state import BoardState

_ALL = 2**32 - 1


class Dependencies:
    """Which steps rest on which. It applies them all to the state."""

    def __init__(self, state: BoardState, steps: Sequence[Deduction], deadline: Deadline) -> None:
        self._steps = steps
        self._needs: list[set[int]] = []
        self.placer: dict[int, int] = {}
        """The step that fills each variable. An unused LYNE edge is not filled."""
        removers: list[dict[int, int]] = [{} for _ in state.masks]
        for index, step in enumerate(steps):
            deadline.check()
            change = state.change(step)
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
                    values_of(state.model.alphabets[variable]), index
                )
                if value != UNUSED or not state.engine.has_paths:
                    self.placer[variable] = index
                # The placement itself now rules this digit out, so no earlier step is needed.
                for peer in state.peers(variable):
                    removers[peer].pop(value, None)
            state.apply(change)

    def behind(self, goals: Iterable[int]) -> list[Deduction]:
        """The steps at these indices and all that they rest on, in order."""
        kept, waiting = set(), list(goals)
        while waiting:
            if (index := waiting.pop()) not in kept:
                kept.add(index)
                waiting.extend(self._needs[index])
        return [self._steps[index] for index in sorted(kept)]


def pruned(state: BoardState, steps: Sequence[Deduction], deadline: Deadline) -> list[Deduction]:
    dependencies = Dependencies(state, steps, deadline)
    return dependencies.behind(dependencies.placer.values())
