"""A player follows a line straight over a crossing, however the setter's pen went."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from gridwright.core.board import Cell
from gridwright.core.scene import centre
from gridwright.formats.drawn.pieces import Stroke

Steps = dict[Cell, set[Cell]]
"""From each cell, the cells that a line goes on to."""

# No more strokes than this cross one another in a puzzle, and each new one names them all.
_MOST_TANGLED = 100


def straightened(strokes: list[Stroke], figures: set[Cell]) -> list[Stroke]:
    alike = defaultdict(list)
    for stroke in strokes:
        alike[stroke.paint, stroke.thickness, stroke.line.dash].append(stroke)
    return [stroke for own in alike.values() for stroke in _straightened(own, figures)]


def _straightened(strokes: list[Stroke], figures: set[Cell]) -> list[Stroke]:
    onward: Steps = defaultdict(set)
    for a, b in (pair for stroke in strokes for pair in pairwise(stroke.cells)):
        onward[a].add(b)
        onward[b].add(a)
    crossings = {
        cell
        for cell, others in onward.items()
        if len(others) > 2 and cell not in figures
        if all(_beyond(other, cell) in others for other in others)
    }
    tangled = [stroke for stroke in strokes if not crossings.isdisjoint(stroke.cells)]
    if len(tangled) > _MOST_TANGLED or not any(_turns_at(s, crossings) for s in tangled):
        return strokes
    kept = [stroke for stroke in strokes if crossings.isdisjoint(stroke.cells)]
    return kept + _redrawn(tangled, crossings)


def _beyond(start: Cell, cell: Cell) -> Cell:
    return 2 * cell[0] - start[0], 2 * cell[1] - start[1]


def _turns_at(stroke: Stroke, crossings: set[Cell]) -> bool:
    cells = stroke.cells
    bends = {b for (a, b), c in zip(pairwise(cells), cells[2:], strict=False) if _beyond(a, b) != c}
    return not crossings.isdisjoint({cells[0], cells[-1], *bends})


def _redrawn(strokes: list[Stroke], crossings: set[Cell]) -> list[Stroke]:
    """Each step is followed by the one straight on at a crossing, and elsewhere as it was drawn."""
    owner: dict[tuple[Cell, Cell], Stroke] = {}
    following: dict[tuple[Cell, Cell], tuple[Cell, Cell]] = {}
    for stroke in strokes:
        for cells in (stroke.cells, stroke.cells[::-1]):
            owner |= dict.fromkeys(pairwise(cells), stroke)
            following |= pairwise(pairwise(cells))
    following |= {(a, b): (b, _beyond(a, b)) for a, b in owner if b in crossings}
    redrawn = []
    for step in sorted(owner, key=lambda step: step[::-1] in following):
        path, sources = [step[0]], []
        while step in owner:
            sources.append(owner.pop(step))
            owner.pop(step[::-1], None)
            path.append(step[1])
            step = following.get(step, step)
        if sources:
            drawings = sorted({n for source in set(sources) for n in source.drawings})
            line = replace(sources[0].line, points=tuple(map(centre, path)), closed=False)
            redrawn.append(Stroke(drawings, line, sources[0].paint, tuple(path)))
    return redrawn
