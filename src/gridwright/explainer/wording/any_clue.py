"""Why a clue rules digits out: in its rule's own words, or else from its constraint alone."""

from collections.abc import Iterator, Mapping, Sequence

from gridwright.core.masks import mask_of, values_of
from gridwright.core.model import Automaton, Pair, Sum
from gridwright.explainer.proofs import OneClue
from gridwright.explainer.wording.account import Account, Stage, argued
from gridwright.explainer.wording.context import StepContext, digits
from gridwright.explainer.wording.fillings import MOST_IN_A_SENTENCE, MOST_LISTED, Fillings, one_of
from gridwright.explainer.wording.sides import Equation
from gridwright.rules.balances import Balance
from gridwright.rules.magic_squares import MagicSquare
from gridwright.rules.modifiers import OnValues
from gridwright.rules.pairs import PairwiseRule
from gridwright.rules.wording import listed

_MOST_CELLS_BLAMED = 3
_FEW_REASONS = 3
_THIS_CELL = "this cell"


def from_the_clue(step: StepContext[OneClue]) -> Account:
    """The shortest argument that accounts for every digit lost."""
    state, clue, lost = step.state, step.proof.clue, step.lost
    constraint, rule = state.engine.clues[clue], state.rule(clue)
    opening = f"look at {rule.label}"
    if not lost:
        return Account(f"{step.outcome}, its only candidate, which suits {rule.label}.")
    # A balance's own words do not know which of its cells see each other.
    is_equation = isinstance(constraint, Sum) and isinstance(rule, Balance)
    is_equation &= not isinstance(rule, MagicSquare)
    reasons = None if is_equation else _own_reasons(step, lost)
    if reasons:
        return argued(opening, reasons, step.outcome)
    if isinstance(constraint, Pair):
        reasons = _pair_reasons(step, constraint, lost)
    elif isinstance(constraint, Sum):
        terms = list(zip(constraint.variables, constraint.weights, strict=True))
        equation = Equation(step, terms, constraint.total)
        opening += f", where {equation}{_with_placed(step, constraint)}"
        if len(state.unplaced(constraint.variables)) == 1:
            return argued(opening, [], step.outcome)
        reasons = equation.reasons(lost)
    elif isinstance(constraint, Automaton):
        reasons = _blamed_cells(step, constraint, lost)
    worded = rule.clue if isinstance(rule, OnValues) else rule
    is_pair = isinstance(constraint, Pair) and isinstance(worded, PairwiseRule | Balance)
    if not isinstance(constraint, Sum) and (not is_pair or worded is not rule):
        opening += f" (“{rule.sentence().removesuffix('.')}”)"
    if not reasons or len(reasons) > _FEW_REASONS:
        most = MOST_IN_A_SENTENCE if reasons else MOST_LISTED
        reasons = _ways(step, lost, most) or reasons
    if reasons:
        return argued(opening, reasons, step.outcome)
    if len(state.variables(clue)) == 1:
        return Account(f"{opening}. So {step.outcome}.")
    return Account(f"{opening}. In every way to fill it, {step.outcome}.", only_asserts=True)


def _with_placed(step: StepContext[object], total: Sum) -> str:
    placed = [step.state.placed[v] for v in total.variables if v in step.state.placed]
    return f" (given the {listed(placed)} in it)" if placed else ""


def _own_reasons(step: StepContext[OneClue], lost: Mapping[int, int]) -> list[Stage] | None:
    state, rule = step.state, step.state.rule(step.proof.clue)
    cells_by_reason: dict[str, dict[int, None]] = {}
    for variable, mask in lost.items():
        if variable >= len(state):
            return None
        place, removed = state.model.places[variable], values_of(mask)
        whole = rule.because(place, removed, state, state.puzzle)
        parts = (
            [whole] if whole else [rule.because(place, [d], state, state.puzzle) for d in removed]
        )
        for why in parts:
            if not why:
                return None
            general = why.replace(state.name(variable), _THIS_CELL)
            cells_by_reason.setdefault(general, {})[variable] = None
    return [_said_of(step, why, list(cells)) for why, cells in cells_by_reason.items()]


def _said_of(step: StepContext[object], why: str, cells: Sequence[int]) -> Stage:
    """One reason serves all the cells of which it is true."""
    one = "each" if why.startswith(_THIS_CELL) else "any"
    names = step.cells(cells) if len(cells) == 1 else f"{one} of {step.cells(cells)}"
    again = names if len(cells) == 1 else "that cell"
    return Stage(why.replace(_THIS_CELL, names, 1).replace(_THIS_CELL, again), cells=cells)


def _pair_reasons(
    step: StepContext[OneClue], pair: Pair, lost: Mapping[int, int]
) -> list[Stage] | None:
    """A merged step has several pairs of one rule, so each cell is looked up in them all."""
    state, reasons = step.state, []
    siblings = [p for p in state.model.pairs if p.origin == pair.origin and p != pair]
    for variable, mask in lost.items():
        for each in (p for p in (pair, *siblings) if variable in p[:2]):
            other = each.b if variable == each.a else each.a
            sees = other in state.peers(variable)
            partners = {d: partners_of(each, variable, d) for d in values_of(mask)}
            left = {d: allowed & state.masks[other] for d, allowed in partners.items()}
            failing = [d for d in partners if not left[d] & ~(sees << d)]
            if not failing:
                continue
            mask &= ~mask_of(failing)
            text = _demand(step, variable, other) or listed(
                f"{d} in {state.name(variable)} needs {digits(partners[d], 'or')} in "
                f"{state.name(other)}"
                if partners[d]
                else f"{d} in {state.name(variable)} suits no digit in {state.name(other)}"
                for d in failing
            )
            if state.masks[other] != state.model.alphabets[other]:
                text += f", which is {digits(state.masks[other], 'or')}"
            if any(left[d] for d in failing):
                text += ", and they see each other, so they differ"
            reasons.append(Stage(text, cells=[variable, other]))
        if mask:
            return None
    return reasons


def partners_of(pair: Pair, variable: int, value: int) -> int:
    """The values that the pair's other variable may take."""
    if variable == pair.a:
        return pair.allowed[value]
    return mask_of(a for a, allowed in enumerate(pair.allowed) if allowed >> value & 1)


def _demand(step: StepContext[OneClue], variable: int, other: int) -> str | None:
    state, rule = step.state, step.state.rule(step.proof.clue)
    if isinstance(rule, Balance):
        return f"{state.name(variable)} must equal {state.name(other)}"
    if not isinstance(rule, PairwiseRule) or max(variable, other) >= len(state):
        return None
    ends = state.model.places[variable], state.model.places[other]
    demands = [
        relation.demand if (a, b) == ends else relation.converse or relation.demand
        for a, b, relation in rule.related(state.puzzle)
        if ends in ((a, b), (b, a))
    ]
    if not demands:
        return None
    return f"{state.name(variable)} must {listed(dict.fromkeys(demands))} {state.name(other)}"


def _blamed_cells(
    step: StepContext[OneClue], automaton: Automaton, lost: Mapping[int, int]
) -> list[Stage] | None:
    """For each digit, the few cells whose candidates it clashes with."""
    state, alphabets = step.state, step.state.model.alphabets
    has_helper = max(automaton.variables) >= len(state) and not state.model.named_helpers
    if has_helper or len(set(automaton.variables)) < len(automaton.variables):
        return None
    alike: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for variable, mask in lost.items():
        for digit in values_of(mask):
            sight = dict.fromkeys(state.peers(variable), 1 << digit)
            masks = {v: state.masks[v] & ~sight.get(v, 0) for v in automaton.variables}
            masks[variable] = 1 << digit
            if _accepts(automaton, masks):
                return None
            blamed = []
            for other in (v for v in automaton.variables if v != variable):
                widened = masks | {other: alphabets[other] & ~sight.get(other, 0)}
                if _accepts(automaton, widened):
                    blamed.append(other)
                else:
                    masks = widened
            if not 0 < len(blamed) <= _MOST_CELLS_BLAMED:
                return None
            alike.setdefault((variable, tuple(blamed)), []).append(digit)
    return [
        Stage(
            f"{digits(mask_of(failing), 'or')} in {state.name(variable)} breaks it while "
            + listed(f"{state.name(v)} is {digits(state.masks[v], 'or')}" for v in cells),
            cells=[variable, *cells],
        )
        for (variable, cells), failing in alike.items()
    ]


def _accepts(automaton: Automaton, masks: Mapping[int, int]) -> bool:
    reached = {0}
    for variable, arcs in zip(automaton.variables, automaton.layers, strict=True):
        reached = {to for at, values, to in arcs if at in reached and values & masks[variable]}
    return bool(reached)


def _ways(step: StepContext[OneClue], lost: Mapping[int, int], most: int) -> list[Stage] | None:
    fillings = Fillings(step.state, step.proof.clue)
    found = fillings.all
    if max(fillings.empty, default=0) >= len(step.state) and not step.state.model.named_helpers:
        return None
    if not found or any(lost.get(v, 0) >> d & 1 for way in found for v, d in way.items()):
        return None
    for text, ways in _listings(step, fillings):
        if len(ways) <= most:
            return [Stage(f"{text} {one_of(ways)}", cells=fillings.empty)]
    return None


def _listings(
    step: StepContext[OneClue], fillings: Fillings
) -> Iterator[tuple[str, Sequence[str]]]:
    """From the most telling to the shortest."""
    cells, in_order = step.cells(fillings.empty), fillings.in_order(fillings.all)
    unordered = "with the candidates left, it can only be", fillings.in_any_order(fillings.all)
    is_sum = isinstance(step.state.engine.clues[step.proof.clue], Sum)
    if not is_sum:
        unordered = f"with their candidates, {cells} can only hold", unordered[1]
    used = mask_of(way[v] for way in fillings.all for v in fillings.empty)
    if is_sum or not used & step.union(step.lost.values()):
        yield unordered
    yield f"with their candidates, {cells} can only be, in that order,", in_order
