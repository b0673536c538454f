"""The digits that a rules text says the board takes."""

import re

from gridwright.core.board import Board
from gridwright.formats.words.sentences import plain

_RANGE = re.compile(
    r"\b(?:place|put|fill|enter|use|uses|contains?|with)\b[^.]{0,50}?"
    r"\b(?:digits?|numbers?)(?: from)? ([01]) ?(?:-|–|to|through) ?(\d)\b(?! twice)"
)


def board_for(board: Board, text: str) -> Board:
    """Fewer digits than a row has cells is a puzzle of another kind, and the board stays."""
    found = _RANGE.search(plain(text))
    if not found:
        return board
    digits = range(int(found[1]), int(found[2]) + 1)
    return board.with_digits(digits) if len(digits) >= board.digits else board
