"""A file of one puzzle a line, in any mix of links, game IDs, LYNE levels and Sudoku lines."""

from collections.abc import Iterable

from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats.lyne import is_title
from gridwright.formats.recognise import line_format
from gridwright.formats.registry import function_at
from gridwright.formats.text import Reading, TextLine, one_a_line, quoted

_PARSERS = {
    "sudokupad": "links.parse",
    "iss": "iss.reading.parse",
    "tatham": "tatham.parse",
    "sudoku8000": "sudoku8000.parse_hex",
    "line": "sudoku_line.parse",
    "grid": "sudoku_line.parse",
}


def read(lines: Iterable[TextLine]) -> Reading:
    return one_a_line(lines, parse, _is_title)


def _is_title(text: str) -> bool:
    if line_format(text.strip('"')) in (None, "grid") and "://" not in text.split()[0]:
        return is_title(text)
    return False


def parse(text: str) -> Puzzle:
    if _is_title(text):
        raise PuzzleError(f"{quoted(text)} is not a puzzle. If it is a comment, start it with #.")
    format = line_format(text) or ("sudokupad" if "://" in text else "lyner")
    puzzle: Puzzle = function_at(_PARSERS.get(format, "lyne.parse"))(text)
    return puzzle
