"""Inputs past each limit, the costliest ones below the limits, and files that stream."""

import io
import json
import random
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path

from gridwright.core import limits
from gridwright.formats import lzstring

Input = Callable[[], str | bytes]

_EXAMPLES = Path(__file__).parents[1] / "examples"
_PAST_FILE = limits.FILE_BYTES.most + 10
_NEAR_PUZZLE = limits.PUZZLE_BYTES.most - 1000
_ENDS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".ljust(40, "4")


def _filled(piece: str, size: int = _PAST_FILE) -> str:
    return piece * (size // len(piece) + 1)


def _native(size: int, rules: Iterable[object], kind: str = "sudoku", **more: object) -> str:
    board = {"rows": size, "columns": size, "digits": min(size, 25)}
    every = [{"name": "row"}, {"name": "column"}, *rules]
    return json.dumps(
        {"format": "gridwright", "version": 1, "kind": kind, "board": board, "rules": every, **more}
    )


def _fpuzzles(size: int, **lists: object) -> str:
    return json.dumps({"size": size, "grid": [[{}] * size] * size, **lists})


def _snake(size: int) -> list[tuple[int, int]]:
    return [(r, size - 1 - c if r % 2 else c) for r, c in product(range(size), repeat=2)]


def _line(name: str, size: int, length: int) -> Input:
    return lambda: _native(size, [{"name": name, "cells": _snake(size)[:length]}])


def _cages(count: int) -> str:
    chance, cells = random.Random(1), _snake(25)
    cages = (chance.sample(cells, 12) for _ in range(count))
    return _native(25, ({"name": "killer-cage", "cells": c, "total": 156} for c in cages))


def _traced_cages(side: int, count: int) -> str:
    path = [{"pos": corner} for corner in ((0, 0), (side, 0), (side, side), (0, side))]
    decorations = [{"type": "killercage", "path": path}] * count
    return json.dumps({"board": [side, side], "decorations": decorations})


def _outside(key: str, size: int, value: int) -> Input:
    places = [name for n in range(1, size + 1) for name in (f"R0C{n}", f"R{n}C0")]
    clues = [{"cell": place, "value": str(value + n % 9)} for n, place in enumerate(places)]
    return lambda: _fpuzzles(size, **{key: clues})


def _kakuro(side: int) -> str:
    rows = ("\\,4\\,3\\", "\\3,,", "\\4,,")
    return "\n".join([*(",".join([row] * (side // 3)) for row in rows)] * (side // 3))


def _one_cage(size: int, clue: str) -> Input:
    return lambda: f"{','.join('a' * size)}\n" * size + f"a: {clue}\n"


def _picture(side: int, mode: str) -> bytes:
    from PIL import Image

    file = io.BytesIO()
    Image.new(mode, (side, side)).save(file, "PNG")
    return file.getvalue()


def _words() -> str:
    chance = random.Random(2)
    return " ".join(str(chance.getrandbits(40)) for _ in range(limits.LINK_CHARACTERS.most // 12))


PAST_A_LIMIT: dict[str, Input] = {
    "an endless line": lambda: _filled("1"),
    "an endless line among lines": lambda: ("." * 81 + "\n") * 3 + _filled("1 "),
    "an endless JSON text": lambda: '{\n"board": [\n' + _filled("1,\n"),
    "an endless XML text": lambda: "<opensudoku><name>" + _filled("a\n"),
    "a puzzle of too many bytes": lambda: (
        '{"board": [' + _filled("[],", _NEAR_PUZZLE + 2000) + "1]}"
    ),
    "a heading of too many lines": lambda: _filled("Some words\n"),
    "prose on one line": lambda: _filled("Some words, and more. ", _NEAR_PUZZLE),
    "numbers on one line": lambda: _filled("1234567890123456 ", _NEAR_PUZZLE),
    "random bytes": lambda: random.Random(3).randbytes(_NEAR_PUZZLE + 1),
    "deep JSON": lambda: '{"a":' + _filled("[", _NEAR_PUZZLE),
    "deep XML": lambda: _filled("<a>", _NEAR_PUZZLE),
    "a link that expands": lambda: "fpuzzles" + lzstring.compress("a" * 3_000_000),
    "a long link that expands": lambda: "fpuzzles" + lzstring.compress(_words()),
    "a huge board": lambda: _native(10**9, []),
    "a wide Kakuro": lambda: _filled("\\,", _NEAR_PUZZLE),
    "a tall Kakuro": lambda: _filled("\\,\\\n"),
    "a wide KenKen": lambda: ("a," * 5000 + "\n") * 2 + "a: 3+\n",
    "a wide LYNE level": lambda: "AA/" + _filled("a", _NEAR_PUZZLE),
    "too many digits": lambda: "99x99:z",
    "too many rules": lambda: _cages(limits.RULES.most + 1),
    "too large a rule": lambda: _fpuzzles(9, renban=[{"lines": [["R1C1", "R1C2"] * 200_000]}]),
    "too many drawings": lambda: _traced_cages(25, limits.DECORATIONS.most + 1),
    "too many curves": lambda: json.dumps(
        {"cells": [[{}]], "lines": [{"d": "M0 0" + "t1 1t-1-1" * 4000}] * 100}
    ),
    "too long a title": lambda: _native(9, [], title=_filled("a", _NEAR_PUZZLE - 1000)),
    "too large a state machine": _line("between-line", 25, 625),
    "too many pixels": lambda: _picture(9000, "1"),
}

BELOW_THE_LIMITS: dict[str, Input] = {
    "1,900 cages": lambda: _cages(1_900),
    "19,000 cages": lambda: _cages(19_000),
    "19,000 traced cages": lambda: _traced_cages(25, 19_000),
    "a 200x200 CTCDIY board": lambda: _traced_cages(200, 1),
    "a 198x198 Kakuro": lambda: _kakuro(198),
    "a 40x40 LYNE level": lambda: "/".join([_ENDS, *["4" * 40] * 38, _ENDS]),
    "a 12x12 KenKen of one cage": _one_cage(12, "936?"),
    "25x25 sandwiches": _outside("sandwichsum", 25, 150),
    "25x25 X-sums": _outside("xsum", 25, 150),
    "25x25 skyscrapers": _outside("skyscraper", 25, 2),
    "a 64-megapixel picture": lambda: _picture(8000, "RGBA"),
    **{
        f"a 625-cell {name}": _line(name, 25, 625)
        for name in (
            *("slow-thermometer", "renban", "nabner", "palindrome"),
            *("zipper-line", "double-arrow", "entropic-line", "modular-line", "row-indexer"),
        )
    },
}


def streams() -> dict[str, tuple[bytes, int]]:
    """Files that may be joined end to end, and how many copies make a usual collection."""
    jigsaw = json.dumps(json.loads((_EXAMPLES / "jigsaw.json").read_text()))
    line = (_EXAMPLES / "sudoku-lines.sdm").read_bytes().splitlines(keepends=True)[0]
    return {
        "2,000 lines": (line, 2_000),
        "200 native puzzles": (f"{jigsaw}\n".encode(), 200),
        "200 Kakuro": ((_EXAMPLES / "kakuro.txt").read_bytes() + b"\n", 200),
    }
