"""Chains, which are logic, and trials, which are named as trials."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from gridwright.core.model import Connected
from gridwright.explainer.proofs import Cases, Chain, Link, Single, Trial
from gridwright.explainer.wording.context import (
    StepContext,
    Wording,
    digit_of,
    digits,
    joined,
)
from gridwright.rules.lyne import NeutralNode, Paths, letter_of
from gridwright.rules.wording import counted


def _stated(step: StepContext[object], link: Link) -> str:
    return step.statement([link.cell], link.values, link.holds)


def _by(step: StepContext[object], clue: int) -> str:
    constraint, rule = step.state.engine.clues[clue], step.state.rule(clue)
    if isinstance(constraint, Connected):
        return f"to keep path {letter_of(constraint.value)} in one piece"
    if isinstance(rule, Paths):
        return "as diagonals cannot cross"
    return f"by {rule.label}"


def _followed(step: StepContext[object], links: Sequence[Link]) -> str:
    """What follows from the first link. A denial and the truth that it forces make one clause."""
    clauses: list[str] = []
    for before, link in pairwise(links):
        if link.why == "cell" and link.holds:
            forced = _stated(step, link).replace(step.state.name(link.cell), "it", 1)
        elif link.why == "house":
            house = step.houses(link.source)
            forced = f"the {digit_of(link.values)} of {house} is in {step.state.name(link.cell)}"
        elif link.why == "cell" and not step.state.engine.has_paths:
            clauses.append(_stated(step, link).replace(step.state.name(link.cell), "that cell", 1))
            continue
        else:
            clauses.append(
                _stated(step, link) + (f" ({_by(step, link.source)})" if link.why == "clue" else "")
            )
            continue
        if clauses and not before.holds:
            clauses[-1] += f", so {forced}"
        else:
            clauses.append(forced)
    return "; then ".join(clauses)


def _chain(step: StepContext[Chain]) -> str:
    links = step.proof.links
    if len(links) > 4 and links[0].holds and all(link.why != "clue" for link in links):
        inner = links[1:-1]
        either = _stated(step, replace(inner[0], holds=True))
        return (
            f"if {_stated(step, inner[0])}, {_followed(step, inner)}. So either {either} or "
            f"{_stated(step, inner[-1])}, and either way {step.outcome}."
        )
    return (
        f"if {_stated(step, links[0])}, then {_followed(step, links)}. That contradicts the "
        f"start, so {step.outcome}."
    )


def _forcing_chains(step: StepContext[Cases]) -> str:
    chains = [chain.links for chain in step.proof.chains]
    starts = [chain[0] for chain in chains]
    if step.proof.house is not None:
        places = step.cells((link.cell for link in starts), "or")
        opening = (
            f"the {digit_of(starts[0].values)} of {step.houses(step.proof.house)} is in {places}."
        )
    else:
        values = digits(step.union(link.values for link in starts), "or")
        opening = f"{step.state.name(starts[0].cell)} is {values}."
    cases = " ".join(f"If {_stated(step, chain[0])}, {_followed(step, chain)}." for chain in chains)
    return f"{opening} {cases} In every case, {step.outcome}."


def noted_consequences(trial: Trial) -> list[Link]:
    """A trial's links as a person would note them: digits placed, and what clues rule out."""
    known, noted = {trial.supposed.cell}, []
    for link in trial.consequences:
        if link.why != "peer":
            noted.append(link)
            known.update([link.cell] * link.holds)
        elif link.source not in known:
            known.add(link.source)
            noted.append(Link(link.source, link.values, True, "cell", link.source))
    return noted


def _trial(step: StepContext[Trial]) -> str:
    clauses, noted = [], noted_consequences(step.proof)
    for (why, source), run in groupby(noted, lambda link: (link.why, link.source)):
        alike: dict[tuple[int, bool], list[int]] = {}
        for link in run:
            alike.setdefault((link.values, link.holds), []).append(link.cell)
        stated = joined(step.statement(variables, *state) for state, variables in alike.items())
        if why == "clue":
            clauses.append(f"{stated} ({_by(step, source)})")
        elif why == "house":
            clauses.append(f"{stated} (only place in {step.houses(source)})")
        else:
            clauses.append(f"{stated} (last candidate)")
    then = f" Then {'; '.join(clauses)}." if clauses else ""
    return (
        f"as a trial, suppose {_stated(step, step.proof.supposed)}.{then} Now {_failure(step)}. "
        f"So the trial fails, and {step.outcome}."
    )


def _emptied(step: StepContext[Trial], variable: int) -> str:
    own = [
        link for link in (step.proof.supposed, *step.proof.consequences) if link.cell == variable
    ]
    stated, name = [link for link in own if link.holds], step.state.name(variable)
    if step.state.engine.has_paths:
        return f"{name} is asked to be two things at once"
    if not stated:
        return f"{name} has no candidate left"
    digit = stated[-1].values
    for link in own:
        if link.holds and link.values != digit:
            return f"{name} is both {digits(link.values | digit)}"
        if link.why == "peer" and link.values & digit:
            return (
                f"{step.cells((link.source, variable))} see each other and are both {digits(digit)}"
            )
    return f"{name} both is and is not {digits(digit)}"


def _failure(step: StepContext[Trial]) -> str:
    end = step.proof.contradiction
    if end.why == "house":
        return f"{step.houses(end.source)} has no place for {digit_of(end.values)}"
    if end.why == "cell":
        return _emptied(step, end.source)
    constraint, rule = step.state.engine.clues[end.source], step.state.rule(end.source)
    if isinstance(constraint, Connected):
        return f"path {letter_of(constraint.value)} cannot reach all its nodes"
    if isinstance(rule, Paths):
        return f"the diagonals {step.cells(step.state.variables(end.source))} cross"
    if isinstance(rule, NeutralNode):
        return f"{rule.label} cannot be passed through {counted(rule.capacity, 'time')}"
    if step.state.engine.has_paths:
        return f"{rule.label} cannot get the right number of edges"
    return f"{rule.label} cannot be satisfied"


def _exhaustive_trial(step: StepContext[Single]) -> str:
    ((variable, value),) = step.change.placed.items()
    others = step.state.masks[variable] & ~(1 << value)
    tried = "anything else" if step.state.engine.has_paths else digits(others, "or")
    return (
        "no technique and no short trial makes progress here, so this step is a search, not a "
        f"deduction: trying {tried} for {step.state.name(variable)}, with further guesses "
        f"after it, always ends in a contradiction. So {step.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    **dict.fromkeys(("X-chain", "XY-chain", "alternating inference chain", "clue chain"), _chain),
    "forcing chains": _forcing_chains,
    "trial": _trial,
    "single-digit trial": _trial,
    "exhaustive trial": _exhaustive_trial,
}
