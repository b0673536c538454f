"""A puzzle's drawings sorted into the strokes, figures and labels that clues are made of."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import dist

from gridwright.core.board import Board
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Box, Disc, Line, Point, Shape, Text
from gridwright.formats.drawn import geometry
from gridwright.formats.drawn.clues import Figure, Path
from gridwright.formats.drawn.colours import BLACK, WHITE, Look, Paint, look, paint_of

# No clue stands further from the board.
_MARGIN = 6
_PILL_THICKNESS = 0.55


@dataclass(eq=False)
class Stroke:
    drawings: list[int]
    line: Line
    paint: Paint
    cells: Path

    @property
    def points(self) -> tuple[Point, ...]:
        return self.line.points + self.line.points[: self.line.closed]

    @property
    def thickness(self) -> float:
        return self.line.thickness or 0


@dataclass(eq=False)
class Mark:
    """A figure with whatever is written on it, or a text alone."""

    drawings: list[int]
    at: Point
    figure: Figure
    width: float
    height: float
    fill: Paint | None = None
    outline: Paint | None = None
    text: str = ""
    angle: float = 0

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    @property
    def paint(self) -> Paint:
        return self.fill or WHITE

    @property
    def look(self) -> Look:
        return look(self.paint, *self.drawings)

    @property
    def cells(self) -> Path:
        """Those whose middles it covers."""
        (x, y), across, down = self.at, self.width / 2, self.height / 2
        corners = ((-across, -down), (across, -down), (across, down), (-across, down))
        return tuple(sorted(geometry.cells_within([(x + dx, y + dy) for dx, dy in corners])))


@dataclass
class Pieces:
    board: Board
    strokes: list[Stroke] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    patches: list[tuple[int, Paint, Path]] = field(default_factory=list)
    """Fills of whole cells."""
    unseen: set[int] = field(default_factory=set)
    """Drawings that say nothing: clear, white on white, or the board's own lines and margin."""

    def holds(self, cells: Path) -> bool:
        return bool(cells) and all(cell in self.board for cell in cells)


def pieces_of(puzzle: Puzzle) -> Pieces:
    pieces = Pieces(puzzle.board)
    texts = []
    for n, shape in enumerate(puzzle.decorations):
        if shape.style in ("cage", "cage-total") or not _is_near(shape, puzzle.board):
            continue
        if isinstance(shape, Line):
            _add_line(n, shape, pieces)
        elif isinstance(shape, Disc | Box):
            _add_figure(_figure(n, shape), pieces)
        elif isinstance(shape, Text):
            texts.append((n, shape))
    figures = _in_sight(_stacked(pieces.marks), [text for _, text in texts], pieces)
    pieces.marks = list(_labelled(list(figures), texts, pieces.unseen))
    return pieces


def _is_near(shape: Shape, board: Board) -> bool:
    match shape:
        case Line(points):
            pass
        case Box((x, y), width, height):
            points = (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)
        case Disc((x, y), radius):
            points = (x - radius, y - radius), (x + radius, y + radius)
        case Text(at):
            points = (at,)
        case _:
            return False
    right, bottom = board.columns + _MARGIN, board.rows + _MARGIN
    return all(-_MARGIN <= x <= right and -_MARGIN <= y <= bottom for x, y in points)


def _colours(shape: Shape) -> tuple[Paint | None, Paint | None]:
    """Fill and outline. With neither stated, a shape is outlined in ink."""
    return paint_of(shape.fill), paint_of(shape.stroke) if shape.stroke or shape.fill else BLACK


def _add_line(n: int, line: Line, pieces: Pieces) -> None:
    line = _with_plain_head(line)
    fill, paint = _colours(line)
    points, thickness = line.points, line.thickness or 0
    at, (width, height) = geometry.middle_of(points), geometry.size_of(points)
    is_ring = len(points) > 3 and (line.closed or dist(points[0], points[-1]) < 0.02)
    if (fill or is_ring) and max(width, height) < 1 and len(points) > 3:
        _add_figure(Mark([n], at, _outlined(points), width, height, fill, paint), pieces)
    elif fill and fill.name != "white" and (cells := geometry.cells_within(points)):
        pieces.patches.append((n, fill, tuple(cells)))
    elif not paint or line.thickness == 0:
        pieces.unseen.add(n)
    elif max(width, height) < 0.02 or (thickness > _PILL_THICKNESS and min(width, height) < 0.02):
        figure: Figure = "pill" if max(width, height) > 0.5 else "circle"
        _add_figure(Mark([n], at, figure, width + thickness, height + thickness, paint), pieces)
    else:
        closed = points + points[: line.closed]
        pieces.strokes.append(Stroke([n], line, paint, geometry.cells_along(closed)))


def _with_plain_head(line: Line) -> Line:
    """An arrow may be one stroke, which ends by going round a small triangle."""
    shaft, head = line.points[:-5], line.points[-5:]
    if not shaft or head[0] != head[-1] or max(geometry.size_of(head)) > 0.4:
        return line
    return replace(line, points=(*shaft, head[2]), arrowhead=True, fill=None)


def _outlined(points: tuple[Point, ...]) -> Figure:
    corners, (x, y) = set(points), geometry.middle_of(points)
    if len(corners) == 4:
        on_axes = sum(min(abs(px - x), abs(py - y)) < 0.02 for px, py in corners)
        return "diamond" if on_axes == 4 else "other" if on_axes else "square"
    reaches = [dist(point, (x, y)) for point in corners]
    return "circle" if len(corners) > 8 and min(reaches) > 0.9 * max(reaches) else "other"


def _figure(n: int, shape: Disc | Box) -> Mark:
    if isinstance(shape, Disc):
        side = 2 * abs(shape.radius)
        return Mark([n], shape.centre, "circle", side, side, *_colours(shape))
    width, height, eighths = abs(shape.width), abs(shape.height), round(shape.angle / 45)
    if eighths % 4 == 2:
        width, height = height, width
    is_even = abs(width - height) < 0.2 * max(width, height)
    figure: Figure = "other"
    if shape.rounding > 0.35 * min(width, height):
        figure = "circle" if is_even else "other" if eighths % 2 else "pill"
    elif is_even:
        figure = "diamond" if eighths % 2 else "square"
    return Mark([n], shape.centre, figure, width, height, *_colours(shape), angle=shape.angle)


def _add_figure(mark: Mark, pieces: Pieces) -> None:
    is_block = mark.figure in ("square", "other") and min(mark.width, mark.height) > 0.89
    if is_block and mark.paint.name != "white" and not mark.angle % 90:
        (x, y), (n,) = mark.at, mark.drawings
        if max(map(geometry.off_grid, (x - mark.width / 2, y - mark.height / 2))) < 0.15:
            pieces.patches.append((n, mark.paint, mark.cells))
            return
    pieces.marks.append(mark)


def _stacked(marks: list[Mark]) -> list[Mark]:
    """A figure on another of its kind, and nearly its size, is its inside."""
    kept: list[Mark] = []
    last: dict[tuple[float, float, Figure], Mark] = {}
    for mark in marks:
        key = round(mark.at[0], 1), round(mark.at[1], 1), mark.figure
        under = last.get(key)
        if under and -0.02 < under.size - mark.size < min(0.25, 0.4 * under.size):
            under.drawings += mark.drawings
            under.outline = _seen(under.outline) or _seen(mark.outline) or _seen(under.fill)
            under.fill = mark.fill or under.fill
        else:
            last[key] = mark
            kept.append(mark)
    return kept


def _seen(paint: Paint | None) -> Paint | None:
    return paint if paint and paint.name != "white" else None


def _in_sight(figures: list[Mark], texts: list[Text], pieces: Pieces) -> Iterator[Mark]:
    """A white figure with no outline shows on shading, unless it is only the ground of a text."""
    shaded = {cell for _, _, cells in pieces.patches for cell in cells if cell in pieces.board}
    lettered = {geometry.cells_around(text.at) for text in texts}
    for mark in figures:
        place = geometry.cells_around(mark.at)
        is_bare = mark.fill and mark.size < 0.9 and place not in lettered
        if _seen(mark.fill) or _seen(mark.outline) or (is_bare and shaded.issuperset(place)):
            yield mark
        else:
            pieces.unseen.update(mark.drawings)


def _labelled(
    figures: list[Mark], texts: list[tuple[int, Text]], unseen: set[int]
) -> Iterator[Mark]:
    at_place = {geometry.cells_around(mark.at): mark for mark in figures}
    words: dict[Mark, list[str]] = defaultdict(list)
    for n, text in sorted(texts, key=lambda each: (round(each[1].at[1], 1), each[1].at[0])):
        ink = paint_of(text.fill) if text.fill else BLACK
        under = at_place.get(geometry.cells_around(text.at))
        if not ink:
            unseen.add(n)
        elif under and dist(under.at, text.at) < under.size / 2:
            under.drawings.append(n)
            words[under] += text.text.split()
        else:
            size, label = text.size, " ".join(text.text.split())
            yield Mark([n], text.at, "text", size, size, ink, None, label, text.angle)
    for mark in figures:
        mark.text = " ".join(words[mark])
        yield mark
