"""The page's settings. A browser keeps its own storage by port, and the port may vary."""

import json
from collections.abc import Mapping

from gridwright.library.database import Database, as_json, as_text


def read(library: Database) -> dict[str, object]:
    with library.reading() as db:
        return {name: json.loads(value) for name, value in db.execute("SELECT * FROM settings")}


def change(library: Database, changes: Mapping[str, object]) -> dict[str, object]:
    """Set the named settings and leave the rest. None takes one back to its default."""
    with library.writing() as db:
        for name, value in changes.items():
            if value is None:
                db.execute("DELETE FROM settings WHERE name = ?", (as_text(name),))
            else:
                db.execute("REPLACE INTO settings VALUES (?, ?)", (as_text(name), as_json(value)))
    return read(library)
