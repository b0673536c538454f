"""Steps that add and subtract houses and linear clues, or set houses against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.proofs import CombinedSum, EqualSets, Extreme
from gridwright.explainer.wording.account import MOST_WORDS, Account, Stage, word_count
from gridwright.explainer.wording.context import StepContext, Wording, digits, joined, sentence
from gridwright.rules.wording import counted, listed

_MOST_CLUES_NAMED = 3
_MOST_CELLS_NAMED = 6


def _houses(step: StepContext[object], houses: Iterable[int]) -> str:
    """Houses of one kind are named together: "rows 1 and 2 and boxes 4 and 7"."""
    kinds: dict[str, list[str]] = defaultdict(list)
    for name in map(step.houses, houses):
        kind, at, place = name.rpartition(" at " if " at " in name else " ")
        is_one_of_many = at == " at " or place.isdigit()
        kinds[kind + at.rstrip() if is_one_of_many else name].append(place * is_one_of_many)
    names = []
    for kind, places in kinds.items():
        noun = kind.removesuffix(" at")
        plural = ("es" if noun.endswith("x") else "s") * (len(places) > 1)
        in_order = listed(sorted(places, key=lambda place: (len(place), place)))
        names.append(f"{noun}{plural}{kind[len(noun) :]} {in_order}" if places[0] else kind)
    return " plus ".join(names)


def _house_total(step: StepContext[CombinedSum]) -> str:
    houses, model = step.proof.houses, step.state.model
    total = step.proof.total - sum(
        clue.times * _total(step, clue.index) for clue in step.proof.clues
    )
    added, taken = ([h.index for h in houses if h.times * sign > 0] for sign in (1, -1))
    if total < 0 or not added:
        added, taken, total = taken, added, -total
    if not taken:
        several = len(added) > 1
        cells = [v for house in added for v in model.distincts[house].variables]
        twice = ", counting shared cells twice" * (len(set(cells)) < len(cells))
        return f"{_houses(step, added)} {'add' if several else 'adds'} up to {total}{twice}"
    more = f"{total} more than" if total else "the same as"
    return (
        f"{_houses(step, added)} {'make' if added[1:] else 'makes'} {more} {_houses(step, taken)}"
    )


def _total(step: StepContext[object], clue: int) -> int:
    constraint = step.state.engine.clues[clue]
    return constraint.total if isinstance(constraint, Sum) else 0


def _clues(step: StepContext[CombinedSum], *, by_name: bool) -> str:
    """Many clues are counted by kind, with their totals. The picture shows which they are."""
    clues = step.proof.clues
    labels = Counter(step.label(clue.index) for clue in clues for _ in range(abs(clue.times)))
    if len(labels) == 1 or (by_name and len(labels) <= _MOST_CLUES_NAMED):
        return listed(labels)
    kinds: dict[str, dict[str, int]] = defaultdict(dict)
    for clue in clues:
        kind = kinds[step.state.rule(clue.index).name.replace("-", " ")]
        kind[step.label(clue.index)] = clue.times * _total(step, clue.index)
    named = []
    for name, totals in kinds.items():
        signed = sorted(filter(None, totals.values()), reverse=True)
        signed = [-total for total in reversed(signed)] if sum(signed) < 0 else signed
        sums = "".join(f"{total:+}" for total in signed).lstrip("+").replace("-", "−")
        named.append(counted(len(totals), name) + f" ({sums})" * bool(sums))
    return listed(named)


def _source(step: StepContext[CombinedSum], *, by_name: bool) -> str:
    used = [_clues(step, by_name=by_name)] if step.proof.clues else []
    used += ["the placed digits"] * any(term.cell in step.state.placed for term in step.proof.terms)
    if not used:
        return f"{_house_total(step)}, so"
    clues = " and ".join(used)
    if step.proof.houses:
        return f"{_house_total(step)}. With {clues}, that leaves"
    return f"{'combining' if len(step.proof.clues) > 1 else 'by'} {clues},"


def _left_over(step: StepContext[CombinedSum]) -> int:
    """The total of the empty cells."""
    placed = step.state.placed
    return step.proof.total - sum(t.weight * placed.get(t.cell, 0) for t in step.proof.terms)


def _times(weight: int, items: Sequence[object]) -> str:
    added = "+".join(map(str, items))
    factor = f"{abs(weight)}×" * (abs(weight) > 1)
    return f"{factor}({added})" if len(items) > 1 else f"{factor}{added}"


def _side(terms: Iterable[str], constant: int) -> str:
    return " + ".join([*terms, *[str(constant)] * (constant > 0)]) or "0"


def _weighed(step: StepContext[CombinedSum], *, briefly: bool = False) -> str:
    """The equation in the groups that bound it, then those bounds."""
    parts, name = step.proof.extremes, step.state.name
    # Digits placed since the step was found stay among its cells.
    weighed = {cell for part in parts for cell in part.cells}
    since = (t for t in step.proof.terms if t.cell in weighed)
    total = _left_over(step) + sum(t.weight * step.state.placed.get(t.cell, 0) for t in since)

    def side(own: Sequence[Extreme], constant: int) -> tuple[str, str, int]:
        cells = _side((_times(p.weight, [*map(name, p.cells)]) for p in own), constant)
        shown = _side((_times(p.weight, values_of(p.digits)) for p in own), constant)
        bound = max(constant, 0) + sum(abs(p.weight) * sum(values_of(p.digits)) for p in own)
        if len(own) == 1 and constant <= 0 and abs(own[0].weight) == 1:
            cells, shown = cells.strip("()"), shown.strip("()")
        return cells, shown if shown == str(bound) else f"{shown} = {bound}", bound

    low, high = ([part for part in parts if part.weight * sign > 0] for sign in (1, -1))
    (left, least, lowest), (right, most, highest) = side(low, -total), side(high, total)
    if low and high:
        told = f"{left} = {right}. The left is at least {least}, the right at most {most}"
    elif low:
        told = f"{left} = {right}. That is at least {least}"
    else:
        told = f"{right} = {left}. That is at most {most}"
    needs = [
        f"{step.houses(part.group)} needs {digits(part.needed)} there"
        for part in parts
        if part.needed
    ]
    held = [
        f"{digits(part.held)} must be among those in {step.houses(part.group)}"
        for part in parts
        if part.held
    ]
    if briefly:
        needs, held = ["with the digits that their houses need there"] * bool(needs), []
    told += f" ({joined(needs)})" if needs else ""
    told += f". With {highest - lowest or 'nothing'} to spare,"
    return f"{told} {joined(held)}. So" if held else told


def _listed(step: StepContext[CombinedSum]) -> str:
    proof, name = step.proof, step.state.name
    cells = proof.combinations.cells
    terms = [term for term in proof.terms if term.cell in cells]
    total = _left_over(step) + sum(t.weight * step.state.placed.get(t.cell, 0) for t in terms)
    sign = 1 if any(term.weight > 0 for term in terms) else -1
    left, right = (
        _side(
            (_times(t.weight, [name(t.cell)]) for t in terms if t.weight * side > 0), -side * total
        )
        for side in (sign, -sign)
    )
    if len(cells) == 1:
        return f"{left} = {right}. So" if abs(terms[0].weight) > 1 else ""
    if not proof.in_order:
        ways = listed(("+".join(map(str, sorted(way))) for way in proof.combinations.ways), "or")
        return f"{left} = {right}. Only {ways} can fit the candidates, so"
    ways = listed(("/".join(map(str, way)) for way in proof.combinations.ways), "or")
    return f"{left} = {right}. For {'/'.join(map(name, cells))} only {ways} can fit, so"


def _within_limit(step: StepContext[object], *wordings: str) -> Account:
    """The fullest that is short enough, and then what it leaves out as a stage."""
    text = next((text for text in wordings if word_count(text) <= MOST_WORDS), wordings[0])
    return Account(text, [] if step.outcome in text else [Stage(f"in full, {step.outcome}.")])


def _combined(step: StepContext[CombinedSum]) -> str | Account:
    reason = _weighed(step) if step.proof.extremes else _listed(step)
    brief = _weighed(step, briefly=True) if step.proof.extremes else reason
    crossed = "the candidates crossed out must go"
    if step.change.placed:
        placed = (f"{step.state.name(v)} is {digit}" for v, digit in step.change.placed.items())
        crossed = joined([*placed, *[crossed] * bool(step.change.removed)])
    if not reason:
        (cell,) = step.proof.combinations.cells
        return (
            f"{_source(step, by_name=True)} {step.state.name(cell)} = {step.change.placed[cell]}."
        )
    return _within_limit(
        step,
        *(
            f"{_source(step, by_name=by_name)} {why} {outcome}."
            for why, outcome in ((reason, step.outcome), (reason, crossed), (brief, crossed))
            for by_name in (True, False)
        ),
    )


def _equal_sets(step: StepContext[EqualSets]) -> Account:
    proof, placed = step.proof, step.state.placed
    ours, theirs = _houses(step, proof.houses), _houses(step, proof.other_houses)
    if len(proof.cells) <= _MOST_CELLS_NAMED:
        sets = f"{step.cells(proof.cells)} hold the same as {step.cells(proof.other_cells)}"
    else:
        sets = f"the {len(proof.cells)} cells left of each, shaded, hold the same"
    own, other = (
        Counter(placed[v] for v in cells if v in placed)
        for cells in (proof.cells, proof.other_cells)
    )
    if proof.owed:
        owed = listed(d for d in sorted((other - own).elements()) if proof.digits >> d & 1)
        places = [v for v in step.state.unplaced(proof.cells) if step.state.masks[v] & proof.digits]
        where = "which fill its empty cells" if proof.fills else f"in {step.cells(places, 'or')}"
        why = f"To match the second set, the first needs {owed or 'nothing'} more, {where}"
    else:
        gone = step.removed_digits
        matched = any(other[digit] for digit in values_of(gone))
        why = f"The second set has no place for {'a further ' * matched}{digits(gone, 'or')}"
        why += ", and the first has as many already" * matched
    start = f"{ours} {'hold' if proof.houses[1:] else 'holds'} the same digits as {theirs}"
    return _within_limit(
        step,
        *(
            f"{start}. Without the cells that they share, {sets}. {sentence(why)}, so {outcome}."
            for outcome in (step.outcome, "the digits marked follow")
        ),
    )


WORDINGS: dict[str, Wording] = {
    "combined sums": _combined,
    "sums of houses": _combined,
    "sums of equal sets": _combined,
    "law of leftovers": _equal_sets,
    "set equivalence": _equal_sets,
}
