"""Why a digit that is still a candidate is in none of the ways that a step lists."""

from collections.abc import Sequence
from itertools import combinations

from gridwright.core.masks import mask_of, values_of
from gridwright.explainer.wording.account import Stage
from gridwright.explainer.wording.context import StepContext, digits
from gridwright.explainer.wording.fillings import Filling, Fillings
from gridwright.rules.wording import listed


def unfit_candidates(
    step: StepContext[object], clues: Sequence[int], cells: Sequence[int], ways: Sequence[Filling]
) -> list[Stage]:
    """A stage for each candidate of the cells whose digit no way puts in any of them."""
    used = mask_of(way[cell] for way in ways for cell in cells)
    unfit = [(cell, d) for cell in cells for d in values_of(step.state.masks[cell] & ~used)]
    each_clue = [Fillings(step.state, clue).all for clue in clues] if unfit else []
    stages, unexplained = [], dict[int, list[int]]()
    for cell, digit in unfit:
        if why := _forced_repeat(step, each_clue, cell, digit):
            text = f"{digit} in {step.state.name(cell)} {why}."
            stages.append(Stage(text, cells=[cell], clues=clues))
        else:
            unexplained.setdefault(cell, []).append(digit)
    if unexplained:
        tried = (
            f"{digits(mask_of(own), 'or')} in {step.state.name(cell)}"
            for cell, own in unexplained.items()
        )
        text = (
            f"with {listed(tried, 'or with')}, the rest cannot be filled from its candidates "
            "while cells that see each other differ."
        )
        stages.append(Stage(text, cells=list(unexplained), clues=clues))
    return stages


def _forced_repeat(
    step: StepContext[object], each_clue: Sequence[Sequence[Filling]], cell: int, digit: int
) -> str | None:
    """Follows the digits that the clues force, until two that see each other are the same."""
    state, forced, known = step.state, {cell: digit}, 0
    while known < len(forced):
        known = len(forced)
        for ways in each_clue:
            left = [way for way in ways if all(forced.get(v, d) == d for v, d in way.items())]
            for v in left[0] if left else ():
                if v < len(state) and all(way[v] == left[0][v] for way in left):
                    forced.setdefault(v, left[0][v])
        for a, b in combinations(forced, 2):
            if forced[a] == forced[b] and b in state.peers(a):
                return f"forces {forced[a]} in both {step.cells((a, b))}, which see each other"
    return None
