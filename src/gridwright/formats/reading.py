"""From a stream of bytes to puzzles, whatever the format."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats.recognise import HEAD_BYTES
from gridwright.formats.registry import Format, format_named, function_at, recognise_format
from gridwright.formats.text import NOT_UTF8, Reading, is_decoded, lines_of

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


def read(stream: BinaryIO, *, name: str | None = None, format: str | None = None) -> Reading:
    """Each puzzle in turn, or in its place the error that it has. There is always one item."""
    chosen = format_named(format) if format else None
    if chosen and not chosen.reader:
        raise GridwrightError(f"{chosen.name} can only be written.")
    return (
        item.at(source=name) if isinstance(item, PuzzleError) else item
        for item in _read(stream, name, chosen)
    )


def read_text(text: str, *, name: str | None = None, format: str | None = None) -> Reading:
    return read(io.BytesIO(text.encode(errors="surrogatepass")), name=name, format=format)


def read_one(text: str) -> Puzzle:
    """The puzzle in a field of a table or of a JSON object."""
    items = read_text(text)
    first = next(items)
    if isinstance(first, PuzzleError):
        raise type(first)(first.cause)
    if next(items, None) is not None:
        raise PuzzleError("the field holds more than one puzzle. Give each its own record.")
    return first


def _read(stream: BinaryIO, name: str | None, chosen: Format | None) -> Reading:
    head = b"".join(_head_of(stream))
    whole = io.BufferedReader(_Rejoined(head, stream))
    found = False
    try:
        format = chosen or recognise_format(head, name)
        reader = format.reader if chosen else format.lenient_reader or format.reader
        if not format.binary and b"\0" in head[:256]:
            raise PuzzleError(NOT_UTF8)
        for item in function_at(reader)(whole if format.binary else lines_of(whole)):
            found = True
            yield checked(item)
        if not found:
            raise PuzzleError("there is no puzzle in it.")
    except PuzzleError as error:
        yield error


def checked(item: Puzzle | PuzzleError) -> Puzzle | PuzzleError:
    """The item, unless its words hold bytes that are not UTF-8."""
    if isinstance(item, PuzzleError):
        return item
    texts = (item.title, item.author, item.description, *item.labels, *item.labels.values())
    return item if all(map(is_decoded, texts)) else PuzzleError(NOT_UTF8)


def _head_of(stream: BinaryIO) -> Iterator[bytes]:
    wanted = HEAD_BYTES
    while wanted and (piece := stream.read(wanted)):
        wanted -= len(piece)
        yield piece


class _Rejoined(io.RawIOBase):
    """A pipe cannot seek, so the bytes that were read to recognise it are put back in front."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = io.BytesIO(head)
        # A terminal would wait for a second end of input.
        self._rest = rest if len(head) == HEAD_BYTES else io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        piece = self._head.read(len(view)) or self._rest.read(len(view))
        view[: len(piece)] = piece
        return len(piece)
