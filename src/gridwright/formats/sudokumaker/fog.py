"""Fog: the cells that are lit at the start, and what each digit uncovers."""

from collections.abc import Iterator

from gridwright import rules
from gridwright.core import limits
from gridwright.core.board import DIAGONAL, ORTHOGONAL, Board, Cell
from gridwright.formats.sudokumaker.elements import Cells, Element, Kind, area

_KNIGHT = tuple((r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c))
_SELF, _BY_SIDE, _BY_CORNER, _BY_KNIGHT, _ROW, _COLUMN = range(6)
_STEPS = {_SELF: ((0, 0),), _BY_SIDE: ORTHOGONAL, _BY_CORNER: DIAGONAL, _BY_KNIGHT: _KNIGHT}


def fog_of(elements: list[Element], board: Board) -> rules.Fog:
    lights = area([n for e in elements if e.type == Kind.FOG_LIGHTS for n in e.cells], board)
    triggers: list[tuple[Cells, Cells]] = []
    for element in elements:
        for trigger in _triggers(element, board):
            triggers.append(trigger)
            limits.RULES.enforce(len(triggers))
    return rules.Fog(lights, tuple(dict.fromkeys(t for t in triggers if all(t))))


def _triggers(element: Element, board: Board) -> Iterator[tuple[Cells, Cells]]:
    patterns, exempt = set(element.patterns), element.overrides
    if isinstance(element.triggers, dict):
        # Format 1.4 keeps them with the lights, by cell.
        yield from ((area([n], board), area(lit, board)) for n, lit in element.triggers.items())
        if element.use_defaults and element.triggers:
            patterns, exempt = {_SELF, _BY_SIDE, _BY_CORNER}, list(element.triggers)
    else:
        effects: dict[str, set[Cell]] = {}
        for effect in element.effects:
            effects.setdefault(effect.label, set()).update(area(effect.cells, board))
        uncovered = {label: tuple(sorted(cells)) for label, cells in effects.items()}
        yield from ((area(t.cells, board), uncovered.get(t.label, ())) for t in element.triggers)
    if patterns := patterns.intersection(range(6)):
        for cell in sorted(set(board.cells) - set(area(exempt, board))):
            lit = {seen for pattern in patterns for seen in _lit(pattern, cell, board)}
            yield (cell,), tuple(sorted(lit))


def _lit(pattern: int, cell: Cell, board: Board) -> Cells:
    if pattern in _STEPS:
        return tuple(board.neighbours(cell, _STEPS[pattern]))
    return board.row(cell[0]) if pattern == _ROW else board.column(cell[1])
