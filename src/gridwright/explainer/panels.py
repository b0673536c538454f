"""Steps gathered under pictures: a hard step has its own, and a run of easy ones shares one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright.core.board import Grid, cells_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Shape, Text
from gridwright.draw.compose import scene_of
from gridwright.explainer import pictures
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.explanation import Step, replay, step_of
from gridwright.explainer.highlights import highlights_of
from gridwright.explainer.state import BoardState, Change
from gridwright.explainer.wording.context import StepContext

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
_LEAST_STEPS_A_PICTURE = 8
_PICTURES_OF_EASY_STEPS = 30
"""On a large board runs grow longer, so that the pictures stay about this few."""


class Panel(NamedTuple):
    first: int
    """The number of its first step, from 1."""
    steps: list[Step]
    grid: Grid
    shapes: list[Shape]


def shapes_for(step: StepContext[object], pencilled: set[int]) -> list[Shape]:
    """One step in full. A pattern is read from all the candidates, a clue from its own."""
    state, highlights = step.state, highlights_of(step)
    shown = pencilled.union(pictures.involved(state, step.change, highlights))
    if step.change.removed and not highlights.clues:
        shown.update(v for v in range(len(state)) if state.masks[v] != state.model.alphabet)
    return pictures.shapes_of(state, step.change, highlights, state.unplaced(sorted(shown)))


def line_numbers(puzzle: Puzzle) -> list[Shape]:
    """The words name cells by row and column. The numbers stand clear of any outside clues."""
    board, scene = puzzle.board, scene_of(puzzle, {})
    rows = [((scene.left - 0.25, n + 0.5), n + 1) for n in range(board.rows)]
    columns = [((n + 0.5, scene.top - 0.25), n + 1) for n in range(board.columns)]
    return [Text(at, str(number), 0.4, style="candidate") for at, number in rows + columns]


def panels(state: BoardState, steps: Sequence[Deduction]) -> Iterator[Panel]:
    numbers = line_numbers(state.puzzle)
    return (panel._replace(shapes=panel.shapes + numbers) for panel in _unnumbered(state, steps))


def _unnumbered(state: BoardState, steps: Sequence[Deduction]) -> Iterator[Panel]:
    longest = max(_LEAST_STEPS_A_PICTURE, len(steps) // _PICTURES_OF_EASY_STEPS)
    pencilled: set[int] = set()
    run: _EasySteps | None = None
    for number, step in enumerate(replay(state, steps), 1):
        is_simple = step.deduction.technique in _SIMPLE
        if run and (not is_simple or len(run.steps) == longest):
            yield run.panel(pencilled)
            run = None
        pencilled.update(v for v in step.change.removed if v < len(state))
        if is_simple:
            run = run or _EasySteps(number, state)
            run.add(step)
        else:
            yield Panel(
                number,
                [step_of(step)],
                state.grid,
                shapes_for(step, pencilled),
            )
    if run:
        yield run.panel(pencilled)


class _EasySteps:
    """Its picture shows the board after it, with each new digit's step number in the corner."""

    def __init__(self, first: int, state: BoardState) -> None:
        self.first, self.steps = first, list[Step]()
        self._state, self._before = state, state.snapshot()
        self._placed: dict[int, int] = {}
        self._removed: dict[int, int] = {}
        self._marks: list[Shape] = []

    def add(self, step: StepContext[object]) -> None:
        number = str(self.first + len(self.steps))
        self.steps.append(step_of(step))
        self._placed |= step.change.placed
        self._removed |= step.change.removed
        if self._state.engine.has_paths:
            return
        for variable in (v for v in step.change.placed if v < len(self._state)):
            ((row, column),) = cells_of(self._state.model.places[variable])
            at = column + 0.94, row + 0.86
            self._marks.append(Text(at, number, 0.2, "end", style="candidate"))

    def panel(self, pencilled: set[int]) -> Panel:
        state, before = self._state, self._before
        if state.engine.has_paths:
            removed = {v: mask for v, mask in self._removed.items() if v not in self._placed}
            shapes = pictures.outcome_shapes(before, Change(self._placed, removed), ())
        else:
            shown = state.unplaced(sorted(pencilled))
            changed = [
                state.model.places[v] for v in self._placed | self._removed if v < len(state)
            ]
            shapes = [
                *pictures.shading((cells_of(place)[0] for place in changed), "focus"),
                *pictures.outcome_shapes(state, Change(self._placed, {}), shown),
            ]
        return Panel(self.first, self.steps, before.grid, shapes + self._marks)
