"""SUDOKU8000's records: 32 bytes that hold a solution, which cells are given, and a difficulty.

Each of the first eight rows is a big-endian word: the row's number among the permutations, nine
bits for its givens, and two more. Those sixteen spare bits hold the difficulty and the last row's
givens. The last row's digits are those that its columns lack.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import factorial
from typing import BinaryIO

from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import from_digits, square_board
from gridwright.formats.holding import plain_digits
from gridwright.formats.text import Reading, TextLine, one_a_line

RECORD_BYTES = 32
PROGRAM_BYTES = 65_280
"""Where the bank starts in the ROM."""

_WORDS = struct.Struct(">8I")
_PLACE_VALUES = [factorial(n) for n in range(8, -1, -1)]
_GRADES = {"easy": 0, "medium": 1, "hard": 2, "expert": 3, "extreme": 4}
_HOUSES = [
    *(range(column, 81, 9) for column in range(9)),
    *([top + r * 9 + c for r in range(3) for c in range(3)] for top in (0, 3, 6, 27, 30, 33)),
]


def decode(record: bytes) -> Puzzle:
    """The puzzle, with its solution as `answer` and its difficulty among its labels."""
    if len(record) != RECORD_BYTES:
        raise PuzzleError(f"the record has {len(record)} bytes, and must have {RECORD_BYTES}.")
    words = _WORDS.unpack(record)
    solution = [digit for word in words for digit in _permutation(word >> 11)]
    solution += [45 - sum(solution[column::9]) for column in range(9)]
    if not _is_solved(solution):
        raise PuzzleError("the record is damaged: its rows do not make a solved Sudoku.")
    shown = [word >> bit & 1 for word in words for bit in range(10, 1, -1)]
    shown += [word & 1 for word in words[:7]] + [words[7] >> 1 & 1, words[7] & 1]
    return from_digits(
        [digit * bit for digit, bit in zip(solution, shown, strict=True)],
        answer=dict(zip(square_board(9).cells, solution, strict=True)),
        labels={"difficulty": str(difficulty_of(record))},
    )


def difficulty_of(record: bytes) -> int:
    return sum((record[4 * row + 3] >> 1 & 1) << (6 - row) for row in range(7))


def encode(puzzle: Puzzle) -> bytes:
    """The record of a classic Sudoku whose `answer` holds its solution."""
    givens = plain_digits("sudoku8000", puzzle, 9)
    solution = [(puzzle.answer or {}).get(cell, 0) for cell in puzzle.board.cells]
    rows = [solution[start : start + 9] for start in range(0, 81, 9)]
    fits = all(given in (0, digit) for given, digit in zip(givens, solution, strict=True))
    if not (fits and _is_solved(solution) and all(len(set(row)) == 9 for row in rows)):
        raise PuzzleError("a sudoku8000 record holds the solution, and this puzzle has none.")
    difficulty = _difficulty(puzzle)
    spare = [(difficulty >> (6 - row) & 1, givens[72 + row]) for row in range(7)]
    words = []
    for row, extra in enumerate([*spare, (givens[79], givens[80])]):
        word = _rank(rows[row])
        for bit in (*givens[9 * row : 9 * row + 9], *extra):
            word = word << 1 | bool(bit)
        words.append(word)
    return _WORDS.pack(*words)


def _difficulty(puzzle: Puzzle) -> int:
    stated = puzzle.labels.get("difficulty", "")
    if re.fullmatch("[0-9]{1,9}", stated):
        return min(int(stated), 127)
    return _GRADES.get(puzzle.labels.get("grade", stated).lower(), 0)


def _permutation(rank: int) -> list[int]:
    if rank >= 9 * _PLACE_VALUES[0]:
        raise PuzzleError("the record is damaged: a row's number is above 362,879.")
    unused, row = list(range(1, 10)), []
    for place_value in _PLACE_VALUES:
        index, rank = divmod(rank, place_value)
        row.append(unused.pop(index))
    return row


def _rank(row: list[int]) -> int:
    smaller_after = (sum(later < digit for later in row[at:]) for at, digit in enumerate(row))
    return sum(n * value for n, value in zip(smaller_after, _PLACE_VALUES, strict=True))


def _is_solved(digits: list[int]) -> bool:
    every = set(range(1, 10))
    return all({digits[index] for index in house} == every for house in _HOUSES)


def binary_format(head: bytes, suffix: str) -> str | None:
    """Whether a file is records or a ROM. Any of its first few records will prove it."""
    for name, start in (("sudoku8000-raw", 0), ("sudoku8000-rom", PROGRAM_BYTES)):
        for at in range(start, start + 8 * RECORD_BYTES, RECORD_BYTES):
            with suppress(PuzzleError):
                decode(head[at : at + RECORD_BYTES])
                return name
    return {".bin": "sudoku8000-raw", ".rom": "sudoku8000-rom"}.get(suffix)


def read_raw(stream: BinaryIO) -> Reading:
    """Records are numbered from 0, as the game shows them."""
    for number in count():
        if not (record := stream.read(RECORD_BYTES)):
            return
        try:
            puzzle = decode(record)
            yield replace(puzzle, labels={**puzzle.labels, "id": f"{number:04}"})
        except PuzzleError as error:
            yield PuzzleError(f"record {number:04}: {error.cause}")


def read_rom(stream: BinaryIO) -> Reading:
    if len(stream.read(PROGRAM_BYTES)) < PROGRAM_BYTES:
        raise PuzzleError(f"the ROM is cut short: its bank starts at byte {PROGRAM_BYTES:,}.")
    return read_raw(stream)


def read_hex(lines: Iterable[TextLine]) -> Reading:
    return one_a_line(lines, parse_hex, lambda text: len(re.findall("[g-wyz]", text.lower())) > 1)


def parse_hex(text: str) -> Puzzle:
    digits = re.sub(r"0[xX]|[\s,]", "", text)
    if not re.fullmatch("(?:[0-9a-fA-F]{2})*+", digits):
        raise PuzzleError("a record is 32 bytes, each as two hexadecimal digits, and this is not.")
    return decode(bytes.fromhex(digits))


def write_raw(puzzles: Iterable[Puzzle]) -> Iterator[bytes]:
    return map(encode, puzzles)


def write_hex(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (f" {encode(puzzle).hex(' ')}\n" for puzzle in puzzles)
