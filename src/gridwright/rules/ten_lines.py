"""Lines that split into groups with a stated sum."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridwright.core.board import Cell, Grid, Place, name_of
from gridwright.core.model import Model
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Candidates
from gridwright.rules.checks import within
from gridwright.rules.coloured import ColouredLine
from gridwright.rules.judging import blamed
from gridwright.rules.steps import either_way
from gridwright.rules.wording import listed, spanned


@dataclass(frozen=True)
class TenLine(ColouredLine):
    """The line splits into groups of cells that each add up to 10."""

    name = "ten-line"
    aliases = ("10 line", "sum line")
    title, colour, letter = "Ten line", "brown", "T"
    total: int = 10

    def statement(self) -> str:
        return (
            f"it splits into one or more stretches that each add up to {self.total}. "
            "Digits may repeat."
        )

    @property
    def tag(self) -> str:
        return self.letter if self.total == 10 else f"{self.letter}{self.total}"

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        cells = self.cells[1:] if self.is_loop else self.cells
        options = [(grid[cell],) if cell in grid else puzzle.board.values for cell in cells]
        # On a loop, a group may be under way at the first cell. The last cells then begin it.
        heads = range(self.total) if self.is_loop else [0]
        fits = any(map(any, options)) and any(
            head in self._open_sums(options, head) for head in heads
        )
        return set() if fits else blamed(cells, grid)

    def _open_sums(self, options: Iterable[Sequence[int]], head: int = 0) -> set[int]:
        """What the unfinished group can add up to after these cells."""
        sums = {head}
        for digits in options:
            sums = {(s + d) % self.total for s in sums for d in digits if s + d <= self.total}
        return sums

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        cells = either_way(self.cells)
        if not self.is_loop:
            model.automaton(cells, _Groups(self.total, is_loop=False))
            return
        # One machine for both would be as many times larger as the total.
        model.automaton(cells[1:], _Groups(self.total, is_loop=True))
        model.automaton(sorted(cells[1:]), _Multiple(self.total))

    def because(
        self, place: Place, removed: Sequence[int], candidates: Candidates, puzzle: Puzzle
    ) -> str | None:
        if self.is_loop:
            return None
        options, position = [candidates[c] for c in self.cells], self.cells.index(place)
        before, after = self._open_sums(options[:position]), self._open_sums(options[:position:-1])
        rests = sorted({a + b for a in before for b in after if a + b <= self.total})
        if not rests or 0 in removed or any(self.total - rest in removed for rest in rests):
            return None
        if rests == [0]:
            return f"{name_of(place)} must make {self.total} alone"
        is_run = len(rests) > 2 and rests[-1] - rests[0] < len(rests)
        made = spanned(rests[0], rests[-1]) if is_run else listed(rests, "or")
        return f"{name_of(place)} must complete {self.total}, and the rest of its group is {made}"

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        within(self, "total", self.total, 1, 99)


@dataclass(frozen=True)
class _Groups:
    """The state is the set of sums that the open group may have, with a full group as the total.

    A loop may start and end with any of them.
    """

    total: int
    is_loop: bool

    @property
    def start(self) -> int:
        return (1 << self.total) - 1 if self.is_loop else 1

    def step(self, state: int, value: int, position: int) -> int | None:
        if not value:
            return state
        full = 1 << self.total
        return ((state % full | state // full) << value) % (2 * full) or None

    def accepts(self, state: int) -> bool:
        return self.is_loop or state == 1 << self.total


@dataclass(frozen=True)
class _Multiple:
    """The state is the sum so far, counted from 1 to the total and round again."""

    total: int
    start = 0

    def step(self, state: int, value: int, position: int) -> int:
        return (state + value - 1) % self.total + 1 if value else state

    def accepts(self, state: int) -> bool:
        return state == self.total
