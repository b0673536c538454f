"""What one cage, run, line or dot says. A rule that has its own words for it gets to use them."""

from collections.abc import Sequence

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.wording.telling import Telling, Wording, digits, joined
from gridwright.rules.kenken import KenKenCage
from gridwright.rules.wording import counted, listed, spanned

_MOST_LISTED = 6


def ways_of(t: Telling, cells: Sequence[int], on_candidates: bool) -> list[list[int]]:
    """The sets of digits that the step found for these empty cells."""
    masks = t.sheet.masks
    sure = [masks[v].bit_length() - 1 for v in cells if on_candidates and masks[v].bit_count() == 1]
    shifts = range(0, 5 * (len(cells) - len(sure)), 5)
    return sorted(sorted([way >> shift & 31 for shift in shifts] + sure) for way in t.step.ways)


def spelt(ways: Sequence[Sequence[int]], sign: str = "+") -> str:
    if sign:
        return listed((sign.join(map(str, way)) for way in ways), "or")
    return listed(("{" + ", ".join(map(str, way)) + "}" for way in ways), "or")


def _plain_sum(t: Telling, index: int = 0) -> Sum | None:
    clue = t.sheet.engine.clues[t.step.clues[index]]
    return clue if isinstance(clue, Sum) and set(clue.weights) == {1} else None


def _empty(t: Telling, index: int = 0) -> list[int]:
    return t.sheet.unplaced(list(dict.fromkeys(t.sheet.variables(t.step.clues[index]))))


def _left(t: Telling, total: Sum) -> int:
    return total.total - sum(t.sheet.placed.get(variable, 0) for variable in total.variables)


def _needs(t: Telling) -> str:
    """What is asked of the clue's empty cells."""
    empty, total = _empty(t), _plain_sum(t)
    cells = counted(len(empty), "cell")
    if len(empty) == len(t.sheet.variables(t.step.clues[0])):
        if total and f" {total.total}" not in t.label():
            return f"{t.label()} makes {total.total} in {cells}"
        return f"{t.label()} has {cells}"
    cells = cells if len(empty) > 3 else t.cells(empty)
    if total:
        return f"{t.label()} still needs {_left(t, total)} from {cells}"
    return f"{t.label()} has {cells} left to fill"


def _ways(t: Telling) -> str | None:
    ways = ways_of(t, _empty(t), t.step.on_candidates)
    rule = t.sheet.rule(t.step.clues[0])
    is_product = isinstance(rule, KenKenCage) and rule.operator == "x"
    sign = "+" if _plain_sum(t) else "×" if is_product else ""
    return spelt(ways, sign) if 0 < len(ways) <= _MOST_LISTED else None


def _own_words(t: Telling) -> str | None:
    sheet, rule = t.sheet, t.sheet.rule(t.step.clues[0])
    lost = t.change.removed | {v: sheet.masks[v] & ~(1 << d) for v, d in t.change.placed.items()}
    reasons = {
        variable: rule.because(sheet.model.places[variable], values_of(mask), sheet, sheet.puzzle)
        for variable, mask in sorted(lost.items())
        if mask and variable < len(sheet)
    }
    named = (why.replace("this cell", sheet.name(v)) for v, why in reasons.items() if why)
    told = list(dict.fromkeys(named))
    if not told or not all(reasons.values()):
        return None
    if len(told) > 2:
        told = [told[0], told[-1], "likewise for its other cells"]
    return f"look at {rule.label}: {'; '.join(told)}. So {t.outcome}."


def _by_its_rule(t: Telling) -> str:
    """For a clue whose ways are too many, or too odd, to list."""
    rule = t.sheet.rule(t.step.clues[0])
    given = "the candidates that are left" if t.step.on_candidates else "the digits already placed"
    untouched = len(_empty(t)) == len(t.sheet.variables(t.step.clues[0]))
    given = "" if untouched and not t.step.on_candidates else f" with {given}"
    reminder = "" if _is_arithmetic(t) else f" {rule.sentence()}"
    return f"look at {rule.label}.{reminder} In every way to fill it{given}, {t.outcome}."


def _is_arithmetic(t: Telling) -> bool:
    return bool(_plain_sum(t)) or isinstance(t.sheet.rule(t.step.clues[0]), KenKenCage)


def _given(t: Telling) -> str:
    if isinstance(t.sheet.rule(t.step.clues[0]), KenKenCage):
        return f"a cage of one cell gives its digit: {t.outcome}."
    return _own_words(t) or _by_its_rule(t)


def _last_cell(t: Telling) -> str:
    if not _is_arithmetic(t):
        return _own_words(t) or _by_its_rule(t)
    placed = [t.sheet.placed[v] for v in t.sheet.variables(t.step.clues[0]) if v in t.sheet.placed]
    if not placed:
        return f"{t.label()} has one cell, so {t.outcome}."
    if total := _plain_sum(t):
        return f"{t.label()} has {sum(placed)} of its {total.total} so far, so {t.outcome}."
    holds = f"{t.label()} holds {listed(placed)}"
    if len(t.step.ways) > 1 and t.change.placed:
        partners = listed(sorted(t.step.ways), "or")
        return f"{holds}, so it needs {partners}. Only one of those is left: {t.outcome}."
    return f"{holds}, so {t.outcome}."


def _combinations(t: Telling) -> str:
    ways = _ways(t)
    if not _is_arithmetic(t):
        return _own_words(t) or _by_its_rule(t)
    if not ways:
        return _factors(t) or _by_its_rule(t)
    if not t.step.on_candidates:
        only = "The only way is" if len(t.step.ways) == 1 else "It can be"
        return f"{_needs(t)}. {only} {ways}, so {t.outcome}."
    empty, masks, fit = _empty(t), t.sheet.masks, "fits" if len(t.step.ways) == 1 else "can fit"
    if len(empty) > 3:
        return f"{_needs(t)}. With their candidates, only {ways} {fit}, and then {t.outcome}."
    held = joined(f"{t.sheet.name(v)} is {digits(masks[v], 'or')}" for v in empty)
    return f"{_needs(t)}, where {held}. Only {ways} {fit}, so {t.outcome}."


def _factors(t: Telling) -> str | None:
    rule = t.sheet.rule(t.step.clues[0])
    if not isinstance(rule, KenKenCage) or rule.operator != "x" or t.change.placed:
        return None
    if any(rule.result % digit == 0 for digit in values_of(t.removed_digits)):
        return None
    return f"every digit in {rule.label} must be a factor of {rule.result}, so {t.outcome}."


def _limits(t: Telling, total: Sum, variable: int) -> tuple[str, str]:
    """What the other cells can make, and what that makes of this one."""
    sheet = t.sheet
    others = [v for v in _empty(t) if v != variable]
    masks = [sheet.masks[v] for v in others]
    least, most = (sum(pick(values_of(mask)) for mask in masks) for pick in (min, max))
    if all(set(others) - {v} <= sheet.peers(v) for v in others):
        offered = values_of(t.union(masks))
        least = max(least, sum(offered[: len(others)]))
        most = min(most, sum(offered[-len(others) :]))
    low, high = _left(t, total) - most, _left(t, total) - least
    own = values_of(sheet.masks[variable])
    if own[0] < low and high < own[-1]:
        return spanned(least, most), spanned(low, high)
    if own[0] < low:
        return f"at most {most}", f"at least {low}"
    return f"at least {least}", f"at most {high}"


def _bounds(t: Telling) -> str:
    total = _plain_sum(t)
    if not total:
        return _own_words(t) or _by_its_rule(t)
    first, *rest = sorted(t.change.placed | t.change.removed)
    reach, bound = limits = _limits(t, total, first)
    others = [v for v in _empty(t) if v != first]
    if len(rest) == len(others) and all(_limits(t, total, v) == limits for v in rest):
        some = "Either is" if len(others) == 1 else f"Any {counted(len(others), 'cell')} make"
        return f"{_needs(t)}. {some} {reach}, so each is {bound}: {t.outcome}."
    some = f"{t.cells(others)} {'is' if len(others) == 1 else 'make'}"
    more = ", and likewise for the others" * bool(rest)
    return f"{_needs(t)}. {some} {reach}, so {t.sheet.name(first)} is {bound}{more}: {t.outcome}."


def _must_hold(t: Telling, needed: int) -> str:
    ways = _ways(t) if _is_arithmetic(t) else None
    if not ways:
        given = "with the candidates that are left, " * t.step.on_candidates
        return f"{given}every way to fill {t.clue()} uses {digits(needed)}"
    fitting = " that fits" * t.step.on_candidates
    if len(t.step.ways) == 1:
        return f"{_needs(t)}, and the only way{fitting} is {ways}"
    return f"{_needs(t)}, and every way{fitting} ({ways}) uses {digits(needed)}"


def _required_digit(t: Telling) -> str:
    ((variable, digit),) = t.change.placed.items()
    return f"{_must_hold(t, 1 << digit)}. Only {t.sheet.name(variable)} can take the {digit}."


def _pointing(t: Telling) -> str:
    needed = t.removed_digits
    if needed.bit_count() > 1:
        return f"{_must_hold(t, needed)}. A cell that always sees one loses it: {t.outcome}."
    return f"{_must_hold(t, needed)}. {t.seen_by(f'that {digits(needed)} wherever it goes')}."


def _crossing_runs(t: Telling) -> str:
    ((variable, digit),) = t.change.placed.items()
    told = []
    for index, allowed in enumerate(t.step.numbers):
        total, empty = _plain_sum(t, index), _empty(t, index)
        assert total
        size = f"{_left(t, total)} in {counted(len(empty), 'cell')}"
        size = size if len(empty) == len(total.variables) else f"{size} still to fill"
        told.append(f"{t.label(index)} ({size}) allows {digits(allowed)}")
    return (
        f"{told[0]}, and {told[1]}. They cross at {t.sheet.name(variable)}, which must be {digit}."
    )


WORDINGS: dict[str, Wording] = {
    "given by a rule": _given,
    "last cell": _last_cell,
    "only combination": _combinations,
    "impossible digits": _combinations,
    "combinations": _combinations,
    "least and greatest sums": _bounds,
    "required digit": _required_digit,
    "clue pointing": _pointing,
    "crossing runs": _crossing_runs,
}
