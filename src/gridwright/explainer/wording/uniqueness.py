"""Steps that rest on the puzzle having one solution."""

from gridwright.explainer.proofs import DeadlyPattern
from gridwright.explainer.wording.context import StepContext, Wording, digit_of, digits
from gridwright.rules.wording import listed


def _loop(step: StepContext[DeadlyPattern]) -> str:
    loop, pair, locked, partners = (
        step.proof.loop,
        step.proof.pair,
        step.proof.locked,
        step.proof.partners,
    )
    roofs = [cell for cell, _ in step.proof.extras]
    extras = step.union(mask for _, mask in step.proof.extras)
    opening = (
        f"if {step.cells(loop)} held only {digits(pair)}, the two digits could swap and the puzzle "
        "would have two solutions."
    )
    if partners:
        return (
            f"{opening} So one of {step.cells(roofs)} is {digits(extras, 'or')}. With "
            f"{step.cells(partners.cells)}, that uses up {digits(partners.digits)} in "
            f"{step.houses(partners.group)}, so {step.outcome}."
        )
    if locked:
        return (
            f"{opening} The {digits(locked.digits)} of {step.houses(locked.group)} is in "
            f"{step.cells(roofs, 'or')}, so the other of those must break the pattern: "
            f"{step.outcome}."
        )
    if len(roofs) == 1:
        return f"{opening} Only {step.cells(roofs)} has any other candidate, so {step.outcome}."
    sees = step.seen_by_all(roofs)
    return f"{opening} So {step.cells(roofs, 'or')} is {digit_of(extras)}. {sees}."


def _bug(step: StepContext[DeadlyPattern]) -> str:
    extras = [f"the {digits(mask)} in {step.state.name(v)}" for v, mask in step.proof.extras]
    near = " in this part of the board" * (len(step.state.model.grids) > 1)
    opening = (
        f"without {listed(extras)}, every empty cell{near} would have two candidates and every "
        "digit two places in each house. Such a board never has exactly one solution"
    )
    if len(extras) == 1:
        return f"{opening}, so {step.outcome}."
    if locked := step.proof.locked:
        return (
            f"{opening}, so one of those is true. The other of the two cells holds the "
            f"{digits(locked.digits)} of {step.houses(locked.group)}, so {step.outcome}."
        )
    return f"{opening}, so one of those is true. {step.seen_by('them all')}."


WORDINGS: dict[str, Wording] = {"unique rectangle": _loop, "unique loop": _loop, "BUG": _bug}
