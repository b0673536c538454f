"""Which puzzles of a collection are solved: SUDOKU8000's sudoku-8000.mem, and starting over."""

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


def reset(library: Database, name: str | None = None) -> int:
    """Make the puzzles of one collection, or of all, new again, and say how many were not.

    The old games are retired and not deleted, so a tab that still has one open loses nothing.
    """
    with library.writing() as db:
        rows = db.execute(
            "SELECT id, puzzle, coalesce(played_at, solved_at) IS NOT NULL AS played FROM games"
            " WHERE NOT retired AND (played OR seconds) AND (:only IS NULL OR EXISTS"
            " (SELECT 1 FROM entries WHERE puzzle = games.puzzle AND collection = :only))",
            {"only": None if name is None else collections.find(db, name)["id"]},
        ).fetchall()
        for game, puzzle, _ in rows:
            db.execute("UPDATE games SET retired = 1 WHERE id = ?", (game,))
            games.show_state(db, puzzle)
        return sum(row["played"] for row in rows)
