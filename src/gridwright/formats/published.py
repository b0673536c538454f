"""The steps that SudokuPad's and f-puzzles' documents share, once each has been read."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle

Reader = Callable[[Any, bool], Puzzle]
"""Takes a document, and whether to read it as the first release did."""


def read_published(read: Reader, data: Any) -> Puzzle:
    puzzle = read(data, False)
    # SudokuPad shows these two characters as a line break.
    return replace(puzzle, description=puzzle.description.replace("\\n", "\n"))


def first_identity(read: Reader, data: Any) -> str | None:
    """What the first release called this puzzle, and stored its games under."""
    try:
        return read(data, True).identity
    except PuzzleError:
        return None
