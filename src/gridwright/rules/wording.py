"""Phrases that the rules' reasons share."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby

from gridwright.core.board import Place, name_of
from gridwright.core.rule import Candidates

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(count: int, noun: str) -> str:
    """Counts are spelt out, so that they are not mistaken for digits in the grid."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}" if count == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def described(digits: Sequence[int]) -> str:
    """What a cell can hold, to follow "which"."""
    if len(digits) < 2:
        return f"is {digits[0]}" if digits else "has no digit left"
    low, high = min(digits), max(digits)
    if len(digits) > 3 and len(digits) == high - low + 1:
        return f"is between {low} and {high}"
    return f"can only be {listed(sorted(digits), 'or')}"


def which(place: Place, candidates: Candidates, values: Sequence[int]) -> str:
    """A cell's name, and what it can hold unless that is any of `values`."""
    digits = candidates[place]
    gone = [value for value in values if value not in digits]
    if not gone:
        return name_of(place)
    is_range = digits and max(digits) - min(digits) < len(digits)
    if not is_range and 2 * len(gone) < len(digits):
        return f"{name_of(place)}, which cannot be {listed(gone, 'or')}"
    return f"{name_of(place)}, which {described(digits)}"


def numbers(values: Iterable[int]) -> str:
    """Alternatives, with a long stretch as its two ends: "3, 5 to 9 or 12"."""
    stretches = groupby(enumerate(sorted(values)), lambda pair: pair[1] - pair[0])
    runs = [[value for _, value in stretch] for _, stretch in stretches]
    parts = ([spanned(run[0], run[-1])] if len(run) > 3 else map(str, run) for run in runs)
    return listed(chain.from_iterable(parts), "or")


def digit_sets(options: Iterable[Iterable[int]]) -> set[frozenset[int]]:
    """The sets of different digits that cells with these candidates can hold."""
    sets = {frozenset[int]()}
    for digits in map(set, options):
        sets = {used | {digit} for used in sets for digit in digits - used}
    return sets


def reach(places: Iterable[Place], candidates: Candidates) -> tuple[int, int]:
    """The least and the most that the places can add up to."""
    options = [candidates[place] for place in places]
    return (
        sum(min(digits, default=0) for digits in options),
        sum(max(digits, default=0) for digits in options),
    )


def bounded(place: Place, removed: Sequence[int], low: int, high: int) -> str | None:
    """The bounds on a place in words, if they account for all the digits removed."""
    if any(low <= digit <= high for digit in removed) or low > high:
        return None
    if all(digit > high for digit in removed):
        return f"{name_of(place)} is at most {high}"
    if all(digit < low for digit in removed):
        return f"{name_of(place)} is at least {low}"
    return f"{name_of(place)} is " + (str(low) if low == high else f"between {low} and {high}")


def bounded_by_total(
    place: Place,
    removed: Sequence[int],
    candidates: Candidates,
    cells: Iterable[Place],
    total: int,
    noun: str,
) -> str | None:
    """The bounds that the other cells of a sum leave for a place, with the reason."""
    least, most = reach((cell for cell in cells if cell != place), candidates)
    bounds = bounded(place, removed, total - most, total - least)
    rest = f" and its other cells make {spanned(least, most)}" if most else ""
    return bounds and f"{bounds}, since the {noun} adds up to {total}{rest}"


def spanned(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
