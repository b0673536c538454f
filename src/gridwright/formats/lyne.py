"""LYNE levels: Lyner's one line a level, and one row a line with T, S and D for the shapes."""

import re
from collections.abc import Iterable, Iterator

from gridwright.core import limits
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import lyne, rows_of
from gridwright.formats.holding import refusal, require_kind, require_only
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    attempt,
    is_comment,
    one_a_line,
    separated,
)
from gridwright.rules.lyne import LyneNode, NeutralNode, Paths

_LETTERS, _SHAPES = "ABCabc", "TDStds"


def read_lines(lines: Iterable[TextLine]) -> Reading:
    return one_a_line(lines, parse, is_title)


def parse(text: str) -> Puzzle:
    level = text.partition("#")[0].strip().rstrip("/,;")
    limits.LYNE_SIDE.enforce(level.count("/") + 1)
    return lyne([row.strip() for row in level.split("/")])


def is_title(text: str) -> bool:
    """A level is letters too, but unlike a word it has each capital exactly twice."""
    level = text.partition("#")[0]
    letters = set(level.upper()).intersection("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    strays = sum(level.count(letter) != 2 for letter in letters - set("ABC"))
    if "/" in level and " " not in level.replace(" / ", "").strip():
        return not letters or strays > 3
    return not letters or strays > 1 or (strays > 0 and " " in level.strip())


def write_lines(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return ("/".join(_rows("lyner", puzzle)) + "\n" for puzzle in puzzles)


def _rows(format: str, puzzle: Puzzle) -> list[str]:
    require_kind(format, puzzle, "lyne")
    require_only(format, puzzle, LyneNode, NeutralNode, Paths)
    return rows_of(puzzle)


def read_rows(lines: Iterable[TextLine]) -> Reading:
    block = Block()
    for line in lines:
        if is_comment(line.text):
            continue
        if not line.text.strip():
            if block.lines:
                yield attempt(_parse_rows, block)
                block = Block()
        elif block.lines or re.fullmatch(r"[TSDtsd\d\s._]+|[A-Ca-c\d\s._]+", line.text):
            block.add(line)
        else:
            block.add(line, heading=len(set(line.text.lower()) - set("tsd 01234")) > 1)
    if block.lines or block.heading:
        yield attempt(_parse_rows, block)


def _parse_rows(block: Block) -> Puzzle:
    limits.LYNE_SIDE.enforce(len(block.lines))
    rows = [line.text.replace("\xa0", " ").rstrip() for line in block.lines]
    margin = min(len(row) - len(row.lstrip()) for row in rows)
    rows = [row[margin:] for row in rows]
    width = max(map(len, rows))
    limits.LYNE_SIDE.enforce(width)
    nothing = str.maketrans(" ._", "000")
    if set("".join(rows)).isdisjoint(_SHAPES):
        return lyne([row.translate(nothing) for row in rows])
    for line, row in zip(block.lines, rows, strict=True):
        if stray := re.search(r"[^TSDtsd0-9 ._]", row):
            cause = f"{stray[0]!r} is no node. Use T, S, D, t, s, d, a digit or a space."
            raise PuzzleError(cause, line.number)
    level = "".join(rows)
    for shape in "TDS":
        if shape in level.upper() and (ends := level.count(shape)) != 2:
            raise PuzzleError(
                f"shape {shape} has {ends} end{'s' * (ends != 1)}. "
                f"Write exactly two of its nodes as a capital {shape}."
            )
    letters = str.maketrans(_SHAPES, _LETTERS) | nothing
    return lyne([row.ljust(width).translate(letters) for row in rows])


def write_rows(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return separated(map(_in_rows, puzzles))


def _in_rows(puzzle: Puzzle) -> str:
    rows = _rows("lyne-rows", puzzle)
    if puzzle.board.digits > 3:
        raise refusal("lyne-rows", "a node of a fourth colour")
    # Spaces along a whole edge would be taken for a margin, so then no node is written 0.
    lines = (*rows, [row[0] for row in rows], [row[-1] for row in rows])
    nothing = "0" if any(set(line) == {"0"} for line in lines) else " "
    shapes = str.maketrans(_LETTERS + "0", _SHAPES + nothing)
    return "\n".join(row.translate(shapes) for row in rows)
