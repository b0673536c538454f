"""The practice positions of the lessons that have been solved."""

import time

from gridwright.library.database import Connection, Database

_KEEP_THE_BEST = (
    "INSERT INTO practice VALUES (?, ?, ?, ?)"
    " ON CONFLICT DO UPDATE SET unaided = max(unaided, excluded.unaided)"
)


def solved(library: Database) -> dict[str, dict[str, bool]]:
    """By technique and position, whether it was ever found at the first try with no help."""
    found: dict[str, dict[str, bool]] = {}
    with library.reading() as db:
        for row in db.execute("SELECT * FROM practice"):
            found.setdefault(row["technique"], {})[row["position"]] = bool(row["unaided"])
    return found


def record(library: Database, technique: str, position: str, *, unaided: bool) -> None:
    with library.writing() as db:
        db.execute(_KEEP_THE_BEST, (technique, position, unaided, time.time()))


def merge(db: Connection, backup: Connection) -> None:
    db.executemany(_KEEP_THE_BEST, backup.execute("SELECT * FROM practice"))
