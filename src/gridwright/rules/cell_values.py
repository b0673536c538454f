"""What a cell is worth in a clue, and which rules read that instead of its digit."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.masks import HIGHEST_VALUE
from gridwright.core.rule import Rule

ARITHMETIC = frozenset(
    {
        *("killer-cage", "sum-cage", "little-killer", "arrow", "double-arrow"),
        *("region-sum-line", "zipper-line", "thermometer", "slow-thermometer", "between-line"),
        *("german-whisper", "dutch-whisper", "renban", "nabner"),
        *("white-dot", "black-dot", "xv", "greater-than"),
    }
)
"""These read values, unless the puzzle says which do."""

EITHER = frozenset({"diagonal", "palindrome"})
"""These can read values, and do if the puzzle names them."""

ON_DIGITS = frozenset(
    {
        *("row", "column", "box", "region", "grid", "diagonal", "extra-region", "windoku"),
        *("disjoint-groups", "anti-king", "anti-knight", "quadruple", "given-candidates", "fog"),
    }
)
"""These read digits. Of any other rule, the puzzle has to say."""

# Setters differ on whether 1½ and 2½ are consecutive.
_ON_WHOLE_NUMBERS = frozenset({"renban", "nabner"})


class Valuation(NamedTuple):
    """The `marked` cells are worth `factor` times their digit. With None, hidden ones are."""

    factor: Fraction
    noun: str
    marked: frozenset[Cell] | None
    each_digit: bool = False

    def fits(self, board: Board) -> bool:
        """Whether a Model's variable has room for every value."""
        ends = (0, self.factor.denominator, self.factor.numerator)
        return (max(ends) - min(ends)) * board.highest <= HIGHEST_VALUE


def reads_values(rule: Rule, named: Collection[str], factor: Fraction, modifiers: str) -> bool:
    """Raises PuzzleError if the rule should read values and cannot, or might be meant to."""
    is_built_in = type(rule).__module__.startswith("gridwright.")
    if rule.name not in named and (named or (is_built_in and rule.name in ON_DIGITS)):
        return False
    if (
        is_built_in
        and (rule.name in ARITHMETIC or (named and rule.name in EITHER))
        and not getattr(rule, "is_pill", False)
        and not (factor.denominator > 1 and rule.name in _ON_WHOLE_NUMBERS)
    ):
        return True
    if not named and rule.name in EITHER:
        problem = f"may read digits or the values of {modifiers}"
    else:
        problem = f"cannot read the values of {modifiers}"
    advice = "" if named else f' In the "clues" of the {modifiers}, name the rules that read them.'
    raise PuzzleError(f"{rule.label} {problem}.{advice}")
