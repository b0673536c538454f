import io
import json
from itertools import islice

import pytest

from gridwright import formats
from gridwright.core import limits
from gridwright.core.errors import LimitError
from gridwright.formats import lzstring
from support.format_samples import EXAMPLES, LINE, ROWS, example, read, written

HUGE = 10**9
BOARD = {"rows": HUGE, "columns": HUGE, "digits": 9}
NATIVE = {"format": "gridwright", "version": 1, "kind": "kakuro", "board": BOARD, "rules": []}
SMALL = NATIVE | {"kind": "sudoku", "board": {"rows": 4, "columns": 4, "digits": 4}}

PAST_A_LIMIT = {
    "nesting": lambda: '{"a":' + "[" * 100_000,
    "nesting in a record": lambda: '{"a":' + "[" * 40 + "]" * 40 + "}",
    "native board": lambda: json.dumps(NATIVE),
    "ctcdiy board": lambda: json.dumps({"board": [HUGE, HUGE]}),
    "fpuzzles board": lambda: json.dumps({"size": HUGE, "grid": []}),
    "puzzlink board": lambda: "https://puzz.link/p?kakuro/99999/99999/z",
    "solo board": lambda: "999x999:z",
    "lyne board": lambda: "AA/" + "00/" * 99,
    "kakuro board": lambda: "\\,\\\n" * 999,
    "one puzzle": lambda: json.dumps({"board": "plain", "title": "a" * limits.PUZZLE_BYTES.most}),
    "lines of one puzzle": lambda: "words\n" * 6000,
    "one line": lambda: "1" * (limits.LINE_BYTES.most + 1),
    "a Sudoku's line": lambda: "1 " * limits.ROW_CHARACTERS.most,
    "lines of JSON": lambda: '{\n"board": [\n' + "1,\n" * 2 * limits.DOCUMENT_LINES.most,
    "lines of XML": lambda: "<opensudoku>" + "\n" * 2 * limits.DOCUMENT_LINES.most,
    "rules": lambda: json.dumps(SMALL | {"rules": [{}] * (limits.RULES.most + 1)}),
    "drawings": lambda: json.dumps(SMALL | {"decorations": [{}] * (limits.DECORATIONS.most + 1)}),
    "curves": lambda: json.dumps({"cells": [[{}]], "lines": [{"d": "M0 0" + "t0 0" * 9000}]}),
    "title": lambda: json.dumps(SMALL | {"title": "a" * (limits.TEXT_CHARACTERS.most + 1)}),
    "cells of a rule": lambda: json.dumps(
        {"size": 1, "grid": [[{}]], "renban": [{"cells": ["R1C1"] * (limits.RULE_CELLS.most + 1)}]}
    ),
    "link": lambda: "fpuzzles" + lzstring.compress("a" * (limits.LINK_CHARACTERS.most + 1)),
}


@pytest.mark.parametrize("make", PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(make):
    (error,) = read(make())
    assert isinstance(error, LimitError), error


class Endless(io.RawIOBase):
    def __init__(self, start, repeated):
        self.waiting, self.repeated, self.given = start, repeated, 0

    def readinto(self, buffer):
        piece, self.waiting = self.waiting[: len(buffer)], self.waiting[len(buffer) :]
        self.waiting = self.waiting or self.repeated
        buffer[: len(piece)] = piece
        self.given += len(piece)
        assert self.given < 500_000, "the reader is gathering the whole file"
        return len(piece)


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        (b"", f"{LINE}\n".encode()),
        (b"", "".join(f"{row}\n" for row in ROWS).encode()),
        (b"", written([example("jigsaw.json")], "jsonl")),
        (b"[\n", written([example("jigsaw.json")], "json") + b",\n"),
        (b"puzzle,id\n", f"{LINE},1\n".encode()),
        (b"<opensudoku>\n", f"<game data='{LINE}'/>\n".encode()),
        (b"", written([example("sudoku8000.hex")], "sudoku8000-raw")),
        *(
            (b"", (EXAMPLES / f"{n}.txt").read_bytes() + b"\n")
            for n in ("kenken", "kakuro", "lyne")
        ),
    ],
    ids=["line", "grid", "jsonl", "array", "csv", "xml", "raw", "kenken", "kakuro", "lyne"],
)
def test_files_of_many_puzzles_stream(start, repeated):
    puzzles = islice(formats.read(Endless(start or repeated, repeated)), 50)
    assert len([puzzle.kind for puzzle in puzzles]) == 50
