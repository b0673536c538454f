"""What was read from a picture."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from textwrap import wrap
from typing import TYPE_CHECKING, ClassVar

from gridwright.core.board import Cell, name_of
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import lyne
from gridwright.families.sudoku import from_digits

if TYPE_CHECKING:
    from gridwright.scan.picture import Array

STRAIGHTENED_CELL = 72


@dataclass(frozen=True, eq=False)
class Reading(ABC):
    kind: ClassVar[str]
    text: str
    """81 characters with a full stop for an empty cell, or LYNE's notation."""
    doubtful: list[Cell]
    warnings: list[str]
    pixels: Array = field(repr=False)
    mesh: Array = field(repr=False)
    """Where the corners of the cells lie in `pixels`."""

    @property
    @abstractmethod
    def rows(self) -> list[str]: ...

    @cached_property
    def puzzle(self) -> Puzzle:
        return replace(self._bare_puzzle(), warnings=tuple(map(Note, self.warnings)))

    @abstractmethod
    def _bare_puzzle(self) -> Puzzle: ...

    def straightened(self) -> bytes:
        """A PNG of the board alone, upright and with square cells."""
        from gridwright.scan.mesh import flattened
        from gridwright.scan.picture import png_of

        return png_of(flattened(self.pixels, self.mesh, STRAIGHTENED_CELL))

    def to_json(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "puzzle": self.text,
            "doubtful": [list(cell) for cell in self.doubtful],
            "warnings": self.warnings,
        }


class SudokuReading(Reading):
    kind = "sudoku"

    @property
    def rows(self) -> list[str]:
        return wrap(self.text, 9)

    def _bare_puzzle(self) -> Puzzle:
        return from_digits([int(x) for x in self.text.replace(".", "0")])


class LyneReading(Reading):
    kind = "lyne"

    @property
    def rows(self) -> list[str]:
        return self.text.split("/")

    def _bare_puzzle(self) -> Puzzle:
        return lyne(self.rows)


def doubts(cells: list[Cell]) -> list[str]:
    """The warning that names doubtful cells, if there are any."""
    names = ", ".join(map(name_of, cells))
    return [f"Check against the picture, where the reading is doubtful: {names}."] if cells else []
