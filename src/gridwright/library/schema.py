"""The tables. A released migration is never edited: a change is a new one at the end."""

APPLICATION_ID = int.from_bytes(b"Grid")

_FIRST = (
    """CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        identity TEXT NOT NULL UNIQUE,
        native TEXT NOT NULL
    )""",
    # `edition` is the checksum of a shipped bank's file, and NULL for the user's own.
    """CREATE TABLE collections (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        edition TEXT,
        chosen INTEGER NOT NULL DEFAULT 0,
        chosen_at REAL
    )""",
    # An entry of a shipped bank has no `puzzle` until it is first opened. `state` repeats what
    # the puzzle's game says, so that listing and picking read one index and join nothing.
    """CREATE TABLE entries (
        collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
        number INTEGER NOT NULL,
        puzzle INTEGER REFERENCES puzzles,
        family TEXT NOT NULL,
        grade TEXT,
        stars INTEGER,
        state TEXT NOT NULL DEFAULT 'new',
        title TEXT NOT NULL DEFAULT '',
        author TEXT NOT NULL DEFAULT '',
        details TEXT NOT NULL DEFAULT '{}',
        PRIMARY KEY (collection, number)
    )""",
    "CREATE INDEX entries_by_puzzle ON entries (puzzle, collection)",
    "CREATE INDEX entries_by_state ON entries (collection, state)",
    "CREATE INDEX entries_by_family ON entries (family, state, grade)",
    "CREATE INDEX entries_in_order ON entries (collection, number, family, grade, state)",
    # A reset retires a game and keeps it, so a puzzle has many games but one live game.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        puzzle INTEGER NOT NULL REFERENCES puzzles,
        retired INTEGER NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0,
        played_at REAL,
        solved_at REAL,
        solved_in REAL
    )""",
    "CREATE INDEX games_by_puzzle ON games (puzzle)",
    "CREATE UNIQUE INDEX live_games ON games (puzzle) WHERE NOT retired",
    """CREATE TABLE moves (
        game TEXT NOT NULL REFERENCES games,
        position INTEGER NOT NULL,
        id TEXT NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, position),
        UNIQUE (game, id)
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE drafts (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        saved_at REAL NOT NULL,
        title TEXT NOT NULL,
        kind TEXT NOT NULL,
        content TEXT NOT NULL
    )""",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST]
"""The statements that take the schema from version n to n + 1."""
