"""Mutation fuzzing of every reader. From tests/: python -m support.fuzz_formats --minutes 10

A reader may answer only with puzzles and one-line errors, and each puzzle that it gives must
lower, survive the native format, and be written or refused by a format chosen at random.
"""

import argparse
import json
import logging
import random
import re
import sys
import time
import traceback
from contextlib import suppress
from unittest.mock import patch
from urllib.parse import unquote

from gridwright import families, formats
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.families.judge import check
from gridwright.families.solution import Solution
from gridwright.formats import lzstring
from gridwright.formats.answers import read_answer
from support.format_samples import example, files, one, read, written
from support.fuzz_files import FILES, check_file, overwritten, samples_of
from support.tool_samples import PENPA, PENPA_SITE, deflated, penpa_link, penpa_text

TARGETS = [*formats.FORMATS, "answers", *FILES]
SLOW_SECONDS = 2

_PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#'*,-./019:;<=>AXZ[\\]_az{|}\xff"),
    *(text.encode() for text in ("\n\n", "-1", "999", "1e999", "9" * 30, "²", "٣", "ß", "×", "😀")),
    *(b"null", b"\\ud800", b"R0C0", b"&amp;", b"%2", b",,,,", b"---------\n"),
]
_VALUES = [None, True, 0, -1, 1, 2, 26, 0.5, 10**30, 1e300, "", "x", "7", "R0C1", "R99C1", [], {}]
_VALUES += [[[]], [{}], [0, 0], [[0, 0]], ["R1C1"], [["R1C1", "R1C1"]], [None], "²"]


def mutated_bytes(data, chance):
    for _ in range(chance.choice((1, 1, 2, 4))):
        at = chance.randrange(max(0, len(data) - 20_000), len(data) + 1)
        end = at + chance.choice((0, 1, 1, 1, 2, 8, 64, len(data)))
        other = chance.randrange(len(data) + 1)
        middle = chance.choice(
            (
                b"",
                chance.choice(_PIECES),
                chance.choice(_PIECES) * chance.choice((1, 3, 30)),
                data[other : other + chance.choice((1, 1, 5, 90))],
                data[at:end] * 2,
            )
        )
        data = data[:at] + middle + data[end:]
    return data


def mutated_json(value, chance):
    """Changes one value somewhere inside, which bytes alone would seldom leave well formed."""
    if not value or not isinstance(value, list | dict) or chance.random() < 0.1:
        return chance.choice(_VALUES)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.random() < 0.1:
        del copy[key]
    else:
        copy[key] = mutated_json(copy[key], chance)
    return copy


def mutated(data, chance):
    link = re.match(rb"(.*(?:load=|puzzle=|fpuzzles|scl))(N\S+)", data[:20_000])
    if link and chance.random() < 0.9:
        inner = mutated(lzstring.decompress(unquote(link[2])).encode(), chance)
        return link[1] + lzstring.compress(inner.decode(errors="replace")).encode()
    if b"penpa-edit" in data and chance.random() < 0.9:
        if chance.random() < 0.6:
            return penpa_link(mutated_json(PENPA, chance)).encode()
        return (
            PENPA_SITE.encode()
            + deflated(mutated_bytes(penpa_text(PENPA).encode(), chance)).encode()
        )
    if data.startswith((b'{"', b"{\n", b"[[")) and chance.random() < 0.7:
        return json.dumps(mutated_json(json.loads(data), chance)).encode()
    return mutated_bytes(data, chance)


def case(target, seed):
    """The input for a seed, and a function that feeds it to the reader."""
    chance = random.Random(f"{target} {seed}")
    if target == "answers":
        puzzle, answer = _answer(chance)
        data = mutated(answer.encode(), chance)
        return data, lambda: _check_answer(puzzle, data)
    if target in FILES:
        change = overwritten if target != "gathered-page" and chance.random() < 0.8 else mutated
        data = change(chance.choice(samples_of(target)), chance)
        return data, lambda: check_file(target, data)
    samples = files()[target]
    data = mutated(chance.choice(samples), chance)
    if chance.random() < 0.2:
        data += chance.choice(samples)
    return data, lambda: _check_reading(data, chance.choice((target, None)), chance)


def _answer(chance):
    puzzle = example(chance.choice(("sudoku.txt", "kenken.txt", "kakuro.txt", "lyne.txt")))
    if puzzle.kind == "lyne":
        return puzzle, chance.choice(("r2c1-r3c1-r3c2/r1c1-r1c2", "[[[1,0],[2,0]],[[0,0],[1,1]]]"))
    solution = Solution(puzzle, {cell: chance.randint(1, 5) for cell in puzzle.board.cells})
    rows = "\n".join(" ".join(str(digit or ".") for digit in row) for row in solution.rows)
    in_json = (json.dumps({key: solution.rows}) for key in ("solution", "answer"))
    return puzzle, chance.choice((solution.line, rows, *in_json))


def _check_answer(puzzle, data):
    with suppress(PuzzleError):
        check(puzzle, read_answer(puzzle, data.decode(errors="replace")))


class _Reraising(logging.Handler):
    """A reader of links logs a crash and opens the puzzle anyway, which would hide it from us."""

    def emit(self, record):
        if record.exc_info and not isinstance(record.exc_info[1], GridwrightError):
            raise record.exc_info[1]


def _check_reading(data, format, chance):
    logger = logging.getLogger("gridwright.formats")
    logger.setLevel(logging.DEBUG)
    with patch.object(logger, "handlers", [_Reraising()]):
        items = read(data, format)
    assert items
    for item in items[:3]:
        if isinstance(item, PuzzleError):
            assert str(item).isprintable(), str(item)
            continue
        assert one(written([item], "jsonl")) == item
        with suppress(PuzzleError):
            families.lower(item)
            written([item], chance.choice([n for n, f in formats.FORMATS.items() if f.can_write]))


def fuzz(target, seconds, first_seed, clock):
    stop, faults, seed = clock() + seconds, set(), first_seed
    began = time.process_time()
    while clock() < stop:
        start = time.process_time()
        data, run = case(target, seed)
        try:
            run()
            assert time.process_time() - start < SLOW_SECONDS, "too slow"
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (fault := f"{place.filename}:{place.lineno}") not in faults:
                faults.add(fault)
                print(f"{target} seed {seed}: {fault}: {error!r:.200}\n  {data[-300:]!r}")
        seed += 1
    spent = f"{time.process_time() - began:4.0f} s of processor time"
    print(f"{target:16} {seed - first_seed:9,} executions, {spent}, {len(faults)} faults")
    return len(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="FORMAT", help=f"of: {', '.join(TARGETS)}")
    parser.add_argument("--minutes", type=float, default=10, help="processor time for each")
    parser.add_argument("--seed", type=int, default=1000, help="the first seed")
    parser.add_argument("--wall", action="store_true", help="count the minutes by the wall clock")
    options = parser.parse_args()
    files()
    seconds, clock = options.minutes * 60, time.monotonic if options.wall else time.process_time
    faults = [fuzz(name, seconds, options.seed, clock) for name in options.targets or TARGETS]
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
