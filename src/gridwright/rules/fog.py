"""Fog of war: it forbids no digit, and decides only what the player can see."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridwright.core.board import Cell, Grid, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule

if TYPE_CHECKING:
    from gridwright.core.board import Board
    from gridwright.core.model import Model
    from gridwright.core.puzzle import Puzzle

Trigger = tuple[tuple[Cell, ...], tuple[Cell, ...]]
"""The cells that must all be right, and the cells that they then uncover."""


@dataclass(frozen=True)
class Fog(Rule):
    """Fog hides part of the grid. A correct digit clears it from the cells around."""

    name = "fog"
    title = "Fog of war"
    lights: tuple[Cell, ...] = ()
    """The cells that are clear from the start."""
    triggers: tuple[Trigger, ...] = ()
    """With any of these, a correct digit clears what they say instead of the cells around."""

    def broken(self, grid: Grid, puzzle: Puzzle) -> set[Cell]:
        return set()

    def lower(self, model: Model, puzzle: Puzzle) -> None:
        """Fog constrains nothing."""

    def sentence(self) -> str:
        if self.triggers:
            return "Fog hides part of the grid. Correct digits clear it, perhaps far away."
        return super().sentence()

    def validate(self, puzzle: Puzzle) -> None:
        named = [cell for trigger in self.triggers for cells in trigger for cell in cells]
        for cell in (*self.lights, *named):
            if cell not in puzzle.board:
                raise PuzzleError(f"the fog names {name_of(cell)}, which is not on the board.")
        if not all(cells for cells, _ in self.triggers):
            raise PuzzleError("a trigger of the fog has no cell to set it off.")
        if any(other != self for other in puzzle.rules_of(Fog)):
            raise PuzzleError("the puzzle has two fog rules. List all lights and triggers in one.")

    def effects(self, puzzle: Puzzle) -> Iterator[Trigger]:
        """All that correct digits uncover. A hidden given, once guessed, uncovers only itself."""
        yield from self.triggers
        for cell in puzzle.board.cells:
            if cell in puzzle.givens:
                yield (cell,), (cell,)
            elif not self.triggers:
                yield (cell,), around(cell, puzzle.board)

    def lit(self, puzzle: Puzzle, entries: Grid, answer: Mapping[Cell, int]) -> frozenset[Cell]:
        """The cells that are clear. Where the answer has no digit, any entry is correct."""
        wanted = {**answer, **puzzle.givens}
        right = {
            c for c in puzzle.board.cells if c in entries and wanted.get(c) in (None, entries[c])
        }
        lit = set(self.lights)
        waiting = list(self.effects(puzzle)) if right or self.triggers else []
        # A given in sight cannot be entered, so it counts as right towards a trigger.
        while True:
            known = right | (lit & puzzle.givens.keys())
            uncovered = {c for cells, clears in waiting if known.issuperset(cells) for c in clears}
            if uncovered <= lit:
                return frozenset(lit)
            lit |= uncovered


def around(cell: Cell, board: Board) -> tuple[Cell, ...]:
    """The cell and its eight neighbours."""
    block = ((cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1))
    return tuple(near for near in block if near in board)


def fog_of(puzzle: Puzzle) -> Fog | None:
    return next(iter(puzzle.rules_of(Fog)), None)
