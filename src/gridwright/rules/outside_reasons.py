"""Why a sandwich, an X-sum or a skyscraper rules digits out."""

from collections.abc import Sequence
from itertools import combinations

from gridwright.core.board import Cell, name_of
from gridwright.rules.wording import digit_sets, listed, numbers

Options = Sequence[frozenset[int]]
"""The candidates of a line whose digits all differ, from the clue inwards."""
_Sets = set[frozenset[int]]

MOST_DIGITS = 9
"""Longer lines have too many sets of digits to go through."""
_MOST_CASES = 8
_MOST_SUMS = 4


def _supposing(options: Options, position: int, digit: int) -> Options:
    return [frozenset({digit}) if n == position else o - {digit} for n, o in enumerate(options)]


def _making(total: int, options: Options) -> _Sets:
    return {digits for digits in digit_sets(options) if sum(digits) == total}


def _sums(ways: _Sets) -> str:
    if len(ways) > _MOST_SUMS or not all(ways):
        return ""
    return f" ({listed(sorted('+'.join(map(str, sorted(way))) for way in ways), 'or')})"


def _crusts(total: int, options: Options, low: int, high: int) -> dict[tuple[int, int], _Sets]:
    """Where the two crusts can stand, with what can lie between."""
    ends, found = frozenset({low, high}), {}
    for a, b in combinations(range(len(options)), 2):
        others = [digits - ends for n, digits in enumerate(options) if n not in (a, b)]
        can_stand = ends in digit_sets([options[a] & ends, options[b] & ends]) and all(others)
        if can_stand and (ways := _making(total, others[a : b - 1])):
            found[a, b] = ways
    return found


def sandwich_reason(
    cells: Sequence[Cell], options: Options, total: int, position: int, removed: Sequence[int]
) -> str | None:
    values = frozenset[int]().union(*options)
    if len(values) != len(cells):
        return None
    low, high = min(values), max(values)
    if any(_crusts(total, _supposing(options, position, d), low, high) for d in removed):
        return None
    inner = sorted(values - {low, high})
    lengths = [n for n in range(len(inner) + 1) if total in map(sum, combinations(inner, n))]
    if not lengths:
        return None
    length = f"{numbers(lengths)} cell{'s' * (lengths != [1])}"
    takes = f"a sum of {total} takes {length} between {low} and {high}"
    far = [n for n in range(len(cells)) if abs(n - position) - 1 in lengths]
    if set(removed) <= {low, high}:
        partners = {low + high - digit for digit in removed}
        if not far:
            return f"{takes}, and there is no room for that on either side of this cell"
        if all(partners.isdisjoint(options[n]) for n in far):
            names = listed((name_of(cells[n]) for n in far), "or")
            needs = f"{numbers(removed)} in this cell needs {numbers(partners)} in {names}"
            return f"{takes}, so {needs}, where it cannot go"
    crusts = _crusts(total, options, low, high)
    if not 0 < len(crusts) <= _MOST_CASES:
        return None
    cases = (
        f"{name_of(cells[a])} and {name_of(cells[b])}{_sums(ways)}"
        for (a, b), ways in crusts.items()
    )
    return f"with {total} between them, {low} and {high} can only be in {', or '.join(cases)}"


def _first_digits(total: int, options: Options) -> dict[int, _Sets]:
    """What the first digit can be, with the digits that it then counts."""
    counts = (count for count in sorted(options[0]) if 0 < count <= len(options))
    cases = ((count, _supposing(options, 0, count)) for count in counts)
    return {count: ways for count, rest in cases if (ways := _making(total, rest[:count]))}


def x_sum_reason(options: Options, total: int, position: int, removed: Sequence[int]) -> str | None:
    if 0 in options[0] or any(
        _first_digits(total, _supposing(options, position, digit)) for digit in removed
    ):
        return None
    cases = [f"{count}{_sums(ways)}" for count, ways in _first_digits(total, options).items()]
    start = f"the first digit counts the cells that make {total}, so it can only be"
    return f"{start} {listed(cases, 'or')}" if cases else None


def _towers_seen(options: Options) -> set[int]:
    seen: dict[int, int] = {0: 1}  # The counts so far, as a mask, by the mask of digits used.
    for digits in options:
        after: dict[int, int] = {}
        for used, counts in seen.items():
            for bit in (1 << digit for digit in digits if not used >> digit & 1):
                after[used | bit] = after.get(used | bit, 0) | counts << (bit > used)
        seen = after
    return {n for counts in seen.values() for n in range(len(options) + 1) if counts >> n & 1}


def skyscraper_reason(
    options: Options, count: int, position: int, removed: Sequence[int]
) -> str | None:
    seen = {n for digit in removed for n in _towers_seen(_supposing(options, position, digit))}
    if not seen or count in seen:
        return None
    made = numbers(seen)
    if max(seen) < count or min(seen) > count:
        made = f"at most {max(seen)}" if max(seen) < count else f"at least {min(seen)}"
    return f"with {listed(removed, 'or')} in this cell, {made} towers are seen, not {count}"
