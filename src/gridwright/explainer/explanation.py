"""A puzzle solved step by step, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gridwright.core.board import Place
from gridwright.core.puzzle import Kind, Puzzle
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.engine import Status, engine_for
from gridwright.explainer.grading import finished
from gridwright.explainer.pruning import pruned
from gridwright.explainer.sheet import Sheet
from gridwright.explainer.wording import words_for
from gridwright.explainer.wording.telling import Telling, sentence
from gridwright.solver.stop import Deadline

SHORTFALLS: dict[Status, str] = {
    "multiple": "it has more than one solution",
    "none": "it has no solution",
    "timeout": "time ran out",
}


@dataclass(frozen=True)
class Step:
    technique: str
    rating: float
    text: str
    placements: tuple[Place, ...]
    """Each a row, a column and a digit, from 0; in LYNE, an edge's two nodes and a colour."""
    eliminations: tuple[Place, ...]
    """The same. In LYNE, ruling out colour 0 says that some path takes the edge."""

    def to_json(self) -> dict[str, object]:
        return {
            **vars(self),
            "placements": list(map(list, self.placements)),
            "eliminations": list(map(list, self.eliminations)),
        }


@dataclass(frozen=True)
class Explanation:
    kind: Kind
    status: Status
    steps: tuple[Step, ...] = ()
    """Empty unless the puzzle has exactly one solution."""
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        steps = [step.to_json() for step in self.steps]
        return {**vars(self), "steps": steps, "warnings": list(self.warnings)}

    def __str__(self) -> str:
        if self.status != "unique":
            return f"The puzzle is not explained: {SHORTFALLS[self.status]}."
        width = len(str(len(self.steps)))
        lines = [
            f"{number:{width}}. {sentence(step.technique)} ({step.rating}): {step.text}"
            for number, step in enumerate(self.steps, 1)
        ]
        return "\n".join(lines) or "The puzzle has nothing left to fill in."


class Plan(NamedTuple):
    """The steps before they are worded, and the board that they start from."""

    status: Status
    rating: float
    sheet: Sheet
    steps: list[Deduction]


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> Explanation:
    """Solve a puzzle as a person would, leaving out the steps that lead nowhere."""
    status, _, sheet, deductions = plan(puzzle, timeout)
    steps = tuple(step_of(telling) for telling in tellings(sheet, deductions))
    return Explanation(puzzle.kind, status, steps, puzzle.warnings)


def plan(puzzle: Puzzle, timeout: float | None = None) -> Plan:
    deadline = Deadline(timeout)
    engine, domains = engine_for(puzzle)
    start = engine.start(domains)
    sheet = Sheet(puzzle, engine, start)
    status, solution = engine.verdict(domains, deadline)
    if status != "unique":
        return Plan(status, 0, sheet, [])
    ratings = []
    # One step at a time reads best. But it may spoil a uniqueness pattern that the grade used, or
    # chance on one that it did not, and then the grade's own order is followed.
    for pace in ("grade", "steps", "rounds"):
        seconds = deadline.seconds_left
        run = engine.run(start, pace, solution=solution, timeout=seconds)
        if not finished(run):
            return Plan("timeout", 0, sheet, [])
        ratings.append(run.rating)
        if ratings[1:] == ratings[:1]:
            break
    steps = pruned(Sheet(puzzle, engine, start), run.steps)
    return Plan(status, run.rating, sheet, _by_rule(sheet, steps))


def tellings(sheet: Sheet, steps: Sequence[Deduction]) -> Iterator[Telling]:
    """Each step with the sheet as it stands before it, which holds only until the next."""
    for step in steps:
        change = sheet.change(step)
        if any(sheet.entries(change)):
            yield Telling(sheet, step, change)
        sheet.apply(change)


def step_of(telling: Telling) -> Step:
    placements, eliminations = telling.sheet.entries(telling.change)
    name, rating = telling.step.technique, telling.step.tenths / 10
    return Step(name, rating, words_for(telling), tuple(placements), tuple(eliminations))


def _by_rule(sheet: Sheet, steps: Sequence[Deduction]) -> list[Deduction]:
    """What one rule says outright of several cells is one step."""

    def key(step: Deduction) -> object:
        outright = step.technique == "given by a rule"
        return sheet.rule(step.clues[0]) if outright else id(step)

    return [
        first._replace(
            placements=[marks for step in (first, *rest) for marks in step.placements],
            eliminations=[marks for step in (first, *rest) for marks in step.eliminations],
        )
        for first, *rest in (list(run) for _, run in groupby(steps, key))
    ]
