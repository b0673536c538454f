"""A Sudoku that a reader of a setter's tool puts together, piece by piece."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Unpack

from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.errors import LimitError, PuzzleError
from gridwright.core.notices import Notice, Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape
from gridwright.families import validate
from gridwright.families.family import Details, validate_size
from gridwright.formats import drawings
from gridwright.rules import Arrow, Diagonal


def board_of(rows: int, columns: int, lowest: int, highest: int) -> Board:
    validate_size(rows, columns)
    limits.DIGITS.enforce(highest)
    if not 0 <= lowest < highest:
        raise PuzzleError(f"the digits cannot run from {lowest} to {highest}.")
    return Board(rows, columns, highest - lowest + 1).with_digits(range(lowest, highest + 1))


@dataclass
class Assembly:
    board: Board
    givens: dict[Cell, int] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)

    def add(self, rules: Iterable[Rule]) -> None:
        for rule in rules:
            self.rules.append(rule)
            limits.RULES.enforce(len(self.rules))

    def draw(self, kind: str, shapes: Iterable[Shape]) -> None:
        """One drawing, which may stand for a rule."""
        self.shapes += shapes
        self.drawn[kind] += 1
        limits.DECORATIONS.enforce(len(self.shapes))

    def leave(self, what: str) -> None:
        """Names a rule that is not held."""
        self.warnings.append(Unenforced(f"{what} is not enforced."))
        limits.RULES.enforce(len(self.warnings))

    def puzzle(self, **details: Unpack[Details]) -> Puzzle:
        """Other tools allow clues that our rules refuse. Those are named, and the rest opens."""
        draft = Puzzle("sudoku", self.board, tuple(dict.fromkeys(_joined(self.rules))), self.givens)
        rules = tuple(rule for rule in draft.rules if self._fits(rule, draft))
        drawn = (drawings.drawn_warning(count, kind) for kind, count in self.drawn.items())
        details["decorations"] = drawings.checked(self.shapes)
        details["warnings"] = tuple(dict.fromkeys((*self.warnings, *drawn)))
        return validate(replace(draft, rules=rules, **details))

    def _fits(self, rule: Rule, draft: Puzzle) -> bool:
        limits.RULE_CELLS.enforce(len(rule.footprint))
        try:
            rule.validate(draft)
        except LimitError:
            raise
        except PuzzleError as error:
            self.warnings.append(Unenforced(f"A {rule.name} rule is not enforced: {error.cause}"))
            return False
        return True


def _joined(found: list[Rule]) -> list[Rule]:
    """Both diagonals are one rule, and so are the arrows of one circle."""
    shafts: dict[tuple[Cell, ...], list[tuple[Cell, ...]]] = {}
    for rule in found:
        if isinstance(rule, Arrow):
            shafts.setdefault(rule.cells, []).extend(rule.shafts)
    arrows = {cells: Arrow(cells, tuple(each)) for cells, each in shafts.items()}
    has_both = len({rule for rule in found if isinstance(rule, Diagonal)}) > 1
    joined: list[Rule] = []
    for rule in found:
        if isinstance(rule, Arrow):
            joined += [arrows.pop(rule.cells)] if rule.cells in arrows else []
        else:
            is_half = has_both and isinstance(rule, Diagonal)
            joined.append(Diagonal("both") if is_half else rule)
    return joined
