"""Makes the banks that ship inside the package: python tools/make_banks.py [BANK...]"""

import gzip
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import gridwright
from gridwright import Puzzle, exports
from gridwright.bulk import Workers
from gridwright.files import save

FOLDER = Path(gridwright.__file__).parent / "library" / "banks"
SEED = 1

SHARES = {"easy": 0.3, "medium": 0.28, "hard": 0.2, "expert": 0.14, "extreme": 0.08}

# Each bank is one or more lots, and each lot is spread over the grades.
BANKS: dict[str, list[tuple[int, dict[str, Any]]]] = {
    "sudoku": [(8000, {"symmetry": "rotate"})],
    "killer": [(150, {"symmetry": "rotate"}), (150, {})],
    "kenken": [(100, {"size": 6}), (100, {"size": 7}), (50, {"size": 8}), (50, {"size": 9})],
    "kakuro": [(100, {"size": 9}), (150, {"size": 10}), (50, {"size": 12})],
    "lyne": [(200, {"size": "4x5"}), (100, {"size": "4x6"})],
}


def puzzles_of(bank: str) -> Iterator[Puzzle]:
    for amount, options in BANKS[bank]:
        for number, (grade, share) in enumerate(SHARES.items()):
            yield from gridwright.generate_many(
                bank, round(amount * share), grade=grade, seed=SEED + number, jobs=None, **options
            )


def content_of(bank: str) -> bytes:
    puzzles = list(puzzles_of(bank))
    Random(SEED).shuffle(puzzles)
    target = exports.Target("sudoku8000-raw" if bank == "sudoku" else "jsonl")
    content = b"".join(exports.export(puzzles, target, Workers(1), print))
    return content if bank == "sudoku" else gzip.compress(content, mtime=0)


if __name__ == "__main__":
    for name in sys.argv[1:] or BANKS:
        save(
            FOLDER / ("sudoku.bin" if name == "sudoku" else f"{name}.jsonl.gz"), [content_of(name)]
        )
