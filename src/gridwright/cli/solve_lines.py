"""`solve --line`: lists of plain 9×9 lines go to the kernel in blocks, and all else one by one."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial

from gridwright import formats
from gridwright.bulk import Workers, ordered_map
from gridwright.cli.batch import Entry, Report, print_reports, report_on
from gridwright.cli.output import BAD_INPUT, DONE
from gridwright.cli.progress import Progress
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats.reading import read_lines
from gridwright.formats.recognise import header_separator
from gridwright.formats.text import TextLine
from gridwright.solver.lines import Answers, Unread, is_mostly_plain, solve_lines
from gridwright.sources import BUFFER_BYTES, open_source, read_stream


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

    def print_answers(self, answers: Answers) -> None:
        with self._progress.aside():
            sys.stdout.flush()
            sys.stdout.buffer.write(answers.text)
            sys.stdout.buffer.flush()
        self._progress.advance(answers.puzzles)
        self.status = max(self.status, answers.status)

    def print_source(
        self, source: str, format: str | None, *, first: bool, timeout: float | None
    ) -> None:
        try:
            with open_source(source) as (stream, name):
                if not (found := _plain_list(stream.peek(BUFFER_BYTES), name, format)):
                    self.print_each(read_stream(stream, name, format))
                    return
                parts = solve_lines(stream, first=first, jobs=self._workers.count, timeout=timeout)
                with closing(parts):
                    sound = _fitting_header(parts) if found.name == "csv" else parts
                    _Merger(self).print(sound, partial(read_lines, format=found, name=name))
        except PuzzleError as error:
            self.print_each([error])


class _Merger:
    """Prints the kernel's answers, and between them what the usual reader makes of other lines.

    Whether words are a title depends on the puzzles around them. So the reader also gets the first
    and the last line of each stretch that the kernel answered, and its puzzles of them are dropped.
    """

    def __init__(self, printer: LinePrinter) -> None:
        self._printer = printer
        self._entries: list[Entry] = []
        self._still_to_drop = 0

    def print(
        self,
        parts: Iterable[Answers | Unread],
        read: Callable[[Iterable[TextLine]], Iterator[Entry]],
    ) -> None:
        for entry in read(self._lines(parts)):
            if self._still_to_drop:
                self._still_to_drop -= 1
            else:
                self._entries.append(entry)
        self._flush()

    def _lines(self, parts: Iterable[Answers | Unread]) -> Iterator[TextLine]:
        latest: Answers | None = None
        first_number = unread_number = 0
        for part in parts:
            if isinstance(part, Unread):
                if latest and (last := _lines_in(latest)[-1]).number != first_number:
                    yield last
                    self._take_answered()
                elif not latest and part.number > unread_number + 1:
                    # The kernel passes over blank lines.
                    yield TextLine(part.number - 1, "")
                latest, unread_number = None, part.number
                yield _decoded(*part)
                self._flush()
            else:
                if not latest:
                    first_number = (first := _lines_in(part)[0]).number
                    yield first
                    # Its title may be at fault.
                    if isinstance(entry := self._take_answered(), PuzzleError):
                        self._printer.print_each([entry])
                        part = part._replace(text=part.text.partition(b"\n")[2])
                latest = part
                self._printer.print_answers(part)

    def _take_answered(self) -> Entry | None:
        entry = self._entries.pop() if self._entries else None
        # There is none yet if a table's row goes on, inside quotes.
        self._still_to_drop += entry is None
        self._flush()
        return entry

    def _flush(self) -> None:
        if self._entries:
            self._printer.print_each(self._entries)
            self._entries = []


def _fitting_header(parts: Iterable[Answers | Unread]) -> Iterator[Answers | Unread]:
    """The kernel counts no cells, so rows of another length go to the usual reader after all."""
    separator, in_a_row = b"", -1
    for part in parts:
        if isinstance(part, Unread):
            if not separator and (found := header_separator(_decoded(*part).text[:2000])):
                separator, in_a_row = found.encode(), part.line.count(found.encode())
            yield part
        elif part.source.count(separator) == part.puzzles * in_a_row:
            yield part
        else:
            lines = enumerate(part.source.splitlines(), part.number)
            yield from (Unread(line, number) for number, line in lines)


def _lines_in(answers: Answers) -> list[TextLine]:
    """The first and the last that is not blank."""
    lines = enumerate(answers.source.splitlines(), answers.number)
    filled = [(line, number) for number, line in lines if len(line) > 80 and line.strip()]
    return [_decoded(*filled[0]), _decoded(*filled[-1])]


def _decoded(line: bytes, number: int) -> TextLine:
    return TextLine(number, line.decode("utf-8-sig", errors="surrogateescape"))


def _plain_list(head: bytes, name: str | None, format: str | None) -> formats.Format | None:
    """The file's format, if blocks would pay. SadMan's sections in brackets hide lines."""
    if not is_mostly_plain(head) or b"\0" in head or b"[Puzzle]" in head.title():
        return None
    found = formats.recognise_format(head, name)
    return found if found.name in ((format,) if format else ("line", "csv")) else None


def _error_line(error: PuzzleError) -> Report:
    return Report("error", BAD_INPUT, [str(error)])
