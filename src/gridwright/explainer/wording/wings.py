"""Wings and almost locked sets."""

from gridwright.core.masks import values_of
from gridwright.explainer.proofs import AlmostLockedSets, Subset, Wing
from gridwright.explainer.wording.context import StepContext, Wording, digit_of, digits
from gridwright.rules.wording import listed


def _wing(step: StepContext[Wing]) -> str:
    ((pivot, own),), wings = step.proof.pivot, step.proof.pincers
    digit, shared, name = step.proof.digit, 1 << step.proof.digit, step.state.name
    cases = " ".join(
        f"If it is {digit_of(mask & ~shared)}, {name(wing)} is {digit}." for wing, mask in wings
    )
    holders = [wing for wing, _ in wings] + [pivot] * bool(own & shared)
    return (
        f"{name(pivot)} is {digits(own, 'or')}. {cases} So {step.cells(sorted(holders), 'or')} is "
        f"{digit}. {step.seen_by('both' if len(holders) == 2 else 'all three')}."
    )


def _w_wing(step: StepContext[Wing]) -> str:
    (near, linked), (far, _) = step.proof.pivot
    (a, pair), (b, _) = step.proof.pincers
    name, shared, house = step.state.name, step.proof.digit, step.houses(step.proof.house)
    return (
        f"{step.cells((a, b))} are each {digits(pair, 'or')}. The {digit_of(linked)} of {house} "
        f"is in {name(near)}, which makes {name(a)} {shared}, or in {name(far)}, which makes "
        f"{name(b)} {shared}. {step.seen_by(step.cells((a, b)))}."
    )


def _set_of(step: StepContext[object], subset: Subset) -> str:
    cells, held = step.cells(subset.cells), subset.digits
    if len(subset.cells) == 1:
        return f"{cells} is {digits(held, 'or')}"
    return f"{cells} hold all but one of {listed(values_of(held))}"


def _almost_locked_sets(step: StepContext[AlmostLockedSets]) -> str:
    first, second, restricted = step.proof.first, step.proof.second, step.proof.restricted
    opening = f"{_set_of(step, first)}, and {_set_of(step, second)}."
    if restricted.bit_count() > 1:
        return (
            f"{opening} The {digits(restricted)} of the first set see those of the second, so each "
            "set holds just one of the two, and all its other digits. A cell that sees all of a "
            f"digit's places in them loses it: {step.outcome}."
        )
    subject = (
        f"{step.cells(first.cells)} is not" if len(first.cells) == 1 else "the first set lacks"
    )
    removed, link = step.removed_digits, digit_of(restricted)
    told = (
        f"{opening} If {subject} {digits(removed, 'or')}, it holds {link}. Then the other cells "
        f"lose their {link} and must hold all the rest, {digits(removed)} included."
    )
    if removed.bit_count() > 1:
        return f"{told} A cell that sees all of such a digit's places loses it: {step.outcome}."
    holders = sorted(v for v in first.cells + second.cells if step.state.masks[v] & removed)
    sees = step.seen_by_all(holders)
    return f"{told} So {step.cells(holders, 'or')} is {digit_of(removed)}. {sees}."


WORDINGS: dict[str, Wording] = {
    "XY-wing": _wing,
    "XYZ-wing": _wing,
    "W-wing": _w_wing,
    "WXYZ-wing": _almost_locked_sets,
    "ALS-XZ": _almost_locked_sets,
}
