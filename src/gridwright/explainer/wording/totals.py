"""Steps that weigh several clues: innies and outies, cut cells, and clues that share a house."""

from collections.abc import Sequence

from gridwright.core.masks import values_of
from gridwright.core.model import Sum
from gridwright.explainer.wording.clues import spelt, ways_of
from gridwright.explainer.wording.one_digit import houses_named
from gridwright.explainer.wording.telling import Telling, Wording, digits
from gridwright.rules.wording import counted, listed


def _total_of(t: Telling, clues: Sequence[int]) -> int:
    sums = (t.sheet.engine.clues[clue] for clue in clues)
    return sum(clue.total for clue in sums if isinstance(clue, Sum))


def _equation(t: Telling, terms: Sequence[tuple[int, int]], total: int) -> str:
    if sum(weight for _, weight in terms) < 0:
        terms, total = [(variable, -weight) for variable, weight in terms], -total
    added = " + ".join(t.sheet.name(variable) for variable, weight in terms if weight > 0)
    taken = "".join(f" − {t.sheet.name(variable)}" for variable, weight in terms if weight < 0)
    return f"{added}{taken} = {total}".replace("-", "−")


def _solved(t: Telling) -> str:
    """The derived sum, then the same without its placed cells, then what follows."""
    placed, total = t.sheet.placed, t.step.numbers[0]
    terms = list(zip(t.pattern, t.step.numbers[1:], strict=False))
    unknown = [term for term in terms if term[0] not in placed]
    left = total - sum(weight * placed.get(variable, 0) for variable, weight in terms)
    told = _equation(t, terms, total)
    if len(unknown) < len(terms):
        told += f". With the digits already placed, {_equation(t, unknown, left)}"
    if len(unknown) == 1:
        return told
    ways = ways_of(t, [variable for variable, _ in unknown], on_candidates=True)
    if 0 < len(ways) <= 4 and len({weight for _, weight in unknown}) == 1:
        return f"{told}. Only {spelt(ways)} can fit the candidates, so {t.outcome}"
    return f"{told}. Given their candidates, {t.outcome}"


def _innies(t: Telling) -> str:
    houses, cages = t.step.groups, t.step.clues
    whole = len(houses) * sum(values_of(t.sheet.model.alphabet))
    weights = set(t.step.numbers[1:])
    where = "inside" if weights == {1} else "that cover" if weights == {-1} else "mostly inside"
    them = "it" if len(houses) == 1 else "them"
    named = t.label() if len(cages) == 1 else f"the {counted(len(cages), 'cage')} {where} {them}"
    return (
        f"{houses_named(t, houses)} {'adds' if len(houses) == 1 else 'add'} up to {whole}, and "
        f"{named} to {_total_of(t, cages)}. So {_solved(t)}."
    )


def _cut_cells(t: Telling) -> str:
    signs = t.step.numbers[1 + len(t.pattern) :]
    sides = [
        [clue for clue, own in zip(t.step.clues, signs, strict=True) if own == sign]
        for sign in (1, -1)
    ]
    sums = [
        f"{' + '.join(str(_total_of(t, [clue])) for clue in side)}"
        + f" = {_total_of(t, side)}" * (len(side) > 1)
        for side in sides
    ]
    cut = t.sheet.unplaced(t.pattern)
    return (
        f"only {t.cells(cut)} {'joins' if len(cut) == 1 else 'join'} the empty cells around "
        f"{t.label()} to the rest of the board. There the runs one way make {sums[0]}, and the "
        f"other way {sums[1]}. Cells that count both ways cancel, so {_solved(t)}."
    )


def _share(t: Telling, index: int) -> list[int]:
    """The empty cells that a clue has in the step's house."""
    house = t.sheet.model.distincts[t.step.groups[0]].variables
    return [v for v in t.sheet.unplaced(t.sheet.variables(t.step.clues[index])) if v in house]


def _failing(t: Telling) -> str:
    shares = [values_of(mask) for mask in t.step.numbers]
    if len(shares[0]) == 1:
        return digits(t.union(t.step.numbers), "or")
    return spelt(shares, "") if len(shares) <= 4 else f"any of {counted(len(shares), 'set')}"


def _claiming(t: Telling) -> str:
    needed, cells = digits(t.step.numbers[0]), t.cells(_share(t, 0), "or")
    return (
        f"the {needed} of {t.group()} must be in {cells}. In every way to satisfy {t.label()} "
        f"that has {needed} there, {t.outcome}."
    )


def _clash(t: Telling) -> str:
    if t.step.clues[1] < 0:
        cell = t.pattern[-1]
        victim = f"{t.sheet.name(cell)}, which is {digits(t.sheet.masks[cell], 'or')}"
    else:
        victim = f"{t.cells(_share(t, 1))}, given {t.label(1)}"
    return (
        f"look at {t.label()}. With {_failing(t)} in {t.cells(_share(t, 0))}, {t.group()} would "
        f"have nothing left for {victim}. In every other way to fill it, {t.outcome}."
    )


def _narrowed(t: Telling) -> list[int]:
    return t.pattern[:1] if t.step.clues[0] < 0 else _share(t, 0)


def _parity(t: Telling) -> str:
    sheet, own = t.sheet, _narrowed(t)
    house = sheet.model.distincts[t.step.groups[0]].variables
    left = sum(values_of(sheet.model.alphabet)) - sum(sheet.placed.get(v, 0) for v in house)
    rest = [v for v in sheet.unplaced(house) if v not in own]
    ours, theirs = (("even", "odd")[n % 2] for n in (t.step.numbers[0], left - t.step.numbers[0]))
    return (
        f"the empty cells of {t.group()} add up to {left}. However their clues are filled, "
        f"{t.cells(rest)} make an {theirs} total, so {' + '.join(map(sheet.name, own))} is {ours}. "
        f"Then {t.outcome}."
    )


def _sharing(t: Telling) -> str:
    cages = listed(t.clue(n) for n, clue in enumerate(t.step.clues) if clue >= 0)
    return (
        f"the digits of {t.group()} must be shared out among {cages}, and any other empty cells. "
        f"No way to do that puts {_failing(t)} in {t.cells(_narrowed(t))}, so {t.outcome}."
    )


WORDINGS: dict[str, Wording] = {
    "innies and outies": _innies,
    "cut cells": _cut_cells,
    "clue claiming": _claiming,
    "clashing combinations": _clash,
    "parity": _parity,
    "sharing out a house": _sharing,
}
