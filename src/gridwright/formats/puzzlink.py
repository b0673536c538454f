"""puzz.link's Sudoku and Kakuro: `TYPE/COLUMNS/ROWS/BODY`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from string import ascii_uppercase

from gridwright.core import limits
from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note, Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.families.family import validate_size
from gridwright.families.kakuro import kakuro
from gridwright.families.sudoku import from_digits
from gridwright.formats.holding import plain_digits, refusal, require_no_givens
from gridwright.formats.kakuro import totals_of
from gridwright.formats.text import quoted

_TOTALS = "0123456789abcdefghij" + ascii_uppercase
_TOTAL = "[0-9a-jA-Z-]"


def parse(query: str) -> Puzzle:
    query = re.sub(r"^(?:\w++=\w++&)+", "", query)
    pattern = r"(\w+?)(?:_edit|_play)?/((?:[a-z:]+/){0,2})(\d{1,9})/(\d{1,9})/([^/&#]*)/?([&#].*)?"
    match = re.fullmatch(pattern, query.strip().removesuffix("="))
    kind = re.sub("_edit$|_play$", "", query.partition("/")[0]).lower()
    if kind not in ("sudoku", "kakuro"):
        raise PuzzleError(
            f"of puzz.link's puzzles only sudoku and kakuro open, not {quoted(kind)}."
        )
    if not match:
        raise PuzzleError(f"a puzz.link link ends in ?{kind}/COLUMNS/ROWS/BODY, and this does not.")
    columns, rows, body = int(match[3]), int(match[4]), match[5]
    validate_size(rows, columns)
    if len(body) > 4 * (rows + 1) * (columns + 1):
        raise PuzzleError(f"the link holds more than its {rows}×{columns} board.")
    puzzle = _sudoku(rows, columns, body) if kind == "sudoku" else _kakuro(rows, columns, body)
    if match[2]:
        warning = Unenforced("The link is marked as a variant, whose rule it does not state.")
        return replace(puzzle, warnings=(*puzzle.warnings, warning))
    return puzzle


def _sudoku(rows: int, columns: int, body: str) -> Puzzle:
    limits.DIGITS.enforce(rows)
    digits = []
    for token in re.findall(r"-[0-9a-f]{2}|.", body):
        if "g" <= token <= "z" or token == ".":
            digits += [0] * max(1, ord(token) - ord("f"))
        elif re.fullmatch("[1-9a-f]|-..", token):
            digits.append(int(token.lstrip("-"), 16))
        else:
            raise PuzzleError(f"{quoted(token)} has no place in a puzz.link Sudoku.")
    if rows != columns or len(digits) != rows * columns:
        raise PuzzleError(f"the link gives {len(digits)} cells, for a {rows}×{columns} Sudoku.")
    unknown = (Note("A given of unknown value is read as an empty cell."),) if "." in body else ()
    return from_digits(digits, warnings=unknown)


def _kakuro(rows: int, columns: int, body: str) -> Puzzle:
    inner = list(product(range(1, rows + 1), range(1, columns + 1)))
    white: set[Cell] = set()
    marks: dict[str, dict[Cell, str]] = {"down": {}, "across": {}}
    token_at = re.compile(rf"[k-z.]|{_TOTAL}{{2}}").match
    count = position = 0
    while count < len(inner) and (token := token_at(body, position)):
        position, run = token.end(), 1
        if len(token[0]) == 2:
            marks["down"][inner[count]], marks["across"][inner[count]] = token[0][0], token[0][1]
        elif token[0] != ".":
            run = ord(token[0]) - ord("j")
            white.update(inner[count : count + run])
        count += run
    heads = _edge_heads(rows, columns, white)
    if count != len(inner) or not re.fullmatch(rf"{_TOTAL}{{{len(heads)}}}", body[position:]):
        raise PuzzleError(f"the link does not fill its {rows}×{columns} board. Copy all of it.")
    for head, mark in zip(heads, body[position:], strict=True):
        marks["across" if head[0] else "down"][head] = mark
    down, across = (
        {cell: _TOTALS.index(mark) for cell, mark in way.items() if mark not in "-0"}
        for way in marks.values()
    )
    dark = set(product(range(rows + 1), range(columns + 1))) - white
    return kakuro(rows + 1, columns + 1, dark, across, down)


def _edge_heads(rows: int, columns: int, white: set[Cell]) -> list[Cell]:
    top = [(0, c) for c in range(1, columns + 1) if (1, c) in white]
    return top + [(r, 0) for r in range(1, rows + 1) if (r, 1) in white]


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    for puzzle in puzzles:
        query = _spell_kakuro(puzzle) if puzzle.kind == "kakuro" else _spell_sudoku(puzzle)
        yield f"https://puzz.link/p?{query}\n"


def _spell_sudoku(puzzle: Puzzle) -> str:
    digits, size = plain_digits("puzzlink", puzzle), puzzle.board.rows
    if size not in (4, 6, 9, 16, 25):
        raise refusal("puzzlink", f"a {size}×{size} Sudoku")
    body = "".join(" " if not d else f"{d:x}" if d < 16 else f"-{d:x}" for d in digits)
    body = re.sub(" {1,20}", lambda run: chr(ord("f") + len(run[0])), body)
    return f"sudoku/{size}/{size}/{body}"


def _spell_kakuro(puzzle: Puzzle) -> str:
    down, across = totals_of("puzzlink", puzzle)
    require_no_givens("puzzlink", puzzle)
    rows, columns, white = puzzle.board.rows - 1, puzzle.board.columns - 1, set(puzzle.board.cells)
    if any(0 in cell for cell in white):
        raise refusal("puzzlink", "a white cell in the top row or the left column")
    if max([*down.values(), *across.values()], default=0) >= len(_TOTALS):
        raise refusal("puzzlink", "the run rule with a total above 45")

    def spell(cell: Cell) -> str:
        totals = _TOTALS[down.get(cell, 0)] + _TOTALS[across.get(cell, 0)]
        return " " if cell in white else "." if totals == "00" else totals

    body = "".join(map(spell, product(range(1, rows + 1), range(1, columns + 1))))
    body = re.sub(" {1,16}", lambda run: chr(ord("j") + len(run[0])), body)
    heads = _edge_heads(rows, columns, white)
    edges = "".join(_TOTALS[(across if head[0] else down).get(head, 0)] for head in heads)
    return f"kakuro/{columns}/{rows}/{body}{edges}"
