"""Clues that stand in one place: in a cell, on a side, on a corner or beside the board."""

# ruff: noqa: RUF001
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from gridwright.core.board import AROUND, Board, Cell
from gridwright.core.scene import Point, centre
from gridwright.formats.drawn import clues, geometry
from gridwright.formats.drawn.clues import Clue, Path
from gridwright.formats.drawn.colours import Look, look
from gridwright.formats.drawn.pieces import Mark, Pieces

_GLYPHS = {
    glyph: step
    for step, glyphs in {
        (0, 1): ">＞›❯→⇒⇨➡⮕🡢🡪🡲▶►",
        (0, -1): "<＜‹❮←⇐⇦⬅🡠🡨🡰◀◄",
        (-1, 0): "^∧˄⋀Λʌ︿↑⇑⇧⬆🡡🡩🡱▲",
        (1, 0): "v∨˅⋁﹀↓⇓⇩⬇🡣🡫🡳▼",
        (-1, -1): "↖⇖⬉🡤🡬🡴",
        (-1, 1): "↗⇗⬈🡥🡭🡵",
        (1, 1): "↘⇘⬊🡦🡮🡶",
        (1, -1): "↙⇙⬋🡧🡯🡷",
    }.items()
    for glyph in glyphs
}


@dataclass(eq=False)
class _Pointing:
    """A short arrow or an arrowhead, drawn or typed."""

    at: Point
    step: Cell
    look: Look
    leeway: float = 0.04
    """How far from the middle of a side it may be, and still stand on that side."""


def sign_clues(pieces: Pieces) -> Iterator[Clue]:
    board = pieces.board
    in_cell, outside = defaultdict(list), []
    for sign in _pointings(pieces):
        cells = geometry.cells_around(sign.at)
        is_on_side = len(cells) == 2 and dist(sign.at, centre(*cells)) < sign.leeway
        if is_on_side and pieces.holds(cells):
            yield from _inequality(sign, cells)
        elif (cell := geometry.cell_at(sign.at)) in board and not _is_on_frame(sign.at, board):
            in_cell[cell].append(sign)
        else:
            outside.append(sign)
    for cell, signs in in_cell.items():
        yield from _extreme(cell, signs) or (clues.Pointer(cell, s.step, **s.look) for s in signs)
    labels = []
    for mark in pieces.marks:
        if not (0 < mark.at[0] < board.columns and 0 < mark.at[1] < board.rows):
            labels.append(mark)
        elif clue := _placed(mark, pieces):
            yield clue
    yield from _outside([m for m in labels if m.text not in _GLYPHS], outside, board)


def _is_on_frame(point: Point, board: Board) -> bool:
    return min(*point, board.columns - point[0], board.rows - point[1]) < 0.03


def _has_xv(marks: list[Mark]) -> bool:
    """An X, or a V that points at neither neighbour, shows that V is no inequality sign."""
    return any(
        mark.text == "X" or (mark.text == "V" and geometry.off_grid(mark.at[1]) > 0.2)
        for mark in marks
    )


def _pointings(pieces: Pieces) -> Iterator[_Pointing]:
    glyphs = _GLYPHS if _has_xv(pieces.marks) else _GLYPHS | {"V": (1, 0)}
    for mark in pieces.marks:
        if step := glyphs.get(mark.text.rstrip("\ufe0e\ufe0f")):
            yield _Pointing(mark.at, geometry.turned(step, mark.angle), mark.look, 0.09)
    for stroke in pieces.strokes:
        points, own = stroke.points, look(stroke.paint, *stroke.drawings)
        is_small, at = max(geometry.size_of(points)) < 0.95, geometry.middle_of(points)
        if stroke.line.arrowhead:
            if (is_small and len(stroke.cells) < 2) or not pieces.holds(stroke.cells):
                step = geometry.step_towards(points[0], points[-1])
                yield _Pointing(at if is_small else points[0], step, own)
        elif is_small and len(points) == 3:
            left, tip, right = points
            base = geometry.middle_of((left, right))
            if abs(dist(left, tip) - dist(right, tip)) < 0.03 < dist(base, tip):
                yield _Pointing(at, geometry.step_towards(base, tip), own)


def _inequality(sign: _Pointing, cells: Path) -> Iterator[Clue]:
    for larger, smaller in (cells, cells[::-1]):
        if (larger[0] + sign.step[0], larger[1] + sign.step[1]) == smaller:
            yield clues.Inequality(smaller, larger, **sign.look)


def _extreme(cell: Cell, signs: list[_Pointing]) -> list[Clue]:
    """Arrowheads at the sides of a cell. Those at the frame or a like cell are often left out."""
    ways = set()
    for sign in signs:
        row, column = side = geometry.step_towards(centre(cell), sign.at)
        if dist(centre(cell), sign.at) < 0.28 or all(side):
            return []
        ways.add({side: "out", (-row, -column): "in"}.get(sign.step))
    if ways not in ({"out"}, {"in"}):
        return []
    drawings = tuple(n for sign in signs for n in sign.look["drawings"])
    return [clues.Extreme(cell, ways == {"out"}, **(signs[0].look | {"drawings": drawings}))]


def _placed(mark: Mark, pieces: Pieces) -> Clue | None:
    cells = geometry.cells_around(mark.at)
    if mark.size > 1.15 and mark.figure != "text":
        return None
    if dist(mark.at, centre(*cells)) > 0.16 or not pieces.holds(cells):
        cells = (geometry.cell_at(mark.at),)
    if not pieces.holds(cells):
        return None
    if len(cells) == 2:
        return clues.EdgeMark((cells[0], cells[1]), mark.figure, mark.text, **mark.look)
    if len(cells) == 4:
        return clues.CornerMark(cells, mark.figure, mark.text, **mark.look)
    outline = mark.outline.name if mark.outline else None
    return clues.CellMark(cells[0], mark.figure, mark.text, outline, mark.size, **mark.look)


def _outside(labels: list[Mark], arrows: list[_Pointing], board: Board) -> Iterator[Clue]:
    """Each slanting arrow takes the nearest label behind it. The other labels face the board."""
    in_cell = {(geometry.cell_at(mark.at), round(mark.at[0] % 1)): mark for mark in labels}
    taken = set()
    for arrow in arrows:
        if not all(arrow.step) or not (cells := _diagonal(arrow.at, arrow.step, board)):
            continue
        behind = arrow.at[0] - 0.3 * arrow.step[1], arrow.at[1] - 0.3 * arrow.step[0]
        row, column = geometry.cell_at(behind)
        places = [((row + r, column + c), half) for r, c in (*AROUND, (0, 0)) for half in (0, 1)]
        near = [mark for place in places if (mark := in_cell.get(place)) and mark.text]
        label = min(near, key=lambda mark: dist(mark.at, behind), default=None)
        if label and dist(label.at, behind) < 0.75:
            taken.add(label)
            both = look(label.paint, *label.drawings, *arrow.look["drawings"])
            yield clues.Outside(cells, label.text, True, label.figure, **both)
        else:
            yield clues.Outside(cells, "", True, **arrow.look)
    for mark in labels:
        if mark not in taken:
            yield from _facing(mark, board)


def _diagonal(start: Point, step: Cell, board: Board) -> Path:
    """The cells on the diagonal nearest to a slanting line."""
    down, across = step
    offset = round((start[0] - 0.5) * across - (start[1] - 0.5) * down)
    cells = [(row, (offset + row * down) * across) for row in range(board.rows)[::down]]
    return tuple(cell for cell in cells if cell in board)


def _facing(mark: Mark, board: Board) -> Iterator[Clue]:
    row, column = geometry.cell_at(mark.at)
    slants = [step for glyph in mark.text if all(step := _GLYPHS.get(glyph, (0, 0)))]
    if slants:
        text = "".join(glyph for glyph in mark.text if glyph not in _GLYPHS).strip()
        if cells := _diagonal(centre((row, column)), slants[0], board):
            yield clues.Outside(cells, text, True, mark.figure, **mark.look)
        return
    if 0 <= row < board.rows and geometry.off_grid(mark.at[1]) > 0.2:
        cells, place, side = board.row(row), column, board.columns
    elif 0 <= column < board.columns and geometry.off_grid(mark.at[0]) > 0.2:
        cells, place, side = board.column(column), row, board.rows
    else:
        return
    cells, distance = (cells, -place) if place <= 0 else (cells[::-1], place - side + 1)
    yield clues.Outside(cells, mark.text, False, mark.figure, max(distance, 1), **mark.look)
