"""Opening a puzzle for play: its entry, its game, and its place in its collection."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from gridwright.core.puzzle import Puzzle
from gridwright.library import collections, games, puzzles, readings, shipped
from gridwright.library.database import Connection, Database
from gridwright.library.errors import NotFoundError


class Place(TypedDict):
    collection: str
    number: int
    last: int
    size: int
    solved: int


@dataclass(frozen=True)
class Opened:
    id: str
    puzzle: Puzzle
    family: str
    grade: str | None
    stars: int | None
    game: games.Log
    place: Place
    chosen: bool = False
    """Whether the player has changed how its rules are read."""


def open_number(library: Database, collection: str, number: int) -> Opened:
    with library.writing() as db:
        found = collections.find(db, collection)
        entry = collections.entry(db, found, number)
        puzzle, row = collections.puzzle_at(db, found, entry), entry["puzzle"]
        if row is None:
            row = shipped.copy_in(db, found["id"], number, puzzle)
            games.show_state(db, row)
        db.execute(
            "UPDATE collections SET chosen = ?, chosen_at = ? WHERE id = ?",
            (number, time.time(), found["id"]),
        )
        (identity,) = db.execute("SELECT identity FROM puzzles WHERE id = ?", (row,)).fetchone()
        game = games.log_of(db, games.live_game(db, row))
        place = _place(db, collection, number)
        chosen = readings.is_chosen(db, row, entry["details"])
        return Opened(
            identity, puzzle, entry["family"], entry["grade"], entry["stars"], game, place, chosen
        )


def choose_reading(
    library: Database, collection: str, number: int, change: Callable[[Puzzle], Puzzle] | None
) -> Opened:
    """Change how an entry's rules are read, keeping its game. None takes every change back."""
    before = open_number(library, collection, number).puzzle
    after = change(before) if change else None
    with library.writing() as db:
        entry = collections.entry(db, collections.find(db, collection), number)
        row, details = entry["puzzle"], entry["details"]
        readings.choose(db, row, details, None)
        usual = puzzles.load(db, row, details)
        if after and (after.identity, after.readings) != (usual.identity, usual.readings):
            readings.choose(db, row, details, after)
    return open_number(library, collection, number)


def open_puzzle(library: Database, puzzle: Puzzle, collection: str = collections.OPENED) -> Opened:
    """Keep a puzzle from outside. If the library knows it, its game goes on."""
    added = collections.add(library, collection, [puzzle])
    return open_number(library, added.collection, added.first or 0)


def open_identity(library: Database, identity: str, collection: str = "") -> Opened:
    with library.reading() as db:
        row = db.execute("SELECT id FROM puzzles WHERE identity = ?", (identity,)).fetchone()
        if row is None:
            raise NotFoundError("the library has no such puzzle.")
        entry = _likeliest_entry(db, row[0], collection)
        if entry is None:
            removed = puzzles.load(db, row[0])
    return open_number(library, *entry) if entry else open_puzzle(library, removed)


def place_of_game(library: Database, game: str, collection: str = "") -> Place | None:
    with library.reading() as db:
        entry = _likeliest_entry(db, games.puzzle_of(db, game), collection)
        return _place(db, *entry) if entry else None


def latest_unfinished(library: Database, other_than: str) -> dict[str, object] | None:
    with library.reading() as db:
        row = db.execute(
            "SELECT identity, title, name, number FROM games"
            " CROSS JOIN entries ON entries.puzzle = games.puzzle"
            " JOIN puzzles ON puzzles.id = games.puzzle"
            " JOIN collections ON collections.id = collection"
            " WHERE NOT retired AND state = 'started' AND identity != ?"
            " ORDER BY played_at DESC LIMIT 1",
            (other_than,),
        ).fetchone()
    if row is None:
        return None
    return {"id": row["identity"], "title": row["title"] or f"{row['name']} {row['number']:04}"}


def _likeliest_entry(db: Connection, puzzle: int, collection: str) -> tuple[str, int] | None:
    """In the collection asked for, or else where the puzzle was last chosen."""
    row = db.execute(
        "SELECT name, number FROM entries JOIN collections ON collections.id = collection"
        " WHERE puzzle = ?"
        " ORDER BY name = ? DESC, number = chosen DESC, chosen_at DESC, number DESC",
        (puzzle, collection),
    ).fetchone()
    return (row["name"], row["number"]) if row else None


def _place(db: Connection, collection: str, number: int) -> Place:
    summary = collections.summary(db, collections.find(db, collection))
    return Place(
        collection=summary["name"],
        number=number,
        last=summary["last"],
        size=summary["size"],
        solved=summary["solved"],
    )
