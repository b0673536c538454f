"""What a learner is told about a try: one value placed or ruled out."""

from typing import Literal, NamedTuple

from gridwright.core.board import UNUSED, Place, name_of
from gridwright.core.masks import values_of
from gridwright.explainer.engine import NEED_UNIQUENESS
from gridwright.explainer.grading import BANDS
from gridwright.explainer.hints import PlayerPosition
from gridwright.explainer.state import BoardState
from gridwright.explainer.teaching.available import Step, available
from gridwright.explainer.wording import words_for
from gridwright.families.judge import violations
from gridwright.rules.lyne import letter_of
from gridwright.rules.wording import counted, listed

_MOST_FORCED_NAMED = 4
_CEILING_OF_CONSEQUENCES = BANDS["expert"][1]


class Try(NamedTuple):
    place: Place
    value: int
    places: bool
    """Or else it rules the value out."""


class Verdict(NamedTuple):
    """`other` is true but not the technique's step, and `known` is on the board already."""

    kind: Literal["right", "wrong", "other", "known"]
    text: str
    step: Step | None = None
    """The one that the text tells of."""


def judge(position: PlayerPosition, answers: list[Step], tried: Try) -> Verdict:
    """Only a right try is told of one of the answers, the steps of the technique in practice."""
    state = position.state
    variable, bit = state.model.variable_of[tried.place], 1 << tried.value
    if variable in state.placed:
        return Verdict("known", f"{_claim(state, variable, state.placed[variable])} already.")
    if not state.masks[variable] & bit:
        reason = _why_gone(state, variable, tried.value)
        return Verdict("wrong" if tried.places else "known", reason)
    kept = bit if tried.places else state.masks[variable] & ~bit
    claim = _claim(state, variable, tried.value, tried.places)
    is_true = bool(kept >> position.solution[variable] & 1)

    def shows(step: Step) -> bool:
        return _narrows(step, variable, kept)

    def argument(step: Step, places: bool) -> str:
        """A step may show that a value is there only by removing the last of the others."""
        if places and variable not in step.change.placed:
            last = _claim(state, variable, tried.value)
            return f"{words_for(step)} Nothing else is left, so {last}."
        return words_for(step)

    if step := next(filter(shows, answers), None):
        return Verdict("right", argument(step, tried.places), step)
    technique = answers[0].deduction.technique
    others = [step for step in available(position) if step.deduction.technique != technique]
    if is_true and (step := next(filter(shows, others), None)):
        name = step.deduction.technique
        text = f"{claim}, but by another technique, {name}. {argument(step, tried.places)}"
        return Verdict("other", text, step)
    if is_true:
        return Verdict("other", f"{claim} in the solution, but this technique does not show it.")
    opposite = _claim(state, variable, tried.value, not tried.places)
    missed = f"No {technique} step does that."
    if step := next((step for step in others if _narrows(step, variable, ~kept)), None):
        truth = f"In fact {opposite}, by another technique, {step.deduction.technique}."
        return Verdict("wrong", f"{missed} {truth} {argument(step, not tried.places)}", step)
    return Verdict("wrong", f"{missed} {_refutation(position, variable, tried, kept)}")


def _narrows(step: Step, variable: int, within: int) -> bool:
    """Whether the step changes the variable, and leaves it nothing outside the mask."""
    placed, removed = step.change.placed, step.change.removed
    if variable in placed:
        return bool(within >> placed[variable] & 1)
    return variable in removed and not step.state.masks[variable] & ~removed[variable] & ~within


def _claim(state: BoardState, variable: int, value: int, holds: bool = True) -> str:
    name, negation = state.name(variable), "" if holds else "not "
    if not state.engine.has_paths:
        return f"{name} is {negation}{value}"
    if value == UNUSED:
        return f"{name} is {'unused' if holds else 'used'}"
    return f"{name} is {negation}on path {letter_of(value)}"


def _why_gone(state: BoardState, variable: int, value: int) -> str:
    claim = _claim(state, variable, value, False)
    for group, distinct in enumerate(state.model.distincts):
        holders = [v for v in distinct.variables if state.placed.get(v) == value]
        if holders and variable in distinct.variables:
            where = f"{state.group_name(group)} already has its {value} in {state.name(holders[0])}"
            return f"{claim}: {where}."
    return f"{claim}: that was ruled out before this position."


def _refutation(position: PlayerPosition, variable: int, tried: Try, kept: int) -> str:
    """Follows a false try to where it breaks."""
    engine, start = position.state.engine, list(position.start)
    start[variable] = kept
    pencilled = [v for v in position.pencilled if v != variable]
    # Uniqueness arguments do not hold where there is no solution.
    run = engine.run(
        start,
        "steps",
        ceiling=_CEILING_OF_CONSEQUENCES,
        without=NEED_UNIQUENESS,
        pencilled=pencilled,
        deadline=position.deadline,
    )
    position.deadline.check()
    state = BoardState(position.state.puzzle, engine, start, pencilled)
    supposed = f"Suppose that {_claim(state, variable, tried.value, tried.places)}."
    if run.status != "broken":
        return f"{supposed} Nothing breaks soon, but a search then finds no solution."
    for deduction in run.steps:
        if _contradiction(state):
            break
        state.apply(state.change(deduction))
    forced = [
        _claim(state, v, value)
        for v, value in state.placed.items()
        if v < len(state) and v not in position.state.placed and (v != variable or not tried.places)
    ]
    end = _contradiction(state) or "the rules can no longer all be met."
    if not forced:
        return f"{supposed} Then {end}"
    if (more := len(forced) - _MOST_FORCED_NAMED) > 1:
        follow = f"{counted(more, 'more edge' if engine.has_paths else 'more digit')} follow"
        forced[_MOST_FORCED_NAMED:] = [follow]
    return f"{supposed} Then {listed(forced)}. But now {end}"


def _contradiction(state: BoardState) -> str | None:
    """As the end of a sentence."""
    if empty := [v for v in range(len(state)) if not state.masks[v]]:
        return f"nothing is left for {name_of(state.model.places[empty[0]])}."
    alphabet = state.model.alphabet
    for group, distinct in enumerate(state.model.distincts):
        lacking = alphabet
        for variable in distinct.variables:
            lacking &= ~state.masks[variable]
        if lacking and len(distinct.variables) == alphabet.bit_count():
            return f"{state.group_name(group)} has no place for {values_of(lacking)[0]}."
    broken = next(iter(violations(state.puzzle, state.grid)), None)
    return f"a rule is broken. {broken.text}" if broken else None
