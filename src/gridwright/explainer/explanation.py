"""A puzzle solved step by step, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from gridwright.core.board import Place
from gridwright.core.errors import StoppedError
from gridwright.core.model import Restriction
from gridwright.core.puzzle import Kind, Puzzle
from gridwright.core.stop import Deadline, Stop
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.engine import Status, engine_for
from gridwright.explainer.grading import run_to_the_end
from gridwright.explainer.proofs import OneClue
from gridwright.explainer.pruning import pruned
from gridwright.explainer.state import BoardState
from gridwright.explainer.wording import account_of
from gridwright.explainer.wording.context import StepContext, sentence

SHORTFALLS: dict[Status, str] = {
    "multiple": "it has more than one solution",
    "none": "it has no solution",
    "timeout": "time ran out",
}


@dataclass(frozen=True)
class StepStage:
    """One sentence of a long chain, trial or set of cases."""

    text: str
    depth: int = 0
    """How many cases or inner trials it lies within."""


@dataclass(frozen=True)
class Step:
    technique: str
    rating: float
    text: str
    placements: tuple[Place, ...]
    """Each a row, a column and a digit, from 0; in LYNE, an edge's two nodes and a colour."""
    eliminations: tuple[Place, ...]
    """The same. In LYNE, ruling out colour 0 says that some path takes the edge."""
    stages: tuple[StepStage, ...] = ()
    """The argument in full, where `text` only sums it up."""
    only_asserts: bool = False
    """The words give no numbers or cases from which a reader could work out the outcome."""

    def to_json(self) -> dict[str, object]:
        return {
            **vars(self),
            "placements": list(map(list, self.placements)),
            "eliminations": list(map(list, self.eliminations)),
            "stages": [dict(vars(stage)) for stage in self.stages],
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
        lines = []
        for number, step in enumerate(self.steps, 1):
            name = sentence(step.technique)
            lines.append(f"{number:{width}}. {name} ({step.rating}): {step.text}")
            lines += [f"{'':{width + 2 + 2 * each.depth}}- {each.text}" for each in step.stages]
        return "\n".join(lines) or "The puzzle has nothing left to fill in."


class Plan(NamedTuple):
    """The steps before they are worded, and the board that they start from."""

    status: Status
    rating: float
    state: BoardState
    steps: list[Deduction]


def explain(
    puzzle: Puzzle, *, timeout: float | None = None, stop: Stop | None = None
) -> Explanation:
    """Solve a puzzle as a person would, leaving out the steps that lead nowhere."""
    deadline, steps = Deadline(timeout, stop), []
    try:
        status, _, state, deductions = plan(puzzle, deadline)
        for step in replay(state, deductions):
            deadline.check()
            steps.append(step_of(step))
    except StoppedError:
        return Explanation(puzzle.kind, "timeout", (), puzzle.warnings)
    return Explanation(puzzle.kind, status, tuple(steps), puzzle.warnings)


def plan(puzzle: Puzzle, deadline: Deadline) -> Plan:
    """Raises StoppedError if the deadline passes first."""
    engine, domains = engine_for(puzzle, deadline)
    start = engine.start(domains)
    state = BoardState(puzzle, engine, start)
    status, solution = engine.uniqueness(domains, deadline)
    if status == "timeout":
        raise StoppedError
    if status != "unique":
        return Plan(status, 0, state, [])
    rating = run_to_the_end(engine, start, "grade", solution, deadline).rating
    # One step at a time reads best. But it may spoil a uniqueness pattern that the grade used, or
    # chance on one that it did not, and then the grade's own order is followed.
    run = run_to_the_end(engine, start, "steps", solution, deadline)
    if run.rating != rating:
        run = run_to_the_end(engine, start, "rounds", solution, deadline)
    steps = pruned(BoardState(puzzle, engine, start), run.steps, deadline)
    return Plan(status, run.rating, state, merged_by_rule(state, steps))


def replay(state: BoardState, steps: Sequence[Deduction]) -> Iterator[StepContext[object]]:
    """Each step with the state as it stands before it, which holds only until the next."""
    for deduction in steps:
        change = state.change(deduction)
        if any(state.entries(change)):
            yield StepContext(state, deduction, change)
        state.apply(change)


def step_of(step: StepContext[object]) -> Step:
    placements, eliminations = step.state.entries(step.change)
    name, rating = step.deduction.technique, step.deduction.tenths / 10
    text, stages, only_asserts = account_of(step)
    told = tuple(StepStage(stage.text, stage.depth) for stage in stages)
    return Step(name, rating, text, tuple(placements), tuple(eliminations), told, only_asserts)


def merged_by_rule(state: BoardState, steps: Sequence[Deduction]) -> list[Deduction]:
    """What one rule says outright of several cells is one step. A global rule has one a mask."""
    merged: dict[object, Deduction] = {}
    for index, found in enumerate(steps):
        key: object = index
        if isinstance(found.proof, OneClue):
            clue, rule = state.engine.clues[found.proof.clue], state.rule(found.proof.clue)
            if isinstance(clue, Restriction):
                key = rule, rule.footprint or clue.mask
        if first := merged.get(key):
            placements = first.placements + found.placements
            eliminations = first.eliminations + found.eliminations
            merged[key] = replace(first, placements=placements, eliminations=eliminations)
        else:
            merged[key] = found
    return list(merged.values())
