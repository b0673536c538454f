"""SudokuPad's `scf` links: a 9×9 grid's givens, and a few letters for the rest."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from gridwright import rules
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.sudoku import square_board, usual_rules
from gridwright.formats.assembly import Assembly
from gridwright.formats.text import quoted

_ALPHABET = digits + ascii_uppercase + ascii_lowercase
_RULES = {"x": rules.Diagonal("both"), "w": rules.Windoku()}
_OPTION = r"(?s)([ta])((?:[^*]|\*\*)*+)|([^*])"


def parse(data: str) -> Puzzle:
    assembly = Assembly(square_board(9), rules=list(usual_rules(9)))
    cells, position = assembly.board.cells, 0
    filled = 0
    while filled < len(cells) and position < len(data) and data[position] != "*":
        if data[position] not in _ALPHABET:
            raise PuzzleError(f"{quoted(data[position])} cannot stand among an scf link's givens.")
        blanks, digit = divmod(_ALPHABET.index(data[position]), 10)
        if digit:
            assembly.givens[cells[filled]] = digit
        filled, position = filled + 1 + blanks, position + 1
    if filled < len(cells):
        raise PuzzleError(f"the scf link has {filled} cells, not 81. Copy the whole of it again.")
    texts = {"t": "", "a": ""}
    for key, text, letter in re.findall(_OPTION, data[position:]):
        if key:
            texts[key] = text.replace("**", "*")
        elif letter in _RULES:
            assembly.add([_RULES[letter]])
        else:
            assembly.leave(f"The unknown scf option {quoted(letter)}")
    return assembly.puzzle(title=texts["t"], author=texts["a"])
