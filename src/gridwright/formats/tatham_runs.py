"""The run-length codes inside Simon Tatham's game IDs."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.formats.text import quoted
from gridwright.formats.walls import Wall, pieces

Game = Literal["solo", "keen"]

# A letter is so many open edges and then a wall, but one letter has no wall after it. Both games
# print that as `z` for 25 edges, yet Solo reads `z` as 26, and Keen reads `y` as 25. So either
# spelling is read here, told apart by the total, and each game is written what it reads.
_PRINTED = ("z", 25)
_READ_BY = {"solo": ("z", 26), "keen": ("y", 25)}


def read_numbers(text: str, board: Board) -> dict[Cell, int]:
    """A letter is a run of empty cells, and `_` only parts two numbers."""
    if stray := re.search(r"[^a-z0-9_]|\d{5}", text):
        raise PuzzleError(f"{quoted(stray[0])} has no place in the grid of a game ID.")
    if len(text) > 5 * len(board.cells):
        raise PuzzleError(f"the ID gives far more cells than its board's {len(board.cells)}.")
    numbers, count = {}, 0
    for token in re.findall(r"[a-z]|\d+", text):
        if token.isdigit():
            numbers[divmod(count, board.columns)] = int(token)
        count += 1 if token.isdigit() else _run_of(token)
    if count != len(board.cells):
        raise PuzzleError(f"the ID gives {count} cells, but its board has {len(board.cells)}.")
    return numbers


def spell_numbers(numbers: Mapping[Cell, int], board: Board) -> str:
    text = "".join(f"<{numbers[cell]}>" if cell in numbers else "." for cell in board.cells)
    text = re.sub(r"\.{1,26}", lambda run: _letter_of(len(run[0])), text)
    return re.sub("[<>]", "", text.replace("><", "_"))


def read_pieces(text: str, board: Board, game: Game) -> list[tuple[Cell, ...]]:
    edges = _edges(board)
    if len(text) <= 2 * len(edges) + 2 and re.fullmatch(r"(?:[a-z_]\d{0,3})*", text):
        letters = re.sub(r"(.)(\d+)", lambda repeat: repeat[1] * int(repeat[2]), text)
        for unwalled, length in (_READ_BY[game], _PRINTED):
            marks = "".join(
                "." * length if letter == unwalled else "." * _run_of(letter) + "|"
                for letter in letters[: len(edges) + 2]
            )
            if len(marks) == len(edges) + 1 and marks.endswith("|"):
                return pieces(board, {e for e, m in zip(edges, marks, strict=False) if m == "|"})
    raise PuzzleError(
        f"the ID's cages or regions do not fit its {board.rows}×{board.rows} board. "
        "Copy the whole of it again."
    )


def spell_pieces(groups: Sequence[Sequence[Cell]], board: Board, game: Game) -> str:
    group_of = {cell: number for number, group in enumerate(groups) for cell in group}
    marks = "".join("." if group_of[a] == group_of[b] else "|" for a, b in _edges(board))
    unwalled, length = _READ_BY[game]
    runs = (divmod(len(run), length) for run in marks.split("|"))
    return "".join(unwalled * whole + _letter_of(rest) for whole, rest in runs)


def _edges(board: Board) -> list[Wall]:
    size = range(board.rows)
    between_columns = [((r, c), (r, c + 1)) for r in size for c in size[:-1]]
    return between_columns + [((r, c), (r + 1, c)) for c in size for r in size[:-1]]


def _run_of(letter: str) -> int:
    return 0 if letter == "_" else ord(letter) - ord("a") + 1


def _letter_of(run: int) -> str:
    return chr(ord("a") + run - 1) if run else "_"
