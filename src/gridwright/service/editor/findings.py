"""What the solver finds out about a draft. It is imported on first use, for a quick start."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypedDict

from msgspec import Struct, convert

from gridwright.core.board import Cell, Place
from gridwright.core.notices import for_page
from gridwright.core.stop import Stop
from gridwright.draw import scene_of
from gridwright.families.judge import binding_answer
from gridwright.formats import native
from gridwright.publish.view import Drawing, drawn
from gridwright.service.editor.draft import Draft, read_draft
from gridwright.service.request import Context, Native, Request

if TYPE_CHECKING:
    from gridwright.analyse import clues

Status = Literal["none", "unique", "multiple", "timeout"]

# A setter is better served by a part of the candidates soon than by all of them late.
_CANDIDATE_SECONDS = 5


class Question(Request):
    solves = True
    draft: Native


class _Limits(TypedDict):
    timeout: float | None
    stop: Stop | None


def _limits(context: Context) -> _Limits:
    return {"timeout": context.deadline.seconds_left, "stop": context.deadline.stop}


class Verdict(Struct):
    """A solution lists each place followed by its value. A difference has both values."""

    status: Status
    count: int
    exact: bool
    text: str
    solutions: list[list[list[int]]]
    differences: list[list[int]]


class FindVerdict(Question):
    def run(self, context: Context) -> Verdict:
        from gridwright import analyse

        found = analyse.verdict(read_draft(self.draft).so_far(), **_limits(context))
        grids = [[[*place, value] for place, value in s.grid.items()] for s in found.solutions]
        differences = [[*place, first, second] for place, first, second in found.differences]
        return Verdict(found.status, found.count, found.exact, found.text, grids, differences)


class Candidates(Struct):
    complete: bool
    places: list[tuple[Place, tuple[int, ...]]]


class FindCandidates(Question):
    def run(self, context: Context) -> Candidates:
        from gridwright import analyse

        puzzle = read_draft(self.draft).so_far()
        found = analyse.candidates(puzzle, timeout=_CANDIDATE_SECONDS, stop=context.deadline.stop)
        return Candidates(found.complete, list(found.values.items()))


class Suggestion(Struct):
    """A digit to give at the cell, or else the rules that the cell should then have."""

    text: str
    cell: Cell
    digit: int | None
    nodes: list[Native]


class FindSuggestion(Question):
    def run(self, context: Context) -> Suggestion | None:
        from gridwright import analyse

        found = analyse.suggestion(read_draft(self.draft).so_far(), **_limits(context))
        if found is None:
            return None
        changed = [rule for rule in found.puzzle.rules if rule.footprint == (found.cell,)]
        nodes = [native.rule_to_dict(rule) for rule in changed] if found.digit is None else []
        return Suggestion(found.text, found.cell, found.digit, nodes)


class Clue(Struct):
    """`rule` is an index in the draft. A given has none, nor has a run with no total."""

    label: str
    cells: tuple[Cell, ...]
    rule: int | None
    given: bool


def _clues(draft: Draft, found: "Iterable[clues.Clue]") -> list[Clue]:
    in_draft: dict[int | None, int] = dict(enumerate(draft.indexes))
    return [Clue(c.label, c.cells, in_draft.get(c.rule), c.rule is None) for c in found]


class Conflict(Struct):
    clues: list[Clue]
    cells: list[Cell]
    minimal: bool
    smallest: bool


class FindConflict(Question):
    def run(self, context: Context) -> Conflict | None:
        from gridwright import analyse

        draft = read_draft(self.draft)
        found = analyse.conflict(draft.so_far(), **_limits(context))
        if found is None:
            return None
        cells = sorted({cell for clue in found.clues for cell in clue.cells})
        return Conflict(_clues(draft, found.clues), cells, found.minimal, found.smallest)


class Needless(Struct):
    clues: list[Clue]
    complete: bool


class FindNeedless(Question):
    def run(self, context: Context) -> Needless:
        from gridwright import analyse

        draft = read_draft(self.draft)
        found = analyse.needless(draft.so_far(), **_limits(context))
        return Needless(_clues(draft, found.clues), found.complete)


class FogVerdict(Struct):
    """The digits of the cells `reached` follow in turn, and then the cells `hidden` are in fog."""

    status: Literal["solved", "stuck", "none", "timeout"]
    text: str
    reached: list[Cell]
    hidden: list[Cell]


class FindFogVerdict(Question):
    def run(self, context: Context) -> FogVerdict:
        from gridwright.analyse.fog import fog_path

        puzzle = read_draft(self.draft).so_far()
        # An answer that is not binding may be older than the clues.
        found = fog_path(replace(puzzle, answer=binding_answer(puzzle)), context.deadline)
        reached = [cell for cells in found.rounds for cell in cells]
        return FogVerdict(found.status, found.text, reached, sorted(found.hidden))


class Grade(Struct):
    kind: str
    status: Status
    grade: str | None
    rating: float | None
    techniques: list[str]
    warnings: list[str]


class FindGrade(Question):
    def run(self, context: Context) -> Grade:
        from gridwright import explainer

        puzzle, deadline = read_draft(self.draft).whole(), context.deadline
        found = explainer.grade(puzzle, timeout=deadline.seconds_left, stop=deadline.stop)
        return convert({**found.to_json(), "warnings": for_page(found.warnings)}, Grade)


class Step(Struct):
    technique: str
    text: str
    details: list[str]
    """The sentences of a long chain or trial, which `text` sums up."""


class Stage(Drawing):
    """Steps that share a picture. `first` is the number of the first."""

    first: int
    steps: list[Step]


class SolvingPath(Struct):
    stages: list[Stage]


class FindPath(Question):
    def run(self, context: Context) -> SolvingPath:
        from gridwright.explainer.explanation import plan
        from gridwright.explainer.panels import panels

        puzzle, stages = read_draft(self.draft).whole(), []
        _, _, state, planned = plan(puzzle, context.deadline)
        for first, told, grid, shapes in panels(state, planned):
            context.deadline.check()
            steps = [
                Step(step.technique, step.text, [each.text for each in step.stages])
                for step in told
            ]
            stages.append(Stage(*drawn(scene_of(puzzle, grid, shapes)), first, steps))
        return SolvingPath(stages)
