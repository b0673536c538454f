"""Steps that weigh several clues: innies and outies, cut cells, and clues that share a house."""

from collections.abc import Sequence

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.proofs import DerivedSum, SharedHouse
from gridwright.explainer.wording.clues import spelt
from gridwright.explainer.wording.context import StepContext, Wording, digits
from gridwright.rules.wording import counted, listed


def _total_of(step: StepContext[object], clues: Sequence[int]) -> int:
    sums = (step.state.engine.clues[clue] for clue in clues)
    return sum(clue.total for clue in sums if isinstance(clue, Sum))


def _equation(step: StepContext[object], terms: Sequence[tuple[int, int]], total: int) -> str:
    if sum(weight for _, weight in terms) < 0:
        terms, total = [(variable, -weight) for variable, weight in terms], -total
    added = " + ".join(step.state.name(variable) for variable, weight in terms if weight > 0)
    taken = "".join(f" − {step.state.name(variable)}" for variable, weight in terms if weight < 0)
    return f"{added}{taken} = {total}".replace("-", "−")


def _solved(step: StepContext[DerivedSum]) -> str:
    """The derived sum, then the same without its placed cells, then what follows."""
    placed, total = step.state.placed, step.proof.total
    terms = [(term.cell, term.weight) for term in step.proof.terms]
    unknown = [term for term in terms if term[0] not in placed]
    left = total - sum(weight * placed.get(variable, 0) for variable, weight in terms)
    told = _equation(step, terms, total)
    if len(unknown) < len(terms):
        told += f". With the digits already placed, {_equation(step, unknown, left)}"
    if len(unknown) == 1:
        return told
    ways = step.ways(step.proof.combinations)
    if 0 < len(ways) <= 4 and len({weight for _, weight in unknown}) == 1:
        return f"{told}. Only {spelt(ways)} can fit the candidates, so {step.outcome}"
    return f"{told}. Given their candidates, {step.outcome}"


def _innies(step: StepContext[DerivedSum]) -> str:
    houses, cages = step.proof.houses, step.proof.subtracted_clues
    whole = step.proof.total + _total_of(step, cages)
    weights = {term.weight for term in step.proof.terms}
    where = "inside" if weights == {1} else "that cover" if weights == {-1} else "mostly inside"
    them = "it" if len(houses) == 1 else "them"
    named = (
        step.label(cages[0])
        if len(cages) == 1
        else f"the {counted(len(cages), 'cage')} {where} {them}"
    )
    return (
        f"{step.houses(*houses)} {'adds' if len(houses) == 1 else 'add'} up to {whole}, and "
        f"{named} to {_total_of(step, cages)}. So {_solved(step)}."
    )


def _cut_cells(step: StepContext[DerivedSum]) -> str:
    sides = step.proof.added_clues, step.proof.subtracted_clues
    sums = [
        f"{' + '.join(str(_total_of(step, [clue])) for clue in side)}"
        + f" = {_total_of(step, side)}" * (len(side) > 1)
        for side in sides
    ]
    cut = step.state.unplaced([term.cell for term in step.proof.terms])
    return (
        f"only {step.cells(cut)} {'joins' if len(cut) == 1 else 'join'} the empty cells around "
        f"{step.label(sides[0][0])} to the rest of the board. There the runs one way make "
        f"{sums[0]}, and the other way {sums[1]}. Cells that count both ways cancel, so "
        f"{_solved(step)}."
    )


def _failing(step: StepContext[SharedHouse]) -> str:
    shares = [values_of(mask) for mask in step.proof.failing_sets]
    if len(shares[0]) == 1:
        return digits(step.union(step.proof.failing_sets), "or")
    return spelt(shares, "") if len(shares) <= 4 else f"any of {counted(len(shares), 'set')}"


def _claiming(step: StepContext[SharedHouse]) -> str:
    part, needed = step.proof.narrowed, digits(step.proof.confined)
    assert part.clue is not None
    return (
        f"the {needed} of {step.houses(step.proof.house)} must be in "
        f"{step.cells(part.cells, 'or')}. In every way to satisfy {step.label(part.clue)} "
        f"that has {needed} there, {step.outcome}."
    )


def _clash(step: StepContext[SharedHouse]) -> str:
    part, (other,) = step.proof.narrowed, step.proof.others
    assert part.clue is not None
    if other.clue is None:
        why = f"which is {digits(step.state.masks[other.cells[0]], 'or')}"
    else:
        why = f"given {step.label(other.clue)}"
    return (
        f"look at {step.label(part.clue)}. With {_failing(step)} in {step.cells(part.cells)}, "
        f"{step.houses(step.proof.house)} would have nothing left for {step.cells(other.cells)}, "
        f"{why}. In every other way to fill it, {step.outcome}."
    )


def _parity(step: StepContext[SharedHouse]) -> str:
    state, own = step.state, step.proof.narrowed.cells
    house = state.model.distincts[step.proof.house].variables
    whole = sum(values_of(step.union(state.model.domains[v] for v in house)))
    left = whole - sum(state.placed.get(v, 0) for v in house)
    rest = [v for v in state.unplaced(house) if v not in own]
    parity = 1 + sum(values_of(step.proof.failing_sets[0]))
    ours, theirs = (("even", "odd")[n % 2] for n in (parity, left - parity))
    return (
        f"the empty cells of {step.houses(step.proof.house)} add up to {left}. However their "
        f"clues are filled, {step.cells(rest)} make an {theirs} total, so "
        f"{' + '.join(map(state.name, own))} is {ours}. Then {step.outcome}."
    )


def _sharing(step: StepContext[SharedHouse]) -> str:
    parts = [step.proof.narrowed, *step.proof.others]
    cages = listed(step.clue_name(part.clue) for part in parts if part.clue is not None)
    return (
        f"the digits of {step.houses(step.proof.house)} must be shared out among {cages}, and any "
        f"other empty cells. No way to do that puts {_failing(step)} in "
        f"{step.cells(parts[0].cells)}, so {step.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    "innies and outies": _innies,
    "cut cells": _cut_cells,
    "clue claiming": _claiming,
    "clashing combinations": _clash,
    "parity": _parity,
    "sharing out a house": _sharing,
}
