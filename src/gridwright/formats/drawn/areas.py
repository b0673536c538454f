"""Clues that take in an area: cages, shading and walls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Line, Text
from gridwright.formats.drawn import clues, geometry
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.drawn.colours import BLACK, Paint, look, paint_of
from gridwright.formats.drawn.pieces import Pieces
from gridwright.rules.cages import KillerCage


@dataclass
class _Outline:
    drawings: list[int]
    paint: Paint
    cells: set[Cell]
    text: str = ""


def cages(puzzle: Puzzle) -> Iterator[Clue]:
    for rule in puzzle.rules_of(KillerCage):
        yield clues.Cage(rule.cells, str(rule.total or ""), rule)
    for cage in _outlines(puzzle):
        if cage.cells and all(cell in puzzle.board for cell in cage.cells):
            cells = tuple(sorted(cage.cells))
            yield clues.Cage(cells, cage.text, **look(cage.paint, *cage.drawings))


def _outlines(puzzle: Puzzle) -> list[_Outline]:
    """A cage is drawn as its outline, its clue, and then its holes, which run the other way."""
    found: list[_Outline] = []
    for n, shape in enumerate(puzzle.decorations):
        if isinstance(shape, Text) and shape.style == "cage-total" and found:
            found[-1].text = shape.text
            found[-1].drawings.append(n)
        elif isinstance(shape, Line) and shape.style == "cage":
            if max(geometry.size_of(shape.points)) > max(puzzle.board.rows, puzzle.board.columns):
                continue
            points = shape.points
            if not shape.closed:
                points += ((points[-1][0], points[0][1]),)
            cells = geometry.cells_within(points)
            if geometry.is_clockwise(points) or not found:
                found.append(_Outline([n], paint_of(shape.stroke) or BLACK, cells))
            else:
                found[-1].cells -= cells
                found[-1].drawings.append(n)
    return found


def shadings(pieces: Pieces) -> Iterator[Clue]:
    painted: dict[Paint, dict[Cell, list[int]]] = defaultdict(lambda: defaultdict(list))
    for n, paint, cells in pieces.patches:
        for cell in cells:
            if cell in pieces.board:
                painted[paint][cell].append(n)
    for paint, drawings in painted.items():
        for part in geometry.parts_of(drawings):
            yield clues.Shading(part, **look(paint, *(n for cell in part for n in drawings[cell])))


def walls(pieces: Pieces) -> Iterator[Clue]:
    alike: dict[tuple[Paint, float], tuple[list[int], set[tuple[Cell, Cell]]]] = {}
    for stroke in pieces.strokes:
        if not stroke.line.arrowhead and (sides := geometry.sides_along(stroke.points)):
            inner = set(filter(pieces.holds, sides))
            if not inner:
                pieces.unseen.update(stroke.drawings)
                continue
            drawings, pairs = alike.setdefault((stroke.paint, stroke.thickness), ([], set()))
            drawings += stroke.drawings
            pairs |= inner
    for (paint, thickness), (drawings, pairs) in alike.items():
        yield clues.Wall(tuple(sorted(pairs)), thickness, **look(paint, *drawings))
