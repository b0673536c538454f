"""Puzzles as text, drawn with box characters."""

from gridwright.core.board import Grid
from gridwright.core.puzzle import Puzzle
from gridwright.families import family_of
from gridwright.rules.fog import fog_of
from gridwright.rules.wording import counted


def text_of(puzzle: Puzzle, grid: Grid | None = None) -> str:
    """The board with its cages, clues or paths. Rules that text cannot show are listed below.

    Without a grid, a fogged puzzle has only the clues that are wholly in sight at the start.
    """
    if grid is None and fog_of(puzzle):
        from gridwright.families.fog import hidden_cells, in_sight

        hidden = hidden_cells(puzzle)
        note = f"fog: {counted(len(hidden), 'cell')} hidden, with any clues there\n"
        return text_of(in_sight(puzzle, hidden, with_parts=False)) + note
    return "".join(f"{line.rstrip()}\n" for line in family_of(puzzle).text(puzzle, grid or {}))
