"""Puzzles as text, drawn with box characters."""

from gridwright.core.board import Grid
from gridwright.core.puzzle import Puzzle
from gridwright.families import family_of


def text_of(puzzle: Puzzle, grid: Grid | None = None) -> str:
    """The board with its cages, clues or paths. Rules that text cannot show are listed below."""
    return "".join(f"{line.rstrip()}\n" for line in family_of(puzzle).text(puzzle, grid or {}))
