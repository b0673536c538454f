"""The editor's work in progress. Its content is any JSON, since a draft may be no puzzle yet."""

import json
import re
import secrets
import time
from typing import Any

from gridwright.library.database import Database, as_json, as_text
from gridwright.library.errors import NotFoundError

_SUMMARY = "id, revision, saved_at, title, kind"


def save(
    library: Database,
    draft: str,
    content: object,
    *,
    revision: int = 0,
    title: str = "",
    kind: str = "",
) -> dict[str, Any]:
    """Replace the draft, if `revision` is the one that the library has (0 for a new draft).

    Otherwise another tab has saved meanwhile, and this content becomes a draft of its own.
    The caller goes on with the `id` and `revision` that come back.
    """
    text = as_json(content)
    with library.writing() as db:
        stored = db.execute("SELECT * FROM drafts WHERE id = ?", (draft,)).fetchone()
        if stored is None or stored["revision"] == revision:
            revision += 1
        elif stored["content"] == text:
            revision = stored["revision"]
        else:
            copies = db.execute("SELECT id FROM drafts WHERE title = ?", (as_text(title),))
            number = 1 + max((copy_number(other) for (other,) in copies), default=0)
            draft, revision = f"{secrets.token_hex(8)}-copy-{number}", 1
        db.execute(
            "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
            (draft, revision, time.time(), as_text(title), as_text(kind), text),
        )
        return dict(db.execute(f"SELECT {_SUMMARY} FROM drafts WHERE id = ?", (draft,)).fetchone())


def copy_number(draft: str) -> int:
    """0 unless it was split from another. The id holds this, so the setter's title is untouched."""
    found = re.search(r"-copy-([0-9]{1,9})$", draft)
    return int(found[1]) if found else 0


def read(library: Database, draft: str) -> dict[str, Any]:
    with library.reading() as db:
        row = db.execute("SELECT * FROM drafts WHERE id = ?", (draft,)).fetchone()
    if row is None:
        raise NotFoundError("the library has no such draft.")
    return {**row, "content": json.loads(row["content"])}


def summaries(library: Database) -> list[dict[str, Any]]:
    """Every draft without its content, the latest first."""
    with library.reading() as db:
        return list(map(dict, db.execute(f"SELECT {_SUMMARY} FROM drafts ORDER BY saved_at DESC")))


def remove(library: Database, draft: str) -> None:
    with library.writing() as db:
        db.execute("DELETE FROM drafts WHERE id = ?", (draft,))
