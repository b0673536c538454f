"""Reads a published puzzle's rules text, and binds its sentences to the clues that are drawn.

`sentences` cuts the text, `vocabulary` reduces its words, and `grammar` gives each clause one of
the `meanings`. `binding` and `placing` find the clues, `doubts` holds rules back, and
`understanding` puts it together.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gridwright.core.board import Board
from gridwright.core.puzzle import Puzzle
from gridwright.formats.words import digits, understanding
from gridwright.formats.words.choices import Choice, choices, read_as

__all__ = ["Choice", "as_drawn", "board_for", "choices", "read_as", "understood"]

_IS_READING = ContextVar("is_reading", default=True)


@contextmanager
def as_drawn() -> Iterator[None]:
    """Within this, readers leave words and drawings unread, as the first release did."""
    token = _IS_READING.set(False)
    try:
        yield
    finally:
        _IS_READING.reset(token)


def understood(puzzle: Puzzle) -> Puzzle:
    """The puzzle with the rules that its words and drawings state, and a reading of each."""
    return understanding.understood(puzzle) if _IS_READING.get() else puzzle


def board_for(board: Board, text: str) -> Board:
    """The board with the digits that the rules text states."""
    return digits.board_for(board, text) if _IS_READING.get() else board
