"""Lines that players tell apart by colour, and in black ink by a letter."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import LineRule
from gridwright.core.scene import Disc, Line, Shape, Text, centre


class ColouredLine(LineRule):
    title: ClassVar[str]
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
        return f"{self.title} ({self.colour}): {self.statement()}"

    def sentence_in_print(self) -> str:
        return f"{self.title} (marked {self.tag}): {self.statement()}"

    def draw(self, puzzle: Puzzle) -> Iterator[Shape]:
        points = tuple(map(centre, self.cells))
        yield Line(points[:-1] if self.is_loop else points, self.is_loop, style=self.name)
        # A tag that states a number is needed in colour too.
        style = "line-letter" if self.tag == self.letter else "line-number"
        at = centre(*self.cells[:2])
        yield Disc(at, 0.11 + 0.035 * len(self.tag), style=f"{style}-disc")
        yield Text(at, self.tag, 0.18, style=style)

    @property
    def label(self) -> str:
        words = self.title if self.name.endswith("whisper") else self.title.lower()
        return super().label.replace(self.name.replace("-", " "), words)
