"""Looking through the library, and moving things into and out of it."""

from io import BufferedReader, BytesIO
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridwright import formats
from gridwright.core.errors import PuzzleError
from gridwright.draw import svg_of
from gridwright.library import browsing, collections
from gridwright.library.puzzles import GradeName
from gridwright.service.catalogue import FamilyName
from gridwright.service.request import Context, Count, File, Request
from gridwright.sources import read_stream

_ERRORS_SHOWN = 20


class Entry(Struct):
    collection: str
    number: int
    title: str
    author: str
    family: str
    grade: str | None
    stars: int | None
    state: Literal["new", "started", "solved"]
    seconds: float


class Listing(Struct):
    total: int
    entries: list[Entry]


class ListEntries(Request):
    collection: str = ""
    family: FamilyName | None = None
    grade: GradeName | None = None
    state: Literal["new", "started", "solved", "unsolved"] | None = None
    text: Annotated[str, Meta(max_length=200)] = ""
    offset: Count = 0
    limit: Annotated[int, Meta(ge=0, le=500)] = 24

    def run(self, context: Context) -> Listing:
        wanted = browsing.Filter(
            self.collection, self.family or "", self.grade or "", self.state or "", self.text
        )
        total, entries = browsing.listing(context.library, wanted, self.offset, self.limit)
        return Listing(total, [Entry(**entry) for entry in entries])


class DrawThumbnail(Request):
    collection: str
    number: int
    theme: Literal["light", "dark"] = "light"

    def run(self, context: Context) -> File:
        puzzle = browsing.peek(context.library, self.collection, self.number)
        return File(svg_of(puzzle, theme=self.theme).encode(errors="replace"), "image/svg+xml")


class ListCollections(Request):
    def run(self, context: Context) -> list[collections.Summary]:
        return collections.summaries(context.library)


class Added(Struct):
    """`first` is the number of the file's first puzzle. `errors` words the first `unreadable`."""

    collection: str
    first: int
    added: int
    known: int
    errors: list[str]
    unreadable: int


class AddFile(Request):
    """Add every puzzle of the file that is the body."""

    name: str
    content: bytes

    def run(self, context: Context) -> Added:
        puzzles = read_stream(BufferedReader(BytesIO(self.content)), self.name, None)
        result = collections.add(context.library, collections.name_for_file(self.name), puzzles)
        errors = result.errors
        if result.first is None:
            raise errors[0] if errors else PuzzleError("it holds no puzzle.", source=self.name)
        shown = list(map(str, errors[:_ERRORS_SHOWN]))
        return Added(
            result.collection, result.first, result.added, result.known, shown, len(errors)
        )


class Removed(Struct):
    removed: int


class RemoveCollection(Request):
    name: str

    def run(self, context: Context) -> Removed:
        return Removed(collections.remove(context.library, self.name))


class ExportCollection(Request):
    """In the native format, one puzzle a line."""

    name: str

    def run(self, context: Context) -> File:
        lines = formats.write(collections.contents(context.library, self.name), "jsonl")
        return File(b"".join(lines), name="puzzles.jsonl")
