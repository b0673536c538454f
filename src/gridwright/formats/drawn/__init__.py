"""Clues recognised from a puzzle's drawings by their shape alone."""

from gridwright.core.puzzle import Puzzle
from gridwright.formats.drawn.clues import Clue, Unknown


def clues_in(puzzle: Puzzle) -> tuple[Clue, ...]:
    return tuple(Unknown(drawings=(n,)) for n in range(len(puzzle.decorations)))
