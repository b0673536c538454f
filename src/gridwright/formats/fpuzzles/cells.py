"""How f-puzzles names cells, and lists its constraints and drawings."""

import re
from typing import Any

import msgspec

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.scene import Point
from gridwright.formats.text import quoted

_NUMBER = r"(-?\d{1,3}(?:\.\d{1,20})?)"


class Entry(msgspec.Struct, rename="camel"):
    """One item of any list of constraints or drawings."""

    cell: str | None = None
    cells: list[str] = []
    lines: list[list[str]] = []
    clone_cells: list[str] = []
    value: str | int | float | None = None
    values: list[int] = []
    direction: str | None = None
    outline_c: Any = None
    base_c: Any = None
    font_c: Any = None
    width: float | None = None
    height: float | None = None
    size: float | None = None
    angle: float | None = None
    from_constraint: Any = None
    is_new_constraint: Any = None
    from_rangsk_solver: Any = None

    @property
    def text(self) -> str:
        return "" if self.value is None else str(self.value).strip()

    @property
    def number(self) -> int | None:
        return int(self.text.split(".")[0]) if re.fullmatch(r"\d{1,9}(\.0)?", self.text) else None

    @property
    def names(self) -> list[str]:
        """Every cell that it names."""
        on_lines = [name for line in self.lines for name in line]
        return [*filter(None, [self.cell]), *self.cells, *on_lines, *self.clone_cells]


def point_named(name: str) -> Point:
    """The middle of a cell. A drawing may name one between cells, as R1.5C2."""
    match = re.fullmatch(rf"(?i)R{_NUMBER}C{_NUMBER}", name.strip())
    if not match:
        raise PuzzleError(f"{quoted(name)} is not a cell. Write one like R1C2.")
    return round(float(match[2]) - 0.5, 4), round(float(match[1]) - 0.5, 4)


def cell_named(name: str) -> Cell:
    x, y = point_named(name)
    if x % 1 != 0.5 or y % 1 != 0.5:
        raise PuzzleError(f"{quoted(name)} lies between cells, where only a drawing can.")
    return int(y - 0.5), int(x - 0.5)


def cells_named(names: list[str]) -> tuple[Cell, ...]:
    limits.RULE_CELLS.enforce(len(names))
    return tuple(map(cell_named, names))


def spell(cell: Cell) -> str:
    return f"R{cell[0] + 1}C{cell[1] + 1}"


def spell_point(point: Point) -> str:
    return f"R{round(point[1] + 0.5, 3):g}C{round(point[0] + 0.5, 3):g}"
