"""Adds new puzzles from a site that serves another each time, or from a file on the web."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from io import BytesIO
from typing import Literal

from gridwright import formats, solver
from gridwright.core import limits
from gridwright.core.errors import GridwrightError, PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.library import collections
from gridwright.library.database import Database
from gridwright.library.gather.client import PoliteClient
from gridwright.library.gather.kakuro_page import read_page

Fate = Literal["added", "already known", "without exactly one solution", "unreadable"]

# A site that picks at random repeats itself now and then, long before it has run out.
MOST_PAGES_WITHOUT_NEW = 20
UNREADABLE_PAGES = 3


def gather(
    library: Database,
    address: str,
    collection: str,
    *,
    delay: float,
    tell: Callable[[str], object],
) -> Iterator[Fate]:
    """What became of each puzzle in turn, for as long as the caller asks. Each is saved at once.

    Raises GridwrightError, with the reason, when the address has no more to give.
    """
    fruitless: Counter[Fate] = Counter()
    without_new = unreadable = 0
    previous = b""
    with closing(PoliteClient(delay, tell)) as client:
        while without_new < MOST_PAGES_WITHOUT_NEW:
            body, fates, cause = client.get(address), Counter[Fate](), "it holds no puzzle."
            for item in _puzzles_in(body):
                cause = item.cause if isinstance(item, PuzzleError) else cause
                fate = _consider(library, collection, item)
                fates[fate] += 1
                yield fate
            unreadable = unreadable + 1 if fates["unreadable"] == fates.total() else 0
            if unreadable == UNREADABLE_PAGES:
                raise GridwrightError(
                    f"no puzzle can be read at {address}, so its layout may have changed: {cause}"
                )
            without_new, fruitless = (
                (0, Counter()) if fates["added"] else (without_new + 1, fruitless + fates)
            )
            if body == previous and fates.total() > 1 and not unreadable:
                raise GridwrightError(f"{address} only repeats itself: it has no more puzzles.")
            previous = body
    if fruitless["already known"] >= fruitless["without exactly one solution"]:
        raise GridwrightError(
            f"{address} only repeats itself: {without_new} pages had nothing new."
        )
    raise GridwrightError(
        f"{address} served no new puzzle with one solution in {without_new} pages."
    )


def _puzzles_in(body: bytes) -> Iterator[Puzzle | PuzzleError]:
    try:
        puzzle = read_page(body) if b"<" in body else None
        yield from [puzzle] if puzzle else formats.read(BytesIO(body))
    except PuzzleError as error:
        yield error


def _consider(library: Database, collection: str, item: Puzzle | PuzzleError) -> Fate:
    if isinstance(item, PuzzleError):
        return "unreadable"
    if collections.holds(library, item):
        return "already known"
    if solver.solve(item, timeout=limits.SOLVER_SECONDS.most).status != "unique":
        return "without exactly one solution"
    collections.add(library, collection, [item])
    return "added"
