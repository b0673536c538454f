"""A clue is what a setter can add or take away: a given digit, or a rule beyond the board's own."""

from dataclasses import dataclass

from gridwright.core.board import Cell, name_of
from gridwright.core.puzzle import Puzzle
from gridwright.rules.fog import Fog
from gridwright.rules.houses import Boxes, Columns, Region, Rows
from gridwright.rules.lyne import Paths
from gridwright.rules.overlapping import SudokuGrid

_BOARD_RULES = (Rows, Columns, Boxes, Region, SudokuGrid, Paths)


@dataclass(frozen=True)
class Clue:
    label: str
    cells: tuple[Cell, ...]
    rule: int | None = None
    """Its index in `Puzzle.rules`, or None for the given in its one cell."""

    def to_json(self) -> dict[str, object]:
        return {"label": self.label, "cells": list(map(list, self.cells)), "rule": self.rule}


def given_clues(puzzle: Puzzle) -> list[Clue]:
    givens = sorted(puzzle.givens.items())
    return [Clue(f"the given {digit} at {name_of(cell)}", (cell,)) for cell, digit in givens]


def rule_clues(puzzle: Puzzle) -> list[Clue]:
    return _rules(puzzle, of_board=False)


def board_clues(puzzle: Puzzle) -> list[Clue]:
    """Rows, columns, boxes and the like, which go without saying unless they alone conflict."""
    return _rules(puzzle, of_board=True)


def _rules(puzzle: Puzzle, *, of_board: bool) -> list[Clue]:
    return [
        Clue(rule.label, rule.footprint, index)
        for index, rule in enumerate(puzzle.rules)
        if isinstance(rule, _BOARD_RULES) == of_board and not isinstance(rule, Fog)
    ]
