"""What a player asks about a position. None of it is stored."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from gridwright.core.board import UNUSED
from gridwright.core.puzzle import Puzzle
from gridwright.families import family_of
from gridwright.families.fog import check_in_fog, hidden_cells, in_sight
from gridwright.publish.rules_read import answer_stands_in, unchecked
from gridwright.publish.view import Key, key_of, keys_of, overlay_of
from gridwright.service import compiled
from gridwright.service.compiled import by_place, puzzle_from
from gridwright.service.request import Context, Native, Request

if TYPE_CHECKING:
    from gridwright import explainer

Keyed = Annotated[dict[Key, int], Meta(description='Values by place: "r,c", or "r,c,r,c".')]


class Violation(Struct):
    text: str
    cells: list[Key]


class Judgement(Struct):
    ok: bool
    violations: list[Violation]
    unchecked: list[str] | UnsetType = UNSET
    by_answer: bool | UnsetType = UNSET


class Check(Request):
    """With `finished`, the LYNE edges that the grid leaves out are unused."""

    puzzle: Native
    grid: Keyed
    finished: bool = False
    reveal: Annotated[
        bool,
        Meta(
            description="Without this, a stored answer judges only a full grid, and names no cell."
        ),
    ] = False

    def run(self, context: Context) -> Judgement:
        puzzle = puzzle_from(self.puzzle)
        grid = by_place(puzzle, self.grid)
        meant = family_of(puzzle).mode.finished(puzzle, grid) if self.finished else grid
        found = check_in_fog(puzzle, meant, compiled.hidden(puzzle, grid, context.deadline))
        told = [
            Violation(v.text, keys_of(v.cells if self.reveal or v.rule != "answer" else ()))
            for v in found.violations
            if self.reveal or v.rule != "answer" or not found.missing
        ]
        if not puzzle.unenforced:
            return Judgement(found.ok, told)
        return Judgement(found.ok, told, unchecked(puzzle), found.ok and answer_stands_in(puzzle))


class HintStage(Struct):
    """One sentence of a long step. `depth` counts the cases that it lies within."""

    text: str
    depth: int
    shown: list[Key]
    svg: str


class Hint(Struct):
    """`marks` are the centre marks that the step leaves. `svg` draws those of the cells `shown`."""

    kind: Literal["step", "mistake", "solved", "none"]
    where: str
    cells: list[Key]
    technique: str | None
    summary: str
    text: str
    placements: list[tuple[Key, int]]
    eliminations: list[tuple[Key, int]]
    marks: dict[Key, list[int] | None]
    shown: list[Key]
    svg: str
    stages: list[HintStage]


def hint_message(puzzle: Puzzle, found: "explainer.Hint") -> Hint:
    return Hint(
        kind=found.kind,
        where=found.where,
        cells=keys_of(found.cells),
        technique=found.technique,
        summary=found.summary,
        text=found.text or found.where,
        placements=[(key_of(place), value) for *place, value in found.placements],
        eliminations=[(key_of(place), value) for *place, value in found.eliminations],
        marks={key_of((r, c)): list(digits) or None for r, c, digits in found.marks},
        shown=keys_of(found.shown),
        svg=overlay_of(puzzle, found.shapes),
        stages=[
            HintStage(text, depth, keys_of(shown), overlay_of(puzzle, shapes))
            for text, depth, shown, shapes in found.stages
        ],
    )


class FindHint(Request):
    solves = True
    puzzle: Native
    grid: Keyed
    marks: dict[Key, list[int]]

    def run(self, context: Context) -> Hint:
        from gridwright import explainer

        puzzle, deadline = puzzle_from(self.puzzle), context.deadline
        grid, marks = by_place(puzzle, self.grid), by_place(puzzle, self.marks)
        found = explainer.hint(
            puzzle, grid, marks, timeout=deadline.seconds_left, stop=deadline.stop
        )
        return hint_message(puzzle, found)


class Solution(Struct):
    digits: dict[Key, int] | UnsetType = UNSET
    paths: dict[int, list[Key]] | UnsetType = UNSET


class FindSolution(Request):
    """The `digits` or `paths` of a solution, which extends the grid if any does."""

    solves = True
    puzzle: Native
    grid: Keyed

    def run(self, context: Context) -> Solution:
        puzzle, deadline = puzzle_from(self.puzzle), context.deadline
        grid = by_place(puzzle, self.grid)
        solved = compiled.finisher(puzzle, deadline).nearest(grid, deadline)
        mode = family_of(puzzle).mode
        if not mode.has_digits:
            colours = sorted(set(solved.values()) - {UNUSED})
            paths = map(keys_of, mode.paths(puzzle, solved))
            return Solution(paths=dict(zip(colours, paths, strict=True)))
        shown = puzzle.givens.keys() - hidden_cells(puzzle)
        return Solution({key_of(c): d for c, d in solved.items() if c not in shown})


class SoFar(Struct):
    sound: int


class CheckSoFar(Request):
    """How many of the steps lead to the last position that a solution extends."""

    solves = True
    puzzle: Native
    steps: list[dict[Key, int | None]]

    def run(self, context: Context) -> SoFar:
        puzzle, deadline = puzzle_from(self.puzzle), context.deadline
        steps = [by_place(puzzle, step) for step in self.steps]
        return SoFar(compiled.finisher(puzzle, deadline).sound_steps(steps, deadline))


class Cage(Struct):
    label: str
    combinations: list[tuple[int, ...]]
    complete: bool


class ListCombinations(Request):
    """What is left for each cage or run that holds all the cells."""

    puzzle: Native
    grid: Keyed
    cells: Annotated[list[Key], Meta(min_length=1)]

    def run(self, context: Context) -> list[Cage]:
        from gridwright.analyse.combinations import combinations

        puzzle = puzzle_from(self.puzzle)
        cells = by_place(puzzle, dict.fromkeys(self.cells, None))
        grid = by_place(puzzle, self.grid)
        if hidden := compiled.hidden(puzzle, grid, context.deadline):
            found = combinations(in_sight(puzzle, hidden, with_parts=False), grid, cells)
        else:
            found = combinations(puzzle, grid, cells, compiled.groups(puzzle, context.deadline))
        return [Cage(cage.label, cage.combinations, cage.complete) for cage in found]
