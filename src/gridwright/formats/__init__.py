"""Puzzles as files, links and text: one module a format, and a registry that recognises them."""

from gridwright.formats.hints import hinted_rules, with_hints
from gridwright.formats.reading import read, read_text, recognise_format
from gridwright.formats.registry import FORMATS, Format, format_for_suffix, format_named, write

__all__ = [
    "FORMATS",
    "Format",
    "format_for_suffix",
    "format_named",
    "hinted_rules",
    "read",
    "read_text",
    "recognise_format",
    "with_hints",
    "write",
]
