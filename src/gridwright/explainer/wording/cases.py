"""Suppositions of a few moves: one that fails, or two or three that agree."""

from itertools import groupby

from gridwright.explainer.proofs import Branch, Consequence, Link, Split
from gridwright.explainer.wording.account import MOST_WORDS, Account, Stage
from gridwright.explainer.wording.clues import spelt
from gridwright.explainer.wording.context import (
    StepContext,
    Wording,
    digit_of,
    joined,
    sentence,
)
from gridwright.explainer.wording.figures import (
    brief_outcome,
    class_name,
    failed,
    figure_name,
)
from gridwright.rules.wording import counted, listed


def _supposed(step: StepContext[Split], branch: Branch) -> str:
    if not branch.supposed:
        return f"it is {spelt([branch.digits], '')}"
    cell, values = branch.supposed
    if values.bit_count() > 1 and (name := class_name(step, values)):
        return f"{step.state.name(cell)} is {name}"
    return step.statement([cell], values, True)


def _found(step: StepContext[Split], found: Consequence) -> str:
    if found.why == "house":
        ((digit, places),) = ((held.digit, held.places) for held in found.held)
        return f"the {digit} of {step.houses(found.source)} is in {step.cells(places, 'or')}"
    by_values = sorted(found.narrowed, key=lambda marks: marks[1])
    facts = [
        step.statement([cell for cell, _ in alike], values, True)
        for values, alike in groupby(by_values, lambda marks: marks[1])
    ]
    for places, together in groupby(found.held, lambda held: held.places):
        held = [each.digit for each in together]
        where = f"is in {step.cells(places, 'or')}" if len(held) == 1 else ""
        facts.append(f"{listed(held)} {where or f'are in {step.cells(places)}'}")
    if found.why == "clue":
        return f"{joined(facts)} (by {figure_name(step, found.clues)})"
    return joined(facts) + " (a pair)" * (len(found.narrowed) > 1)


def _clauses(step: StepContext[Split], branch: Branch) -> list[str]:
    found = [_found(step, each) for each in branch.consequences]
    return found + ([failed(step, branch.failure)] if branch.failure else [])


def _stages(step: StepContext[Split], branch: Branch, depth: int) -> list[Stage]:
    start = [Link(*branch.supposed, True, "supposed", -1)] if branch.supposed else []
    stages = [Stage(f"suppose {_supposed(step, branch)}.", start, step.proof.cells, depth=depth)]
    for found in branch.consequences:
        source = found.clues[0] if found.clues else found.source
        links = [Link(cell, values, True, found.why, source) for cell, values in found.narrowed]
        places = [cell for held in found.held for cell in held.places]
        houses = [found.source] * (found.why == "house")
        text = f"then {_found(step, found)}."
        stages.append(Stage(text, links, places, houses, found.clues, depth))
    if end := branch.failure:
        cells = [end.source] if end.why == "cell" else end.cells
        houses = [end.source] * (end.why == "house")
        stages.append(Stage(f"now {failed(step, end)}.", (), cells, houses, end.clues, depth))
    return stages


def _dead_end(step: StepContext[Split]) -> Account:
    (branch,) = step.proof.branches
    assert branch.failure
    opening = f"if {_supposed(step, branch)}, "
    whole = f"{opening}{'; then '.join(_clauses(step, branch))}. So {step.outcome}."
    stages = _stages(step, branch, 0) if len(branch.consequences) > 2 else []
    if len(whole.split()) <= MOST_WORDS:
        return Account(whole, stages)
    after = f"after {counted(len(branch.consequences), 'consequence')}"
    text = f"{opening}then {after} {failed(step, branch.failure)}. So {step.outcome}."
    return Account(text, _stages(step, branch, 0))


def _cases(step: StepContext[Split]) -> str:
    proof = step.proof
    supposed = [branch.supposed for branch in proof.branches if branch.supposed]
    if not supposed:
        sets = spelt([branch.digits for branch in proof.branches], "")
        return f"{figure_name(step, proof.clues)} has {sets} in {step.cells(proof.cells)}."
    cell, values = supposed[0]
    if proof.house is None:
        return f"{step.statement([cell], step.union(own for _, own in supposed), True)}."
    places = step.cells((place for place, _ in supposed), "or")
    return f"the {digit_of(values)} of {step.houses(proof.house)} is in {places}."


def _case_split(step: StepContext[Split]) -> Account:
    branches, opening = step.proof.branches, _cases(step)
    told = [
        f"If {_supposed(step, branch)}, {'; then '.join(clauses)}."
        for branch in branches
        if (clauses := _clauses(step, branch))
    ]
    case = "every case that works" if any(each.failure for each in branches) else "every case"
    ending = f"In {case}, {brief_outcome(step)}."
    stages = [Stage(opening), *(each for own in branches for each in _stages(step, own, 1))]
    whole = " ".join([opening, *map(sentence, told), ending])
    return Account(whole if len(whole.split()) <= MOST_WORDS else f"{opening} {ending}", stages)


WORDINGS: dict[str, Wording] = {
    "dead end": _dead_end,
    "colouring by class": _dead_end,
    "case split": _case_split,
}
