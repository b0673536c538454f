"""Studying one's own game: every step of a position, and the review of a solve."""

from typing import Annotated

from msgspec import Meta, Struct

from gridwright.core.board import name_of
from gridwright.draw import svg
from gridwright.publish.view import Key
from gridwright.service.compiled import by_place, puzzle_from
from gridwright.service.play import Hint, Keyed, hint_message
from gridwright.service.request import Context, Count, Native, Request

MOST_CHANGES = 100_000


class TechniqueSteps(Struct):
    """`changes` says in a few signs what each step does."""

    technique: str
    changes: list[str]


class StepList(Struct):
    """`shown` is the step that was asked for. With no steps it may be a mistake, or say why."""

    techniques: list[TechniqueSteps]
    shown: Hint


class ListSteps(Request):
    """Every step of the position, easiest first, and the one at `index` of them all in full."""

    solves = True
    puzzle: Native
    grid: Keyed
    marks: dict[Key, list[int]]
    index: Count = 0

    def run(self, context: Context) -> StepList:
        from gridwright import explainer
        from gridwright.explainer.advice import step_hint
        from gridwright.explainer.hints import position_of
        from gridwright.explainer.teaching.available import Step, available, in_signs

        puzzle = puzzle_from(self.puzzle)
        grid, marks = by_place(puzzle, self.grid), by_place(puzzle, self.marks)
        position = position_of(puzzle, grid, marks, context.deadline)
        if isinstance(position, explainer.Hint):
            return StepList([], hint_message(puzzle, position))
        groups: dict[str, list[Step]] = {}
        for step in available(position):
            groups.setdefault(step.deduction.technique, []).append(step)
        if not (steps := [step for group in groups.values() for step in group]):
            none = explainer.Hint("none", "No technique has a step here. Try a hint.")
            return StepList([], hint_message(puzzle, none))
        return StepList(
            [TechniqueSteps(name, list(map(in_signs, group))) for name, group in groups.items()],
            hint_message(puzzle, step_hint(steps[min(self.index, len(steps) - 1)])),
        )


class LongWait(Struct):
    """`wrong` names the places that held a wrong entry. `svg` is the whole board, with the step."""

    start: float
    end: float
    wrong: list[str]
    technique: str | None
    text: str
    svg: str


class Review(Struct):
    """`progress` is how many entries were right, from each time on."""

    progress: list[tuple[float, int]]
    mistakes: int
    waits: list[LongWait]


class ReviewSolve(Request):
    """The longest waits for a right entry, from the timed changes that led to a solved grid."""

    solves = True
    puzzle: Native
    steps: Annotated[list[tuple[float, dict[Key, int | None]]], Meta(max_length=MOST_CHANGES)]

    def run(self, context: Context) -> Review:
        from gridwright.explainer.teaching.review import key_step, scene_of_wait, timeline

        puzzle = puzzle_from(self.puzzle)
        context.deadline.check()
        played = timeline((at, by_place(puzzle, change)) for at, change in self.steps)
        waits = []
        for wait in played.waits:
            start, end, grid, wrong = wait
            step = key_step(puzzle, grid, context.deadline)
            scene = scene_of_wait(puzzle, wait, step)
            technique, text = (step.technique, step.text) if step else (None, "")
            if step:
                text = " ".join([text, *(stage.text for stage in step.stages)])
            names = list(map(name_of, wrong))
            waits.append(LongWait(start, end, names, technique, text, svg.render(scene, "page")))
        return Review(played.progress, played.mistakes, waits)
