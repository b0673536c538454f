"""Which puzzles of a collection are solved: SUDOKU8000's sudoku-8000.mem, and starting over."""

import time
from collections.abc import Sequence
from typing import TypedDict

from gridwright.core.errors import GridwrightError
from gridwright.library import collections, games, shipped
from gridwright.library.database import Database

MEM_NAME = "sudoku-8000.mem"
MEM_BYTES = 1024

# One bit a puzzle, least significant first; the last two bytes are the number last chosen.
_BITS = (MEM_BYTES - 2) * 8


def to_mem(library: Database, name: str) -> bytes:
    with library.reading() as db:
        found = collections.find(db, name)
        if collections.next_number(db, found["id"]) > _BITS:
            raise GridwrightError(
                f'{MEM_NAME} holds {_BITS:,} puzzles, and "{name}" has more. Use a backup instead.'
            )
        query = "SELECT number FROM entries WHERE collection = ? AND state = 'solved'"
        bits = sum(1 << number for (number,) in db.execute(query, (found["id"],)))
        return int(bits).to_bytes(MEM_BYTES - 2, "little") + int(found["chosen"]).to_bytes(2)


def from_mem(library: Database, name: str, mem: bytes) -> collections.Summary:
    """Mark what the file says is solved. What is solved already stays so."""
    if len(mem) != MEM_BYTES:
        raise GridwrightError(f"this is not a {MEM_NAME}, which has exactly 1,024 bytes.")
    bits, chosen = int.from_bytes(mem[:-2], "little"), int.from_bytes(mem[-2:])
    with library.writing() as db:
        found = collections.find(db, name)
        end = collections.next_number(db, found["id"])
        if bits >> end:
            raise GridwrightError(
                f'the file marks number {bits.bit_length() - 1}, but "{name}" ends at {end - 1}. '
                "Name the bank that the file was saved with."
            )
        query = "SELECT * FROM entries WHERE collection = ? AND state != 'solved'"
        for entry in db.execute(query, (found["id"],)).fetchall():
            if bits >> entry["number"] & 1:
                row = entry["puzzle"] or shipped.copy_in(
                    db, found["id"], entry["number"], collections.puzzle_at(db, found, entry)
                )
                games.mark_solved(db, games.live_game(db, row))
                games.show_state(db, row)
        if chosen < end:
            db.execute("UPDATE collections SET chosen = ? WHERE id = ?", (chosen, found["id"]))
        return collections.summary(db, found)


def reset(library: Database, name: str | None = None, numbers: Sequence[int] = ()) -> int:
    """Make some entries, a collection or everything new again, and say how many games end."""
    with library.writing() as db:
        found = None if name is None else collections.find(db, name)
        rows = db.execute(
            "SELECT puzzle, coalesce(played_at, solved_at) IS NOT NULL AS played FROM games"
            " WHERE NOT retired AND (played OR seconds) AND (:only IS NULL OR EXISTS"
            " (SELECT 1 FROM entries WHERE puzzle = games.puzzle AND collection = :only))",
            {"only": found["id"] if found else None},
        ).fetchall()
        if found and numbers:
            chosen = {collections.entry(db, found, number)["puzzle"] for number in numbers}
            rows = [row for row in rows if row["puzzle"] in chosen]
        for row in rows:
            games.retire(db, row["puzzle"])
        return sum(row["played"] for row in rows)


def reset_puzzle(library: Database, game: str) -> None:
    with library.writing() as db:
        games.retire(db, games.puzzle_of(db, game))


class RetiredGame(TypedDict):
    id: str
    played_at: float
    seconds: float | None
    solved: bool


def retired_games(library: Database, game: str) -> list[RetiredGame]:
    """The games of this game's puzzle that a reset or a restore set aside, the latest first."""
    with library.reading() as db:
        rows = db.execute(
            "SELECT id, coalesce(played_at, solved_at) AS latest,"
            " iif(solved_at IS NULL, seconds, solved_in), solved_at IS NOT NULL"
            " FROM games WHERE puzzle = ? AND retired AND latest ORDER BY latest DESC",
            (games.puzzle_of(db, game),),
        )
        return [
            RetiredGame(id=each, played_at=latest, seconds=seconds, solved=bool(solved))
            for each, latest, seconds, solved in rows
        ]


def resume(library: Database, game: str) -> None:
    """Make a retired game its puzzle's live one, and the newer in the eyes of a later restore."""
    with library.writing() as db:
        games.make_live(db, game)
        db.execute("UPDATE games SET played_at = ? WHERE id = ?", (time.time(), game))
