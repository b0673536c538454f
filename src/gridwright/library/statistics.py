"""What a player has done: counts, times and the streak of days."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from statistics import median
from typing import Any

from gridwright.library.database import Database
from gridwright.library.merging import RETIRED_BUT_COUNTED

_SIZES = "SELECT family, count(*) FROM entries GROUP BY family"
# The plus keeps SQLite from walking every entry by family.
_REPEATS = """SELECT family, count(*) - count(DISTINCT puzzle) FROM entries
    WHERE puzzle IN (SELECT puzzle FROM entries GROUP BY puzzle HAVING count(*) > 1)
    GROUP BY +family"""
_PLAYED = f"""SELECT *,
        coalesce((SELECT family FROM entries WHERE puzzle = games.puzzle), last_family) AS family,
        (SELECT count(*) FROM entries WHERE puzzle = games.puzzle) AS listings
    FROM games WHERE retired IN (0, {RETIRED_BUT_COUNTED})
        AND family NOT NULL AND (solved_at OR played_at AND listings)
    GROUP BY puzzle, solved_at"""


def statistics(library: Database, today: date) -> dict[str, Any]:
    """A puzzle counts once, however often it is listed, and a solve even if it no longer is.

    A solve with help sets no time. One from sudoku-8000.mem has none, and adds to no streak.
    """
    with library.reading() as db:
        sizes = Counter(dict(db.execute(_SIZES).fetchall()))
        sizes.subtract(dict(db.execute(_REPEATS).fetchall()))
        played = db.execute(_PLAYED).fetchall()
    solves = {game["puzzle"]: game for game in played if game["solved_at"]}.values()
    sizes.update(game["family"] for game in solves if not game["listings"])
    listings = [game["listings"] for game in solves]
    by_family = defaultdict(list)
    for game in played:
        by_family[game["family"]].append(game)
    families = []
    for family, size in sorted(sizes.items()):
        games = by_family[family]
        times = [game["solved_in"] for game in games if game["solved_in"] and not game["helped"]]
        families.append(
            {
                "family": family,
                "puzzles": size,
                "solved": sum(game["family"] == family for game in solves),
                "started": sum(game["solved_at"] is None for game in games),
                "best": min(times, default=None),
                "median": median(times) if times else None,
            }
        )
    days = {date.fromtimestamp(game["solved_at"]) for game in played if game["solved_in"]}
    return {
        "solved": sum(family["solved"] for family in families),
        "started": sum(family["started"] for family in families),
        "seconds": sum(game["solved_in"] or game["seconds"] for game in played),
        "removed": listings.count(0),
        "repeated": sum(count > 1 for count in listings),
        "streak": _streak(days, today),
        "families": families,
    }


def _streak(days: set[date], today: date) -> int:
    # Today is not over, so having no solve yet does not end the streak.
    end = today if today in days else today - timedelta(1)
    return next(length for length in range(len(days) + 1) if end - timedelta(length) not in days)
