"""What a drawing looks like to a player who has not yet read the rules."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from gridwright.core.board import Cell
from gridwright.core.rule import Rule

Colour = Literal[
    "black", "grey", "white", "red", "orange", "peach", "brown", "yellow", "green", "teal",
    "blue", "purple", "pink",
]  # fmt: skip
Figure = Literal["circle", "square", "diamond", "pill", "text", "other"]
"""A "text" has nothing drawn round it."""
Path = tuple[Cell, ...]


@dataclass(frozen=True)
class Clue:
    _: KW_ONLY
    drawings: tuple[int, ...] = ()
    """Indices in the puzzle's decorations."""
    colour: Colour = "black"
    """Of a line its stroke, and of a figure its fill, or its outline if it is empty."""
    paint: str = ""
    """The exact colour as #rrggbb, which tells two shades of one name apart."""


@dataclass(frozen=True)
class Line(Clue):
    """One path, unless it branches: then each runs from an end or a fork to the next."""

    paths: tuple[Path, ...]
    closed: bool = False
    """A loop, whose first cell is not repeated."""
    dashed: bool = False
    thickness: float = 0

    @property
    def cells(self) -> Path:
        return tuple(dict.fromkeys(cell for path in self.paths for cell in path))


@dataclass(frozen=True)
class Thermometer(Clue):
    paths: tuple[Path, ...]
    """Each from the bulb to one tip."""


@dataclass(frozen=True)
class Arrow(Clue):
    bulb: Path
    """The circle's cell, or the pill's in reading order. A bare arrow has none."""
    shafts: tuple[Path, ...]
    """Each from the first cell outside the bulb to one tip."""


@dataclass(frozen=True)
class Between(Clue):
    """A line from one figure to the next. The first and last cells are the figures'."""

    cells: Path
    ends: Figure = "circle"


@dataclass(frozen=True)
class EdgeMark(Clue):
    cells: tuple[Cell, Cell]
    figure: Figure
    text: str = ""


@dataclass(frozen=True)
class Inequality(Clue):
    smaller: Cell
    larger: Cell


@dataclass(frozen=True)
class CornerMark(Clue):
    """A quadruple, if it is a circle with digits. Separate texts are joined by spaces."""

    cells: Path
    figure: Figure
    text: str = ""


@dataclass(frozen=True)
class CellMark(Clue):
    """A figure or a text in one cell. An empty one has the colour "white"."""

    cell: Cell
    figure: Figure
    text: str = ""
    outline: Colour | None = None
    size: float = 0


@dataclass(frozen=True)
class Pointer(Clue):
    """A small arrow in a cell, and the step in rows and columns that it points along."""

    cell: Cell
    step: Cell


@dataclass(frozen=True)
class Extreme(Clue):
    """A cell whose four small arrowheads point out, as a maximum's do, or in."""

    cell: Cell
    is_maximum: bool


@dataclass(frozen=True)
class Shading(Clue):
    """Cells of one colour that are joined by their sides, in reading order."""

    cells: Path


@dataclass(frozen=True)
class Outside(Clue):
    """A text beside the board, and the row, column or diagonal that it faces, nearest first."""

    cells: Path
    text: str
    diagonal: bool = False
    figure: Figure = "text"
    distance: int = 1
    """1 next to the board, 2 for a clue stacked behind that one, and so on."""


@dataclass(frozen=True)
class Diagonal(Clue):
    """A line from a corner of the board to the opposite one, from the top down."""

    cells: Path


@dataclass(frozen=True)
class Cage(Clue):
    cells: Path
    text: str = ""
    rule: Rule | None = None
    """The killer cage that the reader made of it. Then only a label is among its drawings."""


@dataclass(frozen=True)
class Wall(Clue):
    """Lines of one look along the sides of cells, as the pairs of cells that they part."""

    pairs: tuple[tuple[Cell, Cell], ...]
    thickness: float = 0


@dataclass(frozen=True)
class Unknown(Clue):
    """A visible drawing that is part of no other clue."""
