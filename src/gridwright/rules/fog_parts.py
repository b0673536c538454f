"""What is certain of a clue that runs on into the fog. A part never says more than its whole."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations, groupby, takewhile

from gridwright.core.board import ORTHOGONAL, Cell, Grid, Place
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import AreaRule, Candidates, Rule
from gridwright.rules.arrows import Arrow
from gridwright.rules.cages import KillerCage
from gridwright.rules.dots import XV, WhiteDot
from gridwright.rules.judging import failing
from gridwright.rules.lines import Renban
from gridwright.rules.thermometers import SlowThermometer, Thermometer

_TRUE_OF_ANY_STRETCH = (
    "german-whisper",
    "dutch-whisper",
    "entropic-line",
    "modular-line",
    "parity-line",
    "nabner",
)
_TRUE_OF_EACH_CELL = (
    "row-indexer",
    "column-indexer",
    "box-indexer",
    "doubled-cells",
    "negated-cells",
)


@dataclass(frozen=True)
class _AtMost:
    """The state is what is left of the total. Without one, the first digit is the total."""

    total: int | None

    @property
    def start(self) -> int:
        return self.total or 0

    def step(self, state: int, value: int, position: int) -> int | None:
        if self.total is None and not position:
            return value
        return state - value if value <= state else None

    def accepts(self, state: int) -> bool:
        return True


class _Part(Rule):
    """It keeps the name of its whole, but not the reasons, which speak of all the cells."""

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return set()

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        """By itself it says nothing."""

    @property
    def label(self) -> str:
        return f"the known part of {super().label}"

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        return None


class PossibleDot(_Part, WhiteDot):
    """Stands on an edge in the fog, so that "all dots are given" does not bind there."""


class PossibleXV(_Part, XV):
    pass


class _RenbanPart(_Part, Renban):
    def sentence(self) -> str:
        return "However it goes on in the fog, its digits differ."

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(combinations(self.visited, 2), grid, lambda a, b: a != b)

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        model.distinct(self.visited, self.label)


class _ArrowPart(_Part, Arrow):
    """However it goes on in the fog, these digits add up to no more than the circle."""

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        for _, *shaft in self.shafts:
            model.automaton((*self.cells, *shaft), _AtMost(None))


class _CagePart(_Part, KillerCage):
    """However it goes on in the fog, these digits differ and stay within its total."""

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return failing(combinations(self.cells, 2), grid, lambda a, b: a != b)

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        model.distinct(self.cells, self.label)
        if self.total is not None:
            model.automaton(self.cells, _AtMost(self.total))


def parts_of(rule: Rule, hidden: Set[Cell]) -> Iterator[Rule]:
    """A line or cage is seen to enter the first cell in the fog, but not whether it ends there."""
    if type(rule) is KillerCage:
        for cells in _pieces(rule.cells, hidden):
            has_total = min(rule.cells) in set(cells) - hidden
            yield _CagePart(cells, rule.total if has_total else None)
    elif type(rule) is Arrow and len(rule.cells) == 1 and rule.cells[0] not in hidden:
        yield _ArrowPart(rule.cells, tuple(_start(shaft, hidden) for shaft in rule.shafts))
    elif type(rule) is Renban:
        yield from map(_RenbanPart, _stretches(rule.cells, hidden))
    elif isinstance(rule, Thermometer | SlowThermometer) and rule.cells[0] not in hidden:
        yield replace(rule, cells=_start(rule.cells, hidden))
    elif isinstance(rule, AreaRule) and rule.name in _TRUE_OF_ANY_STRETCH:
        yield from (replace(rule, cells=cells) for cells in _stretches(rule.cells, hidden))
    elif isinstance(rule, AreaRule) and rule.name in _TRUE_OF_EACH_CELL:
        yield from (replace(rule, cells=(cell,)) for cell in rule.cells if cell not in hidden)


def _start(line: tuple[Cell, ...], hidden: Set[Cell]) -> tuple[Cell, ...]:
    return line[: len(list(takewhile(lambda cell: cell not in hidden, line))) + 1]


def _stretches(line: tuple[Cell, ...], hidden: Set[Cell]) -> Iterator[tuple[Cell, ...]]:
    for is_hidden, group in groupby(range(len(line)), lambda n: line[n] in hidden):
        if not is_hidden:
            run = list(group)
            yield line[max(run[0] - 1, 0) : run[-1] + 2]


def _pieces(area: tuple[Cell, ...], hidden: Set[Cell]) -> Iterator[tuple[Cell, ...]]:
    unreached = set(area) - hidden
    while unreached:
        frontier, piece = [min(unreached)], set()
        while frontier:
            row, column = cell = frontier.pop()
            piece.add(cell)
            if cell in unreached:
                unreached.remove(cell)
                frontier += {(row + dr, column + dc) for dr, dc in ORTHOGONAL}.intersection(area)
        yield tuple(sorted(piece))
