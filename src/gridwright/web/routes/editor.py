"""What the editor asks. Each request carries its draft, and routes/drafts.py stores them."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response

from gridwright.core.puzzle import Kind
from gridwright.formats import native
from gridwright.library.errors import NotFoundError
from gridwright.web.answers import Json
from gridwright.web.editing.blank import blank
from gridwright.web.editing.draft import read_draft
from gridwright.web.editing.tools import tools_for
from gridwright.web.work import off_loop

router = APIRouter(prefix="/api/editor", tags=["editor"])

Sent = Annotated[dict[str, Any], Body(embed=True)]


@router.get("/tools")
def tools(kind: Kind, digits: Annotated[int, Query(ge=1, le=99)] = 9) -> Json:
    return Json(tools_for(kind, digits))


@router.get("/blank")
def blank_draft(kind: Kind, rows: int, columns: int) -> Json:
    return Json(native.to_dict(blank(kind, rows, columns)))


@router.post("/picture")
def picture(draft: Sent) -> Json:
    """The draft's drawing, its rules in words, and what it still lacks."""
    from gridwright.web.editing import findings

    return Json(findings.picture(read_draft(draft)))


@router.post("/findings/{question}")
async def finding(request: Request, question: str, draft: Sent) -> Json:
    """One of verdict, candidates, suggestion, conflict, needless, grade and path."""
    from gridwright.web.editing.findings import QUESTIONS

    if question not in QUESTIONS:
        raise NotFoundError(f"ask for one of: {', '.join(QUESTIONS)}.")
    ask = QUESTIONS[question]
    return Json(await off_loop(request, lambda stop, t: ask(read_draft(draft), stop, t)))


@router.post("/puzzle")
def finished_puzzle(draft: Sent) -> Json:
    return Json(native.to_dict(read_draft(draft).finished()))


@router.post("/exports")
def offered_exports(draft: Sent) -> Json:
    from gridwright.web.editing.handing import offers

    return Json(list(offers(read_draft(draft).finished())))


@router.post("/exports/{format}")
def export(format: str, draft: Sent) -> Response:
    """html, svg, png, pdf, or the name of a format."""
    from gridwright.web.editing.handing import written

    content = written(read_draft(draft).finished(), format)
    return Response(content, media_type="application/octet-stream")
