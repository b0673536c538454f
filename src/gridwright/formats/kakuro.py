r"""Kakuro as a grid of cells: Kakurosy's console format, and the same saved from a spreadsheet.

A dark cell is `down\across`, and a white one is empty or holds a given digit.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from gridwright.core import limits
from gridwright.core.board import Cell, name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import kakuro
from gridwright.formats.holding import refusal, require_kind, require_only
from gridwright.formats.text import (
    Block,
    Reading,
    TextLine,
    attempt,
    fields_of,
    is_comment,
    is_empty,
    quoted,
    separated,
    separator_of,
)
from gridwright.rules.kakuro import Run

_WHITE = frozenset(("", ".", "_", "0"))
_DARK = frozenset("#*xX■█")
_TOTALS = re.compile(r"(?:([0-9]{1,4})|[-*xX#])?\s*\\\s*(?:([0-9]{1,4})|[-*xX#])?")


def read(lines: Iterable[TextLine]) -> Reading:
    return (attempt(_parse, block) for block in _blocks(lines))


def cells_in(text: str) -> list[str]:
    if separator := separator_of(text, "\t;,|"):
        return fields_of(text.strip().strip("|") if separator == "|" else text, separator)
    return text.split()


def _is_dark(cell: str) -> bool:
    return "\\" in cell or cell in _DARK


def _is_row(text: str) -> bool:
    cells = cells_in(text[:4000])
    known = [cell for cell in cells if cell in _WHITE or cell in _DARK or _TOTALS.fullmatch(cell)]
    known += [cell for cell in cells if cell.isdigit()]
    return len(cells) > 1 and any(map(_is_dark, known)) and 2 * len(known) >= len(cells)


def _blocks(lines: Iterable[TextLine]) -> Iterator[Block]:
    """A blank line ends a board only if another starts after it, since rows get spaced out."""
    block, gap, spacing = Block(), 0, 0
    for line in lines:
        is_row = _is_row(line.text)
        # Kakurosy's white cells hold a space, which a spreadsheet's empty row does not.
        is_white = bool(block.lines) and not gap and ", ," in line.text
        if (is_empty(line.text) and not is_white) or (is_comment(line.text) and not is_row):
            gap += 1
            continue
        if len(block.lines) == 1:
            spacing = gap
        elif block.lines and gap > spacing and (not is_row or _starts_board(line, block)):
            yield block
            block = Block()
        elif block.lines and is_row and _starts_board_without_gap(line, block):
            following = block.take_next_title(lambda above: _is_row(above.text))
            yield block
            block = following
        block.add(line, heading=not is_row and not block.lines)
        gap = 0
    if block.lines or block.heading:
        yield block


def _starts_board(line: TextLine, above: Block) -> bool:
    cells = cells_in(line.text)
    if len(cells) != len(cells_in(above.lines[-1].text)):
        return True
    return not any(re.search(r"\\\s*[1-9]", cell) for cell in cells)


def _starts_board_without_gap(line: TextLine, above: Block) -> bool:
    """A top row, under a title or of another width. With neither, it may be the same board."""
    if not _is_top_row(cells := cells_in(line.text[:4000])):
        return False
    return not _is_row(above.lines[-1].text) or len(cells) != len(cells_in(above.lines[0].text))


def _is_top_row(cells: list[str]) -> bool:
    return all(map(_is_dark, cells)) and any(re.match(r"[1-9]\d*\s*\\", cell) for cell in cells)


def _doubts(rows: list[list[str]]) -> tuple[str, ...]:
    """Notes a dark row that may start a second puzzle, unless a dark column cuts the board too."""
    tops = [number for number, row in enumerate(rows[1:], 2) if _is_top_row(row)]
    if not tops or any(all(map(_is_dark, c)) for c in list(zip(*rows, strict=True))[1:-1]):
        return ()
    advice = "If a second Kakuro starts there, put a blank line above it."
    return (Note(f"Row {tops[0]} is all dark, and cuts the board in two. {advice}"),)


def _parse(block: Block) -> Puzzle:
    limits.BOARD_SIDE.enforce(len(block.lines))
    limits.ROW_CHARACTERS.enforce(max(len(line.text) for line in block.lines))
    rows = _without_margins([cells_in(line.text) for line in block.lines])
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if "\t" in block.lines[0].text:
        # Editors strip tabs from the ends of lines, and the white cells with them.
        width = len(rows[0])
        rows = [row + [""] * (width - len(row)) for row in rows]
    limits.BOARD_SIDE.enforce(width)
    dark: set[Cell] = set()
    across: dict[Cell, int] = {}
    down: dict[Cell, int] = {}
    givens: dict[Cell, int] = {}
    for r, (line, row) in enumerate(zip(block.lines, rows, strict=True)):
        if len(row) != width:
            cause = f"this row has {len(row)} cells, but the others have {width}."
            raise PuzzleError(cause, line.number)
        for c, cell in enumerate(row):
            if totals := _TOTALS.fullmatch(cell):
                dark.add((r, c))
                for way, total in zip((down, across), totals.groups(), strict=True):
                    if total and int(total):
                        way[r, c] = int(total)
            elif cell in _DARK:
                dark.add((r, c))
            elif len(cell) == 1 and cell in "123456789":
                givens[r, c] = int(cell)
            elif cell not in _WHITE:
                raise PuzzleError(
                    f"{name_of((r, c))} holds {quoted(cell)}. "
                    r"Write a dark cell as down\across, such as 16\7, and leave a white one empty.",
                    line.number,
                )
    try:
        return kakuro(len(rows), width, dark, across, down, givens, warnings=_doubts(rows))
    except PuzzleError as error:
        named = re.search(r"\br(\d+)c\d", error.cause)
        raise error.at(block.lines[int(named[1]) - 1].number if named else None) from None


def _without_margins(rows: list[list[str]]) -> list[list[str]]:
    """A spreadsheet saves its empty columns too. The top row, all dark, shows where they are."""
    used = [column for column, cell in enumerate(rows[0]) if cell]
    left, right = used[0], used[-1] + 1
    if any(any(row[:left]) or any(row[right:]) for row in rows):
        return rows
    return [row[left:right] + row[len(rows[0]) :] for row in rows]


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return separated(map(_text_of, puzzles))


def totals_of(format: str, puzzle: Puzzle) -> tuple[dict[Cell, int], dict[Cell, int]]:
    """The down totals and the across totals, by the dark cell that shows them."""
    require_kind(format, puzzle, "kakuro")
    require_only(format, puzzle, Run)
    if puzzle.board.digits != 9:
        raise refusal(format, f"digits that run to {puzzle.board.digits}")
    runs = puzzle.rules_of(Run)
    down = {run.head: run.total for run in runs if not run.across}
    return down, {run.head: run.total for run in runs if run.across}


def _text_of(puzzle: Puzzle) -> str:
    down, across = totals_of("kakurosy", puzzle)
    board = puzzle.board

    def spell(cell: Cell) -> str:
        if cell in board.blocked:
            return f"{down.get(cell, ' ')}\\{across.get(cell, ' ')}"
        return str(puzzle.givens.get(cell, " "))

    rows = (",".join(spell((r, c)) for c in range(board.columns)) for r in range(board.rows))
    return "\n".join(rows)
