"""The ways to a puzzle. Each answers with all that the page needs to play it."""

import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Request
from starlette.concurrency import run_in_threadpool

from gridwright.core.puzzle import Puzzle
from gridwright.formats import native
from gridwright.library import browsing, collections, opening
from gridwright.library.puzzles import FamilyName, GradeName
from gridwright.publish.view import view_of
from gridwright.solver.stop import Stop
from gridwright.web.answers import Json
from gridwright.web.routes.shared import Library
from gridwright.web.work import off_loop

router = APIRouter(prefix="/api", tags=["opening"])

BankName = Literal["sudoku", "killer", "kenken", "kakuro", "lyne"]


@router.get("/start")
def start(request: Request, library: Library) -> Json:
    """What `gridwright play` was asked for, and the latest game that is not finished."""
    opened = opening.open_number(library, *request.app.state.start.choose(library))
    return _answer(opened, resume=opening.latest_unfinished(library, opened.id))


@router.post("/puzzles")
def keep(
    library: Library,
    puzzle: Annotated[dict[str, Any], Body()],
    collection: Annotated[str | None, Body()] = None,
) -> Json:
    kept = native.from_dict(puzzle)
    return _answer(opening.open_puzzle(library, kept, collection or collections.OPENED))


@router.get("/puzzles/{identity}")
def by_identity(library: Library, identity: str, collection: str = "") -> Json:
    return _answer(opening.open_identity(library, identity, collection))


@router.get("/entry")
def by_number(library: Library, collection: str, number: int) -> Json:
    return _answer(opening.open_number(library, collection, number))


@router.post("/random")
def at_random(
    library: Library,
    family: Annotated[FamilyName | None, Body()] = None,
    collection: Annotated[str | None, Body()] = None,
    grade: Annotated[GradeName | None, Body()] = None,
    exclude: Annotated[tuple[str, ...], Body()] = (),
) -> Json:
    """An unsolved puzzle while there are any, and never one whose id is in `exclude`."""
    wanted = browsing.Filter(collection or "", family or "", grade or "")
    return _answer(opening.open_number(library, *browsing.pick(library, wanted, exclude)))


@router.get("/daily")
def daily(library: Library, family: BankName = "sudoku", date: datetime.date | None = None) -> Json:
    number = browsing.of_the_day(library, family, date or datetime.date.today())
    return _answer(opening.open_number(library, family, number))


@router.post("/new")
async def new(
    request: Request,
    library: Library,
    family: Annotated[str, Body()],
    size: Annotated[int | None, Body()] = None,
    grade: Annotated[GradeName | None, Body()] = None,
) -> Json:
    """A puzzle fresh from the generator."""

    def make(stop: Stop, timeout: float) -> Puzzle:
        from gridwright import generator

        return generator.one(family, size=size, grade=grade, timeout=timeout, stop=stop)

    puzzle = await off_loop(request, make)
    return await run_in_threadpool(
        lambda: _answer(opening.open_puzzle(library, puzzle, collections.GENERATED))
    )


def _answer(opened: opening.Opened, **more: object) -> Json:
    shown = {"puzzle": native.to_dict(opened.puzzle), "view": view_of(opened.puzzle)}
    return Json({**vars(opened), **shown, **more})
