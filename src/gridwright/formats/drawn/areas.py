"""Clues that take in an area: cages, shading and walls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridwright.core.board import DIAGONAL, ORTHOGONAL, Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Line, Text
from gridwright.formats.drawn import clues, geometry
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.drawn.colours import BLACK, Paint, look, paint_of
from gridwright.formats.drawn.pieces import Pieces
from gridwright.rules.cages import KillerCage
from gridwright.rules.houses import regions_of


@dataclass
class _Outline:
    drawings: list[int]
    paint: Paint
    cells: set[Cell]
    text: str = ""


def cages(puzzle: Puzzle, pieces: Pieces) -> Iterator[Clue]:
    """A cage with no clue of its own takes the one small text in a corner of its cells."""
    labels = {
        geometry.cell_at(mark.at): mark
        for mark in pieces.marks
        if mark.figure == "text" and mark.size < 0.4
        if all(0.05 < geometry.off_grid(length) < 0.4 for length in mark.at)
    }
    found = [clues.Cage(r.cells, str(r.total or ""), r) for r in puzzle.rules_of(KillerCage)]
    for outline in _outlines(puzzle):
        if pieces.holds(cells := tuple(sorted(outline.cells))):
            found.append(clues.Cage(cells, outline.text, **look(outline.paint, *outline.drawings)))
    for cage in found:
        own = [labels[cell] for cell in cage.cells if cell in labels]
        if not cage.text and len(own) == 1:
            yield replace(cage, text=own[0].text, drawings=(*cage.drawings, *own[0].drawings))
        else:
            yield cage


def _outlines(puzzle: Puzzle) -> list[_Outline]:
    """A cage is drawn as its outline, its clue, and then its holes, which run the other way."""
    found: list[_Outline] = []
    for n, shape in enumerate(puzzle.decorations):
        if isinstance(shape, Text) and shape.style == "cage-total" and found:
            found[-1].text = shape.text
            found[-1].drawings.append(n)
        elif isinstance(shape, Line) and shape.style == "cage":
            points = shape.points
            if not shape.closed:
                points += ((points[-1][0], points[0][1]),)
            cells = geometry.cells_within(points)
            is_hole = not geometry.is_clockwise(points)
            if found and shape.closed and (is_hole or _continues(found[-1], cells)):
                found[-1].cells ^= cells
                found[-1].drawings.append(n)
            else:
                found.append(_Outline([n], paint_of(shape.stroke) or BLACK, cells))
    return found


def _continues(cage: _Outline, cells: set[Cell]) -> bool:
    """Whether an outline with no clue is a part of the cage that touches it only at a corner."""

    def touches(steps: tuple[Cell, ...]) -> bool:
        return any((r + down, c + across) in cage.cells for r, c in cells for down, across in steps)

    return bool(cage.text) and touches(DIAGONAL) and not touches(ORTHOGONAL)


def shadings(pieces: Pieces) -> Iterator[Clue]:
    painted: dict[Paint, dict[Cell, list[int]]] = defaultdict(lambda: defaultdict(list))
    for n, paint, cells in pieces.patches:
        if paint.name in ("black", "grey") and not any(cell in pieces.board for cell in cells):
            pieces.unseen.add(n)
        for cell in cells:
            if cell in pieces.board:
                painted[paint][cell].append(n)
    for paint, drawings in painted.items():
        for part in geometry.parts_of(drawings):
            yield clues.Shading(part, **look(paint, *(n for cell in part for n in drawings[cell])))


def walls(puzzle: Puzzle, pieces: Pieces) -> Iterator[Clue]:
    """Plain lines that only draw the grid or its regions again are no clue."""
    alike: dict[tuple[Paint, float], tuple[list[int], set[tuple[Cell, Cell]]]] = {}
    for stroke in pieces.strokes:
        if not stroke.line.arrowhead and (sides := geometry.sides_along(stroke.points)):
            drawings, pairs = alike.setdefault((stroke.paint, stroke.thickness), ([], set()))
            drawings += stroke.drawings
            pairs.update(filter(pieces.holds, sides))
    if not alike:
        return
    board = puzzle.board
    region_at = {cell: n for n, region in enumerate(regions_of(puzzle)) for cell in region}
    grid = {(a, b) for a in board.cells for b in board.neighbours(a) if a < b}
    borders = {(a, b) for a, b in grid if region_at.get(a) != region_at.get(b)}
    plain = (grid, borders, grid - borders)
    for (paint, thickness), (drawings, pairs) in alike.items():
        if not pairs or (paint.name in ("black", "grey", "white") and pairs in plain):
            pieces.unseen.update(drawings)
        else:
            yield clues.Wall(tuple(sorted(pairs)), thickness, **look(paint, *drawings))
