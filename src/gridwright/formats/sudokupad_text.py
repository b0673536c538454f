"""SudokuPad's shortened JSON: bare and abbreviated keys, single quotes, and gaps for `{}`."""

import re
from typing import Any

from gridwright.core.errors import LimitError, PuzzleError
from gridwright.formats.json_text import decode

_KEYS = {
    "a": "arrows",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "ct": "center",
    "d": "duration",
    "d2": "d",
    "fs": "fontSize",
    "h": "height",
    "hl": "headLength",
    "l": "lines",
    "o": "overlays",
    "r": "rounded",
    "re": "regions",
    "t": "title",
    "te": "text",
    "th": "thickness",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
    "w": "width",
    "wp": "wayPoints",
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[#\w.+-]++:?|[\[,](?=[,\]])')


def decode_shortened(text: str) -> Any:
    try:
        return decode(text)
    except LimitError:
        raise
    except PuzzleError:
        if '"' not in text:
            text = re.sub(r"\\.|'", lambda m: {"'": '"', "\\'": "'"}.get(m[0], m[0]), text)
        return decode(_TOKEN.sub(_as_json, text))


def _as_json(match: re.Match[str]) -> str:
    token = match[0]
    if token in "[,":
        return token + "{}"
    if token[0] == '"':
        return token
    if token.endswith(":"):
        return f'"{token[:-1]}":'
    return f'"{token}"' if re.fullmatch("[0-9a-fA-F]{6}", token) else _WORDS.get(token, token)


def lengthened(value: Any) -> Any:
    if isinstance(value, dict):
        return {_KEYS.get(key, key): lengthened(item) for key, item in value.items()}
    return [lengthened(item) for item in value] if isinstance(value, list) else value
