"""`solve --line`: lists of plain 9×9 lines go to the kernel in blocks, and all else one by one."""

import io
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from gridwright import formats
from gridwright.bulk import Workers, ordered_map
from gridwright.cli.batch import Entry, Report, print_reports, report_on
from gridwright.cli.output import BAD_INPUT, DONE
from gridwright.cli.progress import Progress
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.solver.lines import Answers, is_mostly_plain, solve_lines
from gridwright.sources import BUFFER_BYTES, open_source, read_stream

_PLAIN_LINE = b"." * 81 + b"\n"
_MOST_SET_ASIDE = 1 << 20


class LinePrinter:
    def __init__(
        self, job: Callable[[Puzzle], Report], workers: Workers, progress: Progress
    ) -> None:
        self._job = partial(report_on, job, _error_line)
        self._workers, self._progress = workers, progress
        self.status = DONE

    def print_each(self, entries: Iterable[Entry]) -> None:
        with closing(ordered_map(self._job, entries, self._workers)) as reports:
            self.status = max(self.status, print_reports(reports, self._progress))

    def print_source(
        self, source: str, format: str | None, *, first: bool, timeout: float | None
    ) -> None:
        try:
            with open_source(source) as (stream, name):
                if _is_plain_list(stream.peek(BUFFER_BYTES), name):
                    self._print_blocks(stream, _Oddities(name, format), first, timeout)
                else:
                    self.print_each(read_stream(stream, name, format))
        except PuzzleError as error:
            self.print_each([error])

    def _print_blocks(
        self, stream: io.BufferedReader, odd: "_Oddities", first: bool, timeout: float | None
    ) -> None:
        blocks = solve_lines(
            stream, odd.keep, first=first, jobs=self._workers.count, timeout=timeout
        )
        with closing(blocks):
            for answers in blocks:
                if answers.puzzles or len(odd.text) > _MOST_SET_ASIDE:
                    self.print_each(odd.take(more_follow=True))
                with self._progress.aside():
                    sys.stdout.flush()
                    sys.stdout.buffer.write(answers.text)
                    sys.stdout.buffer.flush()
                self._progress.advance(answers.puzzles)
                self.status = max(self.status, answers.status)
        if odd.text:
            self.print_each(odd.take(more_follow=False))


class _Oddities:
    """Lines that the kernel passed over: titles, grids in rows, other sizes and faults.

    A line's meaning depends on how the file opens and on whether a puzzle follows, so each
    stretch is read between the file's opening and a stand-in for the next puzzle.
    """

    def __init__(self, name: str | None, format: str | None) -> None:
        self._read = partial(formats.read, name=name, format=format)
        self._first = self._last = 0
        self._opening = b""
        self._opening_entries = 0
        self.text = bytearray()

    def keep(self, line: bytes, number: int) -> Answers:
        if not self.text:
            self._first = self._last = number
        self.text += b"\n" * (number - self._last) + line
        self._last = number
        return Answers(b"", DONE, 0)

    def take(self, *, more_follow: bool) -> list[Entry]:
        if self._opening and not self.text:
            return []
        text = self._opening + self.text + b"\n" + _PLAIN_LINE * more_follow
        read = list(self._read(io.BytesIO(text)))
        own = read[self._opening_entries : len(read) - more_follow]
        for entry in own:
            if isinstance(entry, PuzzleError) and entry.line:
                entry.line += self._first - 1 - self._opening.count(b"\n")
        if not self._opening:
            self._opening, self._opening_entries = text, len(read)
        self.text = bytearray()
        return own


def _is_plain_list(head: bytes, name: str | None) -> bool:
    return is_mostly_plain(head) and formats.recognise_format(head, name).name in ("line", "csv")


def _error_line(error: PuzzleError) -> Report:
    return Report("error", BAD_INPUT, [str(error)])
