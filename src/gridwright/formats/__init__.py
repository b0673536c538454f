"""Puzzles as files, links and text: one module a format, and a registry that recognises them."""

from gridwright.formats.hints import hinted_rules, with_hints
from gridwright.formats.reading import read, read_text
from gridwright.formats.registry import (
    FORMATS,
    Format,
    all_formats,
    format_for_suffix,
    format_named,
    recognise_format,
    writable,
    write,
)

__all__ = [
    "FORMATS",
    "Format",
    "all_formats",
    "format_for_suffix",
    "format_named",
    "hinted_rules",
    "read",
    "read_text",
    "recognise_format",
    "with_hints",
    "writable",
    "write",
]
