"""Clues that list the numbers that would do."""

from collections.abc import Sequence

from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule
from gridwright.rules.checks import within

_LONGEST_MARK = 6
_MOST_NUMBERS = 1000


def abridged(numbers: Sequence[int]) -> str:
    """Short enough for a cell. The rule's sentence has them all."""
    ordered = sorted(set(numbers))
    if len(ordered) > 2 and ordered[-1] - ordered[0] < len(ordered):
        return f"{ordered[0]}–{ordered[-1]}"
    whole = ",".join(map(str, ordered))
    return whole if len(whole) <= _LONGEST_MARK else f"{ordered[0]},{ordered[1]}…"


def some_within(rule: Rule, what: str, numbers: Sequence[int], low: int, high: int) -> None:
    if not 0 < len(numbers) <= _MOST_NUMBERS:
        raise PuzzleError(f"{rule.label} needs from 1 to {_MOST_NUMBERS} {what}s.")
    for number in numbers:
        within(rule, what, number, low, high)
