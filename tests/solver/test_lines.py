import io
import itertools
import random
import threading

import pytest

from gridwright import formats
from gridwright._kernel import native as kernel
from gridwright.core.limits import MIB, PUZZLE_BYTES
from gridwright.families.sudoku import from_digits
from gridwright.solver.classic import PATHS, minimal, minimals
from gridwright.solver.lines import Answers, is_mostly_plain, solve_lines
from support.classic import CROWDED, EMPTY, STUBBORN, solves

pytestmark = pytest.mark.kernel

PUZZLE, SOLUTION = minimal(0)


class Pipe:
    """Gives its pieces one read at a time."""

    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def read(self, size):
        return next(self.pieces, b"")


def echo(part):
    return part if isinstance(part, Answers) else Answers(b"%d:%b\n" % part[::-1], 2, 1)


def answers_to(source, **options):
    stream = io.BytesIO(source.encode()) if isinstance(source, str) else source
    parts = list(map(echo, solve_lines(stream, **options)))
    lines = b"".join(part.text for part in parts).decode("latin-1").split("\n")[:-1]
    assert sum(part.puzzles for part in parts) == len(lines)
    return lines, max((part.status for part in parts), default=0)


def test_each_puzzle_gets_one_line():
    (unique, several, none), status = answers_to(f"{PUZZLE}\n\n{EMPTY}\n \t\n{CROWDED}")
    assert (unique, several[81:], none, status) == (SOLUTION, " multiple", "none", 1)
    assert solves(several[:81], EMPTY)
    assert answers_to(f"{PUZZLE}\n{EMPTY}\n", first=True) == ([SOLUTION, several[:81]], 0)
    assert answers_to("") == ([], 0)


def test_a_stubborn_grid_is_settled_in_its_place_or_times_out():
    text = f"{PUZZLE}\n17,{STUBBORN} 9.9\n{PUZZLE}\n"
    assert answers_to(text) == ([SOLUTION, "none", SOLUTION], 1)
    assert answers_to(text, timeout=0) == ([SOLUTION, "timeout", SOLUTION], 1)


@pytest.mark.parametrize(
    "line",
    [
        *(PUZZLE.replace(".", blank) for blank in "0_*-"),
        f"\ufeff{PUZZLE}",
        f" \t{PUZZLE}  ",
        f"{PUZZLE} 7.2",
        f"{PUZZLE};ED=11.0/1.2/1.2",
        f"{PUZZLE}\t# Monday's",
        f"00a1b2c3d4e5 {PUZZLE}  1.5",
        f"{PUZZLE},{SOLUTION}",
        f"12,{PUZZLE},{SOLUTION},24,0.5",
    ],
)
def test_common_spellings_stay_in_the_kernel(line):
    assert answers_to(f"{line}\r\n{line}") == ([SOLUTION, SOLUTION], 0)


@pytest.mark.parametrize(
    "line",
    [PUZZLE[1:], f"{PUZZLE}1", f"# {PUZZLE}", f"{PUZZLE} {PUZZLE}", f"{PUZZLE},{SOLUTION[::-1]}"],
)
def test_other_lines_go_to_the_fallback_with_their_numbers(line):
    assert answers_to(f"{PUZZLE}\n\n{line}\n{PUZZLE}") == ([SOLUTION, f"3:{line}", SOLUTION], 2)


def test_a_list_is_told_from_other_files_by_its_first_lines():
    assert is_mostly_plain(f"id,puzzle\n1,{PUZZLE}\n2,{PUZZLE}\n".encode())
    assert not is_mostly_plain(f"A0A/aaa\nAB/BA\n{PUZZLE}\n".encode())
    assert not is_mostly_plain(b"")


def test_what_the_kernel_reads_the_general_reader_reads_alike():
    chance = random.Random(0)
    words = ["", "", "7", "1.5", "ab12", "#", "//", '"', "x", "é", "1" * 16, "1." * 18, "." * 64]
    words += [PUZZLE, SOLUTION, SOLUTION[::-1], "[Puzzle]", "a b", "|", "---", "Difficulty"]
    spellings = [PUZZLE.replace(".", blank) for blank in ".0_*-"] + [PUZZLE.replace(".", "0", 3)]
    expected = from_digits([int(cell) for cell in PUZZLE.replace(".", "0")])
    taken = 0
    for _ in range(3000):
        fields = [*chance.choices(words, k=chance.randrange(2)), chance.choice(spellings)]
        fields += chance.choices(words, k=chance.randrange(3))
        line = "".join(field + chance.choice([*" \t,;:", ""]) for field in fields)
        if text := kernel.solve_block(PATHS[0], line.encode(), False, None)[0]:
            taken += 1
            [read] = formats.read_text(line, format="line")
            assert text == f"{SOLUTION}\n".encode()
            assert (read.givens, read.rules, read.warnings) == (expected.givens, expected.rules, ())
    assert taken > 500


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_order_and_line_numbers_survive_blocks_and_threads(jobs, end):
    pairs = minimals(range(101)) * 100
    for index in range(0, len(pairs), 997):
        pairs[index] = ("what?", f"{index + 1}:what?")
    text = end.join(line for line, _ in pairs)
    assert answers_to(text, jobs=jobs) == ([answer for _, answer in pairs], 2)


@pytest.mark.parametrize("path", PATHS)
def test_garbage_gives_the_same_answers_however_it_arrives(path, monkeypatch, fuzz_seed):
    monkeypatch.setenv("GRIDWRIGHT_VECTOR_PATH", path)
    chance = random.Random(fuzz_seed)
    scraps = [b"\n", b"\n", b"\r", b"\r\n", b" ", b",", b"1", b"\xef\xbb\xbf", b"\xef", b"\0"]
    scraps += [line.encode() for line in (PUZZLE, PUZZLE[:40], SOLUTION, EMPTY, "9" * 81)]
    for _ in range(150):
        data = b"".join(chance.choices([*scraps, chance.randbytes(9)], k=chance.randrange(1, 60)))
        cuts = sorted({0, len(data), *chance.choices(range(len(data)), k=len(data) // 4)})
        pieces = (data[start:end] for start, end in itertools.pairwise(cuts))
        assert answers_to(Pipe(pieces), jobs=2) == answers_to(io.BytesIO(data))
        assert kernel.solve_block(path, data, False, None)[1] == len(data.splitlines())


def test_a_writer_that_waits_for_its_answers_gets_them():
    heard = []

    def writer():
        for asked in range(3):
            assert len(heard) == asked
            yield f"{PUZZLE}\n".encode()

    for answers in solve_lines(Pipe(writer()), jobs=2):
        heard.append(answers.text)
    assert heard == [f"{SOLUTION}\n".encode()] * 3


def test_an_endless_line_is_not_kept_whole():
    pieces = [*[b"1" * MIB] * 40, f"\n{PUZZLE}".encode()]
    (long, answer), _ = answers_to(Pipe(pieces))
    assert PUZZLE_BYTES.most < len(long) < 2 * PUZZLE_BYTES.most
    assert answer == SOLUTION


def test_an_endless_stream_is_read_as_needed_and_its_threads_end_with_it():
    threads = set(threading.enumerate())
    endless = Pipe(itertools.repeat(f"\n{PUZZLE}".encode() * 100))
    answers = solve_lines(endless, jobs=2)
    assert next(answers).text.startswith(SOLUTION.encode())
    answers.close()
    assert set(threading.enumerate()) <= threads
