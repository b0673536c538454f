"""Finding entries by the size of their board, which only the puzzle itself holds."""

import json
from functools import cache

from gridwright.library.database import Connection
from gridwright.library.shipped import BANKS, Bank, RecordBank

Size = tuple[int, int]
"""Rows and columns."""


def has_size(db: Connection, size: Size) -> str:
    """A condition on `entries`. A shipped entry has no stored puzzle until it is opened."""
    rows, columns = size
    stored = (
        f"EXISTS (SELECT 1 FROM puzzles WHERE id = puzzle AND"
        f" json_extract(native, '$.board.rows', '$.board.columns') = '[{rows:d},{columns:d}]')"
    )
    places = [stored]
    for row, name, edition in db.execute("SELECT id, name, edition FROM collections"):
        if not edition or not (bank := BANKS.get(name)):
            continue
        if not isinstance(bank, RecordBank):
            numbers = ", ".join(str(n) for n, each in enumerate(_sizes(bank)) if each == size)
            places.append(f"collection = {row} AND number IN ({numbers})")
        elif size == (9, 9):
            places.append(f"collection = {row}")
    return f"({' OR '.join(places)})"


@cache
def _sizes(bank: Bank) -> list[Size]:
    boards = (json.loads(record)["board"] for record in bank.records)
    return [(board["rows"], board["columns"]) for board in boards]
