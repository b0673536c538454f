"""Saving play: moves, time and settings."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from gridwright.library import games, opening, settings
from gridwright.web.answers import Json
from gridwright.web.routes.shared import LARGEST_COUNT, Library

router = APIRouter(prefix="/api", tags=["games"])

Seconds = Annotated[float | None, Body(ge=0, le=LARGEST_COUNT)]


@router.get("/games/{game}/moves")
def read_moves(
    library: Library, game: str, after: Annotated[int, Query(ge=0, le=LARGEST_COUNT)] = 0
) -> Json:
    return Json(games.read(library, game, after))


@router.post("/games/{game}/moves")
def append_moves(
    library: Library,
    game: str,
    moves: Annotated[list[dict[str, Any]], Body()],
    after: Annotated[int, Body(ge=0, le=LARGEST_COUNT)] = 0,
    seconds: Seconds = None,
) -> Json:
    """Add the moves whose `id` is new. The answer comes once they are on the disk."""
    return Json(games.append(library, game, moves, after=after, seconds=seconds))


@router.put("/games/{game}")
def record_game(
    library: Library,
    game: str,
    collection: str = "",
    seconds: Seconds = None,
    solved: Annotated[bool, Body()] = False,
) -> Json:
    log = games.record(library, game, seconds=seconds, solved=solved)
    place = opening.place_of_game(library, game, collection)
    return Json({"seconds": log["seconds"], "solved": log["solved"], "place": place})


@router.get("/settings")
def read_settings(library: Library) -> Json:
    return Json(settings.read(library))


@router.put("/settings")
def change_settings(library: Library, changes: dict[str, Any]) -> Json:
    return Json(settings.change(library, changes))
