"""What the page asks about a puzzle. Nothing here is stored: each request carries its puzzle."""

import base64
import io
import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Body, Depends, Request

from gridwright import families, formats, scan
from gridwright.core.board import UNUSED, Place
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families import judge
from gridwright.families.lyne import paths_of
from gridwright.formats import links, native
from gridwright.publish.view import key_of, keys_of, overlay_of
from gridwright.web.answers import Json
from gridwright.web.routes.shared import Content
from gridwright.web.work import off_loop

router = APIRouter(prefix="/api", tags=["play"])

Value = TypeVar("Value", int, int | None, list[int])


def _puzzle(puzzle: Annotated[dict[str, Any], Body(embed=True)]) -> Puzzle:
    return native.from_dict(puzzle)


Sent = Annotated[Puzzle, Depends(_puzzle)]
Keyed = Annotated[dict[str, int], Body(description='Values by place: "r,c", or "r,c,r,c".')]


@router.post("/read")
def read(content: Content, name: str | None = None) -> Json:
    """What some bytes are: a `puzzle` (and whether `more` follow), an `address`, or a `picture`."""
    if scan.is_picture(content[:32]):
        return Json({"picture": _reading(content)})
    if address := _address_in(content):
        return Json({"address": address})
    items = formats.read(io.BytesIO(content), name=name)
    first, more = next(items), next(items, None) is not None
    if not isinstance(first, PuzzleError):
        return Json({"puzzle": native.to_dict(formats.with_hints(first)), "more": more})
    if not more:
        raise first
    return Json({"puzzle": None, "more": True})


@router.post("/check")
def check(puzzle: Sent, grid: Keyed, finished: Annotated[bool, Body()] = False) -> Json:
    """With `finished`, the LYNE edges that the grid leaves out are unused."""
    values = _by_place(puzzle, grid)
    if finished and puzzle.kind == "lyne":
        values = dict.fromkeys(families.places_of(puzzle), UNUSED) | values
    verdict = judge.check(puzzle, values)
    broken = [{"text": v.text, "cells": keys_of(v.cells)} for v in verdict.violations]
    return Json({"ok": verdict.ok, "violations": broken})


@router.post("/hint")
async def hint(
    request: Request, puzzle: Sent, grid: Keyed, marks: Annotated[dict[str, list[int]], Body()]
) -> Json:
    def work(timeout: float) -> Json:
        from gridwright import explainer

        position = _by_place(puzzle, grid), _by_place(puzzle, marks)
        found = explainer.hint(puzzle, *position, timeout=timeout)
        told: dict[str, Any] = found.to_json()
        keyed = {
            **{name: keys_of(told[name]) for name in ("cells", "shown")},
            **{
                name: [[key_of(place), value] for *place, value in told[name]]
                for name in ("placements", "eliminations")
            },
            "marks": {key_of(cell): digits or None for *cell, digits in told["marks"]},
        }
        return Json({**told, **keyed, "svg": overlay_of(puzzle, found.shapes)})

    return await off_loop(request, lambda stop, timeout: work(timeout))


@router.post("/solution")
async def solution(request: Request, puzzle: Sent, grid: Keyed) -> Json:
    """The `digits` or `paths` of a solution, which extends the grid if any does."""
    from gridwright.analyse.so_far import Finisher

    position = _by_place(puzzle, grid)
    solved = await off_loop(request, lambda stop, t: Finisher(puzzle, t, stop).nearest(position))
    if puzzle.kind == "lyne":
        colours = sorted(set(solved.values()) - {UNUSED})
        paths = map(keys_of, paths_of(puzzle, solved))
        return Json({"paths": dict(zip(colours, paths, strict=True))})
    return Json({"digits": {key_of(c): d for c, d in solved.items() if c not in puzzle.givens}})


@router.post("/so-far")
async def so_far(
    request: Request, puzzle: Sent, steps: Annotated[list[dict[str, int | None]], Body()]
) -> Json:
    """How many of the steps lead to the last position that a solution extends."""
    from gridwright.analyse.so_far import Finisher

    places = _places(puzzle)
    taken = [_by_place(puzzle, step, places) for step in steps]
    sound = await off_loop(request, lambda stop, t: Finisher(puzzle, t, stop).sound_steps(taken))
    return Json({"sound": sound})


@router.post("/combinations")
def combinations(
    puzzle: Sent, grid: Keyed, cells: Annotated[list[str], Body(min_length=1)]
) -> Json:
    """What is left for each cage or run that holds all the cells."""
    from gridwright.analyse.combinations import combinations

    chosen = _by_place(puzzle, dict.fromkeys(cells, None))
    return Json([asdict(cage) for cage in combinations(puzzle, _by_place(puzzle, grid), chosen)])


def _places(puzzle: Puzzle) -> dict[str, Place]:
    return {key_of(place): place for place in families.places_of(puzzle)}


def _by_place(
    puzzle: Puzzle, keyed: Mapping[str, Value], places: Mapping[str, Place] | None = None
) -> dict[Place, Value]:
    places = places or _places(puzzle)
    for key, value in keyed.items():
        numbers = value if isinstance(value, list) else [] if value is None else [value]
        if key not in places or not all(1 <= number <= puzzle.board.digits for number in numbers):
            raise GridwrightError(f"{value} at {key[:20]!r} does not fit this board.")
    return {places[key]: value for key, value in keyed.items()}


def _address_in(content: bytes) -> str | None:
    if not re.fullmatch(rb"(?i)\s*https?://\S+\s*", content):
        return None
    text = content.decode(errors="replace").strip()
    return links.address_of_short_link(text) or (None if links.is_link(text) else text)


def _reading(content: bytes) -> dict[str, object]:
    reading = scan.scan(content)
    rows = reading.text.split("/") if reading.kind == "lyne" else re.findall(".{9}", reading.text)
    return {
        "kind": reading.kind,
        "rows": rows,
        "doubtful": keys_of(reading.doubtful),
        "warnings": reading.warnings,
        "image": f"data:image/png;base64,{base64.b64encode(reading.straightened()).decode()}",
    }
