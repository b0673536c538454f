"""Cells whose value in clues is not their digit: doublers, halvers and negators."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import ClassVar

from gridwright.core.board import Cell, Grid
from gridwright.core.errors import PuzzleError
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import AreaRule, Rule
from gridwright.core.scene import Box, Shape, Text, centre
from gridwright.rules.cell_values import Valuation, reads_values
from gridwright.rules.houses import regions_of
from gridwright.rules.plugins import all_rules
from gridwright.rules.surroundings import is_full_line, per_puzzle
from gridwright.rules.value_judging import broken_by_values, checks_of, has_placement
from gridwright.rules.value_lowering import ValueModel
from gridwright.rules.wording import listed

# The judge tries every placement, of which a 9×9 has 46,656.
_MOST_DIGITS_WITH_HIDDEN_CELLS = 9


@dataclass(frozen=True)
class Modifier(Rule):
    """Some cells are worth `factor` times their digit."""

    changes_values = True
    factor: ClassVar[Fraction]
    worth: ClassVar[str]
    noun: ClassVar[str]
    _: KW_ONLY
    clues: tuple[str, ...] = ()
    """The names of the rules that read values. With none, all that do arithmetic do."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "clues", tuple(sorted(set(self.clues))))

    def enforced(self, puzzle: Puzzle) -> Sequence[Rule]:
        return _enforced(puzzle)

    @property
    def where(self) -> str:
        titles = [name.replace("-", " ") for name in self.clues]
        return f"in {listed(titles)} clues" if titles else "in clues that add or compare"

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        if self is not puzzle.rules[_first(puzzle)]:
            return
        for other in _modifiers(puzzle):
            are_alike = type(other) is type(self) and other.clues == self.clues
            if not are_alike or (other != self and not self.footprint):
                raise PuzzleError(f"{self.label} cannot be combined with {other.label}.")
        if unknown := [name for name in self.clues if name not in all_rules()]:
            raise PuzzleError(f"{self.label} names {unknown[0][:80]!r}, which is no rule.")
        for rule in puzzle.rules:
            if not isinstance(rule, Modifier):
                reads_values(rule, self.clues, self.factor, self.title.lower())
        if not _valuation(puzzle).fits(puzzle.board):
            known = puzzle.board.digits_in_words
            raise PuzzleError(f"the digits {known} are too large for {self.title.lower()}.")


@dataclass(frozen=True)
class _Hidden(Modifier):
    each_digit: bool = True
    """Whether each digit stands in exactly one of these cells."""

    def sentence(self) -> str:
        once = f" Each digit is in one {self.noun}." * self.each_digit
        return (
            f"One cell in each row, column and box is a {self.noun}, "
            f"which counts as {self.worth} its digit {self.where}.{once}"
        )

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        """A clue that fails wherever the hidden cells lie answers for itself."""
        valued = [rule for rule in _enforced(puzzle) if isinstance(rule, OnValues)]
        if any(cell not in grid for cell in puzzle.board.cells):
            return set()
        checks = [check for rule in valued for check in checks_of(rule.clue, puzzle)]
        if has_placement(checks, grid, puzzle, _valuation(puzzle), whole=True):
            return set()
        if any(rule.broken(grid, puzzle) for rule in valued):
            return set()
        return {cell for check in checks for cell in check.cells} or set(puzzle.board.cells)

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        _value_model(model, puzzle).place_hidden_cells(puzzle)

    def validate(self, puzzle: Puzzle) -> None:
        board, boxes = puzzle.board, regions_of(puzzle)
        size = board.digits
        lines = [*map(board.row, range(board.rows)), *map(board.column, range(board.columns))]
        if (
            size > _MOST_DIGITS_WITH_HIDDEN_CELLS
            or not all(is_full_line(line, puzzle) for line in lines)
            or any(len(box) != size for box in boxes)
            or tuple(sorted(cell for box in boxes for cell in box)) != board.cells
        ):
            raise PuzzleError(
                f"{self.label} needs a board of up to 9×9 whose rows, columns and boxes "
                "each hold every digit."
            )
        super().validate(puzzle)


class Doublers(_Hidden):
    """One cell in each row, column and box counts as double its digit."""

    name = "doublers"
    factor, worth, noun = Fraction(2), "double", "doubler"


class Halvers(_Hidden):
    """One cell in each row, column and box counts as half its digit."""

    name = "halvers"
    factor, worth, noun = Fraction(1, 2), "half", "halver"


class Negators(_Hidden):
    """One cell in each row, column and box counts as minus its digit."""

    name = "negators"
    factor, worth, noun = Fraction(-1), "minus", "negator"


@dataclass(frozen=True)
class _Marked(Modifier, AreaRule):
    mark: ClassVar[str]

    def sentence(self) -> str:
        return f"A cell marked {self.mark} counts as {self.worth} its digit {self.where}."

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return set()

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        """The clues that pass through these cells state all that there is to state."""

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        for row, column in self.cells:
            yield Box(centre((row, column)), style="clone")
            yield Text((column + 0.76, row + 0.85), self.mark, 0.24, style="small-mark")


class DoubledCells(_Marked):
    """A marked cell counts as double its digit."""

    name = "doubled-cells"
    factor, worth, noun, mark = Fraction(2), "double", "doubler", "×2"


class NegatedCells(_Marked):
    """A marked cell counts as minus its digit."""

    name = "negated-cells"
    factor, worth, noun, mark = Fraction(-1), "minus", "negator", "×−1"


@dataclass(frozen=True)
class OnValues(Rule):
    """A clue as it is judged and lowered where it reads values."""

    clue: Rule

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.clue.name)

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return broken_by_values(self.clue, grid, puzzle, _valuation(puzzle))

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        _value_model(model, puzzle).state(self.clue, puzzle)

    def sentence(self) -> str:
        return self.clue.sentence()

    @property
    def footprint(self) -> tuple[Cell, ...]:
        return self.clue.footprint

    @property
    def label(self) -> str:
        return self.clue.label


def _modifiers(puzzle: Puzzle) -> list[Modifier]:
    return [rule for rule in puzzle.rules if isinstance(rule, Modifier)]


@per_puzzle
def _first(puzzle: Puzzle) -> int:
    """The index of the modifier that speaks for them all."""
    return next(n for n, rule in enumerate(puzzle.rules) if isinstance(rule, Modifier))


@per_puzzle
def _valuation(puzzle: Puzzle) -> Valuation:
    first, *others = _modifiers(puzzle)
    if isinstance(first, _Hidden):
        return Valuation(first.factor, first.noun, None, first.each_digit)
    marked = frozenset(cell for rule in (first, *others) for cell in rule.footprint)
    return Valuation(first.factor, first.noun, marked)


def _value_model(model: Model, puzzle: Puzzle) -> ValueModel:
    return ValueModel(model, puzzle.board, _valuation(puzzle), _first(puzzle))


@per_puzzle
def _enforced(puzzle: Puzzle) -> tuple[Rule, ...]:
    first = _modifiers(puzzle)[0]
    return tuple(
        OnValues(rule)
        if not isinstance(rule, Modifier)
        and reads_values(rule, first.clues, first.factor, first.title.lower())
        else rule
        for rule in puzzle.rules
    )
