"""Fish, short chains on one digit, and colouring."""

from collections.abc import Sequence
from itertools import islice

from gridwright.explainer.wording.telling import Telling, Wording, digit_of, sentence
from gridwright.rules.wording import listed


def houses_named(t: Telling, groups: Sequence[int]) -> str:
    """ "rows 2 and 5" where the houses are of one kind."""
    names = [t.sheet.group_name(group) for group in groups]
    kinds, numbers = zip(*(name.rpartition(" ")[::2] for name in names), strict=True)
    plural = {"row": "rows", "column": "columns", "box": "boxes"}.get(kinds[0])
    if len(names) > 1 and plural and len(set(kinds)) == 1:
        return f"{plural} {listed(numbers)}"
    return listed(names)


def fins_of(t: Telling) -> list[int]:
    cover = t.step.groups[len(t.step.groups) // 2 :]
    return [v for v in t.pattern if not set(cover).intersection(t.sheet.groups_of[v])]


def parts_of(t: Telling) -> list[list[int]]:
    """The ends of the strong links, in order along the chain."""
    cells = iter(t.pattern)
    return [list(islice(cells, size)) for size in t.step.numbers]


def _fish(t: Telling) -> str:
    size, digit = len(t.step.groups) // 2, digit_of(t.pattern_digits)
    base, cover = houses_named(t, t.step.groups[:size]), houses_named(t, t.step.groups[size:])
    fins = fins_of(t)
    if not fins:
        return (
            f"the {digit}s of {base} must be in {cover}. That uses up the {digit}s of {cover}, "
            f"so {t.outcome}."
        )
    fin = "the fin" if len(fins) == 1 else "the fins"
    return (
        f"the {digit}s of {base} must be in {cover}, or in {fin} {t.cells(fins)}. Either "
        f"{'the' if len(fins) == 1 else 'a'} fin is {digit}, or {base} use up the {digit}s of "
        f"{cover}. Either way, {t.outcome}."
    )


def _strong_links(t: Telling) -> str:
    digit, parts = digit_of(t.pattern_digits), parts_of(t)
    names = [t.cells(part, "or") for part in parts]
    told = [f"if the {digit} of {t.group(0)} is not in {names[0]}, it is in {names[1]}."]
    told += [
        f"Then the {digit} of {t.group(n)} is not in {names[2 * n]}, "
        f"so it is in {names[2 * n + 1]}."
        for n in range(1, len(parts) // 2)
    ]
    ends = sorted({*parts[0], *parts[-1]})
    sees = t.seen_by("both" if len(ends) == 2 else "all of these")
    return f"{' '.join(told)} So {t.cells(ends, 'or')} is {digit}. {sentence(sees)}."


def _colouring(t: Telling) -> str:
    digit = digit_of(t.pattern_digits)
    sides = [
        sorted(v for v, own in zip(t.pattern, t.step.numbers, strict=True) if own == colour)
        for colour in (0, 1)
    ]
    opening = (
        f"follow the houses that have just two places for {digit}: it goes either in "
        f"{t.cells(sides[0])}, or in {t.cells(sides[1])}."
    )
    for side in sides:
        if t.change.removed.keys() & set(side):
            clashes = [(a, b) for a in side for b in side if a < b and b in t.sheet.peers(a)]
            if clashes:
                return f"{opening} But {t.cells(clashes[0])} see each other, so {t.outcome}."
    return f"{opening} {t.seen_by('a cell of each set')}."


FISH = ("X-wing", "swordfish", "jellyfish")
FINNED_FISH = tuple(f"finned {fish}" for fish in FISH)
STRONG_LINKS = (
    "skyscraper",
    "two-string kite",
    "turbot fish",
    "empty rectangle",
    "grouped turbot fish",
    "three strong links",
)

WORDINGS: dict[str, Wording] = {
    **dict.fromkeys(FISH + FINNED_FISH, _fish),
    **dict.fromkeys(STRONG_LINKS, _strong_links),
    "colouring": _colouring,
}
