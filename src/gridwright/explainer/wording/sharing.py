"""Clues that compete for the digits of one house."""

from collections.abc import Sequence

from gridwright.core.masks import mask_of, values_of
from gridwright.explainer.proofs import HousePart, SharedHouse
from gridwright.explainer.wording.account import Account, Stage, argued
from gridwright.explainer.wording.context import StepContext, Wording, digits
from gridwright.explainer.wording.fillings import (
    MOST_IN_A_SENTENCE,
    MOST_LISTED,
    Filling,
    Fillings,
    as_sets,
    one_of,
)
from gridwright.rules.wording import counted

_LISTING_COSTS = (0, 3, 5)
"""The ways left, in order, tell the most, and so are worth a longer list."""


def _share(part: HousePart, filling: Filling) -> int:
    return mask_of(filling[cell] for cell in part.cells)


def _shares(step: StepContext[object], part: HousePart) -> list[int]:
    """The sets of digits that the part can take. There are none if there are too many."""
    if part.clue is None:
        return [1 << digit for digit in values_of(step.state.masks[part.cells[0]])]
    return sorted({_share(part, filling) for filling in Fillings(step.state, part.clue).all})


def _spelt(shares: Sequence[int]) -> str:
    return one_of(as_sets(map(values_of, shares)))


def _taking(step: StepContext[object], part: HousePart) -> Stage | None:
    shares, cells = _shares(step, part), step.cells(part.cells)
    if not 0 < len(shares) <= MOST_LISTED:
        return None
    if part.clue is None:
        return Stage(f"{cells} is {_spelt(shares)}", cells=part.cells)
    text = f"by {step.label(part.clue)}, {cells} hold {_spelt(shares)}"
    return Stage(text, cells=part.cells, clues=[part.clue])


def _ways_left(step: StepContext[SharedHouse]) -> list[Stage | None]:
    """How the failing sets lead to the outcome: by the ways left, or the ways that are lost."""
    part, failing = step.proof.narrowed, step.proof.failing_sets
    if part.clue is None:
        return []
    fillings, lost = Fillings(step.state, part.clue), step.lost
    kept = [way for way in fillings.all if _share(part, way) not in failing]
    gone = [way for way in fillings.all if any(lost.get(v, 0) >> d & 1 for v, d in way.items())]
    label, cells = step.label(part.clue), step.cells(fillings.empty)
    alike: dict[int, list[int]] = {}
    for variable, mask in lost.items():
        alike.setdefault(mask, []).append(variable)
    needs = ", or ".join(f"{digits(m, 'or')} in {step.cells(v, 'or')}" for m, v in alike.items())
    listings = [
        (f"that leaves {label} with {cells}, in that order, as", fillings.in_order(kept), ""),
        (f"that leaves {label} with", fillings.in_any_order(kept), ""),
        (f"with {needs}, {label} could only be", fillings.in_any_order(gone), ", which fails"),
    ]
    costs = [len(ways) + cost for (_, ways, _), cost in zip(listings, _LISTING_COSTS, strict=True)]
    start, ways, end = listings[costs.index(min(costs))]
    if not 0 < len(ways) <= MOST_LISTED:
        return [None]
    return [Stage(f"{start} {one_of(ways)}{end}", cells=fillings.empty, clues=[part.clue])]


def _told(step: StepContext[SharedHouse], reasons: Sequence[Stage | None]) -> Account:
    """A reason is None where it would take too long a list."""
    reasons = [*reasons, *_ways_left(step)]
    opening = f"look at {step.houses(step.proof.house)}"
    if (clue := step.proof.narrowed.clue) is not None:
        opening += f" and {step.label(clue)}"
    account = argued(opening, [reason for reason in reasons if reason], step.outcome)
    return account._replace(only_asserts=None in reasons)


def _failing(step: StepContext[SharedHouse], why: str) -> Stage:
    cells, failing = step.proof.narrowed.cells, step.proof.failing_sets
    sets = _spelt(failing) if len(failing) <= MOST_LISTED else "most sets of digits"
    return Stage(f"{sets} in {step.cells(cells)} {why}", cells=cells, houses=[step.proof.house])


def _claiming(step: StepContext[SharedHouse]) -> Account:
    cells, house = step.proof.narrowed.cells, step.proof.house
    text = f"the {digits(step.proof.confined)} of {step.houses(house)} must be in "
    return _told(step, [Stage(text + step.cells(cells, "or"), cells=cells, houses=[house])])


def _clash(step: StepContext[SharedHouse]) -> Account:
    (other,) = step.proof.others
    why = f"would leave nothing for {step.cells(other.cells)}"
    taking = _taking(step, other)
    if not taking and other.clue is not None:
        taking = _meeting(step, other.clue, other)
    return _told(step, [taking, _failing(step, why)])


def _meeting(step: StepContext[SharedHouse], clue: int, other: HousePart) -> Stage | None:
    """For a part with too many sets to list: the digits that each failing set leaves it."""
    offered = step.union(step.state.masks[cell] for cell in other.cells)
    left = sorted({offered & ~share for share in step.proof.failing_sets})
    if len(left) > MOST_IN_A_SENTENCE or not all(left):
        return None
    text = f"by {step.label(clue)}, {step.cells(other.cells)} cannot all come from {_spelt(left)}"
    return Stage(text, cells=other.cells, clues=[clue])


def _parity(step: StepContext[SharedHouse]) -> Account:
    state, own, house = step.state, step.proof.narrowed.cells, step.proof.house
    variables = state.model.distincts[house].variables
    whole = sum(values_of(step.union(state.model.domains[v] for v in variables)))
    left = whole - sum(state.placed.get(v, 0) for v in variables)
    reasons: list[Stage | None] = [Stage(f"its empty cells add up to {left}", houses=[house])]
    for part in step.proof.others:
        totals = mask_of(sum(values_of(share)) for share in _shares(step, part))
        added = " + ".join(map(state.name, part.cells))
        text = f"{added} is {one_of(map(str, values_of(totals)))}" if totals else ""
        clues = [] if part.clue is None else [part.clue]
        reasons.append(Stage(text, cells=part.cells, clues=clues) if text else None)
    ours = "even" if sum(values_of(step.proof.failing_sets[0])) % 2 else "odd"
    reasons.append(Stage(f"so {' + '.join(map(state.name, own))} is {ours}", cells=own))
    return _told(step, reasons)


def _sharing(step: StepContext[SharedHouse]) -> Account:
    """Names only the parts that it takes to rule the failing sets out."""
    parts = [(part, _shares(step, part)) for part in step.proof.others]
    for each in sorted(parts, key=lambda pair: -len(pair[1])):
        rest = [pair for pair in parts if pair is not each]
        if all(s for _, s in rest) and not _fit(step.proof.failing_sets, [s for _, s in rest]):
            parts = rest
    reasons = [_taking(step, part) for part, _ in parts]
    together = sorted(_fit([0], [shares for _, shares in parts]))
    cells = [cell for part, _ in parts for cell in part.cells]
    if len(parts) > 1 and not 0 < len(together) <= MOST_IN_A_SENTENCE:
        offers = [shares for _, shares in parts]
        if shorter := _too_few_digits(step, offers, cells) or _left_over(step, together, cells):
            return _told(step, [*reasons, *shorter])
    if len(parts) > 1 and 0 < len(together) <= MOST_LISTED:
        reasons.append(Stage(f"with no repeat, together they hold {_spelt(together)}", cells=cells))
    elif len(parts) > 1:
        return _told(step, [*reasons, None, _failing(step, "would leave them no way to differ")])
    return _told(step, [*reasons, _failing(step, "would repeat a digit of each of those")])


def _too_few_digits(
    step: StepContext[SharedHouse], parts: Sequence[Sequence[int]], cells: Sequence[int]
) -> list[Stage]:
    """For each failing set, the digits of the sets that it spares, if those are too few."""
    failing, own = step.proof.failing_sets, step.proof.narrowed.cells
    if len(failing) > MOST_IN_A_SENTENCE or not all(parts):
        return []
    stages = []
    for taken in failing:
        left = step.union(share for shares in parts for share in shares if not share & taken)
        if not 0 < left.bit_count() < len(cells):
            return []
        text = (
            f"with {_spelt([taken])} in {step.cells(own)}, the choices left to those "
            f"{counted(len(cells), 'cell')} use only {digits(left)}, which is too few digits"
        )
        stages.append(Stage(text, cells=[*own, *cells], houses=[step.proof.house]))
    return stages


def _left_over(
    step: StepContext[SharedHouse], together: Sequence[int], cells: Sequence[int]
) -> list[Stage]:
    """Large sets are told by the few digits that they lack."""
    offered = step.union([*together, *step.proof.failing_sets])
    if not 0 < len(together) <= MOST_LISTED or offered.bit_count() >= 2 * len(cells):
        return []
    spare = _spelt([offered & ~used for used in together])
    text = f"with no repeat, of {digits(offered)} they leave over only {spare}"
    return [Stage(text, cells=cells), _failing(step, "cannot come from any of those")]


def _fit(start: Sequence[int], parts: Sequence[Sequence[int]]) -> set[int]:
    """The digits used by one set of `start` and one of each part, with none used twice."""
    used = set(start)
    for shares in parts:
        used = {so_far | share for so_far in used for share in shares if not so_far & share}
    return used


WORDINGS: dict[str, Wording] = {
    "clue claiming": _claiming,
    "clashing combinations": _clash,
    "parity": _parity,
    "sharing out a house": _sharing,
}
