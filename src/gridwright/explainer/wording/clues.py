"""What one cage, run, line or dot says. A rule that has its own words for it gets to use them."""

from collections.abc import Sequence

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.proofs import Crossing, OneClue
from gridwright.explainer.wording.context import StepContext, Wording, digits, joined
from gridwright.rules.kenken import KenKenCage
from gridwright.rules.wording import counted, listed, spanned

_MOST_LISTED = 6


def spelt(ways: Sequence[Sequence[int]], sign: str = "+") -> str:
    if sign:
        return listed((sign.join(map(str, way)) for way in ways), "or")
    return listed(("{" + ", ".join(map(str, way)) + "}" for way in ways), "or")


def _plain_sum(step: StepContext[object], clue: int) -> Sum | None:
    total = step.state.engine.clues[clue]
    return total if isinstance(total, Sum) and set(total.weights) == {1} else None


def _empty(step: StepContext[object], clue: int) -> list[int]:
    return step.state.unplaced(list(dict.fromkeys(step.state.variables(clue))))


def _left(step: StepContext[object], total: Sum) -> int:
    return total.total - sum(step.state.placed.get(variable, 0) for variable in total.variables)


def _label(step: StepContext[OneClue]) -> str:
    return step.label(step.proof.clue)


def _needs(step: StepContext[OneClue]) -> str:
    """What is asked of the clue's empty cells."""
    empty, total = _empty(step, step.proof.clue), _plain_sum(step, step.proof.clue)
    cells = counted(len(empty), "cell")
    if len(empty) == len(step.state.variables(step.proof.clue)):
        if total and f" {total.total}" not in _label(step):
            return f"{_label(step)} makes {total.total} in {cells}"
        return f"{_label(step)} has {cells}"
    cells = cells if len(empty) > 3 else step.cells(empty)
    if total:
        return f"{_label(step)} still needs {_left(step, total)} from {cells}"
    return f"{_label(step)} has {cells} left to fill"


def _ways(step: StepContext[OneClue]) -> str | None:
    ways = step.ways(step.proof.combinations)
    rule = step.state.rule(step.proof.clue)
    is_product = isinstance(rule, KenKenCage) and rule.operator == "x"
    sign = "+" if _plain_sum(step, step.proof.clue) else "×" if is_product else ""
    return spelt(ways, sign) if 0 < len(ways) <= _MOST_LISTED else None


def _has_one_way(step: StepContext[OneClue]) -> bool:
    return len(step.ways(step.proof.combinations)) == 1


def _own_words(step: StepContext[OneClue]) -> str | None:
    state, rule = step.state, step.state.rule(step.proof.clue)
    lost = step.change.removed | {
        v: state.masks[v] & ~(1 << d) for v, d in step.change.placed.items()
    }
    reasons = {
        variable: rule.because(state.model.places[variable], values_of(mask), state, state.puzzle)
        for variable, mask in sorted(lost.items())
        if mask and variable < len(state)
    }
    named = (why.replace("this cell", state.name(v)) for v, why in reasons.items() if why)
    told = list(dict.fromkeys(named))
    if not told or not all(reasons.values()):
        return None
    if len(told) > 2:
        told = [told[0], told[-1], "likewise for its other cells"]
    return f"look at {rule.label}: {'; '.join(told)}. So {step.outcome}."


def _by_its_rule(step: StepContext[OneClue]) -> str:
    """For a clue whose ways are too many, or too odd, to list."""
    rule = step.state.rule(step.proof.clue)
    given = (
        "the candidates that are left" if step.proof.on_candidates else "the digits already placed"
    )
    untouched = len(_empty(step, step.proof.clue)) == len(step.state.variables(step.proof.clue))
    given = "" if untouched and not step.proof.on_candidates else f" with {given}"
    reminder = "" if _is_arithmetic(step) else f" {rule.sentence()}"
    return f"look at {rule.label}.{reminder} In every way to fill it{given}, {step.outcome}."


def _is_arithmetic(step: StepContext[OneClue]) -> bool:
    return bool(_plain_sum(step, step.proof.clue)) or isinstance(
        step.state.rule(step.proof.clue), KenKenCage
    )


def _given(step: StepContext[OneClue]) -> str:
    if isinstance(step.state.rule(step.proof.clue), KenKenCage):
        return f"a cage of one cell gives its digit: {step.outcome}."
    rule = step.state.rule(step.proof.clue)
    return _own_words(step) or (
        _by_its_rule(step) if rule.footprint else f"{rule.sentence()} So {step.outcome}."
    )


def _last_cell(step: StepContext[OneClue]) -> str:
    if not _is_arithmetic(step):
        return _own_words(step) or _by_its_rule(step)
    placed = [
        step.state.placed[v]
        for v in step.state.variables(step.proof.clue)
        if v in step.state.placed
    ]
    if not placed:
        return f"{_label(step)} has one cell, so {step.outcome}."
    if total := _plain_sum(step, step.proof.clue):
        return f"{_label(step)} has {sum(placed)} of its {total.total} so far, so {step.outcome}."
    holds = f"{_label(step)} holds {listed(placed)}"
    if len(ways := step.ways(step.proof.combinations)) > 1 and step.change.placed:
        partners = listed((way[0] for way in ways), "or")
        return f"{holds}, so it needs {partners}. Only one of those is left: {step.outcome}."
    return f"{holds}, so {step.outcome}."


def _combinations(step: StepContext[OneClue]) -> str:
    ways = _ways(step)
    if not _is_arithmetic(step):
        return _own_words(step) or _by_its_rule(step)
    if not ways:
        return _factors(step) or _by_its_rule(step)
    if not step.proof.on_candidates:
        only = "The only way is" if _has_one_way(step) else "It can be"
        return f"{_needs(step)}. {only} {ways}, so {step.outcome}."
    empty, masks, fit = (
        _empty(step, step.proof.clue),
        step.state.masks,
        "fits" if _has_one_way(step) else "can fit",
    )
    if len(empty) > 3:
        return f"{_needs(step)}. With their candidates, only {ways} {fit}, and then {step.outcome}."
    held = joined(f"{step.state.name(v)} is {digits(masks[v], 'or')}" for v in empty)
    return f"{_needs(step)}, where {held}. Only {ways} {fit}, so {step.outcome}."


def _factors(step: StepContext[OneClue]) -> str | None:
    rule = step.state.rule(step.proof.clue)
    if not isinstance(rule, KenKenCage) or rule.operator != "x" or step.change.placed:
        return None
    if any(rule.result % digit == 0 for digit in values_of(step.removed_digits)):
        return None
    return f"every digit in {rule.label} must be a factor of {rule.result}, so {step.outcome}."


def _limits(step: StepContext[OneClue], total: Sum, variable: int) -> tuple[str, str]:
    """What the other cells can make, and what that makes of this one."""
    state = step.state
    others = [v for v in _empty(step, step.proof.clue) if v != variable]
    masks = [state.masks[v] for v in others]
    least, most = (sum(pick(values_of(mask)) for mask in masks) for pick in (min, max))
    if all(set(others) - {v} <= state.peers(v) for v in others):
        offered = values_of(step.union(masks))
        least = max(least, sum(offered[: len(others)]))
        most = min(most, sum(offered[-len(others) :]))
    low, high = _left(step, total) - most, _left(step, total) - least
    own = values_of(state.masks[variable])
    if own[0] < low and high < own[-1]:
        return spanned(least, most), spanned(low, high)
    if own[0] < low:
        return f"at most {most}", f"at least {low}"
    return f"at least {least}", f"at most {high}"


def _bounds(step: StepContext[OneClue]) -> str:
    total = _plain_sum(step, step.proof.clue)
    if not total:
        return _own_words(step) or _by_its_rule(step)
    first, *rest = sorted(step.change.placed | step.change.removed)
    reach, bound = limits = _limits(step, total, first)
    others = [v for v in _empty(step, step.proof.clue) if v != first]
    if len(rest) == len(others) and all(_limits(step, total, v) == limits for v in rest):
        some = "Either is" if len(others) == 1 else f"Any {counted(len(others), 'cell')} make"
        return f"{_needs(step)}. {some} {reach}, so each is {bound}: {step.outcome}."
    some = f"{step.cells(others)} {'is' if len(others) == 1 else 'make'}"
    more = ", and likewise for the others" * bool(rest)
    cell = step.state.name(first)
    return f"{_needs(step)}. {some} {reach}, so {cell} is {bound}{more}: {step.outcome}."


def _must_hold(step: StepContext[OneClue], needed: int) -> str:
    ways = _ways(step) if _is_arithmetic(step) else None
    if not ways:
        given = "with the candidates that are left, " * step.proof.on_candidates
        return f"{given}every way to fill {step.clue_name(step.proof.clue)} uses {digits(needed)}"
    fitting = " that fits" * step.proof.on_candidates
    if _has_one_way(step):
        return f"{_needs(step)}, and the only way{fitting} is {ways}"
    return f"{_needs(step)}, and every way{fitting} ({ways}) uses {digits(needed)}"


def _required_digit(step: StepContext[OneClue]) -> str:
    ((variable, digit),) = step.change.placed.items()
    return f"{_must_hold(step, 1 << digit)}. Only {step.state.name(variable)} can take the {digit}."


def _pointing(step: StepContext[OneClue]) -> str:
    needed = step.removed_digits
    if needed.bit_count() > 1:
        return f"{_must_hold(step, needed)}. A cell that always sees one loses it: {step.outcome}."
    return f"{_must_hold(step, needed)}. {step.seen_by(f'that {digits(needed)} wherever it goes')}."


def _crossing_runs(step: StepContext[Crossing]) -> str:
    ((variable, digit),) = step.change.placed.items()
    told = []
    for run, allowed in zip(step.proof.runs, step.proof.allowed, strict=True):
        total, empty = _plain_sum(step, run), _empty(step, run)
        assert total
        size = f"{_left(step, total)} in {counted(len(empty), 'cell')}"
        size = size if len(empty) == len(total.variables) else f"{size} still to fill"
        told.append(f"{step.label(run)} ({size}) allows {digits(allowed)}")
    cell = step.state.name(variable)
    return f"{told[0]}, and {told[1]}. They cross at {cell}, which must be {digit}."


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
