"""How a published puzzle is read now, beside the body that the library first stored.

Reading a link's drawings as rules changes its identity, and so does a player's choice of reading.
The library keeps the row that it had, with its games and entries, and lays the reading over it.
"""

import hashlib
import json
from typing import Any

from gridwright.core.puzzle import Puzzle
from gridwright.formats import native
from gridwright.library.database import Connection, as_json, as_text


def words_in(details: str) -> str:
    return _words(json.loads(details))


def former_row(db: Connection, puzzle: Puzzle) -> int | None:
    """Where the first release kept the puzzle, unless it has since been played under its own."""
    if not puzzle.former_identity:
        return None
    row = db.execute(
        "SELECT id FROM puzzles WHERE identity = :former"
        " AND (coalesce(json_extract(native, '$.title'), '') = :title"
        "  OR EXISTS (SELECT 1 FROM entries WHERE puzzle = puzzles.id AND title = :title))"
        " AND NOT EXISTS (SELECT 1 FROM games JOIN puzzles AS own ON own.id = games.puzzle"
        "  WHERE own.identity = :own AND coalesce(played_at, solved_at))",
        {"former": puzzle.former_identity, "own": puzzle.identity, "title": as_text(puzzle.title)},
    ).fetchone()
    return int(row[0]) if row else None


def laid_over(db: Connection, row: int, details: str) -> Puzzle | None:
    """The player's choice, or else the latest reading, if either differs from the body."""
    query = "SELECT words, coalesce(chosen, latest) FROM readings WHERE puzzle = ?"
    stored = dict(db.execute(query, (row,)).fetchall())
    text = stored and stored.get(words_in(details))
    return native.from_dict(json.loads(text)) if text else None


def keep_latest(db: Connection, row: int, puzzle: Puzzle) -> set[str]:
    """Gives the words of the entries that are now read so."""
    data = native.to_dict(puzzle)
    (body,) = db.execute("SELECT native FROM puzzles WHERE id = ?", (row,)).fetchone()
    first = json.loads(body)
    # The first release dropped answers that can now be read, such as those with a 0.
    answer = (data if "formerly" in first else first).get("answer")
    keys = {_words(data), _words(data | {"answer": answer})}
    for words in keys:
        _store(db, (row, words), "latest", None if body == as_json(data) else puzzle)
    return keys


def choose(db: Connection, row: int, details: str, puzzle: Puzzle | None) -> None:
    """None goes back to the reader's own reading."""
    _store(db, (row, words_in(details)), "chosen", puzzle)


def is_chosen(db: Connection, row: int, details: str) -> bool:
    query = "SELECT 1 FROM readings WHERE puzzle = ? AND words = ? AND chosen IS NOT NULL"
    return db.execute(query, (row, words_in(details))).fetchone() is not None


def merge(db: Connection, old: Connection, rows: dict[int, int]) -> None:
    """Add a backup's readings and choices where the library has none."""
    db.executemany(
        "INSERT INTO readings VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " latest = coalesce(latest, excluded.latest), chosen = coalesce(chosen, excluded.chosen)",
        ((rows[puzzle], *columns) for puzzle, *columns in old.execute("SELECT * FROM readings")),
    )


def _words(said: dict[str, Any]) -> str:
    """Tells apart the puzzles of one body. The first release left a written `\\n` in the rules."""
    text = f"{said.get('title', '')}|{said.get('description', '')}|{bool(said.get('answer'))}"
    letters = "".join(text.replace("\\n", "").split())
    return hashlib.sha256(as_text(letters).encode()).hexdigest()[:32]


def _store(db: Connection, key: tuple[int, str], column: str, puzzle: Puzzle | None) -> None:
    db.execute(
        f"INSERT INTO readings (puzzle, words, {column}) VALUES (?, ?, ?)"
        f" ON CONFLICT DO UPDATE SET {column} = excluded.{column}",
        (*key, puzzle and as_json(native.to_dict(puzzle))),
    )
