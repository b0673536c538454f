"""Wings and almost locked sets."""

from gridwright.explainer.wording.telling import Telling, Wording, digit_of, digits
from gridwright.rules.wording import counted


def _wing(t: Telling) -> str:
    (pivot, own), *wings = t.step.pattern
    shared, name = t.removed_digits, t.sheet.name
    digit = digit_of(shared)
    cases = " ".join(
        f"If it is {digit_of(mask & ~shared)}, {name(wing)} is {digit}." for wing, mask in wings
    )
    holders = [wing for wing, _ in wings] + [pivot] * bool(own & shared)
    return (
        f"{name(pivot)} is {digits(own, 'or')}. {cases} So {t.cells(sorted(holders), 'or')} is "
        f"{digit}. {t.seen_by('both' if len(holders) == 2 else 'all three')}."
    )


def _w_wing(t: Telling) -> str:
    (near, linked), (far, _), (a, pair), (b, _) = t.step.pattern
    name, shared = t.sheet.name, digit_of(pair & ~linked)
    return (
        f"{t.cells((a, b))} are each {digits(pair, 'or')}. In {t.group()}, {digit_of(linked)} goes "
        f"in {name(near)}, which makes {name(a)} {shared}, or in {name(far)}, which makes "
        f"{name(b)} {shared}. {t.seen_by(t.cells((a, b)))}."
    )


def _almost_locked_sets(t: Telling) -> str:
    size, restricted = t.step.numbers
    sets = t.step.pattern[:size], t.step.pattern[size:]
    told = []
    for members in sets:
        cells, held = t.cells(v for v, _ in members), t.union(mask for _, mask in members)
        if len(members) == 1:
            told.append(f"{cells} is {digits(held, 'or')}")
        else:
            told.append(
                f"{cells} hold all but one of the {counted(held.bit_count(), 'digit')} {digits(held)}"
            )
    opening = f"{told[0]}, and {told[1]}."
    if restricted.bit_count() > 1:
        return (
            f"{opening} Each of {digits(restricted)} can be in only one of the two sets, since its "
            f"places see each other. So each set gives up one of those and keeps all its other "
            f"digits, and {t.outcome}."
        )
    removed = t.removed_digits
    return (
        f"{opening} Only one of the two sets can hold {digit_of(restricted)}, since its places "
        f"see each other, so the other set holds {digits(removed)}. A cell that sees all of "
        f"{'the places for it' if removed.bit_count() == 1 else 'the places for one'} in both sets loses it: "
        f"{t.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    "XY-wing": _wing,
    "XYZ-wing": _wing,
    "W-wing": _w_wing,
    "WXYZ-wing": _almost_locked_sets,
    "ALS-XZ": _almost_locked_sets,
}
