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

_SECOND = (
    # Trigrams, since Chinese and Japanese put no spaces between words.
    "CREATE VIRTUAL TABLE entry_words USING fts5(title, author, tokenize='trigram')",
    """INSERT INTO entry_words (rowid, title, author)
        SELECT rowid, title, author FROM entries WHERE (title != '' OR author != '')""",
    # REPLACE fires no delete trigger, so an entry is overwritten by an upsert.
    """CREATE TRIGGER entry_added AFTER INSERT ON entries
    WHEN new.title != '' OR new.author != '' BEGIN
        INSERT INTO entry_words (rowid, title, author) VALUES (new.rowid, new.title, new.author);
    END""",
    """CREATE TRIGGER entry_removed AFTER DELETE ON entries
    WHEN old.title != '' OR old.author != '' BEGIN
        DELETE FROM entry_words WHERE rowid = old.rowid;
    END""",
    """CREATE TRIGGER entry_renamed AFTER UPDATE OF title, author ON entries
    WHEN new.title != old.title OR new.author != old.author BEGIN
        DELETE FROM entry_words WHERE rowid = old.rowid;
        INSERT INTO entry_words (rowid, title, author) VALUES (new.rowid, new.title, new.author);
    END""",
    # A game takes the family of an entry that is removed, and so stays in the statistics.
    "ALTER TABLE games ADD COLUMN last_family TEXT",
    """CREATE TRIGGER family_kept AFTER DELETE ON entries WHEN old.puzzle IS NOT NULL BEGIN
        UPDATE games SET last_family = old.family WHERE puzzle = old.puzzle;
    END""",
    # Version 1 timed test play and shown solutions. Those stay solved, but set no record.
    "ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
    """UPDATE games SET helped = 1 WHERE solved_at IS NOT NULL AND (
        EXISTS (SELECT 1 FROM moves
            WHERE game = games.id AND json_extract(move, '$.cause') = 'reveal')
        OR (SELECT min(name = 'test play') FROM entries
            JOIN collections ON collections.id = collection WHERE puzzle = games.puzzle))""",
)

_THIRD = (
    # Native puzzles that stand in for the body, in the entries that have these words.
    """CREATE TABLE readings (
        puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
        words TEXT NOT NULL,
        latest TEXT,
        chosen TEXT,
        PRIMARY KEY (puzzle, words)
    )""",
)

_FOURTH = (
    """CREATE TABLE practice (
        technique TEXT NOT NULL,
        position TEXT NOT NULL,
        unaided INTEGER NOT NULL,
        solved_at REAL NOT NULL,
        PRIMARY KEY (technique, position)
    )""",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST, _SECOND, _THIRD, _FOURTH]
"""The statements that take the schema from version n to n + 1."""
