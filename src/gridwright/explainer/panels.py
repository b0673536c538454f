"""Steps gathered under pictures: a hard step has its own, and a run of easy ones shares one."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from gridwright.core.board import Grid, cells_of
from gridwright.core.scene import Shape, Text
from gridwright.explainer import pictures
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.explanation import Step, step_of, tellings
from gridwright.explainer.sheet import Change, Sheet
from gridwright.explainer.wording.telling import Telling

_SIMPLE = {
    "full house",
    "hidden single",
    "naked single",
    "last candidate",
    "given by a rule",
    "last cell",
    "crossing runs",
    "only combination",
    "impossible digits",
    "required digit",
    "least and greatest sums",
    "node count",
    "capacity",
    "crossing diagonals",
}
_LEAST_RUN = 8
_PICTURES_OF_EASY_STEPS = 30
"""On a large board runs grow longer, so that the pictures stay about this few."""


class Panel(NamedTuple):
    first: int
    """The number of its first step, from 1."""
    steps: list[Step]
    grid: Grid
    shapes: list[Shape]


def shapes_for(t: Telling, pencilled: set[int]) -> list[Shape]:
    """One step in full. A pattern is read from all the candidates, a clue from its own."""
    sheet, shown = t.sheet, pencilled.union(pictures.involved(t))
    if t.change.removed and not t.step.clues:
        shown.update(v for v in range(len(sheet)) if sheet.masks[v] != sheet.model.alphabet)
    return pictures.shapes_of(t, sheet.unplaced(sorted(shown)))


def panels(sheet: Sheet, steps: Sequence[Deduction]) -> Iterator[Panel]:
    longest = max(_LEAST_RUN, len(steps) // _PICTURES_OF_EASY_STEPS)
    pencilled: set[int] = set()
    run: _Run | None = None
    for number, t in enumerate(tellings(sheet, steps), 1):
        is_simple = t.step.technique in _SIMPLE
        if run and (not is_simple or len(run.steps) == longest):
            yield run.panel(pencilled)
            run = None
        pencilled.update(v for v in t.change.removed if v < len(sheet))
        if is_simple:
            run = run or _Run(number, sheet)
            run.add(t)
        else:
            yield Panel(number, [step_of(t)], sheet.grid, shapes_for(t, pencilled))
    if run:
        yield run.panel(pencilled)


class _Run:
    """Its picture shows the board after it, with each new digit's step number in the corner."""

    def __init__(self, first: int, sheet: Sheet) -> None:
        self.first, self.steps = first, list[Step]()
        self._sheet, self._before = sheet, copy(sheet)
        self._before.masks, self._before.placed = sheet.masks.copy(), sheet.placed.copy()
        self._placed: dict[int, int] = {}
        self._removed: dict[int, int] = {}
        self._marks: list[Shape] = []

    def add(self, t: Telling) -> None:
        number = str(self.first + len(self.steps))
        self.steps.append(step_of(t))
        self._placed |= t.change.placed
        self._removed |= t.change.removed
        if self._sheet.engine.has_paths:
            return
        for variable in (v for v in t.change.placed if v < len(self._sheet)):
            ((row, column),) = cells_of(self._sheet.model.places[variable])
            at = column + 0.94, row + 0.86
            self._marks.append(Text(at, number, 0.2, "end", style="candidate"))

    def panel(self, pencilled: set[int]) -> Panel:
        sheet, before = self._sheet, self._before
        if sheet.engine.has_paths:
            removed = {v: mask for v, mask in self._removed.items() if v not in self._placed}
            shapes = pictures.outcome_shapes(before, Change(self._placed, removed), ())
        else:
            shown = sheet.unplaced(sorted(pencilled))
            changed = [
                sheet.model.places[v] for v in self._placed | self._removed if v < len(sheet)
            ]
            shapes = [
                *pictures.shading((cells_of(place)[0] for place in changed), "focus"),
                *pictures.outcome_shapes(sheet, Change(self._placed, {}), shown),
            ]
        return Panel(self.first, self.steps, before.grid, shapes + self._marks)
