"""Wings and almost locked sets."""

from collections.abc import Sequence

from gridwright.core.masks import values_of
from gridwright.explainer.deduction import Marks
from gridwright.explainer.wording.telling import Telling, Wording, digit_of, digits
from gridwright.rules.wording import listed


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
        f"{t.cells((a, b))} are each {digits(pair, 'or')}. The {digit_of(linked)} of {t.group()} "
        f"is in {name(near)}, which makes {name(a)} {shared}, or in {name(far)}, which makes "
        f"{name(b)} {shared}. {t.seen_by(t.cells((a, b)))}."
    )


def _set_of(t: Telling, members: Sequence[Marks]) -> str:
    cells, held = t.cells(v for v, _ in members), t.union(mask for _, mask in members)
    if len(members) == 1:
        return f"{cells} is {digits(held, 'or')}"
    return f"{cells} hold all but one of {listed(values_of(held))}"


def _almost_locked_sets(t: Telling) -> str:
    size, restricted = t.step.numbers
    first, second = t.step.pattern[:size], t.step.pattern[size:]
    opening = f"{_set_of(t, first)}, and {_set_of(t, second)}."
    if restricted.bit_count() > 1:
        return (
            f"{opening} The {digits(restricted)} of the first set see those of the second, so each "
            "set holds just one of the two, and all its other digits. A cell that sees all of a "
            f"digit's places in them loses it: {t.outcome}."
        )
    subject = f"{t.sheet.name(first[0][0])} is not" if size == 1 else "the first set lacks"
    removed, link = t.removed_digits, digit_of(restricted)
    told = (
        f"{opening} If {subject} {digits(removed, 'or')}, it holds {link}. Then the other cells "
        f"lose their {link} and must hold all the rest, {digits(removed)} included."
    )
    if removed.bit_count() > 1:
        return f"{told} A cell that sees all of such a digit's places loses it: {t.outcome}."
    holders = sorted(v for v, mask in t.step.pattern if mask & removed)
    sees = t.seen_by("both" if len(holders) == 2 else "all of these")
    return f"{told} So {t.cells(holders, 'or')} is {digit_of(removed)}. {sees}."


WORDINGS: dict[str, Wording] = {
    "XY-wing": _wing,
    "XYZ-wing": _wing,
    "W-wing": _w_wing,
    "WXYZ-wing": _almost_locked_sets,
    "ALS-XZ": _almost_locked_sets,
}
