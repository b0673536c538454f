"""Singles, intersections and subsets."""

from gridwright.explainer.wording.telling import Telling, Wording, digit_of, digits
from gridwright.rules.wording import counted


def _placement(t: Telling) -> tuple[str, int]:
    ((variable, digit),) = t.change.placed.items()
    return t.sheet.name(variable), digit


def _full_house(t: Telling) -> str:
    cell, digit = _placement(t)
    return f"{cell} is the last empty cell in {t.group()}, so it takes the missing {digit}."


def _hidden_single(t: Telling) -> str:
    cell, digit = _placement(t)
    ((variable, _),) = t.change.placed.items()
    blockers = blocking(t, t.step.groups[0], digit, variable)
    if blockers and len(blockers) <= 3:
        rule = "rules" if len(blockers) == 1 else "rule"
        return (
            f"the {digit}{'s' * (len(blockers) > 1)} in {t.cells(blockers)} {rule} out the rest "
            f"of {t.group()}, so its {digit} goes in {cell}."
        )
    return f"{cell} is the only place left for {digit} in {t.group()}."


def blocking(t: Telling, house: int, digit: int, spared: int) -> list[int]:
    """Placed digits that together keep `digit` from the house's other empty cells, or none."""
    sheet = t.sheet
    empty = set(sheet.unplaced(sheet.model.distincts[house].variables)) - {spared}
    sights = {v: sheet.peers(v) for v, value in sheet.placed.items() if value == digit}
    chosen = []
    while empty:
        best = max(sights, key=lambda v: len(sights[v] & empty), default=None)
        if best is None or not sights[best] & empty:
            return []
        chosen.append(best)
        empty -= sights[best]
    return sorted(chosen)


def _naked_single(t: Telling) -> str:
    cell, digit = _placement(t)
    ((variable, _),) = t.change.placed.items()
    seen = {t.sheet.placed.get(peer) for peer in t.sheet.peers(variable)} - {None}
    if len(seen) == t.sheet.model.alphabet.bit_count() - 1:
        return f"{cell} sees every digit but {digit}, so it is {digit}."
    return f"{digit} is the only candidate left in {cell}."


def _confined(t: Telling) -> str:
    return f"the {digit_of(t.pattern_digits)} of {t.group()} must be in {t.cells(t.pattern, 'or')}"


def _intersection(t: Telling) -> str:
    both = "Both" if len(t.pattern) == 2 else "All of these"
    return f"{_confined(t)}. {both} lie in {t.group(1)} too, so {t.outcome}."


def _direct_intersection(t: Telling) -> str:
    cell, digit = _placement(t)
    return (
        f"{_confined(t)}, which keeps {digit} out of the rest of {t.group(1)}. "
        f"That leaves {cell} as the only place for {digit} in {t.group(2)}."
    )


def _common_peer(t: Telling) -> str:
    return f"{_confined(t)}. {t.seen_by('both' if len(t.pattern) == 2 else 'all of these')}."


def _naked_subset(t: Telling) -> str:
    return (
        f"in {t.group()}, {t.cells(t.pattern)} can hold only {digits(t.pattern_digits)}, so "
        f"between them they use up those {counted(len(t.pattern), 'digit')}. Then {t.outcome}."
    )


def _hidden(t: Telling) -> str:
    return f"the {digits(t.pattern_digits)} of {t.group()} can only go in {t.cells(t.pattern)}"


def _hidden_subset(t: Telling) -> str:
    return f"{_hidden(t)}, so those cells have no room for anything else: {t.outcome}."


def _direct_hidden_subset(t: Telling) -> str:
    cell, digit = _placement(t)
    return f"{_hidden(t)}, so they fill those cells. That leaves only {cell} for {digit}."


WORDINGS: dict[str, Wording] = {
    "full house": _full_house,
    "hidden single": _hidden_single,
    "naked single": _naked_single,
    "last candidate": _naked_single,
    "pointing": _intersection,
    "claiming": _intersection,
    "direct pointing": _direct_intersection,
    "direct claiming": _direct_intersection,
    "common peer": _common_peer,
    **dict.fromkeys(("naked pair", "naked triple", "naked quad"), _naked_subset),
    **dict.fromkeys(("hidden pair", "hidden triple", "hidden quad"), _hidden_subset),
    **dict.fromkeys(("direct hidden pair", "direct hidden triple"), _direct_hidden_subset),
}
