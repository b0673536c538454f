"""Steps that weigh several clues: innies and outies, and cut cells."""

from collections.abc import Sequence

from gridwright.core.model import Sum
from gridwright.explainer.proofs import DerivedSum
from gridwright.explainer.wording.account import Account, Stage, argued
from gridwright.explainer.wording.clues import spelt
from gridwright.explainer.wording.context import StepContext, Wording
from gridwright.explainer.wording.fillings import MOST_LISTED
from gridwright.explainer.wording.sides import Equation
from gridwright.rules.kakuro import Run
from gridwright.rules.wording import counted

_MOST_ADDED_IN_A_SENTENCE = 6


def _total_of(step: StepContext[object], clues: Sequence[int]) -> int:
    sums = (step.state.engine.clues[clue] for clue in clues)
    return sum(clue.total for clue in sums if isinstance(clue, Sum))


def _equation(step: StepContext[object], terms: Sequence[tuple[int, int]], total: int) -> str:
    if sum(weight for _, weight in terms) < 0:
        terms, total = [(variable, -weight) for variable, weight in terms], -total
    added = " + ".join(step.state.name(variable) for variable, weight in terms if weight > 0)
    taken = "".join(f" − {step.state.name(variable)}" for variable, weight in terms if weight < 0)
    return f"{added}{taken} = {total}".replace("-", "−")


def _solved(step: StepContext[DerivedSum], start: str, stages: Sequence[Stage] = ()) -> Account:
    """`start` leads up to the derived sum. Then comes the same without its placed cells."""
    placed, total = step.state.placed, step.proof.total
    terms = [(term.cell, term.weight) for term in step.proof.terms]
    unknown = [term for term in terms if term[0] not in placed]
    left = total - sum(weight * placed.get(variable, 0) for variable, weight in terms)
    told = f"{start} {_equation(step, terms, total)}"
    if len(unknown) < len(terms):
        told += f". With the digits already placed, {_equation(step, unknown, left)}"
    if len(unknown) == 1:
        return Account(f"{told}.", stages)
    ways = step.ways(step.proof.combinations)
    is_plain = len({weight for _, weight in unknown}) == 1
    reasons = Equation(step, terms, total).reasons(step.lost)
    if is_plain and 0 < len(ways) <= (4 if reasons else MOST_LISTED):
        return Account(
            f"{told}. Only {spelt(ways)} can fit the candidates, so {step.outcome}.", stages
        )
    if not reasons:
        return Account(f"{told}. Given their candidates, {step.outcome}.", stages, True)
    account = argued(told, reasons, step.outcome)
    return account._replace(stages=[*stages, *account.stages])


def _adding_up(step: StepContext[object], clues: Sequence[int]) -> Stage:
    runs = " + ".join(
        f"{_total_of(step, [clue])} (at {step.state.name(min(step.state.variables(clue)))})"
        for clue in clues
    )
    way = _direction(step, clues) or "one way"
    whole = f" = {_total_of(step, clues)}" * (len(clues) > 1)
    return Stage(f"the runs {way}: {runs}{whole}.", clues=clues)


def _innies(step: StepContext[DerivedSum]) -> Account:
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
    totals = " + ".join(str(_total_of(step, [cage])) for cage in cages)
    start = (
        f"{step.houses(*houses)} {'adds' if len(houses) == 1 else 'add'} up to {whole}, and "
        f"{named} to {f'{totals} = ' * (1 < len(cages) <= _MOST_ADDED_IN_A_SENTENCE)}"
        f"{_total_of(step, cages)}. So"
    )
    is_long = len(cages) > _MOST_ADDED_IN_A_SENTENCE
    return _solved(step, start, [Stage(f"the cages make {totals}.", clues=cages)] * is_long)


def _cut_cells(step: StepContext[DerivedSum]) -> Account:
    sides = step.proof.added_clues, step.proof.subtracted_clues
    cut = step.state.unplaced([term.cell for term in step.proof.terms])
    ways = [_direction(step, side) for side in sides]
    start = (
        f"only {step.cells(cut)} {'joins' if len(cut) == 1 else 'join'} the empty cells around "
        f"{step.label(sides[0][0])} to the rest of the board. There the runs "
        f"{ways[0] or 'one way'} make {_total_of(step, sides[0])}, and the runs "
        f"{ways[1] or 'the other way'} {_total_of(step, sides[1])}. "
        "Cells that count both ways cancel, so"
    )
    return _solved(step, start, [_adding_up(step, side) for side in sides if side])


def _direction(step: StepContext[object], clues: Sequence[int]) -> str | None:
    rule = step.state.rule(clues[0]) if clues else None
    return ("across" if rule.across else "down") if isinstance(rule, Run) else None


WORDINGS: dict[str, Wording] = {
    "innies and outies": _innies,
    "cut cells": _cut_cells,
}
