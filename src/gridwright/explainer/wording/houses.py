"""Singles, intersections and subsets."""

from gridwright.explainer.proofs import Fish, Single, Subset
from gridwright.explainer.wording.context import StepContext, Wording, digits
from gridwright.rules.wording import counted


def _placement(step: StepContext[object]) -> tuple[str, int]:
    ((variable, digit),) = step.change.placed.items()
    return step.state.name(variable), digit


def _full_house(step: StepContext[Single]) -> str:
    cell, digit = _placement(step)
    house = step.houses(step.proof.house)
    return f"{cell} is the last empty cell in {house}, so it takes the missing {digit}."


def _hidden_single(step: StepContext[Single]) -> str:
    cell, digit = _placement(step)
    assert step.proof.house is not None
    blockers = blocking(step, step.proof.house)
    if blockers and len(blockers) <= 3:
        rule = "rules" if len(blockers) == 1 else "rule"
        return (
            f"the {digit}{'s' * (len(blockers) > 1)} in {step.cells(blockers)} {rule} out the rest "
            f"of {step.houses(step.proof.house)}, so its {digit} goes in {cell}."
        )
    return f"{cell} is the only place left for {digit} in {step.houses(step.proof.house)}."


def blocking(step: StepContext[object], house: int) -> list[int]:
    """Placed digits that together keep the step's digit from the rest of the house, or none."""
    state, ((spared, digit),) = step.state, step.change.placed.items()
    empty = set(state.unplaced(state.model.distincts[house].variables)) - {spared}
    sights = {v: state.peers(v) for v, value in state.placed.items() if value == digit}
    chosen = []
    while empty:
        best = max(sights, key=lambda v: len(sights[v] & empty), default=None)
        if best is None or not sights[best] & empty:
            return []
        chosen.append(best)
        empty -= sights[best]
    return sorted(chosen)


def _naked_single(step: StepContext[Single]) -> str:
    cell, digit = _placement(step)
    ((variable, _),) = step.change.placed.items()
    seen = {step.state.placed.get(peer) for peer in step.state.peers(variable)} - {None}
    if len(seen) == step.state.model.alphabet.bit_count() - 1:
        return f"{cell} sees every digit but {digit}, so it is {digit}."
    return f"{digit} is the only candidate left in {cell}."


def _confined(step: StepContext[Fish]) -> str:
    fish, house = step.proof, step.houses(*step.proof.base_houses)
    return f"the {fish.digit} of {house} must be in {step.cells(fish.places, 'or')}"


def _intersection(step: StepContext[Fish]) -> str:
    both = "Both" if len(step.proof.places) == 2 else "All of these"
    cover = step.houses(*step.proof.cover_houses)
    return f"{_confined(step)}. {both} lie in {cover} too, so {step.outcome}."


def _direct_intersection(step: StepContext[Fish]) -> str:
    cell, digit = _placement(step)
    cover, beside = step.proof.cover_houses[0], step.proof.house_with_one_place
    return (
        f"{_confined(step)}, which keeps {digit} out of the rest of {step.houses(cover)}. "
        f"That leaves {cell} as the only place for {digit} in {step.houses(beside)}."
    )


def _common_peer(step: StepContext[Fish]) -> str:
    return f"{_confined(step)}. {step.seen_by_all(step.proof.places)}."


def _naked_subset(step: StepContext[Subset]) -> str:
    group, cells = step.houses(step.proof.group), step.proof.cells
    return (
        f"in {group}, {step.cells(cells)} can hold only {digits(step.proof.digits)}, so "
        f"between them they use up those {counted(len(cells), 'digit')}. Then {step.outcome}."
    )


def _hidden(step: StepContext[Subset]) -> str:
    house, cells = step.houses(step.proof.group), step.cells(step.proof.cells)
    return f"the {digits(step.proof.digits)} of {house} can only go in {cells}"


def _hidden_subset(step: StepContext[Subset]) -> str:
    return f"{_hidden(step)}, so those cells have no room for anything else: {step.outcome}."


def _direct_hidden_subset(step: StepContext[Subset]) -> str:
    cell, digit = _placement(step)
    return f"{_hidden(step)}, so they fill those cells. That leaves only {cell} for {digit}."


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
