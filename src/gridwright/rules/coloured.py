"""Lines that players tell apart by colour, and in black ink by a letter."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import ClassVar

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import LineRule
from gridwright.core.scene import Box, Line, Point, Shape, Text, centre
from gridwright.rules.surroundings import per_puzzle


class ColouredLine(LineRule):
    colour: ClassVar[str]
    letter: ClassVar[str]

    @property
    def is_loop(self) -> bool:
        return len(self.cells) > 3 and self.cells[0] == self.cells[-1]

    @property
    def visited(self) -> tuple[Cell, ...]:
        """Each cell once, even where the line crosses itself."""
        return tuple(dict.fromkeys(self.cells))

    @property
    def tag(self) -> str:
        return self.letter

    @abstractmethod
    def statement(self) -> str: ...

    def sentence(self) -> str:
        marked = "" if self.tag == self.letter else f", marked {self.tag}"
        return f"{self.title} ({self.colour}{marked}): {self.statement()}"

    def meaning_in_print(self) -> str:
        return f"Marked {self.tag}: {self.statement()}"

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        points = tuple(map(centre, self.cells))
        yield Line(points[:-1] if self.is_loop else points, self.is_loop, style=self.name)
        # A tag that states a number is needed in colour too.
        style = "line-letter" if self.tag == self.letter else "line-number"
        at = _tag_spots(puzzle).get(self, points[0])
        yield Box(at, 0.15 + 0.11 * len(self.tag), 0.26, 0.05, style=f"{style}-plate")
        yield Text(at, self.tag, 0.22, style=style)

    @property
    def label(self) -> str:
        words = self.title if self.name.endswith("whisper") else self.title.lower()
        return super().label.replace(self.name.replace("-", " "), words)


@per_puzzle
def _tag_spots(puzzle: Puzzle) -> dict[ColouredLine, Point]:
    """Each tag takes the step of its line that is least shared, so that it hides no dot."""
    steps = {
        rule: [centre(*step) for step in pairwise(rule.cells)]
        for rule in puzzle.rules
        if isinstance(rule, LineRule)
    }
    crowding = Counter(spot for spots in steps.values() for spot in spots)
    for rule in puzzle.rules:
        if rule.layout in ("edge", "corner"):
            crowding[centre(*rule.footprint)] += len(steps)
    chosen = {}
    for line, spots in steps.items():
        if isinstance(line, ColouredLine) and spots:
            chosen[line] = min(spots, key=crowding.__getitem__)
            crowding[chosen[line]] += len(steps)
    return chosen
