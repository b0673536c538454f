"""Steps that rest on the puzzle having one solution."""

from gridwright.explainer.wording.telling import Telling, Wording, digit_of, digits
from gridwright.rules.wording import listed


def _loop(t: Telling) -> str:
    kind, size = t.step.numbers
    loop, partners = t.pattern[:size], t.pattern[size:]
    pair = t.step.pattern[0][1]
    roofs = [variable for variable in loop if t.sheet.masks[variable] & ~pair]
    extras = t.union(t.sheet.masks[variable] for variable in loop) & ~pair
    opening = (
        f"if {t.cells(loop)} held only {digits(pair)}, the two digits could swap and the puzzle "
        "would have two solutions."
    )
    if kind == 1:
        return (
            f"{opening} Only {t.cells(t.change.removed)} has any other candidate, so {t.outcome}."
        )
    if kind == 2:
        sees = t.seen_by("both" if len(roofs) == 2 else "all of these")
        return f"{opening} So {t.cells(roofs, 'or')} is {digit_of(extras)}. {sees}."
    if kind == 3:
        used = extras | t.union(mask for _, mask in t.step.pattern[size:])
        return (
            f"{opening} So one of {t.cells(roofs)} is {digits(extras, 'or')}. With "
            f"{t.cells(partners)}, that uses up {digits(used)} in {t.group()}, so {t.outcome}."
        )
    locked = digit_of(pair & ~t.removed_digits)
    return (
        f"{opening} The {locked} of {t.group()} is in {t.cells(roofs, 'or')}, so the other of "
        f"those must break the pattern: {t.outcome}."
    )


def _bug(t: Telling) -> str:
    extras = [f"the {digits(mask)} in {t.sheet.name(v)}" for v, mask in t.step.pattern]
    opening = (
        f"without {listed(extras)}, every empty cell would have two candidates and every digit "
        "two places in each house. Such a board never has exactly one solution"
    )
    if len(extras) == 1:
        return f"{opening}, so {t.outcome}."
    if t.step.groups:
        return (
            f"{opening}, so one of those is true. The other of the two cells holds the "
            f"{t.step.numbers[0]} of {t.group()}, so {t.outcome}."
        )
    return f"{opening}, so one of those is true. {t.seen_by('them all')}."


WORDINGS: dict[str, Wording] = {"unique rectangle": _loop, "unique loop": _loop, "BUG": _bug}
