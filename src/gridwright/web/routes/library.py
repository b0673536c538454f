"""Looking through the library, and moving things into and out of it."""

import datetime
from io import BufferedReader, BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from gridwright import formats
from gridwright.core.errors import PuzzleError
from gridwright.draw import svg_of
from gridwright.library import backup, browsing, collections, progress
from gridwright.library.puzzles import FamilyName, GradeName
from gridwright.library.statistics import statistics
from gridwright.sources import read_stream
from gridwright.web.answers import Json
from gridwright.web.routes.shared import LARGEST_COUNT, Content, Library

router = APIRouter(prefix="/api", tags=["library"])

_ERRORS_SHOWN = 20


@router.get("/entries")
def list_entries(
    library: Library,
    collection: str = "",
    family: FamilyName | None = None,
    grade: GradeName | None = None,
    state: Literal["new", "started", "solved", "unsolved"] | None = None,
    text: Annotated[str, Query(max_length=200)] = "",
    offset: Annotated[int, Query(ge=0, le=LARGEST_COUNT)] = 0,
    limit: Annotated[int, Query(ge=0, le=500)] = 24,
) -> Json:
    wanted = browsing.Filter(collection, family or "", grade or "", state or "", text)
    total, entries = browsing.listing(library, wanted, offset, limit)
    return Json({"total": total, "entries": entries})


@router.get("/thumbnail")
def thumbnail(
    library: Library, collection: str, number: int, theme: Literal["light", "dark"] = "light"
) -> Response:
    drawing = svg_of(browsing.peek(library, collection, number), theme=theme)
    return Response(drawing.encode(errors="replace"), media_type="image/svg+xml")


@router.get("/statistics")
def read_statistics(library: Library) -> Json:
    return Json(statistics(library, datetime.date.today()))


@router.get("/collections")
def list_collections(library: Library) -> Json:
    return Json(collections.summaries(library))


@router.post("/collections")
def add_file(library: Library, name: str, content: Content) -> Json:
    """Add every puzzle of the file that is the body."""
    puzzles = read_stream(BufferedReader(BytesIO(content)), name, None)
    result = collections.add(library, collections.name_for_file(name), puzzles)
    if result.first is None:
        raise result.errors[0] if result.errors else PuzzleError("it holds no puzzle.", source=name)
    errors = [str(error) for error in result.errors[:_ERRORS_SHOWN]]
    return Json({**vars(result), "errors": errors, "unreadable": len(result.errors)})


@router.delete("/collections")
def remove_collection(library: Library, name: str) -> Json:
    return Json({"removed": collections.remove(library, name)})


@router.get("/collections/export")
def export_collection(library: Library, name: str) -> Response:
    """In the native format, one puzzle a line."""
    lines = formats.write(collections.contents(library, name), "jsonl")
    return _download(b"".join(lines), "puzzles.jsonl")


@router.get("/progress")
def export_progress(library: Library, collection: str) -> Response:
    return _download(progress.to_mem(library, collection), progress.MEM_NAME)


@router.put("/progress")
def import_progress(library: Library, collection: str, content: Content) -> Json:
    return Json(progress.from_mem(library, collection, content))


@router.delete("/progress")
def reset_progress(library: Library, collection: str | None = None) -> Json:
    return Json({"reset": progress.reset(library, collection)})


@router.get("/backup")
def save_backup(library: Library) -> Response:
    with TemporaryDirectory() as folder:
        file = Path(folder, f"gridwright-{datetime.date.today()}.backup")
        backup.save(library, file)
        return _download(file.read_bytes(), file.name)


@router.put("/backup", status_code=204)
def restore_backup(library: Library, content: Content) -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup")
        file.write_bytes(content)
        backup.restore(library, file, "this file")


def _download(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")
