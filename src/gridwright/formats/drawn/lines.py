"""Clues that run through cells: lines, thermometers, arrows and the diagonals."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import dist

from gridwright.core.board import Cell
from gridwright.core.scene import centre
from gridwright.formats.drawn import clues, geometry
from gridwright.formats.drawn.clues import Clue, Colour, Path
from gridwright.formats.drawn.colours import Look, Paint, look
from gridwright.formats.drawn.crossings import straightened
from gridwright.formats.drawn.pieces import Mark, Pieces, Stroke

Figures = dict[Cell, Mark]

# Lines whose ends are further apart in one cell are seen not to meet.
_JOINED = 0.2
# No thermometer or arrow has more cells or strokes, so the ways from a bulb stay quick to list.
_LONGEST = 100


def line_clues(pieces: Pieces) -> Iterator[Clue]:
    figures = _figures(pieces)
    dots = _dots(pieces)
    strokes = []
    for stroke in pieces.strokes:
        if diagonal := _diagonal(stroke, pieces):
            yield diagonal
        elif len(stroke.cells) > 1 and pieces.holds(stroke.cells) and _is_long(stroke):
            strokes.append(stroke)
    strokes = _without_linings(strokes)
    arrows = list(_arrows(strokes, figures))
    yield from arrows
    in_arrows = {n for arrow in arrows for n in arrow.drawings}
    rest = [stroke for stroke in strokes if stroke.drawings[0] not in in_arrows]
    groups = list(_joined(straightened(rest, set(figures))))
    small = [group for group in groups if sum(len(s.drawings) for s in group) <= _LONGEST]
    yield from _thermometers(small, figures)
    for group in small:
        yield from _betweens(group, figures)
    yield from (_line(group, dots) for group in groups)


def _is_long(stroke: Stroke) -> bool:
    """Longer than a sign or a bar on the side of a cell."""
    return max(geometry.size_of(stroke.points)) > (0.2 if stroke.line.arrowhead else 0.55)


def _figures(pieces: Pieces) -> Figures:
    """The largest figure in each cell."""
    return {
        cell: mark
        for mark in sorted(pieces.marks, key=lambda mark: mark.size)
        if mark.figure not in ("text", "other") and min(mark.width, mark.height) > 0.3
        if len(mark.drawings) <= _LONGEST
        if mark.figure == "pill" or (mark.size < 1.1 and len(geometry.cells_around(mark.at)) == 1)
        for cell in mark.cells
    }


def _dots(pieces: Pieces) -> dict[tuple[Cell, Colour], Mark]:
    """Small spots, such as mark the middle of a line in its colour."""
    return {
        (geometry.cell_at(mark.at), mark.paint.name): mark
        for mark in pieces.marks
        if mark.figure != "text" and not mark.text and mark.size < 0.5
        if len(mark.drawings) <= _LONGEST and geometry.is_inside_cell(mark.at, 0.4)
    }


def _diagonal(stroke: Stroke, pieces: Pieces) -> Clue | None:
    side, ends = pieces.board.rows, (stroke.points[0], stroke.points[-1])
    if len(stroke.cells) != side or any(geometry.is_inside_cell(end, 0.2) for end in ends):
        return None
    cells = tuple(sorted(stroke.cells))
    if all(r == c for r, c in cells) or all(r + c == side - 1 for r, c in cells):
        return clues.Diagonal(cells, **_look([stroke])) if pieces.holds(cells) else None
    return None


def _look(strokes: list[Stroke], *marks: Mark) -> Look:
    parts: list[Stroke | Mark] = [*strokes, *marks]
    return look(strokes[0].paint, *(n for part in parts for n in part.drawings))


def _without_linings(strokes: list[Stroke]) -> list[Stroke]:
    """A stroke drawn again in white or in its own colour is one stroke, hollow or outlined."""
    kept: dict[tuple[Path, bool, str], Stroke] = {}
    first: dict[Path, Stroke] = {}
    for stroke in sorted(strokes, key=lambda stroke: stroke.paint.name == "white"):
        route = min(stroke.cells, stroke.cells[::-1])
        key = stroke.cells, stroke.line.arrowhead, stroke.paint.code
        if same := first.get(route) if stroke.paint.name == "white" else kept.get(key):
            same.drawings += stroke.drawings
        else:
            first[route] = kept[key] = stroke
    return list(kept.values())


def _joined(strokes: list[Stroke]) -> Iterable[list[Stroke]]:
    """Strokes of one look are one line where one ends on another, but not where they cross."""
    leaders = {stroke: stroke for stroke in strokes}

    def leader(stroke: Stroke) -> Stroke:
        while leaders[stroke] is not stroke:
            leaders[stroke] = leaders[leaders[stroke]]
            stroke = leaders[stroke]
        return stroke

    ending: dict[tuple[object, ...], Stroke] = {}
    for is_end in (True, False):
        for stroke in strokes:
            for place in _places(stroke, is_end):
                key = stroke.paint, bool(stroke.line.dash), *place
                other = ending.setdefault(key, stroke) if is_end else ending.get(key, stroke)
                leaders[leader(stroke)] = leader(other)
    groups = defaultdict(list)
    for stroke in strokes:
        groups[leader(stroke)].append(stroke)
    return groups.values()


def _places(stroke: Stroke, is_end: bool) -> Iterator[tuple[Cell, Cell]]:
    """Cells, each with the part of it where the stroke is: its middle, or towards a side."""
    if not is_end:
        yield from ((cell, (0, 0)) for cell in stroke.cells[1:-1])
        return
    for cell, point in ((stroke.cells[0], stroke.points[0]), (stroke.cells[-1], stroke.points[-1])):
        is_middle = dist(point, centre(cell)) < max(_JOINED, stroke.thickness / 2)
        yield cell, (0, 0) if is_middle else geometry.step_towards(centre(cell), point)


def _line(group: list[Stroke], dots: dict[tuple[Cell, Colour], Mark]) -> clues.Line:
    first = group[0]
    is_simple = len(group) == 1 and len(set(_steps(group))) == len(first.cells) - 1
    forks_at_end = first.cells[0] in first.cells[1:-1] or first.cells[-1] in first.cells[1:-1]
    paths = [first.cells] if is_simple and not forks_at_end else list(_branches(group, set()))
    closed = len(paths) == 1 and paths[0][0] == paths[0][-1]
    if closed:
        paths = [paths[0][:-1]]
    spots = {dots.get((cell, first.paint.name)) for path in paths for cell in path}
    own = _look(group, *filter(None, spots))
    return clues.Line(tuple(paths), closed, bool(first.line.dash), first.thickness, **own)


def _steps(group: list[Stroke]) -> list[tuple[Cell, Cell]]:
    return [(min(pair), max(pair)) for stroke in group for pair in pairwise(stroke.cells)]


def _branches(group: list[Stroke], stops: set[Cell]) -> Iterator[Path]:
    """Each run from an end, a fork or a stop to the next."""
    onward: dict[Cell, dict[Cell, None]] = defaultdict(dict)
    for a, b in (pair for stroke in group for pair in pairwise(stroke.cells)):
        onward[a][b] = onward[b][a] = None
    ends = {cell: None for cell in onward if len(onward[cell]) != 2 or cell in stops}
    for start in (*ends, *onward):
        while onward[start]:
            path = [start]
            while len(path) == 1 or (path[-1] not in ends and onward[path[-1]]):
                path.append(next(iter(onward[path[-1]])))
                del onward[path[-2]][path[-1]], onward[path[-1]][path[-2]]
            yield tuple(path)


def _thermometers(groups: list[list[Stroke]], figures: Figures) -> Iterator[Clue]:
    """A line with no bulb that crosses a thermometer of its own look is two more branches."""
    bulbs = [_bulbs(group, figures, _has_colour_of) for group in groups]
    if not any(bulbs):
        bulbs = [_bulbs(group, figures, _is_coloured_end) for group in groups]
    stems = [(list(group), own) for group, own in zip(groups, bulbs, strict=True) if own]
    stem_at = {key: group for group, _ in stems for key in _looks_at_cells(group)}
    for group, own in zip(groups, bulbs, strict=True):
        crossed = next(filter(None, map(stem_at.get, _looks_at_cells(group))), None)
        if crossed and not own and len(crossed) < _LONGEST:
            crossed += group
    for group, own in stems:
        yield from _from_bulbs(group, own)


def _looks_at_cells(group: list[Stroke]) -> Iterator[tuple[Paint, float, Cell]]:
    return ((stroke.paint, stroke.thickness, cell) for stroke in group for cell in stroke.cells)


def _bulbs(group: list[Stroke], figures: Figures, fits: Callable[[Mark, Stroke], bool]) -> Figures:
    return {
        cell: mark
        for stroke in group
        for cell in stroke.cells
        if (mark := figures.get(cell)) and mark.figure == "circle"
        if mark.size > stroke.thickness and fits(mark, stroke)
    }


def _has_colour_of(mark: Mark, stroke: Stroke) -> bool:
    is_hollow = len(stroke.drawings) > 1 and mark.paint.name == "white"
    return ((is_hollow and mark.outline) or mark.paint).name == stroke.paint.name


def _is_coloured_end(mark: Mark, stroke: Stroke) -> bool:
    """White and grey circles have meanings of their own."""
    is_end = geometry.cell_at(mark.at) in (stroke.cells[0], stroke.cells[-1])
    return is_end and mark.paint.name not in ("white", "grey")


def _from_bulbs(group: list[Stroke], bulbs: Figures) -> Iterator[Clue]:
    if all(stroke.cells[0] in bulbs and stroke.cells[-1] in bulbs for stroke in group):
        return
    roots: dict[Cell, Path] = {cell: (cell,) for cell in bulbs}
    routes = [route for stroke in group for route in _away_from(stroke.cells, bulbs)]
    grown, loose = _grown(routes, dict(roots), either_way=True)
    if len(bulbs) == 1 and (loose or len(set(_steps(group))) < len(_steps(group))):
        grown, loose = _grown(list(_branches(group, set(bulbs))), roots, either_way=True)
    if not loose:
        for bulb, paths in _by_start(grown.values()).items():
            yield clues.Thermometer(paths, **_look(group, bulbs[bulb]))


def _away_from(cells: Path, bulbs: Figures) -> list[Path]:
    """A stroke with a bulb part of the way along runs both ways from it."""
    if cells[0] in bulbs or cells[-1] in bulbs:
        return [cells]
    at = next((n for n, cell in enumerate(cells) if cell in bulbs), 0)
    return [cells[at::-1], cells[at:]] if at else [cells]


def _grown(
    routes: list[Path], reached: dict[Cell, Path], either_way: bool = False
) -> tuple[dict[Path, Path], list[Path]]:
    """Each route with the way to it from a root, and the routes that no root reaches."""
    starting = defaultdict(list)
    for route in routes:
        starting[route[0]].append((route, route))
    for route in routes * either_way:
        starting[route[-1]].append((route, route[::-1]))
    roots, grown, frontier = set(reached), {}, list(reached)
    for cell in frontier:
        for route, onward in starting[cell]:
            is_backward = onward is not route and route[0] in roots
            if route in grown or is_backward or len(reached[cell]) + len(route) > _LONGEST:
                continue
            path = grown[route] = reached[cell] + onward[1:]
            for n in range(len(reached[cell]), len(path)):
                if path[n] not in reached:
                    reached[path[n]] = path[: n + 1]
                    frontier.append(path[n])
    return grown, [route for route in routes if route not in grown]


def _by_start(paths: Iterable[Path]) -> dict[Cell, tuple[Path, ...]]:
    """Without the paths that only lead to others."""
    ordered = sorted(set(paths))
    whole = defaultdict(list)
    for path, following in pairwise([*ordered, ()]):
        if following[: len(path)] != path:
            whole[path[0]].append(path)
    return {start: tuple(own) for start, own in whole.items()}


def _betweens(group: list[Stroke], figures: Figures) -> Iterator[Clue]:
    """Only if figures end every part of the line."""
    runs = []
    for stroke in group:
        stops = [n for n, cell in enumerate(stroke.cells) if cell in figures]
        runs += [stroke.cells[a : b + 1] for a, b in pairwise(stops)]
    if sum(len(run) - 1 for run in runs) < len(_steps(group)):
        runs = list(_branches(group, {c for s in group for c in s.cells if c in figures}))
    if all(run[0] in figures and run[-1] in figures for run in runs):
        for run in dict.fromkeys(runs):
            first, last = figures[run[0]], figures[run[-1]]
            yield clues.Between(run, first.figure, **_look(group, first, last))


def _arrows(strokes: list[Stroke], figures: Figures) -> Iterator[Clue]:
    """A shaft may fork from another, or go on from a stroke that has no head."""
    headed = [stroke for stroke in strokes if stroke.line.arrowhead]
    looks = {(stroke.paint, stroke.thickness) for stroke in headed}
    starts = {stroke.cells[0] for stroke in headed} - figures.keys()
    stems = [
        stroke
        for stroke in strokes
        if not stroke.line.arrowhead and (stroke.paint, stroke.thickness) in looks
        if not starts.isdisjoint(stroke.cells[1:])
    ]
    roots: dict[Cell, Path] = {
        cell: (cell,) for cell, mark in figures.items() if mark.figure in ("circle", "pill")
    }
    grown, _ = _grown([stroke.cells for stroke in stems + headed], roots)
    from_bulb = defaultdict(list)
    for stroke in headed + stems:
        if stroke.cells in grown:
            from_bulb[figures[grown[stroke.cells][0]]].append(stroke)
        elif stroke.line.arrowhead:
            yield clues.Arrow((), (stroke.cells,), **_look([stroke]))
    for mark, own in from_bulb.items():
        bulb = mark.cells
        paths = [grown[stroke.cells] for stroke in own if stroke.line.arrowhead]
        shafts = [tuple(cell for cell in path if cell not in bulb) for path in paths]
        if shafts and all(shafts):
            yield clues.Arrow(bulb, tuple(dict.fromkeys(shafts)), **_look(own, mark))
