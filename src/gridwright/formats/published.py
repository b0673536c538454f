"""The steps that SudokuPad's and f-puzzles' documents share."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.formats.embedded import has_native, preferring_native

Reader = Callable[[Any, bool], Puzzle]
"""Takes a document, and whether to read it as the first release did."""

_READ_IN_PART = "The link is read only in part, so its fog, digits or grid may not be as meant."


def read_published(read: Reader, data: Any, *, declares_cages: bool = False) -> Puzzle:
    """The puzzle also knows what the first release called it, and stored its games under."""

    def read_anew(document: Any) -> Puzzle:
        try:
            return _with_line_breaks(read(document, False))
        except Exception as error:
            logging.getLogger(__name__).debug("the link is read only in part", exc_info=True)
            # What the first release opened still opens, if only as it did then.
            try:
                first = read(document, True)
            except PuzzleError:
                raise error from None
            cause = f" The cause: {error.cause}" if isinstance(error, PuzzleError) else ""
            warning = Unenforced(_READ_IN_PART + cause)
            return _with_line_breaks(replace(first, warnings=(*first.warnings, warning)))

    puzzle = preferring_native(read_anew, declares_cages=declares_cages)(data)
    if has_native(data):
        return puzzle
    try:
        return replace(puzzle, formerly=(read(data, True).identity, puzzle.identity))
    except PuzzleError:
        return puzzle


def _with_line_breaks(puzzle: Puzzle) -> Puzzle:
    """SudokuPad breaks the line at a backslash and an n."""
    return replace(puzzle, description=puzzle.description.replace("\\n", "\n"))
