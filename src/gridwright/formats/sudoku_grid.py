"""Sudoku as text in any of its spellings, with the titles, solutions and notes around it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.formats import sudoku_line
from gridwright.formats.holding import plain_digits
from gridwright.formats.recognise import QQWING_REMARK, completes
from gridwright.formats.sudoku_blocks import Piece, Square, pieces_of
from gridwright.formats.sudoku_rows import Row
from gridwright.formats.sudoku_symbols import extends, is_full, puzzle_of
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    Titles,
    attempt,
    is_decoded,
    separated,
    stray,
)
from gridwright.rules.houses import box_shape

_SADMAN_TAGS = {"A": "author", "D": "title", "C": "description", "L": "difficulty", "S": "source"}
_LONGEST_NOTE = 1000
_SECTION = re.compile(r"\[([A-Za-z ]{1,30})\]")
_SOLUTION = re.compile(r"(?i)\W*(?:solution|answer|solved)\W*")


def read(lines: Iterable[TextLine]) -> Reading:
    reader = Reader()
    yield from reader.pieces(pieces_of(_without_progress(lines)))
    yield from reader.finish()


def read_pairs(lines: Iterable[TextLine]) -> Reading:
    """Lines that each have their solution under them, as qqwing prints them."""
    return read(_paired(lines))


def _paired(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    held = None
    for line in lines:
        if held and completes(line.text, held.text):
            yield TextLine(held.number, f"{held.text} {line.text}")
            held = None
        else:
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _without_progress(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """SadMan's sections after `[Puzzle]` hold a player's digits and marks."""
    seen_puzzle = skipping = False
    for line in lines:
        section = line.text.startswith("[") and _SECTION.fullmatch(line.text.strip())
        if section and (seen_puzzle or section[1].lower() == "puzzle"):
            seen_puzzle, name = True, section[1].lower()
            skipping = name in ("state", "pencilmarks", "pencil marks", "colours", "colors")
            yield TextLine(line.number, "" if skipping or name == "puzzle" else section[1])
        elif not skipping or line.text.startswith("#"):
            yield line


class Reader:
    """Holds each grid back until it is clear that what follows is not its solution or notes."""

    def __init__(self) -> None:
        self.block = Block()
        self._tags: dict[str, str] = {}
        self._held: Puzzle | None = None
        self._held_end = 0
        self._titles = Titles()
        self._in_statistics = False

    def pieces(self, pieces: Iterable[Piece]) -> Reading:
        for piece in pieces:
            if isinstance(piece, PuzzleError):
                yield from self.release()
                self.block = Block()
                yield piece
            elif isinstance(piece, Square):
                yield from self.square(piece)
            elif piece.role == "whole":
                yield from self.whole(piece.line)
            else:
                yield from self.words(piece)

    def finish(self) -> Reading:
        self.take_footer(None)
        yield from self.release()
        if self.block.heading:
            yield stray(self.block.heading[0])

    def skip(self, last_line: int, count: int) -> PuzzleError | None:
        """Passes puzzles of one line that the caller reads. The first one's title may be bad."""
        heading, self.block, self._tags = self.block.heading, Block(), {}
        self._titles.passed(heading, last_line)
        if count > 1:
            self._titles.passed([], last_line)
        return next((stray(line) for line in heading if not is_decoded(line.text)), None)

    def release(self) -> Reading:
        if self._held:
            yield self._held
        self._held = None

    def take_footer(self, next_start: int | None) -> None:
        """Words that touch the grid above them, and not the one below, are a note on the first."""
        heading = self.block.heading
        count = sum(line.number == self._held_end + n for n, line in enumerate(heading, 1))
        if not self._held or not count or self._held_end + count + 1 == next_start:
            return
        if next_start and _SOLUTION.fullmatch(heading[count - 1].text):
            return
        note = "\n".join(line.text.strip() for line in heading[:count])
        if is_decoded(note) and len(note) <= _LONGEST_NOTE:
            self._held = replace(self._held, labels={**self._held.labels, "note": note})
            del heading[:count]

    def words(self, row: Row) -> Reading:
        text = row.line.text.strip()
        if row.role == "comment":
            # SadMan writes no space after the letter, so "#Example" is a comment, not a tag.
            tag = re.fullmatch(r"#([ADCLS])(?![a-z]) ?(.{1,1000})", text)
            if tag and is_decoded(text):
                self._tags[_SADMAN_TAGS[tag[1]]] = tag[2].strip()
        elif self._is_qqwings(text):
            name, colon, value = text.partition(": ")
            if self._held and colon and name[0].isalpha() and len(self._held.labels) < 20:
                labels = {**self._held.labels, name.lower(): value}
                self._held = replace(self._held, labels=labels)
        elif other := _in_another_format(text):
            yield from self.whole(row.line, lambda _: other)
        elif not self._titles.allow(row.line):
            yield stray(row.line)
        else:
            self.block.add(row.line, heading=True)

    def _is_qqwings(self, text: str) -> bool:
        """Its statistics end with the difficulty, which elsewhere heads the next puzzle."""
        ends = self._in_statistics and bool(re.fullmatch(r"Difficulty: \w+", text))
        self._in_statistics = bool(re.fullmatch(QQWING_REMARK, text)) and not self.block.heading
        return ends or self._in_statistics

    def whole(self, line: TextLine, parse: Callable[[str], Puzzle] = sudoku_line.parse) -> Reading:
        yield from self.release()
        block, self.block = self.block, Block()
        block.lines.append(line)
        self._titles.passed(block.heading, line.number)
        yield self._tagged(attempt(lambda _: parse(line.text.strip()), block))

    def square(self, square: Square) -> Reading:
        self._titles = Titles()
        self.take_footer(square.rows[0].line.number)
        self._held_end = square.rows[-1].line.number
        block, self.block = self.block, Block()
        block.lines += [row.line for row in square.rows]
        cells = [cell for row in square.rows for cell in row.cells]
        numbers = [line.number for line in block.lines]
        found = self._tagged(attempt(lambda _: puzzle_of(cells, numbers), block))
        held = self._held
        is_own = all(_SOLUTION.fullmatch(line.text) for line in block.heading)
        if held and is_own and isinstance(found, Puzzle) and _continues(found, held):
            if is_full(found):
                self._held = replace(held, answer=found.givens)
            else:
                note = f"The pencil marks at line {numbers[0]} are progress, and are not enforced."
                self._held = replace(held, warnings=(*held.warnings, Note(note)))
            return
        yield from self.release()
        if isinstance(found, PuzzleError):
            yield found
        else:
            self._held = found

    def _tagged(self, found: Puzzle | PuzzleError) -> Puzzle | PuzzleError:
        tags, self._tags = self._tags, {}
        if not tags or isinstance(found, PuzzleError):
            return found
        return replace(
            found,
            title=tags.pop("title", found.title),
            author=tags.pop("author", found.author),
            description=tags.pop("description", found.description),
            labels={**found.labels, **tags},
        )


def _in_another_format(text: str) -> Puzzle | None:
    """A link, a game ID or a LYNE level that stands among Sudoku."""
    if " " not in text and re.search("[/:]", text):
        from gridwright.formats import one_liners

        with suppress(PuzzleError):
            return one_liners.parse(text)
    return None


def _continues(later: Puzzle, puzzle: Puzzle) -> bool:
    if not puzzle.givens or is_full(puzzle) or not extends(later, puzzle):
        return False
    return (is_full(later) and not puzzle.answer) or len(later.rules) > len(puzzle.rules)


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return separated(_boxed(plain_digits("grid", p), p.board.rows) for p in puzzles)


def _boxed(digits: list[int], size: int) -> str:
    height, width = box_shape(size) or (size, size)
    cells = [str(digit or ".").rjust(len(str(size))) for digit in digits]
    lines: list[str] = []
    for row in range(size):
        starts = range(row * size, (row + 1) * size, width)
        groups = [" ".join(cells[start : start + width]) for start in starts]
        if row and not row % height:
            lines.append("-+-".join("-" * len(group) for group in groups))
        lines.append(" | ".join(groups))
    return "\n".join(lines)


def write_simple(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    grids = (_boxed(plain_digits("ss", puzzle, 9), 9) for puzzle in puzzles)
    return separated(re.sub("-[-+]+", "-" * 11, grid.replace(" ", "")) for grid in grids)


def write_sadman(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return separated(map(_sadman, puzzles))


def _sadman(puzzle: Puzzle) -> str:
    line = sudoku_line.line_of(plain_digits("sdk", puzzle, 9))
    texts = {"A": puzzle.author, "D": puzzle.title, "C": puzzle.description}
    tags = [f"#{tag} {' '.join(text.split())[:1000]}" for tag, text in texts.items() if text]
    return "\n".join(tags + [line[start : start + 9] for start in range(0, 81, 9)])
