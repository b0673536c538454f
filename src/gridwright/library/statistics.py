"""What a player has done: counts, times and the streak of days."""

from collections import defaultdict
from datetime import date, timedelta
from statistics import median
from typing import Any

from gridwright.library.database import Database


def statistics(library: Database, today: date) -> dict[str, Any]:
    """A solve with no time, such as one from sudoku-8000.mem, counts for no record or streak."""
    with library.reading() as db:
        sizes = db.execute("SELECT family, count(*) FROM entries GROUP BY family").fetchall()
        played = db.execute(
            "SELECT (SELECT family FROM entries WHERE puzzle = games.puzzle) AS family, *"
            " FROM games WHERE NOT retired AND coalesce(played_at, solved_at) AND family NOT NULL"
        ).fetchall()
    by_family = defaultdict(list)
    for game in played:
        by_family[game["family"]].append(game)
    families = []
    for family, size in sizes:
        games = by_family[family]
        times = [game["solved_in"] for game in games if game["solved_in"]]
        solved = sum(game["solved_at"] is not None for game in games)
        families.append(
            {
                "family": family,
                "puzzles": size,
                "solved": solved,
                "started": len(games) - solved,
                "best": min(times, default=None),
                "median": median(times) if times else None,
            }
        )
    days = {date.fromtimestamp(game["solved_at"]) for game in played if game["solved_in"]}
    return {
        "solved": sum(family["solved"] for family in families),
        "started": sum(family["started"] for family in families),
        "seconds": sum(game["seconds"] for game in played),
        "streak": _streak(days, today),
        "families": families,
    }


def _streak(days: set[date], today: date) -> int:
    # Today is not over, so having no solve yet does not end the streak.
    end = today if today in days else today - timedelta(1)
    return next(length for length in range(len(days) + 1) if end - timedelta(length) not in days)
