"""The steps that SudokuPad's and f-puzzles' documents share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats.embedded import has_native, preferring_native

Reader = Callable[[Any, bool], Puzzle]
"""Takes a document, and whether to read it as the first release did."""


def read_published(read: Reader, data: Any) -> Puzzle:
    """The puzzle also knows what the first release called it, and stored its games under."""
    puzzle = preferring_native(lambda document: _with_line_breaks(read(document, False)))(data)
    if has_native(data):
        return puzzle
    try:
        return replace(puzzle, formerly=(read(data, True).identity, puzzle.identity))
    except PuzzleError:
        return puzzle


def _with_line_breaks(puzzle: Puzzle) -> Puzzle:
    """SudokuPad breaks the line at a backslash and an n."""
    return replace(puzzle, description=puzzle.description.replace("\\n", "\n"))
