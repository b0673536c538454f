"""Bringing a backup's games into a library.

Two games are one if the moves of one begin with all those of the other. Their ids cannot tell:
a game may go on differently in two libraries, and version 1 gave unrelated games the same id.
"""

from dataclasses import dataclass
from sqlite3 import Row

from gridwright.library import games
from gridwright.library.database import Connection


@dataclass(frozen=True)
class _Game:
    row: Row
    moves: list[tuple[str, str]]

    @property
    def is_live(self) -> bool:
        return not self.row["retired"]

    @property
    def last_played(self) -> float:
        return self.row["played_at"] or self.row["solved_at"] or 0

    def begins_with(self, other: "_Game") -> bool:
        return self.moves[: len(other.moves)] == other.moves


def merge_games(db: Connection, old: Connection, rows: dict[int, int]) -> None:
    """`rows` gives the library's row for each of the backup's puzzles."""
    for (saved_puzzle,) in old.execute("SELECT DISTINCT puzzle FROM games").fetchall():
        for saved in _games_of(old, saved_puzzle):
            _merge(db, rows[saved_puzzle], saved)


def _games_of(db: Connection, puzzle: int) -> list[_Game]:
    """The live one first."""
    rows = db.execute("SELECT * FROM games WHERE puzzle = ? ORDER BY retired", (puzzle,))
    moves = "SELECT id, move FROM moves WHERE game = ? ORDER BY position"
    return [_Game(row, list(map(tuple, db.execute(moves, (row["id"],))))) for row in rows]


def _merge(db: Connection, puzzle: int, saved: _Game) -> None:
    ours = _games_of(db, puzzle)
    live = next((game for game in ours if game.is_live), None)
    same = _same_game(saved, ours)
    if same is None:
        taken = db.execute("SELECT 1 FROM games WHERE id = ?", (saved.row["id"],)).fetchone()
        game = games.new_id() if taken else saved.row["id"]
        db.execute("INSERT INTO games (id, puzzle, retired) VALUES (?, ?, 1)", (game, puzzle))
    elif same.is_live and not saved.is_live:
        return
    else:
        game = same.row["id"]
    _catch_up(db, game, saved, same.moves if same else [])
    if saved.is_live and (live is None or _gives_way(live, saved)):
        games.make_live(db, game)


def _same_game(saved: _Game, ours: list[_Game]) -> _Game | None:
    """The game that has all of the saved one's moves, or else the one that it continues."""
    if not saved.moves:
        named = [game for game in ours if game.row["id"] == saved.row["id"]]
        return next(iter(named or [g for g in ours if g.is_live and saved.is_live]), None)
    whole = next((game for game in ours if game.begins_with(saved)), None)
    # What was set aside there adds nothing to the board here.
    continued = [
        game
        for game in ours
        if saved.begins_with(game) and (saved.is_live if game.is_live else game.moves)
    ]
    return whole or max(continued, key=lambda game: len(game.moves), default=None)


def _gives_way(live: _Game, saved: _Game) -> bool:
    return live.row["solved_at"] is None and live.last_played < saved.last_played


def _catch_up(db: Connection, game: str, saved: _Game, moves: list[tuple[str, str]]) -> None:
    values = {**saved.row, "id": game}
    games.extend(db, game, saved.moves[len(moves) :])
    if len(saved.moves) >= len(moves):
        db.execute(
            "UPDATE games SET seconds = max(seconds, :seconds),"
            " played_at = nullif(max(coalesce(played_at, 0), coalesce(:played_at, 0)), 0),"
            " last_family = coalesce(last_family, :last_family) WHERE id = :id",
            values,
        )
    db.execute(
        "UPDATE games SET solved_at = :solved_at, solved_in = :solved_in, helped = :helped"
        " WHERE id = :id AND solved_in IS NULL AND (solved_at IS NULL OR :solved_in)",
        values,
    )
