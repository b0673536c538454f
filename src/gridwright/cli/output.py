"""Results go to standard output, messages to standard error, and failures become one line."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gridwright.core.errors import GridwrightError, StoppedError
from gridwright.files import save

DONE, UNSOLVED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def say(message: object) -> None:
    """One line on standard error."""
    print(inert(" ".join(str(message).splitlines())), file=sys.stderr)


def json_line(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def emit(blocks: Iterable[bytes], path: Path | None) -> None:
    """Writes to standard output, or to a file that changes only when all is written."""
    if path is None or str(path) == "-":
        if sys.stdout.isatty():
            blocks = (inert(block.decode(errors="replace")).encode() for block in blocks)
        sys.stdout.flush()
        sys.stdout.buffer.writelines(blocks)
    else:
        save(path, blocks)


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Ends the process with one line and the right status, for whatever a user can cause."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _discard_output()
        sys.exit(PIPE_CLOSED)
    except SystemExit as ending:
        # Typer answers a closed pipe with status 1, which here would mean "no solution".
        sys.exit(PIPE_CLOSED if isinstance(ending.__context__, BrokenPipeError) else ending.code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except GridwrightError as error:
        say(error)
        sys.exit(UNSOLVED if isinstance(error, StoppedError) else BAD_INPUT)
    except MemoryError:
        say("there is not enough memory for this. Try fewer --jobs, or a smaller input.")
        sys.exit(BAD_INPUT)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}." if error.filename else error)
        _discard_output()
        sys.exit(BAD_INPUT)


def _discard_output() -> None:
    # Python flushes once more as it exits, and would print a traceback for the same fault.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
