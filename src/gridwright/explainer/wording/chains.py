"""Chains, which are logic, and trials, which are named as trials."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from gridwright.core.model import Connected
from gridwright.explainer.deduction import Link
from gridwright.explainer.wording.telling import (
    Telling,
    Wording,
    digit_of,
    digits,
    joined,
)
from gridwright.rules.lyne import NeutralNode, Paths, letter_of
from gridwright.rules.wording import counted


def branches(links: Sequence[Link]) -> list[Sequence[Link]]:
    starts = [n for n, link in enumerate(links) if link.why == "supposed"]
    return [links[a:b] for a, b in zip(starts, [*starts[1:], len(links)], strict=True)]


def _stated(t: Telling, link: Link) -> str:
    return t.statement([link.variable], link.values, link.holds)


def _by(t: Telling, clue: int) -> str:
    constraint, rule = t.sheet.engine.clues[clue], t.sheet.rule(clue)
    if isinstance(constraint, Connected):
        return f"to keep path {letter_of(constraint.value)} in one piece"
    if isinstance(rule, Paths):
        return "as diagonals cannot cross"
    return f"by {rule.label}"


def _followed(t: Telling, links: Sequence[Link]) -> str:
    """What follows from the first link. A denial and the truth that it forces make one clause."""
    clauses: list[str] = []
    for before, link in pairwise(links):
        if link.why == "cell" and link.holds:
            forced = _stated(t, link).replace(t.sheet.name(link.variable), "it", 1)
        elif link.why == "house":
            house = t.sheet.group_name(link.source)
            forced = f"the {digit_of(link.values)} of {house} is in {t.sheet.name(link.variable)}"
        elif link.why == "cell" and not t.sheet.engine.has_paths:
            clauses.append(_stated(t, link).replace(t.sheet.name(link.variable), "that cell", 1))
            continue
        else:
            clauses.append(
                _stated(t, link) + (f" ({_by(t, link.source)})" if link.why == "clue" else "")
            )
            continue
        if clauses and not before.holds:
            clauses[-1] += f", so {forced}"
        else:
            clauses.append(forced)
    return "; then ".join(clauses)


def _chain(t: Telling) -> str:
    links = t.step.links
    if len(links) > 4 and links[0].holds and all(link.why != "clue" for link in links):
        inner = links[1:-1]
        either = _stated(t, inner[0]._replace(holds=True))
        return (
            f"if {_stated(t, inner[0])}, {_followed(t, inner)}. So either {either} or "
            f"{_stated(t, inner[-1])}, and either way {t.outcome}."
        )
    return (
        f"if {_stated(t, links[0])}, then {_followed(t, links)}. That contradicts the start, so "
        f"{t.outcome}."
    )


def _forcing_chains(t: Telling) -> str:
    chains = branches(t.step.links)
    starts = [chain[0] for chain in chains]
    if t.step.groups:
        places = t.cells((link.variable for link in starts), "or")
        opening = f"the {digit_of(starts[0].values)} of {t.group()} is in {places}."
    else:
        values = digits(t.union(link.values for link in starts), "or")
        opening = f"{t.sheet.name(starts[0].variable)} is {values}."
    cases = " ".join(f"If {_stated(t, chain[0])}, {_followed(t, chain)}." for chain in chains)
    return f"{opening} {cases} In every case, {t.outcome}."


def consequences(t: Telling) -> list[Link]:
    """A trial's links as a person would note them: digits placed, and what clues rule out."""
    supposed, *links, _ = t.step.links
    known, noted = {supposed.variable}, []
    for link in links:
        if link.why != "peer":
            noted.append(link)
            known.update([link.variable] * link.holds)
        elif link.source not in known:
            known.add(link.source)
            noted.append(Link(link.source, link.values, True, "cell", link.source))
    return noted


def _trial(t: Telling) -> str:
    supposed, failure = t.step.links[0], t.step.links[-1]
    clauses = []
    for (why, source), run in groupby(consequences(t), lambda link: (link.why, link.source)):
        alike: dict[tuple[int, bool], list[int]] = {}
        for link in run:
            alike.setdefault((link.values, link.holds), []).append(link.variable)
        stated = joined(t.statement(variables, *state) for state, variables in alike.items())
        if why == "clue":
            clauses.append(f"{stated} ({_by(t, source)})")
        elif why == "house":
            clauses.append(f"{stated} (only place in {t.sheet.group_name(source)})")
        else:
            clauses.append(f"{stated} (last candidate)")
    then = f" Then {'; '.join(clauses)}." if clauses else ""
    return (
        f"as a trial, suppose {_stated(t, supposed)}.{then} Now {_failure(t, failure)}. "
        f"So the trial fails, and {t.outcome}."
    )


def _emptied(t: Telling, variable: int) -> str:
    own = [link for link in t.step.links[:-1] if link.variable == variable]
    stated, name = [link for link in own if link.holds], t.sheet.name(variable)
    if t.sheet.engine.has_paths:
        return f"{name} is asked to be two things at once"
    if not stated:
        return f"{name} has no candidate left"
    digit = stated[-1].values
    for link in own:
        if link.holds and link.values != digit:
            return f"{name} is both {digits(link.values | digit)}"
        if link.why == "peer" and link.values & digit:
            return f"{t.cells((link.source, variable))} see each other and are both {digits(digit)}"
    return f"{name} both is and is not {digits(digit)}"


def _failure(t: Telling, link: Link) -> str:
    if link.why == "house":
        return f"{t.sheet.group_name(link.source)} has no place for {digit_of(link.values)}"
    if link.why == "cell":
        return _emptied(t, link.variable)
    constraint, rule = t.sheet.engine.clues[link.source], t.sheet.rule(link.source)
    if isinstance(constraint, Connected):
        return f"path {letter_of(constraint.value)} cannot reach all its nodes"
    if isinstance(rule, Paths):
        return f"the diagonals {t.cells(t.sheet.variables(link.source))} cross"
    if isinstance(rule, NeutralNode):
        return f"{rule.label} cannot be passed through {counted(rule.capacity, 'time')}"
    if t.sheet.engine.has_paths:
        return f"{rule.label} cannot get the right number of edges"
    return f"{rule.label} cannot be satisfied"


def _exhaustive_trial(t: Telling) -> str:
    ((variable, value),) = t.change.placed.items()
    others = t.sheet.masks[variable] & ~(1 << value)
    tried = "anything else" if t.sheet.engine.has_paths else digits(others, "or")
    return (
        "no technique and no short trial makes progress here, so this step is a search, not a "
        f"deduction: trying {tried} for {t.sheet.name(variable)}, with further guesses after it, "
        f"always ends in a contradiction. So {t.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    **dict.fromkeys(("X-chain", "XY-chain", "alternating inference chain", "clue chain"), _chain),
    "forcing chains": _forcing_chains,
    "trial": _trial,
    "single-digit trial": _trial,
    "exhaustive trial": _exhaustive_trial,
}
