"""A line or a clue, read together with the houses and clues around it."""

from collections.abc import Sequence
from itertools import combinations

from gridwright.core.masks import values_of
from gridwright.explainer.proofs import (
    Crowded,
    Crowding,
    DigitCount,
    EqualCells,
    Failure,
    HeldDigit,
    Need,
    Repeats,
)
from gridwright.explainer.wording.account import MOST_WORDS, Account, Stage
from gridwright.explainer.wording.clues import spelt
from gridwright.explainer.wording.context import StepContext, Wording, digit_of, digits
from gridwright.explainer.wording.fillings import (
    MOST_IN_A_SENTENCE,
    MOST_LISTED,
    as_sets,
    joint_fillings,
    one_of,
)
from gridwright.explainer.wording.unfit import unfit_candidates
from gridwright.rules.wording import counted, listed

_MOST_WAYS_SHOWN = 3
_MOST_OUTCOME_WORDS = 30


def figure_cells(step: StepContext[object], clues: Sequence[int]) -> list[int]:
    return sorted({cell for clue in clues for cell in step.state.variables(clue)})


def figure_name(step: StepContext[object], clues: Sequence[int]) -> str:
    """One clue, or the pairs of a line, which may come from several rules."""
    rules = list(dict.fromkeys(map(step.state.rule, clues)))
    cells = figure_cells(step, clues)
    first = rules[0]
    if len(rules) == 1 and first.footprint:
        return first.label
    where = f"on {step.cells(cells)}"
    if len(cells) > 3:
        where = f"from {step.state.name(cells[0])} to {step.state.name(cells[-1])}"
    if len(rules) == 1:
        return f"{first.label} {where}"
    if not first.footprint or any(rule.title != first.title for rule in rules):
        return f"the joined clues {where}"
    return (
        f"the joined {first.title if first.title in first.label else first.title.lower()}s {where}"
    )


def brief_outcome(step: StepContext[object]) -> str:
    if len(step.outcome.split()) <= _MOST_OUTCOME_WORDS:
        return step.outcome
    lost = sum(mask.bit_count() for mask in step.change.removed.values())
    return f"{step.cells(step.change.removed)} lose the {lost} candidates that are struck out"


def failed(step: StepContext[object], failure: Failure) -> str:
    if failure.why == "cell":
        return f"{step.state.name(failure.source)} has no candidate left"
    if failure.why == "house":
        return f"{step.houses(failure.source)} has no place for {digits(failure.digits, 'or')}"
    if failure.why == "clue":
        return f"{figure_name(step, failure.clues)} cannot be filled"
    if failure.digits.bit_count() == 1:
        return f"{step.cells(failure.cells)} see each other and are {digits(failure.digits)}"
    return (
        f"{len(failure.cells)} cells of {step.houses(failure.source)} "
        f"({', '.join(map(step.state.name, failure.cells))}) share only {digits(failure.digits)}"
    )


def _repeats(step: StepContext[Repeats]) -> Account:
    proof, state = step.proof, step.state
    cell, value = proof.example
    name, outcome = figure_name(step, proof.clues), brief_outcome(step)
    supposed = f"{digit_of(value)} in {state.name(cell)}"
    several = sum(mask.bit_count() for mask in step.change.removed.values()) > 1
    ending = f"{'Likewise for other candidates, so' if several else 'So'} {outcome}."
    is_whole = not several and 0 < len(proof.ways) <= _MOST_WAYS_SHOWN
    stages = [] if is_whole else _ways_left(step, proof.clues)
    if not proof.ways:
        return Account(f"no way to fill {name} has {supposed}. {ending}", stages, not stages)
    repeats = dict.fromkeys(_repeat_in(step, way) for way in proof.ways[:_MOST_WAYS_SHOWN])
    if len(proof.ways) <= _MOST_WAYS_SHOWN:
        shown = f"it needs {' or '.join(repeats)}, which see each other"
    else:
        shown = f"each way repeats a digit in cells that see each other, like {next(iter(repeats))}"
    return Account(f"look at {name}. With {supposed}, {shown}. {ending}", stages)


def _repeat_in(step: StepContext[Repeats], way: Sequence[int]) -> str:
    return next(
        f"{digit} in both {step.cells((a, b))}"
        for (a, digit), (b, other) in combinations(zip(step.proof.cells, way, strict=True), 2)
        if digit == other and b in step.state.peers(a)
    )


def _held_digit(step: StepContext[HeldDigit]) -> Account:
    proof = step.proof
    opening = f"look at {figure_name(step, proof.clues)}"
    needs = f"it needs {proof.digit} in {step.cells(proof.places, 'or')}"
    seen = step.seen_by("it" if len(proof.places) == 1 else "all of these")
    found = joint_fillings(step.state, proof.clues)
    whole = step.state.unplaced(figure_cells(step, proof.clues))
    for cells in (proof.places, whole):
        sets = as_sets(sorted(way[cell] for cell in cells) for way in found)
        is_held = all(any(way[cell] == proof.digit for cell in proof.places) for way in found)
        if is_held and 0 < len(sets) <= MOST_LISTED:
            ways = f"with the candidates left, {step.cells(cells)} can only hold {one_of(sets)}"
            if unfit := unfit_candidates(step, proof.clues, cells, found):
                ways = f"so {step.cells(cells)} can only hold {one_of(sets)}."
                stages = [*unfit, Stage(ways, cells=cells, clues=proof.clues)]
                return Account(f"{opening}. For the reasons listed, {needs}. {seen}.", stages)
            if len(sets) <= MOST_IN_A_SENTENCE:
                return Account(f"{opening}: {ways}. So {needs}. {seen}.")
            stage = Stage(f"{ways}.", cells=cells, clues=proof.clues)
            return Account(f"{opening}. In each way listed, {needs}. {seen}.", [stage])
    return Account(f"{opening}. With the candidates left, {needs}. {seen}.", only_asserts=True)


def _ways_left(step: StepContext[object], clues: Sequence[int]) -> list[Stage]:
    """The ways to fill a figure, if they are few."""
    cells = step.state.unplaced(figure_cells(step, clues))
    found = sorted(
        {tuple(way[cell] for cell in cells) for way in joint_fillings(step.state, clues)}
    )
    if not 0 < len(found) <= MOST_LISTED:
        return []
    ways = one_of("-".join(map(str, way)) for way in found)
    text = f"with no such repeat, {step.cells(cells)} can only be, in that order, {ways}."
    return [Stage(text, cells=cells, clues=clues)]


def _equal_cells(step: StepContext[EqualCells]) -> str:
    proof = step.proof
    cell, twin = step.state.name(proof.cell), step.state.name(proof.twin)
    return (
        f"{cell} is {digits(step.state.masks[proof.cell], 'or')}. Where does that digit go in "
        f"{step.houses(proof.house)}? {cell} sees every place for it but {twin}, so the two cells "
        f"are equal, and {step.outcome}."
    )


def class_name(step: StepContext[object], mask: int) -> str | None:
    """What solvers call a class of digits, if they have a word for it."""
    values = values_of(step.state.model.alphabet)
    half = len(values) // 2
    named = {
        "low": values[:half],
        "high": values[-half:],
        "odd": [value for value in values if value % 2],
        "even": [value for value in values if value % 2 == 0],
    }
    return next((name for name, own in named.items() if list(own) == list(values_of(mask))), None)


def _count(step: StepContext[DigitCount]) -> Account:
    proof = step.proof
    others = step.state.model.alphabet & ~proof.digits
    if proof.digits.bit_count() == 1:
        wanted = f"the {digits(proof.digits)}s"
    elif name := class_name(step, proof.digits):
        wanted = f"the {name} digits ({digits(proof.digits)})"
    elif 2 * others.bit_count() < proof.digits.bit_count():
        wanted = f"the digits other than {digits(others)}"
    else:
        wanted = f"the digits {digits(proof.digits)}"
    lack = "has" if len(proof.houses) == 1 else "have"
    opening = f"count {wanted}: {step.houses(*proof.houses)} {lack} {proof.supply} left to place."

    def taken(need: Need) -> Stage:
        name = figure_name(step, need.clues)
        text = f"{name} needs at least {need.fewest} in {step.cells(need.cells)}"
        return Stage(text, cells=need.cells, clues=need.clues)

    parts = list(map(taken, proof.needs))
    if proof.cells:
        take = "takes" if len(proof.cells) == 1 else "take"
        parts.append(Stage(f"{step.cells(proof.cells)} {take} {len(proof.cells)}", (), proof.cells))
    used, outcome = len(proof.cells) + sum(need.fewest for need in proof.needs), brief_outcome(step)
    if proof.narrowed:
        left = f"at most {proof.supply - used}" if proof.supply > used else "none"
        ending = (
            f"That leaves {left} for {step.cells(proof.narrowed.cells)} of "
            f"{figure_name(step, proof.narrowed.clues)}, so {outcome}."
        )
    else:
        ending = f"That leaves none for other cells, so {outcome}."
    told = "; ".join(part.text for part in parts)
    whole = " ".join([opening, *[f"Of those, {told}."] * bool(told), ending])
    if len(whole.split()) <= MOST_WORDS:
        return Account(whole)
    stages = [part._replace(text=f"{part.text}.") for part in parts]
    summary = f"{opening} {counted(len(proof.needs), 'clue')} and the candidates take {used}."
    return Account(f"{summary} {ending}", [Stage(opening, houses=proof.houses), *stages])


def _crowded(step: StepContext[Crowding], part: Crowded) -> str:
    failure, masks = part.failure, step.state.masks
    told = failed(step, failure)
    if failure.why == "cell":
        cell = failure.source
        told = f"{step.state.name(cell)} ({digits(masks[cell], 'or')}) has nothing left"
    elif failure.why == "house" and failure.digits.bit_count() > 1:
        told = f"{step.houses(failure.source)} has no place for one of {digits(failure.digits)}"
    if len(step.proof.cells) == 1:
        return f"{listed((own[0] for own in part.sets), 'or')}, and then {told}"
    return f"{spelt(part.sets, '')}, and then {told}"


def _crowding(step: StepContext[Crowding]) -> Account:
    proof = step.proof
    cell, values = proof.supposed
    opening = (
        f"if {step.statement([cell], values & step.state.masks[cell], True)}, "
        f"{figure_name(step, proof.clues)} fills {step.cells(proof.cells)} with"
    )
    parts = [_crowded(step, part) for part in proof.crowded]
    whole = f"{opening} {'; or with '.join(parts)}. So {step.outcome}."
    if len(whole.split()) <= MOST_WORDS:
        return Account(whole)
    stages = [
        Stage(f"With {text}.", cells=proof.cells, clues=part.failure.clues)
        for text, part in zip(parts, proof.crowded, strict=True)
    ]
    sets = len({tuple(own) for part in proof.crowded for own in part.sets})
    return Account(f"{opening} one of {sets} sets, and each fails. So {step.outcome}.", stages)


WORDINGS: dict[str, Wording] = {
    "clue in its houses": _repeats,
    "held digit": _held_digit,
    "equal cells": _equal_cells,
    "counting digits": _count,
    "neighbouring clue": _crowding,
}
