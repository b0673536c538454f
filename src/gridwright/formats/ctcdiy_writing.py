"""A puzzle as CTCDIY's JSON."""

import html
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridwright.core.board import Cell, is_connected
from gridwright.core.outline import outlines
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Disc, Line, Point, Text, centre
from gridwright.formats import ctcdiy
from gridwright.formats.holding import (
    refusal,
    refuse_rules,
    require_kind,
    require_only,
    require_usual_digits,
)
from gridwright.formats.json_text import encode
from gridwright.formats.stored_answers import flat
from gridwright.rules import BlackDot, KillerCage, WhiteDot
from gridwright.rules.houses import Boxes, Columns, Region, Rows, regions_of

Json = dict[str, Any]


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (encode(to_dict(puzzle)) + "\n" for puzzle in puzzles)


def to_dict(puzzle: Puzzle) -> Json:
    require_kind("ctcdiy", puzzle, "sudoku")
    require_usual_digits("ctcdiy", puzzle)
    require_only("ctcdiy", puzzle, Rows, Columns, Boxes, Region, KillerCage, WhiteDot, BlackDot)
    board = puzzle.board
    has_grid = Boxes(3, 3) in puzzle.rules and board.digits == 9
    decorations = [*_rules(puzzle, has_grid), *_drawings(puzzle)]
    size: object = [board.columns, board.rows]
    if size == [9, 9]:
        size = "sudoku" if has_grid else "plain"
    elif has_grid:
        decorations.insert(0, {"type": "sudoku_grid"})
    data = {
        "board": size,
        "title": puzzle.title,
        "author": puzzle.author,
        "description": html.escape(puzzle.description, quote=False).replace("\n", "<br>"),
        "givens": puzzle.givens and flat(puzzle.givens, board),
        "decorations": decorations,
        "solution": puzzle.answer and flat(puzzle.answer, board),
    }
    data = {key: value for key, value in data.items() if value}
    _require_same(puzzle, ctcdiy.from_dict(data))
    return data


def _require_same(puzzle: Puzzle, reread: Puzzle) -> None:
    """The file holds only pictures of rules, so reading it back is the test of what it holds."""

    def spelt(source: Puzzle) -> dict[object, Any]:
        return {
            (rule.name, frozenset(rule.footprint), *_numbers(vars(rule))): rule
            for rule in source.rules
        }

    wanted, found = spelt(puzzle), spelt(reread)
    refuse_rules("ctcdiy", (rule for key, rule in wanted.items() if key not in found))
    if reread.board != puzzle.board or len(found) > len(wanted):
        raise refusal("ctcdiy", "this board and its drawings without adding a rule")


def _numbers(fields: Json) -> list[object]:
    return [value for name, value in fields.items() if name != "cells"]


def _rules(puzzle: Puzzle, has_grid: bool) -> Iterator[Json]:
    regions = [r.cells for r in puzzle.rules_of(Region)] if has_grid else regions_of(puzzle)
    for region in regions:
        for loop in outlines(region, 0):
            yield {"type": "border", "path": [_position(point) for point in loop]}
    for cage in puzzle.rules_of(KillerCage):
        if not is_connected(cage.cells):
            raise refusal("ctcdiy", "the killer-cage rule for a cage in two pieces")
        yield _cage(_one_loop(cage.cells), cage.total)
    for kind, paint in ((WhiteDot, "white"), (BlackDot, "black")):
        for dot in puzzle.rules_of(kind):
            yield {"type": "kropki", "pos": _position(centre(*dot.footprint)), "color": paint}


def _one_loop(cells: Sequence[Cell]) -> list[Point]:
    """A cage has one path, so each hole is reached by a bridge that is walked both ways."""
    outer, *holes = outlines(cells, ctcdiy.INSET)
    path = list(outer)
    for hole in holes:
        bend = (hole[0][0], outer[0][1])
        path += [outer[0], bend, *hole, hole[0], bend]
    return path


def _cage(points: Iterable[Point], value: object) -> Json:
    path = []
    for x, y in points:
        north_south = "" if y == round(y) else "ns"[y > round(y)]
        west_east = "" if x == round(x) else "we"[x > round(x)]
        path.append({"pos": [round(x), round(y)], "offset": north_south + west_east or "c"})
    return {"type": "killercage", "path": path, **({"value": value} if value else {})}


def _drawings(puzzle: Puzzle) -> Iterator[Json]:
    shapes = list(puzzle.decorations)
    while shapes:
        shape = shapes.pop(0)
        if isinstance(shape, Line) and shape.style == "border":
            yield {"type": "border", "path": [_position(point) for point in shape.points]}
        elif isinstance(shape, Line) and shape.style == "cage" and shape.closed:
            label = shapes.pop(0) if shapes and isinstance(shapes[0], Text) else None
            yield _cage(shape.points, label.text if isinstance(label, Text) else None)
        elif isinstance(shape, Disc) and shape.radius == ctcdiy.DOT_RADIUS:
            yield {"type": "kropki", "pos": _position(shape.centre), "color": shape.fill or "white"}
        else:
            raise refusal("ctcdiy", "drawings other than borders, cages and dots")


def _position(point: Point) -> list[float]:
    return [int(length) if length == int(length) else length for length in point]
