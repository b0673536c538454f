"""The parts of SudokuPad's JSON that are no drawings."""

from typing import Any

import msgspec

from gridwright.core.board import Board, Cell
from gridwright.families.family import validate_size

Group = tuple[Cell, ...]

# In the shortened form an empty list reads as `[{}]`.
Cells = list[Cell | dict[str, Any]]


class _Square(msgspec.Struct):
    value: str | int | None = None


class Cage(msgspec.Struct):
    cells: Cells = []
    value: str | int | float | None = None
    sum: int | None = None
    unique: bool | None = None
    hidden: bool | None = None
    style: str | None = None
    outline: Any = msgspec.field(default=None, name="outlineC")

    @property
    def clue(self) -> str:
        return "" if self.value is None else str(self.value).strip()

    @property
    def is_hidden(self) -> bool:
        return bool(self.hidden) or self.style == "hidden"


class Document(msgspec.Struct):
    cells: list[list[_Square | None]]
    regions: list[Cells | dict[str, Any]] = []
    cages: list[Cage] = []
    metadata: dict[str, Any] = {}
    meta_data: dict[str, Any] = msgspec.field(default={}, name="metaData")
    switches: list[str | dict[str, Any]] = msgspec.field(default=[], name="global")

    @property
    def grid(self) -> Board:
        """All its cells, which may be more than the board."""
        rows, columns = len(self.cells), max(map(len, self.cells), default=0)
        validate_size(rows, columns)
        return Board(rows, columns, max(rows, columns))

    @property
    def hidden_groups(self) -> list[Group]:
        return [listed(cage.cells) for cage in self.cages if cage.unique and cage.is_hidden]


def listed(cells: Cells | dict[str, Any]) -> Group:
    return tuple(cell for cell in cells if isinstance(cell, tuple))
