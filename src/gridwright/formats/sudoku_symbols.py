"""What the symbols of a Sudoku in text stand for: blanks, digits, letters or pencil marks."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from string import ascii_uppercase

from gridwright.core import limits
from gridwright.core.board import name_of
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import from_digits, square_board, sudoku
from gridwright.formats.text import quoted
from gridwright.rules.houses import box_shape

BLANKS = frozenset(("", *"._*-?·•–—"))
UNFIT_SOLUTION = Note("The solution beside the puzzle does not fit its givens, and is not used.")

_PLAIN = dict.fromkeys(BLANKS | set("0xX"), 0) | {str(digit): digit for digit in range(1, 10)}
_FROM_ZERO = "0123456789" + ascii_uppercase


def puzzle_of(cells: Sequence[str], lines: Sequence[int] = ()) -> Puzzle:
    """The puzzle that a square of symbols spells. `lines` numbers its rows, for messages."""
    size = isqrt(len(cells))
    limits.DIGITS.enforce(size)
    if has_pencil_marks(cells):
        return _with_candidates(cells, lines)
    values, warnings = _alphabet(cells, size)
    digits = [values.get(cell, -1) for cell in cells]
    if min(digits) < 0 or max(digits) > size:
        index = next(i for i, digit in enumerate(digits) if not 0 <= digit <= size)
        raise _bad_cell(cells, index, lines)
    if not box_shape(size):
        warnings.append(f"A {size}×{size} grid has no boxes, so it is read as a Latin square.")
    notes = [Note(warning) for warning in warnings]
    if size == 21 and max(digits) <= 9 and digits.count(0) < 400:
        text = "This is read as one 21×21 Sudoku, but with no digit above 9 it may be a Samurai."
        notes.append(Note(text, format="samurai"))
    return from_digits(digits, warnings=tuple(notes))


def has_pencil_marks(cells: Sequence[str]) -> bool:
    """One long number among plain cells is a slip, and no list of candidates."""
    if len(cells) > 81 or sum(len(cell) > 1 for cell in cells) < 2:
        return False
    return all(cell.isdecimal() and "0" not in cell for cell in cells)


def _alphabet(cells: Sequence[str], size: int) -> tuple[dict[str, int], list[str]]:
    used = set(cells)
    if size <= 9 and used <= _PLAIN.keys():
        if "0" in used and not used.isdisjoint(BLANKS) and str(size) not in used:
            return _PLAIN, ["Both 0 and another blank are used; 0 is read as a blank, not a digit."]
        return _PLAIN, []
    if size <= 9 and not used.isdisjoint("123456789"):
        return _PLAIN, []
    upper = {cell.upper() for cell in used}
    if all(not cell.isdecimal() or cell == "0" for cell in used) and upper - BLANKS - {"0", "X"}:
        symbols = list(ascii_uppercase[:size])
        return _values(used, symbols), []
    in_numbers = any(len(cell) > 1 for cell in used)
    symbols = [str(n) for n in range(size + 1)] if in_numbers else list(_FROM_ZERO[: size + 1])
    plain = {cell.lstrip("0") or cell[:1] for cell in upper}
    zeros = sum(cell in ("0", "00") for cell in cells)
    has_other_blank = not upper.isdisjoint(BLANKS | {"X"})
    if 0 < zeros <= size and symbols[-1] not in plain and (has_other_blank or zeros == size):
        return _values(used, symbols[:-1]), []
    if not zeros and symbols[-1] not in plain and len(plain - BLANKS) > 1 and not in_numbers:
        either = f"Neither 0 nor {symbols[-1]} is given, so the digits could be 0 to {symbols[-2]}"
        return _values(used, symbols[1:]), [f"{either}; they are read as 1 to {symbols[-1]}."]
    return _values(used, symbols[1:]), []


def _values(used: set[str], symbols: list[str]) -> dict[str, int]:
    known = dict.fromkeys(BLANKS | {"0", "X"}, 0) | {s: d for d, s in enumerate(symbols, 1)}
    spellings = {cell: cell.upper().lstrip("0") or cell[:1] for cell in used}
    return {cell: known[spelling] for cell, spelling in spellings.items() if spelling in known}


def _bad_cell(cells: Sequence[str], index: int, lines: Sequence[int]) -> PuzzleError:
    size = isqrt(len(cells))
    row, column = divmod(index, size)
    return PuzzleError(
        f"{name_of((row, column))} holds {quoted(cells[index])}, but the digits of a "
        f"{size}×{size} Sudoku run from 1 to {size}. Write . for an empty cell.",
        lines[row] if lines else None,
    )


def _with_candidates(cells: Sequence[str], lines: Sequence[int]) -> Puzzle:
    from gridwright.rules import GivenCandidates

    size = isqrt(len(cells))
    every = set("123456789"[:size])
    givens, rules = {}, []
    for index, (cell, marks) in enumerate(zip(square_board(size).cells, cells, strict=True)):
        if not every.issuperset(marks) or len(set(marks)) < len(marks):
            raise _bad_cell(cells, index, lines)
        if len(marks) == 1:
            givens[cell] = int(marks)
        elif len(marks) < size:
            rules.append(GivenCandidates(cell, tuple(sorted(map(int, marks)))))
    return sudoku(size, givens, rules)


def extends(later: Puzzle, puzzle: Puzzle) -> bool:
    """Whether `later` is the same board with the same givens, and perhaps more."""
    return later.board == puzzle.board and puzzle.givens.items() <= later.givens.items()


def is_full(puzzle: Puzzle) -> bool:
    return len(puzzle.givens) == len(puzzle.board.cells)


def with_answer(puzzle: Puzzle, solution: Puzzle) -> Puzzle:
    if is_full(solution) and extends(solution, puzzle):
        return replace(puzzle, answer=solution.givens)
    return replace(puzzle, warnings=(*puzzle.warnings, UNFIT_SOLUTION))
