"""Kakurosy's bank: a line with the id, then one a total (`12v01`) and one a white cell (`e11`)."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from gridwright.core.board import Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import kakuro
from gridwright.formats.holding import refusal, require_no_givens
from gridwright.formats.kakuro import totals_of
from gridwright.formats.recognise import BANK_ENTRY
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    attempt,
    is_comment,
    is_empty,
    quoted,
)

_SIDE = 9


def read(lines: Iterable[TextLine]) -> Reading:
    block = Block()
    for number, text in lines:
        line = TextLine(number, text.strip())
        if is_empty(text) or is_comment(text):
            continue
        if line.text.isdecimal() and block.lines:
            yield attempt(_parse, block)
            block = Block()
        is_entry = line.text.isdecimal() or re.match(BANK_ENTRY, line.text)
        block.add(line, heading=not block.lines and not is_entry)
    if block.lines or block.heading:
        yield attempt(_parse, block)


def _parse(block: Block) -> Puzzle:
    first = block.lines[0].text
    labels = {"id": first} if first.isdecimal() else {}
    white: set[Cell] = set()
    totals: dict[str, dict[Cell, int]] = {"h": {}, "v": {}}
    for number, text in block.lines[len(labels) :]:
        entry = re.match(BANK_ENTRY, text)
        if not entry or max(cell := (int(entry[3]), int(entry[4]))) >= _SIDE:
            cause = "is neither a total such as 12v01 nor a white cell such as e11 of a 9×9 board."
            raise PuzzleError(f"{quoted(text)} {cause}", number)
        if not entry[1]:
            white.add(cell)
        elif totals[entry[2].lower()].setdefault(cell, int(entry[1])) != int(entry[1]):
            raise PuzzleError(f"{name_of(cell)} has a second total in one direction.", number)
    if both := white.intersection([*totals["h"], *totals["v"]]):
        raise PuzzleError(f"{name_of(min(both))} is listed as a white cell and with a total.")
    dark = set(product(range(_SIDE), range(_SIDE))) - white
    return kakuro(_SIDE, _SIDE, dark, totals["h"], totals["v"], labels=labels)


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        down, across = totals_of("kakurosy-bank", puzzle)
        require_no_givens("kakurosy-bank", puzzle)
        board = puzzle.board
        if (board.rows, board.columns) != (_SIDE, _SIDE):
            raise refusal("kakurosy-bank", f"a {board.rows}×{board.columns} board, only 9×9")
        own_id = puzzle.labels.get("id", "")
        lines = [own_id if own_id.isdecimal() else str(number)]
        for r, c in sorted(board.blocked):
            ways = (("v", down), ("h", across))
            lines += [f"{totals[r, c]}{way}{r}{c}" for way, totals in ways if (r, c) in totals]
        lines += [f"e{r}{c}" for r, c in board.cells]
        yield "\n".join(lines) + "\n"
