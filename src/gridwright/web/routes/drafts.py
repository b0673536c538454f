"""The editor's drafts."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from gridwright.library import drafts
from gridwright.web.answers import Json
from gridwright.web.routes.shared import LARGEST_COUNT, Library

router = APIRouter(prefix="/api/drafts", tags=["drafts"])


@router.get("")
def list_drafts(library: Library) -> Json:
    return Json(drafts.summaries(library))


@router.get("/{draft}")
def read_draft(library: Library, draft: str) -> Json:
    return Json(drafts.read(library, draft))


@router.put("/{draft}")
def save_draft(
    library: Library,
    draft: str,
    content: Annotated[dict[str, Any], Body()],
    revision: Annotated[int, Body(ge=0, le=LARGEST_COUNT)] = 0,
    title: Annotated[str, Body()] = "",
    kind: Annotated[str, Body()] = "",
) -> Json:
    """A stale `revision` saves a copy. Go on with the `id` and `revision` of the answer."""
    return Json(drafts.save(library, draft, content, revision=revision, title=title, kind=kind))


@router.delete("/{draft}", status_code=204)
def remove_draft(library: Library, draft: str) -> None:
    drafts.remove(library, draft)
