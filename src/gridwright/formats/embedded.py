"""The native puzzle inside another program's JSON, which that program ignores.

Its checksum covers the whole document, so a copy that someone has edited is not believed.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from gridwright.core.notices import Note, Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.formats import native, words
from gridwright.formats.json_text import typed

_KEY = "gridwright"
_EDITED = Note("The puzzle was changed after Gridwright wrote it, so it is read as it now stands.")

Reader = Callable[[Any], Puzzle]


def with_native(document: dict[str, Any], puzzle: Puzzle) -> dict[str, Any]:
    copy = native.to_dict(replace(puzzle, warnings=puzzle.unenforced, labels={}))
    return {**document, _KEY: {"puzzle": copy, "checksum": _checksum(document, copy)}}


def has_native(data: object) -> bool:
    return isinstance(data, dict) and _KEY in data


def preferring_native(read: Reader, *, declares_cages: bool = False) -> Reader:
    """The reader of a program's JSON, made to take the embedded puzzle where that still holds."""

    @wraps(read)
    def from_dict(data: Any) -> Puzzle:
        if not has_native(data):
            return words.understood(read(data), declares_cages=declares_cages)
        document = {key: value for key, value in data.items() if key != _KEY}
        record = typed(data[_KEY], dict[str, Any], f"the key {_KEY!r}")
        copy = record.get("puzzle")
        if record.get("checksum") == _checksum(document, copy):
            return native.from_dict(copy)
        puzzle = read(document)
        kept = [rule for rule in _rules_in_words(copy) if rule.words in puzzle.description]
        puzzle = replace(puzzle, warnings=(_EDITED, *kept, *puzzle.warnings))
        return words.understood(puzzle, declares_cages=declares_cages)

    return from_dict


def _rules_in_words(copy: object) -> list[Unenforced]:
    stated = copy.get("warning_details", {}) if isinstance(copy, dict) else {}
    details = typed(stated, dict[str, dict[str, str]], f"the warnings under {_KEY!r}")
    return [Unenforced(words=each["words"]) for each in details.values() if each.get("words")]


def _checksum(document: dict[str, Any], copy: object) -> str:
    """The same after JavaScript has respelt 1.0 as 1, reordered keys or given the puzzle an id."""
    text = json.dumps([{**document, "id": None}, copy])
    alike = json.loads(text, parse_int=_number, parse_float=_number)
    return hashlib.sha256(json.dumps(alike, sort_keys=True).encode()).hexdigest()[:16]


def _number(text: str) -> float:
    return float(text) or 0.0
