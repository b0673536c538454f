"""Chains, which are logic, and trials, which are named as trials."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from gridwright.core.model import Connected
from gridwright.explainer.proofs import Cases, Chain, Link, Single, Trial
from gridwright.explainer.wording.account import Account, Stage
from gridwright.explainer.wording.context import (
    StepContext,
    Wording,
    digit_of,
    digits,
    joined,
)
from gridwright.rules.lyne import NeutralNode, Paths, letter_of
from gridwright.rules.wording import counted

_MOST_IN_A_SENTENCE = 3


def _stated(step: StepContext[object], link: Link) -> str:
    return step.statement([link.cell], link.values, link.holds)


def _by(step: StepContext[object], clue: int) -> str:
    constraint, rule = step.state.engine.clues[clue], step.state.rule(clue)
    if isinstance(constraint, Connected):
        return f"to keep path {letter_of(constraint.value)} in one piece"
    if isinstance(rule, Paths):
        return "as diagonals cannot cross"
    return f"by {rule.label}"


def _clauses(step: StepContext[object], links: Sequence[Link]) -> list[Stage]:
    """What follows from the first link. A denial and the truth that it forces make one clause."""
    clauses: list[Stage] = []
    for before, link in pairwise(links):
        name, text = step.state.name(link.cell), _stated(step, link)
        if link.why == "house":
            text = f"the {digit_of(link.values)} of {step.houses(link.source)} is in {name}"
        elif link.why == "clue":
            text += f" ({_by(step, link.source)})"
        elif link.why == "cell" and link.holds:
            text = text.replace(name, "it", 1) if clauses and not before.holds else text
        clause = _pointing_at(text, [link])
        is_forced = link.why == "house" or (link.why == "cell" and link.holds)
        if is_forced and clauses and not before.holds:
            denial = clauses.pop()
            clause = _pointing_at(f"{denial.text}, so {text}", [*denial.links, link])
        clauses.append(clause)
    return clauses


def _pointing_at(text: str, links: Sequence[Link]) -> Stage:
    houses = [link.source for link in links if link.why == "house"]
    return Stage(text, links, (), houses, [link.source for link in links if link.why == "clue"])


def _followed(step: StepContext[object], links: Sequence[Link]) -> str:
    return "; then ".join(clause.text for clause in _clauses(step, links))


def _supposing(step: StepContext[object], link: Link, depth: int) -> Stage:
    return Stage(f"suppose {_stated(step, link)}.", [replace(link, why="supposed")], depth=depth)


def _as_stages(clauses: Sequence[Stage], depth: int) -> list[Stage]:
    return [clause._replace(text=f"then {clause.text}.", depth=depth) for clause in clauses]


def chain_stages(step: StepContext[object], links: Sequence[Link], depth: int = 0) -> list[Stage]:
    """The first link is supposed, and each other follows from the one before it."""
    return [_supposing(step, links[0], depth), *_as_stages(_clauses(step, links), depth)]


def _chain(step: StepContext[Chain]) -> str | Account:
    links = step.proof.links
    if len(links) > 4 and links[0].holds and all(link.why != "clue" for link in links):
        links = links[1:-1]
        either = f"either {_stated(step, replace(links[0], holds=True))} or "
        end = f"So {either}{_stated(step, links[-1])}, and either way {step.outcome}."
        if (links[0].cell, links[0].values) == (links[-1].cell, links[-1].values):
            found = _stated(step, links[-1])
            rest = "" if found == step.outcome else f", and {step.outcome}"
            end = f"That contradicts the start, so {found}{rest}."
    else:
        end = f"That contradicts the start, so {step.outcome}."
    start, stages = f"if {_stated(step, links[0])}", chain_stages(step, links)
    if len(stages) <= _MOST_IN_A_SENTENCE:
        return f"{start}, then {_followed(step, links)}. {end}"
    return Account(
        f"{start}, the chain listed shows that {_stated(step, links[-1])}. {end}", stages
    )


def _forcing_chains(step: StepContext[Cases]) -> Account:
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
    houses = [] if step.proof.house is None else [step.proof.house]
    stages = [Stage(opening, (), [link.cell for link in starts], houses)]
    stages += [stage for chain in chains for stage in chain_stages(step, chain, 1)]
    return Account(f"{opening} A chain from each case shows that {step.outcome}.", stages)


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


def consequence_stages(
    step: StepContext[object], noted: Sequence[Link], depth: int = 0
) -> list[Stage]:
    """Links that each follow from all before them. Those with one cause share a stage."""
    return _as_stages(_consequences(step, noted), depth)


def _consequences(step: StepContext[object], noted: Sequence[Link]) -> list[Stage]:
    clauses = []
    for (why, source), run in groupby(noted, lambda link: (link.why, link.source)):
        links = list(run)
        alike: dict[tuple[int, bool], list[int]] = {}
        for link in links:
            alike.setdefault((link.values, link.holds), []).append(link.cell)
        stated = joined(step.statement(variables, *state) for state, variables in alike.items())
        if why == "clue":
            cause = _by(step, source)
        else:
            cause = f"only place in {step.houses(source)}" if why == "house" else "last candidate"
        clauses.append(_pointing_at(f"{stated} ({cause})", links))
    return clauses


def failure_stage(step: StepContext[object], trial: Trial, depth: int = 0) -> Stage:
    end = trial.contradiction
    cells, houses, clues = ([end.source] * (end.why == why) for why in ("cell", "house", "clue"))
    return Stage(f"now {_failure(step, trial)}.", (), cells, houses, clues, depth)


def trial_stages(step: StepContext[object], trial: Trial, depth: int = 0) -> list[Stage]:
    return [
        _supposing(step, trial.supposed, depth),
        *consequence_stages(step, noted_consequences(trial), depth),
        failure_stage(step, trial, depth),
    ]


def _trial(step: StepContext[Trial]) -> str | Account:
    trial = step.proof
    start = f"as a trial, suppose {_stated(step, trial.supposed)}."
    end = f"{_failure(step, trial)}. So the trial fails, and {step.outcome}."
    if not (count := len(_consequences(step, noted_consequences(trial)))):
        return f"{start} Now {end}"
    return Account(f"{start} After {counted(count, 'move')}, {end}", trial_stages(step, trial))


def _emptied(step: StepContext[object], trial: Trial, variable: int) -> str:
    own = [link for link in (trial.supposed, *trial.consequences) if link.cell == variable]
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


def _failure(step: StepContext[object], trial: Trial) -> str:
    end = trial.contradiction
    if end.why == "house":
        return f"{step.houses(end.source)} has no place for {digit_of(end.values)}"
    if end.why == "cell":
        return _emptied(step, trial, end.source)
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


def _exhaustive_trial(step: StepContext[Single]) -> Account:
    ((variable, value),) = step.change.placed.items()
    others = step.state.masks[variable] & ~(1 << value)
    tried = "anything else" if step.state.engine.has_paths else digits(others, "or")
    text = (
        "no technique and no short trial makes progress here, so this step is a search, not a "
        f"deduction: trying {tried} for {step.state.name(variable)}, with further guesses "
        f"after it, always ends in a contradiction. So {step.outcome}."
    )
    return Account(text, only_asserts=True)


WORDINGS: dict[str, Wording] = {
    **dict.fromkeys(("X-chain", "XY-chain", "alternating inference chain", "clue chain"), _chain),
    "forcing chains": _forcing_chains,
    "trial": _trial,
    "single-digit trial": _trial,
    "exhaustive trial": _exhaustive_trial,
}
