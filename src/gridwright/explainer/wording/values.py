"""Steps on what cells are worth, as with doublers."""

from gridwright.core.model import Sum
from gridwright.explainer.proofs import OneClue
from gridwright.explainer.wording.context import StepContext, digits, joined
from gridwright.rules.modifiers import Modifier


def from_values(step: StepContext[object]) -> str | None:
    """None unless the step ties a cell's digit, its value and whether it is a doubler."""
    state, model = step.state, step.state.model
    if not isinstance(step.proof, OneClue):
        return None
    clue, rule = step.proof.clue, state.rule(step.proof.clue)
    if not isinstance(rule, Modifier):
        return None
    if isinstance(state.engine.clues[clue], Sum):
        flags = state.variables(clue)
        found = [state.name(v) for v in flags if state.masks[v] == 1 << 1]
        where = f"{found[0]} is 1" if found else "no other of its cells can be one"
        return f"each row, column and box has one {rule.noun}, and {where}. So {step.outcome}."
    known = [
        f"{state.name(v)} is {digits(state.masks[v], 'or')}"
        for v in state.variables(clue)
        if state.masks[v] != model.alphabets[v]
    ]
    if rule.footprint:
        cell = min(state.variables(clue))
        marks = (each.footprint for each in state.puzzle.rules if isinstance(each, Modifier))
        is_marked = any(model.places[cell] in cells for cells in marks)
        known.insert(0, f"{state.name(cell)} is {'' if is_marked else 'not '}one")
    given = f". Here {joined(known)}" if known else ""
    return f"a {rule.noun} counts as {rule.worth} its digit{given}. So {step.outcome}."
