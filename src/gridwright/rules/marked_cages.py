"""The drawing of cages whose clue is not a killer's total."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridwright.core.board import Cell, name_of
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import AreaRule
from gridwright.core.scene import Line, Shape
from gridwright.rules.cages import KillerCage, dashed_cage
from gridwright.rules.surroundings import per_puzzle

_INSETS = (0.085, 0.145, 0.205, 0.265)
_FIGURE_WIDTH = 0.15
_GAP = 0.11


class MarkedCage(AreaRule):
    """Its outline is dotted where digits may repeat, and dashed where they may not."""

    @abstractmethod
    def mark(self, puzzle: Puzzle) -> str:
        """What is written in its corner."""

    @property
    def may_repeat(self) -> bool:
        return True

    @property
    def areas(self) -> Sequence[tuple[Cell, ...]]:
        return [self.cells]

    def worded(self, marked: str, claim: str) -> str:
        look, repeat = ("dotted", "may repeat") if self.may_repeat else ("dashed", "do not repeat")
        return f"Digits in a {look} cage marked {marked} {repeat}, and {claim}."

    def named(self, words: str) -> str:
        return f"the {words}" + (f" at {name_of(min(self.cells))}" if self.cells else "")

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        mark = self.mark(puzzle)
        for area in self.areas:
            depth, shift = _placements(puzzle).get((self, area), (0, 0))
            for shape in dashed_cage(area, mark, _INSETS[min(depth, 3)], shift):
                is_dotted = self.may_repeat and isinstance(shape, Line)
                yield replace(shape, style="dotted-cage") if is_dotted else shape


@per_puzzle
def _placements(puzzle: Puzzle) -> dict[tuple[MarkedCage, tuple[Cell, ...]], tuple[int, float]]:
    """Each goes inside the cages that it overlaps, with its mark after theirs."""
    cover: Counter[Cell] = Counter()
    written: dict[Cell, float] = {}

    def place(area: tuple[Cell, ...], mark: str) -> tuple[int, float]:
        depth, shift = max(cover[cell] for cell in area), written.get(min(area), 0)
        cover.update(area)
        written[min(area)] = shift + _FIGURE_WIDTH * len(mark) + _GAP * bool(mark)
        return depth, shift

    for killer in puzzle.rules_of(KillerCage):
        place(killer.cells, "" if killer.total is None else str(killer.total))
    cages = dict.fromkeys(rule for rule in puzzle.rules if isinstance(rule, MarkedCage))
    return {(cage, area): place(area, cage.mark(puzzle)) for cage in cages for area in cage.areas}
