"""Files of JSON, and which program's JSON each object in them is."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats import native
from gridwright.formats.json_text import decode, documents_in
from gridwright.formats.reading import read_one
from gridwright.formats.registry import function_at
from gridwright.formats.text import Reading, TextLine

# Each reader, and keys of which any one marks its objects. The first that fits is taken.
_MARKS = (
    ("native.from_dict", ("format", "kind+rules")),
    ("sudokumaker.reading.from_dict", ("formatVersion",)),
    ("ctcdiy.from_dict", ("board",)),
    ("fpuzzles.reading.from_dict", ("size+grid",)),
    ("sudokupad.from_dict", ("cells", "ce")),
)


def read(parse: Callable[[Any], Puzzle], lines: Iterable[TextLine]) -> Reading:
    for number, text in documents_in(lines):
        try:
            yield parse(decode(text, number))
        except PuzzleError as error:
            yield error.at(number)


def from_any(data: object) -> Puzzle:
    """A puzzle in any program's JSON, or a record that holds one under `puzzle` or `source`."""
    if isinstance(data, str):
        return read_one(data)
    if not isinstance(data, dict):
        raise PuzzleError("a puzzle in JSON is an object, in { and }.")
    inner = data.get("puzzle", data.get("source"))
    for reader, marks in _MARKS:
        if any(all(key in data for key in mark.split("+")) for mark in marks):
            parsed: Puzzle = function_at(reader)(data)
            return parsed
    if not isinstance(inner, str | dict):
        raise PuzzleError(
            "this JSON is no puzzle of Gridwright (format), CTCDIY (board), "
            "f-puzzles (size and grid), SudokuPad (cells) or SudokuMaker (formatVersion): "
            "it lacks those keys."
        )
    puzzle = from_any(inner)
    name = data.get("title", data.get("name"))
    title = puzzle.title or (name if isinstance(name, str) else "")
    return replace(puzzle, title=title, labels={**puzzle.labels, **native.labels_in(data)})


def _parse_with(reader: str, data: object) -> Puzzle:
    parsed: Puzzle = function_at(reader)(data)
    return parsed


read_any = partial(read, from_any)
read_native = partial(read, native.from_dict)
read_ctcdiy = partial(read, partial(_parse_with, "ctcdiy.from_dict"))
read_sudokumaker = partial(read, partial(_parse_with, "sudokumaker.reading.from_dict"))
read_fpuzzles = partial(read, partial(_parse_with, "fpuzzles.reading.from_dict"))
