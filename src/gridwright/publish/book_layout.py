"""A book's measurements, in millimetres: paper, margins, and how many boards fit a page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from gridwright.core.errors import GridwrightError

INCH = 25.4
POINT = INCH / 72


class Size(NamedTuple):
    width: float
    height: float


PAPERS = {
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "6x9": Size(6 * INCH, 9 * INCH),
    "8.5x11": Size(8.5 * INCH, 11 * INCH),
}

# Print-on-demand services want an inner margin that grows with the page count, from 3/8 in
# up to 150 pages to 7/8 in past 700. Each of these adds 3/8 in, for a hand that holds a pencil.
_GUTTERS = ((150, 0.75), (300, 0.875), (500, 1.0), (700, 1.125))
_WIDEST_GUTTER = 1.25

SMALLEST_CELL = 4.2
_SMALLEST_PAPER, _LARGEST_PAPER = Size(4 * INCH, 6 * INCH), Size(600, 600)
_TRIM = re.compile(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(in|mm|cm)?")

Tiling = tuple[int, int]
"""Columns and rows of boards on a page."""

_PUZZLE_TILINGS = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}
_ANSWER_TILINGS = ((3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1))


class BoardSize(NamedTuple):
    """A board to place: its size in cells, and the cell in which it is pleasant to write."""

    cells: Size
    comfortable_cell: float
    caption: int = 0
    """The length of the text below it."""


def paper_named(name: str) -> Size:
    key = name.lower().replace(" ", "")
    if key in PAPERS:
        return PAPERS[key]
    if not (match := _TRIM.fullmatch(key)):
        raise GridwrightError(
            f"there is no paper {name!r}. Use {', '.join(PAPERS)}, or a size such as 170x240mm."
        )
    unit = {"mm": 1, "cm": 10}.get(match[3], INCH)
    size = Size(float(match[1]) * unit, float(match[2]) * unit)
    if not all(a <= b <= c for a, b, c in zip(_SMALLEST_PAPER, size, _LARGEST_PAPER, strict=True)):
        raise GridwrightError(
            f"the paper must be from 4x6 in to 600x600 mm, not {name}. A bare size is in inches."
        )
    return size


def gutter_for(pages: int) -> float:
    return INCH * next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER)


@dataclass(frozen=True)
class Layout:
    paper: Size = PAPERS["a4"]
    per_page: int | None = None
    large_print: bool = False
    gutter: float = gutter_for(0)

    def __post_init__(self) -> None:
        if self.per_page is not None and self.per_page not in _PUZZLE_TILINGS:
            raise GridwrightError(f"a page takes 1, 2, 4 or 6 puzzles, not {self.per_page}.")

    @property
    def is_small(self) -> bool:
        return self.paper.width < 180

    @property
    def type_size(self) -> float:
        """Of running text, in points."""
        return 16 if self.large_print else 10.5 if self.is_small else 11.5

    @property
    def small_type(self) -> float:
        return 16 if self.large_print else 8 if self.is_small else 9

    @property
    def outer(self) -> float:
        return INCH * (0.5 if self.is_small else 0.6)

    @property
    def top(self) -> float:
        """The top margin. The bottom one adds room for the page number."""
        return INCH * (0.6 if self.is_small else 0.7)

    @property
    def bottom(self) -> float:
        return self.top + 2.2 * self.small_type * POINT

    @property
    def gap(self) -> float:
        return 6 if self.is_small else 9

    def slot(self, tiling: Tiling) -> Size:
        columns, rows = tiling
        width = self.paper.width - self.gutter - self.outer
        height = self.paper.height - self.top - self.bottom
        return Size((width + self.gap) / columns - self.gap, (height + self.gap) / rows - self.gap)

    def cell(self, board: BoardSize, tiling: Tiling, answer: bool = False) -> float:
        """The side of a cell when the board takes one of a page's slots."""
        return self._cell(board, tiling, answer, self.is_sideways(board, tiling, answer))

    def is_sideways(self, board: BoardSize, tiling: Tiling, answer: bool = False) -> bool:
        """A wide board that is cramped even alone on a page is turned, if that gains much."""
        if tiling != (1, 1):
            return False
        upright, turned = (self._cell(board, tiling, answer, way) for way in (False, True))
        return upright < board.comfortable_cell and turned > 1.15 * upright

    def _cell(self, board: BoardSize, tiling: Tiling, answer: bool, sideways: bool) -> float:
        width, height = self.slot(tiling)[:: -1 if sideways else 1]
        height -= self._text_height(board, tiling, answer)
        largest = (8 if answer else 19) * (1.3 if self.large_print else 1)
        return min(width / board.cells.width, height / board.cells.height, largest)

    def spare_height(self, board: BoardSize, tiling: Tiling, answer: bool = False) -> float:
        if self.is_sideways(board, tiling, answer):
            return 0
        height = self.cell(board, tiling, answer) * board.cells.height
        return self.slot(tiling).height - height - self._text_height(board, tiling, answer)

    def _text_height(self, board: BoardSize, tiling: Tiling, answer: bool) -> float:
        """An estimate. The template shrinks a board whose text turns out longer."""
        em = self.small_type * POINT
        caption_lines = ceil(board.caption * 0.47 * em / min(self.slot(tiling)))
        return 1.3 * em * (1.2 if answer else 2.9 + caption_lines)

    def puzzle_tiling(self, board: BoardSize) -> Tiling:
        """`per_page` is kept unless it makes the cells too small to write in."""
        scale = 1.45 if self.large_print else 1
        least = scale * (SMALLEST_CELL if self.per_page else board.comfortable_cell)
        most = self.per_page or 6
        tilings = [tiling for count, tiling in _PUZZLE_TILINGS.items() if count <= most]
        return self._densest(board, tilings, least, answer=False)

    def answer_tiling(self, board: BoardSize) -> Tiling:
        # These give digits of 9 points, or 16 in large print.
        return self._densest(board, _ANSWER_TILINGS, 7.9 if self.large_print else 4.4, answer=True)

    def _densest(
        self, board: BoardSize, tilings: Sequence[Tiling], least: float, answer: bool
    ) -> Tiling:
        least = min(least, self.cell(board, (1, 1), answer))
        return next(tiling for tiling in tilings if self.cell(board, tiling, answer) >= least)


def paginate(tilings: Iterable[Tiling]) -> Iterator[tuple[Tiling, range]]:
    """Each page's tiling and its boards. The board that needs most room sets the tiling."""
    start = end = 0
    current: Tiling | None = None
    for tiling in tilings:
        shared = min(current or tiling, tiling, key=_capacity)
        if current and end - start >= _capacity(shared):
            yield current, range(start, end)
            start, shared = end, tiling
        current, end = shared, end + 1
    if current:
        yield current, range(start, end)


def _capacity(tiling: Tiling) -> int:
    return tiling[0] * tiling[1]
