"""From a link's data to the layers of its drawing, and where their numbered points lie."""

import base64
import html
import re
import zlib
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import msgspec

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.scene import Point
from gridwright.families.family import validate_size
from gridwright.formats.json_text import decode, typed
from gridwright.formats.text import quoted, whole_number

_BROKEN = "the Penpa+ link is cut short or damaged. Copy the whole of it again."
_MARGIN = 2
"""The unseen cells on each side of the board, which are numbered too."""

_SHORT_KEYS = {
    "S": "surface",
    "N": "number",
    "1": "numberS",
    "Y": "symbol",
    "L": "line",
    "E": "lineE",
    "F": "freeline",
    "2": "freelineE",
    "W": "wall",
    "C": "cage",
    "T": "thermo",
    "3": "arrows",
    "D": "direction",
    "0": "squareframe",
    "5": "polygon",
    "6": "killercages",
    "7": "nobulbthermo",
}
_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}

# Points come in blocks of one for each cell: centres, corners, bottoms and right sides. Then come
# two blocks of four for each cell: inside its corners, and inside its sides.
_SINGLE = ((0.5, 0.5), (1, 1), (0.5, 1), (1, 0.5))
_FOURFOLD = (
    ((0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)),
    ((0.5, 0.2), (0.8, 0.5), (0.2, 0.5), (0.5, 0.8)),
)

Paths = list[list[int] | None]


class Layers(msgspec.Struct):
    """What is drawn, by the number of a point or by two of them with a comma between."""

    surface: dict[int, int | list[int]] = {}
    number: dict[int, list[Any]] = {}
    small_number: dict[int, list[Any]] = msgspec.field(default={}, name="numberS")
    symbol: dict[int, list[Any]] = {}
    line: dict[str, int] = {}
    edge: dict[str, int] = msgspec.field(default={}, name="lineE")
    freeline: dict[str, int] = {}
    free_edge: dict[str, int] = msgspec.field(default={}, name="freelineE")
    wall: dict[str, int] = {}
    cage: dict[str, int] = {}
    thermo: Paths = []
    nobulbthermo: Paths = []
    arrows: Paths = []
    direction: Paths = []
    squareframe: Paths = []
    polygon: Paths = []
    killercages: Paths = []


@dataclass
class Document:
    is_sudoku: bool
    rows: int
    columns: int
    is_turned: bool
    has_picture: bool
    title: str
    author: str
    rules: str
    question: Layers
    progress: Layers
    colours: dict[str, Any]
    """The setter's own colours, by layer and then as in that layer."""
    centres: list[int]
    """The cells of the board, without those that were taken out or left as a margin."""
    origin: Cell = (0, 0)

    @property
    def block(self) -> int:
        return (self.rows + 2 * _MARGIN) * (self.columns + 2 * _MARGIN)

    def locate(self, number: int) -> tuple[Cell, Point]:
        """The cell that a point belongs to, and where it is in that cell."""
        if not 0 <= number < 12 * self.block:
            raise PuzzleError("the Penpa+ link draws on a point that its board lacks.")
        if number < 4 * self.block:
            kind, index = divmod(number, self.block)
            offset = _SINGLE[kind]
        else:
            kind, rest = divmod(number - 4 * self.block, 4 * self.block)
            index, offset = rest // 4, _FOURFOLD[kind][rest % 4]
        row, column = divmod(index, self.columns + 2 * _MARGIN)
        return (row - _MARGIN - self.origin[0], column - _MARGIN - self.origin[1]), offset

    def cell(self, number: int) -> Cell:
        return self.locate(number)[0]

    def point(self, number: int) -> Point:
        (row, column), (across, down) = self.locate(number)
        return column + across, row + down

    def colour(self, layer: str, key: object) -> object:
        own = self.colours.get(layer)
        if isinstance(own, list) and isinstance(key, int):
            return own[key] if key < len(own) else None
        return own.get(str(key)) if isinstance(own, dict) else None


def ends_of(segment: str) -> tuple[int, int]:
    """A cross on an edge has one point, which is then both ends."""
    first, _, second = segment.partition(",")
    return whole_number(first), whole_number(second or first)


def inflated(data: str) -> str:
    inflater, longest = zlib.decompressobj(-zlib.MAX_WBITS), limits.LINK_CHARACTERS.most
    try:
        packed = base64.b64decode(data.replace(" ", "+").rstrip("=") + "==", b"-_")
        text = inflater.decompress(packed, longest + 1)
        limits.LINK_CHARACTERS.enforce(len(text))
        if inflater.eof:
            return text.decode()
    except PuzzleError:
        raise
    except (ValueError, zlib.error):
        pass
    raise PuzzleError(_BROKEN)


def document_in(data: str) -> Document:
    lines = inflated(data).split("\n")
    if len(lines) < 6:
        raise PuzzleError(_BROKEN)
    fields = [*lines[0].replace("zZ", "z").split(","), *[""] * 22]
    if fields[0] not in ("square", "sudoku"):
        raise PuzzleError(
            f"this Penpa+ board is of the kind {quoted(fields[0])}. Only Sudoku on squares opens."
        )
    rows, columns = whole_number(fields[2]), whole_number(fields[1])
    validate_size(rows, columns)
    lines += [""] * 15
    colours = _json(lines[14]) if lines[14].startswith("{") else {}
    return Document(
        is_sudoku=fields[0] == "sudoku",
        rows=rows,
        columns=columns,
        is_turned=fields[4:7] != ["0", "1", "1"],
        has_picture=bool(fields[21]) and '"url":"' in inflated(fields[21]).replace('"url":""', ""),
        title=_text(fields[15].removeprefix("Title:")),
        author=_text(fields[16].removeprefix("Author:")),
        rules=_text(fields[18]),
        question=_layers(lines[3]),
        progress=_layers(lines[4]) if lines[4].startswith("{") else Layers(),
        colours=typed(colours, dict[str, Any], "the Penpa+ colours"),
        centres=list(accumulate(typed(_json(lines[5]), list[int], "the list of Penpa+ cells"))),
    )


def _layers(text: str) -> Layers:
    try:
        layers: Layers = msgspec.convert(_json(text), Layers, strict=False, str_keys=True)
    except msgspec.ValidationError:
        raise PuzzleError("the Penpa+ drawing is not in a form that Gridwright knows.") from None
    return layers


def _json(text: str) -> Any:
    """A common word is `z` and one more character, and so `z` itself is `zZ`."""

    def lengthened(found: re.Match[str]) -> str:
        if found[1] in "ZO":
            return "z" if found[1] == "Z" else "null"
        return f'"{_SHORT_KEYS.get(found[1], found[0])}"'

    return decode(re.sub(r"z(\w)", lengthened, text) if '"number":' not in text else text)


def _text(field: str) -> str:
    """Penpa+ shows these fields as HTML."""
    text = re.sub("%2[C-F]", lambda found: _ESCAPES[found[0]], field)
    text = re.sub(r"(?i)<br ?/?>", "\n", text)
    return html.unescape(re.sub(r"</?[A-Za-z]+(?: [^<>=]*=[^<>]*)?>", "", text)).strip()
