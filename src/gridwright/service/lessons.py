"""The Learn page: lessons, their positions, and what has been mastered."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from gridwright.core.board import UNUSED
from gridwright.core.errors import GridwrightError
from gridwright.core.masks import values_of
from gridwright.library import practice
from gridwright.library.errors import NotFoundError
from gridwright.publish.view import Key, View, key_of, view_of
from gridwright.service import compiled
from gridwright.service.play import Hint, hint_message
from gridwright.service.request import Context, Request

if TYPE_CHECKING:
    from gridwright.explainer.hints import PlayerPosition
    from gridwright.explainer.teaching.available import Step
    from gridwright.explainer.teaching.positions import Exercise

MASTERY = 3
"""So many positions found at the first try, with no help, master a technique."""


class PracticePosition(Struct):
    id: str
    state: Literal["new", "solved", "unaided"]


class Lesson(Struct):
    """`unaided` counts the positions towards the `goal` that masters it."""

    technique: str
    chapter: str
    rating: float
    grade: str
    summary: str
    why: str
    look: str
    worked: str | None
    practice: list[PracticePosition]
    unaided: int
    goal: int
    mastered: bool


class Course(Struct):
    chapters: list[str]
    lessons: list[Lesson]


class ListLessons(Request):
    def run(self, context: Context) -> Course:
        from gridwright.explainer.teaching.lessons import CHAPTERS, lessons

        solved = practice.solved(context.library)
        return Course(list(CHAPTERS), [_lesson(name, solved.get(name, {})) for name in lessons()])


def _lesson(name: str, solved: Mapping[str, bool]) -> Lesson:
    from gridwright.explainer import grade_of
    from gridwright.explainer.teaching.lessons import lessons
    from gridwright.explainer.teaching.positions import shipped

    (technique, chapter, why, look), exercises = lessons()[name], shipped().get(name)
    positions = [
        PracticePosition(
            key, "unaided" if solved.get(key) else "solved" if key in solved else "new"
        )
        for key in ([each.id for each in exercises.practice] if exercises else [])
    ]
    unaided, goal = sum(solved.values()), min(MASTERY, len(positions))
    return Lesson(
        technique=name,
        chapter=chapter,
        rating=technique.rating,
        grade=grade_of(technique.rating),
        summary=technique.summary,
        why=why,
        look=look,
        worked=exercises.worked.id if exercises else None,
        practice=positions,
        unaided=min(unaided, goal),
        goal=goal,
        mastered=0 < goal <= unaided,
    )


class LessonPosition(Struct):
    """`plain` draws the `candidates` with no step. In LYNE, the candidate 0 is an unused edge.

    The step `places` a value or else rules some out. With `has_easier`, it is not the easiest.
    """

    view: View
    placed: dict[Key, int]
    candidates: dict[Key, list[int]]
    places: bool
    has_easier: bool
    plain: Hint
    step: Hint


class OpenLessonPosition(Request):
    technique: str
    position: str

    def run(self, context: Context) -> LessonPosition:
        from gridwright import explainer
        from gridwright.explainer import pictures
        from gridwright.explainer.state import Change

        exercise = _exercise(self.technique, self.position)
        position = exercise.position(context.deadline)
        state, answers = position.state, exercise.answers(position)
        puzzle, places, shown = state.puzzle, state.model.places, _shown(position, answers)
        shapes = pictures.outcome_shapes(state, Change({}, {}), shown)
        plain = hint_message(puzzle, explainer.Hint("none", "", shapes=tuple(shapes)))
        plain.shown = [key_of(places[v]) for v in shown]
        return LessonPosition(
            view=view_of(puzzle, compiled.groups(puzzle, context.deadline)),
            placed={
                key_of(place): value
                for place, value in state.grid.items()
                if value != UNUSED or not state.engine.has_paths
            },
            candidates={key_of(places[v]): list(state[places[v]]) for v in shown},
            places=bool(answers[0].change.placed),
            has_easier=exercise.has_easier,
            plain=plain,
            step=_drawn(answers[0], shown),
        )


class TryVerdict(Struct):
    """`other` is true but not the technique's step, and `known` is on the board already."""

    kind: Literal["right", "wrong", "other", "known"]
    text: str
    step: Hint | None
    lesson: Lesson


class TryStep(Request):
    """Place a value or rule it out. A right try is kept, as `unaided` if nothing came before it."""

    technique: str
    position: str
    place: Key
    value: int
    places: bool
    unaided: bool = False

    def run(self, context: Context) -> TryVerdict:
        from gridwright.explainer.teaching.tries import Try, judge

        exercise = _exercise(self.technique, self.position, worked=False)
        position = exercise.position(context.deadline)
        (place,) = compiled.by_place(position.state.puzzle, {self.place: None})
        if self.value not in values_of(position.state.model.alphabet):
            raise GridwrightError(f"{self.value} does not fit this board.")
        answers = exercise.answers(position)
        kind, text, step = judge(position, answers, Try(place, self.value, self.places))
        if kind == "right":
            practice.record(context.library, self.technique, self.position, unaided=self.unaided)
        solved = practice.solved(context.library).get(self.technique, {})
        drawn = _drawn(step, _shown(position, answers)) if step else None
        return TryVerdict(kind, text, drawn, _lesson(self.technique, solved))


def _exercise(technique: str, key: str, *, worked: bool = True) -> "Exercise":
    from gridwright.explainer.teaching.positions import shipped

    exercises = shipped().get(technique)
    for exercise in [*exercises.practice, *[exercises.worked] * worked] if exercises else []:
        if exercise.id == key:
            return exercise
    raise NotFoundError("there is no such position in the lessons.")


def _shown(position: "PlayerPosition", answers: list["Step"]) -> list[int]:
    """The variables whose candidates are drawn. All of them would give a single away."""
    state = position.state
    if not state.engine.has_paths and all(step.change.placed for step in answers):
        return position.pencilled
    return state.unplaced(range(len(state)))


def _drawn(step: "Step", shown: list[int]) -> Hint:
    """As a hint, but over the candidates that the position shows."""
    from gridwright.explainer import pictures
    from gridwright.explainer.advice import step_hint
    from gridwright.explainer.highlights import highlights_of

    state, highlights = step.state, highlights_of(step)
    drawn = sorted({*shown, *pictures.involved(state, step.change, highlights)})
    shapes = tuple(pictures.shapes_of(state, step.change, highlights, drawn))
    message = hint_message(state.puzzle, replace(step_hint(step), shapes=shapes))
    message.shown += [key_of(state.model.places[v]) for v in drawn]
    return message
