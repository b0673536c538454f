"""Every step that a position allows, and not just the easiest."""

from collections.abc import Collection
from functools import lru_cache

from gridwright.core.board import UNUSED
from gridwright.core.masks import values_of
from gridwright.explainer.catalogue import TECHNIQUES
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.engine import NEED_UNIQUENESS
from gridwright.explainer.explanation import merged_by_rule
from gridwright.explainer.hints import PlayerPosition
from gridwright.explainer.proofs import Chain
from gridwright.explainer.state import BoardState
from gridwright.explainer.wording.context import StepContext
from gridwright.rules.lyne import letter_of

Step = StepContext[object]

SEARCH = "exhaustive trial"
_CEILING = 7.4
"""Above this nearly every wrong candidate has a step of its own, and finding them is slow."""
_TRIALS = frozenset(name for name in TECHNIQUES if "trial" in name)


def steps_of(position: PlayerPosition, techniques: Collection[str], ceiling: float) -> list[Step]:
    """Easiest first. Of one technique's steps that make the same change, the easiest stands."""
    state = position.state
    unwanted = set(TECHNIQUES).difference(techniques)
    run = state.engine.run(
        position.start,
        "every",
        ceiling=ceiling,
        without=[*unwanted, *(NEED_UNIQUENESS if position.may_have_several else ())],
        pencilled=position.pencilled,
        deadline=position.deadline,
    )
    position.deadline.check()
    steps: dict[object, Step] = {}
    for deduction in sorted(merged_by_rule(state, run.steps), key=lambda found: found.tenths):
        change = state.change(deduction)
        placements, eliminations = state.entries(change)
        if (placements or eliminations) and not _proves_its_own_end(deduction):
            effect = deduction.technique, tuple(placements), tuple(eliminations)
            steps.setdefault(effect, StepContext(state, deduction, change))
    return list(steps.values())


def _proves_its_own_end(deduction: Deduction) -> bool:
    """While easier steps wait, a chain may end where it began, and read "either A or A"."""
    if not isinstance(deduction.proof, Chain) or deduction.placements:
        return False
    first, last = deduction.proof.links[0], deduction.proof.links[-1]
    return (first.cell, first.values) == (last.cell, last.values) and last.holds > first.holds


@lru_cache(maxsize=4)
def _kept(*position: object) -> list[Step]:
    """One position's steps, since a player looks at many of them in turn."""
    return []


def available(position: PlayerPosition) -> list[Step]:
    """Trials and the longest chains are listed only where nothing else works."""
    where = position.state.puzzle, tuple(position.start), tuple(position.pencilled)
    kept = _kept(*where, position.ceiling, position.may_have_several)
    if not kept:
        kept[:] = steps_of(position, TECHNIQUES.keys() - _TRIALS, min(_CEILING, position.ceiling))
    if not kept and (easiest := deductions_to_a_digit(position)):
        kept[:] = steps_of(position, TECHNIQUES, easiest[0].tenths / 10)
    return kept


def deductions_to_a_digit(position: PlayerPosition) -> list[Deduction]:
    """The easiest steps, until one places a digit or is slow to find."""
    run = position.state.engine.run(
        position.start,
        "hint",
        ceiling=position.ceiling,
        without=NEED_UNIQUENESS if position.may_have_several else (),
        pencilled=position.pencilled,
        solution=position.solution,
        deadline=position.deadline,
    )
    position.deadline.check()
    return run.steps


def fresh_state(position: PlayerPosition) -> BoardState:
    """A state of its own, for steps to be applied to."""
    state = position.state
    return BoardState(state.puzzle, state.engine, position.start, position.pencilled)


def in_signs(step: Step) -> str:
    """What the step does, as in "r1c2 = 5" or "r1c2, r1c3 ≠ 4 7"."""
    state, change = step.state, step.change
    removed = {} if any(v < len(state) for v in change.placed) else change.removed
    effects: dict[str, list[str]] = {}
    for sign, masks in (("=", {v: 1 << d for v, d in change.placed.items()}), ("≠", removed)):
        for variable, mask in masks.items():
            if variable < len(state):
                values = " ".join(_value_name(state, value) for value in values_of(mask))
                effects.setdefault(f"{sign} {values}", []).append(state.name(variable))
    return "; ".join(f"{', '.join(names)} {effect}" for effect, names in effects.items())


def _value_name(state: BoardState, value: int) -> str:
    if not state.engine.has_paths:
        return str(value)
    return "unused" if value == UNUSED else letter_of(value)
