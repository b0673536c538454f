"""Steps that lead from what a cell is worth back to its digit."""

from gridwright.explainer.proofs import OneClue
from gridwright.explainer.wording.context import StepContext, digits, joined


def from_values(step: StepContext[object]) -> str | None:
    """None unless the step reads one clue on named helpers, such as a doubler's value."""
    state, model = step.state, step.state.model
    if not model.named_helpers or not isinstance(step.proof, OneClue):
        return None
    known = [
        f"{state.name(v)} is {digits(state.masks[v], 'or')}"
        for v in state.variables(step.proof.clue)
        if v >= len(state) and state.masks[v] != model.alphabets[v]
    ]
    if not known:
        return None
    return f"working through the clues shows that {joined(known)}. So {step.outcome}."
