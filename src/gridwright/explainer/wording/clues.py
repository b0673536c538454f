"""What one cage, run, line or dot says. A rule that has its own words for it gets to use them."""

from collections.abc import Sequence
from itertools import combinations

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.proofs import Crossing, OneClue
from gridwright.explainer.wording.account import Account, Stage
from gridwright.explainer.wording.any_clue import from_the_clue
from gridwright.explainer.wording.context import StepContext, Wording, digits, joined
from gridwright.explainer.wording.fillings import MOST_LISTED, Fillings, one_of
from gridwright.rules.counting import LookAndSayCage
from gridwright.rules.kenken import KenKenCage
from gridwright.rules.quadruples import Quadruple
from gridwright.rules.wording import counted, listed, spanned

_MOST_LISTED = 6


def spelt(ways: Sequence[Sequence[int]], sign: str = "+") -> str:
    if sign:
        return listed((sign.join(map(str, way)) for way in ways), "or")
    return listed(("{" + ", ".join(map(str, way)) + "}" for way in ways), "or")


def _plain_sum(step: StepContext[object], clue: int) -> Sum | None:
    total = step.state.engine.clues[clue]
    is_plain = isinstance(total, Sum) and set(total.weights) == {1}
    return (
        total
        if isinstance(total, Sum) and is_plain and max(total.variables) < len(step.state)
        else None
    )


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


def _is_arithmetic(step: StepContext[OneClue]) -> bool:
    return bool(_plain_sum(step, step.proof.clue)) or isinstance(
        step.state.rule(step.proof.clue), KenKenCage
    )


def _given(step: StepContext[OneClue]) -> str | Account:
    if isinstance(step.state.rule(step.proof.clue), KenKenCage):
        return f"a cage of one cell gives its digit: {step.outcome}."
    return from_the_clue(step)


def _last_cell(step: StepContext[OneClue]) -> str | Account:
    if not _is_arithmetic(step):
        return from_the_clue(step)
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


def _combinations(step: StepContext[OneClue]) -> str | Account:
    ways = _ways(step)
    if not _is_arithmetic(step):
        return from_the_clue(step)
    if len(_empty(step, step.proof.clue)) == 1 and _plain_sum(step, step.proof.clue):
        return _last_cell(step)
    if not ways:
        return _factors(step) or from_the_clue(step)
    if not step.proof.on_candidates:
        only = "The only way is" if _has_one_way(step) else "It can be"
        return f"{_needs(step)}. {only} {ways}, so {step.outcome}."
    empty, masks, fit = (
        _empty(step, step.proof.clue),
        step.state.masks,
        "fits" if _has_one_way(step) else "can fit",
    )
    few_lost = sum(mask.bit_count() for mask in step.lost.values()) <= 2
    if (
        len(empty) == 2
        and few_lost
        and not _has_one_way(step)
        and _plain_sum(step, step.proof.clue)
    ):
        return from_the_clue(step)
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


def _bounds(step: StepContext[OneClue]) -> str | Account:
    total = _plain_sum(step, step.proof.clue)
    if not total:
        return from_the_clue(step)
    first, *rest = sorted(step.change.placed | step.change.removed)
    reach, bound = limits = _limits(step, total, first)
    others = [v for v in _empty(step, step.proof.clue) if v != first]
    if len(rest) == len(others) and all(_limits(step, total, v) == limits for v in rest):
        some = "Either is" if len(others) == 1 else f"Any {counted(len(others), 'cell')} make"
        return f"{_needs(step)}. {some} {reach}, so each is {bound}: {step.outcome}."
    if rest:
        return from_the_clue(step)
    some = f"{step.cells(others)} {'is' if len(others) == 1 else 'make'}"
    return (
        f"{_needs(step)}. {some} {reach}, so {step.state.name(first)} is {bound}: {step.outcome}."
    )


def _must_hold(step: StepContext[OneClue], needed: int, end: str) -> Account:
    """`end` is what follows from the clue's holding the digits."""
    state, clue = step.state, step.proof.clue
    rule, held = state.rule(clue), digits(needed)
    if ways := _ways(step) if _is_arithmetic(step) else None:
        fitting = " that fits" * step.proof.on_candidates
        if _has_one_way(step):
            return Account(f"{_needs(step)}, and the only way{fitting} is {ways}. {end}")
        return Account(f"{_needs(step)}, and every way{fitting} ({ways}) uses {held}. {end}")
    if isinstance(rule, Quadruple) and set(values_of(needed)) <= set(rule.digits):
        return Account(f"{rule.label} lists {held}. {end}")
    if isinstance(rule, LookAndSayCage) and all(map(rule.counts.get, values_of(needed))):
        return Account(f"{rule.label} says that it holds {held}. {end}")
    if len(set(state.variables(clue))) == state.model.alphabet.bit_count() and all(
        b in state.peers(a) for a, b in combinations(set(state.variables(clue)), 2)
    ):
        return Account(f"the cells of {rule.label} hold every digit, and so {held}. {end}")
    fillings = Fillings(state, clue)
    found = fillings.in_any_order(fillings.all)
    every = f"every way to fill {step.clue_name(clue)}"
    if len(found) == 1:
        return Account(f"with the candidates left, {step.clue_name(clue)} is {found[0]}. {end}")
    if 0 < len(found) <= _MOST_LISTED:
        return Account(f"with the candidates left, {every} ({one_of(found)}) uses {held}. {end}")
    if 0 < len(found) <= MOST_LISTED:
        stage = Stage(f"with the candidates left, the ways are {one_of(found)}.", clues=[clue])
        return Account(f"{every} uses {held}. {end}", [stage])
    return Account(f"{every} uses {held}. {end}", only_asserts=True)


def _required_digit(step: StepContext[OneClue]) -> Account:
    ((variable, digit),) = step.change.placed.items()
    return _must_hold(step, 1 << digit, f"Only {step.state.name(variable)} can take the {digit}.")


def _pointing(step: StepContext[OneClue]) -> Account:
    needed = step.removed_digits
    if needed.bit_count() > 1:
        return _must_hold(step, needed, f"A cell that always sees one loses it: {step.outcome}.")
    return _must_hold(step, needed, f"{step.seen_by(f'that {digits(needed)} wherever it goes')}.")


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
