"""CTCDIY's JSON. Its decorations have no function there; here those that spell a rule are one."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Notice, Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Disc, Line, Point, Shape, Text
from gridwright.families import validate
from gridwright.families.family import validate_size
from gridwright.families.sudoku import region_rules
from gridwright.formats import drawings
from gridwright.formats.json_text import typed
from gridwright.formats.stored_answers import answer_in
from gridwright.formats.text import quoted
from gridwright.formats.walls import Wall, inside, pieces, walls_along
from gridwright.rules.houses import Boxes, Columns, Rows

INSET = 0.08
DOT_RADIUS = 0.12


class _Document(msgspec.Struct):
    board: Literal["sudoku", "plain"] | tuple[int, int]
    title: str | None = None
    description: str | None = None
    givens: list[int | None] | None = None
    decorations: list[dict[str, Any]] | None = None


class _Corner(msgspec.Struct):
    pos: Point
    offset: Literal["c", "n", "s", "e", "w", "nw", "ne", "sw", "se"] = "c"


class _Cage(msgspec.Struct):
    path: list[_Corner]
    value: str | int | float | None = None


class _Border(msgspec.Struct):
    path: list[Point]


class _Dot(msgspec.Struct):
    pos: Point
    color: str | None = None


@dataclass
class _Parts:
    board: Board
    rules: list[Rule] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)

    def draw(self, name: str, *shapes: Shape) -> None:
        self.shapes += shapes
        self.drawn[name] += 1

    @property
    def takes_rules(self) -> bool:
        return max(self.board.rows, self.board.columns) <= self.board.digits


def from_dict(data: Any) -> Puzzle:
    document: _Document = typed(data, _Document, "the CTCDIY JSON", strict=False)
    columns, rows = (9, 9) if isinstance(document.board, str) else document.board
    validate_size(rows, columns)
    digits = [digit or 0 for digit in document.givens or ()]
    if len(digits) > rows * columns:
        raise PuzzleError(f"there are {len(digits)} givens, but only {rows * columns} cells.")
    parts = _board(rows, columns, max(digits, default=0))
    decorations = document.decorations or []
    limits.DECORATIONS.enforce(len(decorations))
    if document.board == "sudoku" or any(d.get("type") == "sudoku_grid" for d in decorations):
        _read_boxes(parts)
    _read_decorations(decorations, parts)
    for key in data:
        if key not in (*_Document.__struct_fields__, "solution", "author") and data[key]:
            parts.warnings.append(Unenforced(f"The unknown field {quoted(key)} is not enforced."))
    parts.warnings += [drawings.drawn_warning(count, name) for name, count in parts.drawn.items()]
    puzzle = Puzzle(
        "sudoku",
        parts.board,
        tuple(dict.fromkeys(parts.rules)),
        {cell: digit for cell, digit in zip(parts.board.cells, digits, strict=False) if digit},
        decorations=drawings.checked(parts.shapes),
        title=document.title or "",
        author=data["author"] if isinstance(data.get("author"), str) else "",
        description=_as_text(document.description or ""),
        answer=answer_in(data.get("solution"), parts.board),
        warnings=tuple(dict.fromkeys(parts.warnings)),
    )
    return validate(puzzle)


def _board(rows: int, columns: int, highest: int) -> _Parts:
    """The file states no digits and no rules, and any board takes the keys 1 to 9 there."""
    side = max(rows, columns)
    digits = 9 if side > limits.DIGITS.most or side < highest <= 9 else side
    parts = _Parts(Board(rows, columns, digits))
    if not parts.takes_rules:
        parts.warnings.append(
            Unenforced(f"The board is too large for rows of {side} digits, so has no rule.")
        )
        return parts
    parts.rules += [Rows(), Columns()]
    if not rows == columns == digits:
        parts.warnings.append(
            Unenforced(
                f"The file does not say how a {rows}×{columns} board is filled. "
                f"It takes the digits 1 to {digits} here, with none repeated in a row or column."
            )
        )
    return parts


def _read_boxes(parts: _Parts) -> None:
    rows, columns = parts.board.rows, parts.board.columns
    if parts.board.digits == 9 and parts.takes_rules and not rows % 3 and not columns % 3:
        parts.rules.append(Boxes(3, 3))
        return
    lines = [((0, y), (columns, y)) for y in range(3, rows, 3)]
    lines += [((x, 0), (x, rows)) for x in range(3, columns, 3)]
    parts.draw("sudoku_grid", *(Line(line, style="border") for line in lines))


def _read_decorations(decorations: list[dict[str, Any]], parts: _Parts) -> None:
    borders = []
    for number, decoration in enumerate(decorations, 1):
        kind, what = decoration.get("type"), f"decoration {number}"
        if kind == "border":
            borders.append(typed(decoration, _Border, what, strict=False).path)
        elif kind == "killercage":
            _read_cage(typed(decoration, _Cage, what, strict=False), parts)
        elif kind == "kropki":
            _read_dot(typed(decoration, _Dot, what, strict=False), parts)
        elif kind != "sudoku_grid":
            parts.warnings.append(
                Unenforced(f"The unknown decoration {quoted(kind)} is not enforced.")
            )
    _read_borders([border for border in borders if border], parts)


def _read_borders(borders: list[list[Point]], parts: _Parts) -> None:
    """Borders are regions if they cut the whole board into pieces that hold each digit once."""
    traced = [walls_along(border, parts.board) if parts.takes_rules else None for border in borders]
    walls: set[Wall] = {wall for found in traced for wall in found or ()}
    regions = pieces(parts.board, walls) if walls else []
    are_regions = bool(regions) and all(len(piece) == parts.board.digits for piece in regions)
    if are_regions:
        parts.rules += region_rules(parts.board, regions)
    for border, found in zip(borders, traced, strict=True):
        # A border that only frames the board adds nothing.
        if found is None or (found and not are_regions and _crosses(found, parts.board)):
            parts.draw("border", Line(tuple(border), closed=True, style="border"))


def _crosses(walls: Sequence[Wall], board: Board) -> bool:
    return any(a in board and b in board for a, b in walls)


def _read_cage(cage: _Cage, parts: _Parts) -> None:
    walls = walls_along([corner.pos for corner in cage.path], parts.board)
    cells = inside(walls) if walls and parts.takes_rules else ()
    clue = "" if cage.value is None else str(cage.value).strip().removesuffix(".0")
    # A cage with more cells than digits must allow repeats, so it is no killer cage.
    if 0 < len(cells) <= parts.board.digits and re.fullmatch(r"[0-9]{0,4}", clue):
        parts.rules.append(rules.KillerCage(cells, int(clue or 0) or None))
    elif cage.path:
        points = tuple(map(_moved, cage.path))
        label = [Text((points[0][0], points[0][1] + 0.1), clue, 0.22, "start")] if clue else []
        parts.draw("killercage", Line(points, closed=True, style="cage"), *label)


def _moved(corner: _Corner) -> Point:
    (x, y), way = corner.pos, corner.offset
    return x + INSET * (("e" in way) - ("w" in way)), y + INSET * (("s" in way) - ("n" in way))


def _read_dot(dot: _Dot, parts: _Parts) -> None:
    paint = (dot.color or "white").strip().lower()
    kind = {"white": rules.WhiteDot, "black": rules.BlackDot}.get(_PLAIN_COLOURS.get(paint, paint))
    cells = tuple(_beside(dot.pos))
    if kind and parts.takes_rules and len(cells) == 2 and all(c in parts.board for c in cells):
        parts.rules.append(kind(cells))
    else:
        fill = drawings.colour(paint) or "white"
        parts.draw("kropki dot", Disc(dot.pos, DOT_RADIUS, fill=fill, stroke="black", layer="over"))


_PLAIN_COLOURS = {"#fff": "white", "#ffffff": "white", "#000": "black", "#000000": "black"}


def _beside(point: Point) -> Iterator[Cell]:
    x, y = point
    if (x % 1, y % 1) == (0, 0.5):
        yield from ((int(y - 0.5), int(x) - 1), (int(y - 0.5), int(x)))
    elif (x % 1, y % 1) == (0.5, 0):
        yield from ((int(y) - 1, int(x - 0.5)), (int(y), int(x - 0.5)))


def _as_text(markup: str) -> str:
    """A link becomes its words and its address. Unknown tags stay, since `a<b` may be a rule."""
    limits.TEXT_CHARACTERS.enforce(len(markup))
    link = r"""(?i)<a\s[^<>]{0,200}?href=["']?([^\s"'<>]++)[^<>]*+>([^<]*+)</a>"""
    text = re.sub(link, lambda a: a[1] if a[1] == a[2] else f"{a[2]} ({a[1]})", markup)
    text = re.sub(r"(?i)<br\s?/?>|</p>", "\n", text)
    return html.unescape(re.sub(r"(?i)</?(?:p|b|i|u|em|strong)>", "", text))
