"""Grouped chains, chains of almost locked sets, and the patterns that rate with them."""

from gridwright.core.masks import values_of
from gridwright.explainer.proofs import Claim, EitherOr, EitherOrs, HiddenRectangle, Link, SueDeCoq
from gridwright.explainer.wording.account import MOST_WORDS, Account, Stage
from gridwright.explainer.wording.context import StepContext, Wording, digits
from gridwright.rules.wording import counted, listed

_MOST_IN_A_TEXT = 3


def _claimed(step: StepContext[object], claim: Claim) -> str:
    return f"{step.cells(claim.cells, 'or')} is {claim.digit}"


def _set_of(step: StepContext[object], link: EitherOr) -> str:
    return f"{step.cells(link.cells)} ({', '.join(map(str, values_of(link.digits)))})"


def _followed(step: StepContext[object], link: EitherOr, is_first: bool) -> str:
    near, far = link.near, link.far
    if len(link.cells) > 1:
        cells = _set_of(step, link)
        held = f"hold {far.digit} in {step.cells(far.cells, 'or')}"
        if is_first:
            return f"If {cells} lack {near.digit}, they {held}."
        return f"Then {cells} lack {near.digit}, so {held}."
    denied = step.statement(near.cells, 1 << near.digit, False)
    forced = f"it is {far.digit}"
    if not link.cells:
        forced = f"the {far.digit} of {step.houses(link.house)} is in {step.cells(far.cells, 'or')}"
    return f"If {denied}, {forced}." if is_first else f"Then {denied}, so {forced}."


def _conclusion(step: StepContext[EitherOrs]) -> str:
    start, end = step.proof.links[0].near, step.proof.links[-1].far
    if start.digit != end.digit:
        return f"So {_claimed(step, start)}, or {_claimed(step, end)}. Either way, {step.outcome}."
    either = _claimed(step, Claim(end.digit, sorted({*start.cells, *end.cells})))
    return f"So {either}, and {step.outcome}."


def _links_of(claim: Claim, holds: bool) -> list[Link]:
    """A true claim of several cells fixes none of them."""
    cells = claim.cells if not holds or len(claim.cells) == 1 else []
    return [Link(cell, 1 << claim.digit, holds, "cell", cell) for cell in cells]


def _stage(step: StepContext[object], link: EitherOr, is_first: bool) -> Stage:
    return Stage(
        _followed(step, link, is_first),
        [*_links_of(link.near, False), *_links_of(link.far, True)],
        link.cells or link.far.cells,
        [] if link.cells else [link.house],
    )


def _chain(step: StepContext[EitherOrs]) -> str | Account:
    links, end = step.proof.links, _conclusion(step)
    stages = [_stage(step, link, n == 0) for n, link in enumerate(links)]
    whole = " ".join([*(stage.text for stage in stages), end])
    if len(links) <= _MOST_IN_A_TEXT and len(whole.split()) <= MOST_WORDS:
        return whole
    start = step.statement(links[0].near.cells, 1 << links[0].near.digit, False)
    chain = f"a chain of {counted(len(links), 'either-or')}"
    return Account(f"if {start}, {chain} shows that {_claimed(step, links[-1].far)}. {end}", stages)


def _sue_de_coq(step: StepContext[SueDeCoq]) -> str:
    core, first, second = step.proof.core, step.proof.first, step.proof.second
    cells = sorted(core + first.cells + second.cells)
    held = step.proof.core_digits | first.digits | second.digits
    return (
        f"the {len(cells)} cells {step.cells(cells)} have {len(cells)} candidates. None can "
        f"repeat: among these cells, {listed(values_of(second.digits))} lie only in "
        f"{step.houses(second.group)}, and {listed(values_of(held & ~second.digits))} only in "
        f"{step.houses(first.group)}. So each is used, and {step.outcome}."
    )


def _hidden_rectangle(step: StepContext[HiddenRectangle]) -> str:
    opposite, left, corner, right = step.proof.corners
    name, digit = step.state.name, step.proof.digit
    other = digits(step.proof.pair & ~(1 << digit))
    row, column = map(step.houses, step.proof.houses)
    return (
        f"if {name(corner)} were {other}, the {digit} of {row} would be in {name(left)} and that "
        f"of {column} in {name(right)}, making {name(opposite)} {other}. Those four digits could "
        f"swap, and the puzzle would have two solutions. So {step.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    **dict.fromkeys(("grouped chain", "ALS-XY-wing", "ALS chain"), _chain),
    "Sue de Coq": _sue_de_coq,
    "hidden rectangle": _hidden_rectangle,
}
