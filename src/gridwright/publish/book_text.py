"""A book's words: front matter, captions, and the glossary of extra rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, fields
from datetime import date

from gridwright.core import limits
from gridwright.core.board import name_of
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families import all_families, family_of
from gridwright.families.overlapping import layout_name
from gridwright.publish.book_brackets import needs_brackets
from gridwright.publish.book_chapters import Chapter, chapter_name
from gridwright.publish.book_entries import UNGRADED, Entry
from gridwright.rules import SudokuGrid
from gridwright.rules.wording import listed

GRADES = {
    "easy": "The basic steps are enough, and there is usually more than one way forward.",
    "medium": "Look for cells that work together. A few pencil marks help.",
    "hard": "Keep full pencil marks, and look for patterns across the whole grid.",
    "expert": "Expect long stretches in which only one advanced step makes progress.",
    "extreme": "These take long chains of reasoning, or following a case to its contradiction.",
    UNGRADED: "These have one solution, but no grade.",
}

_LONGEST_LINE = 300
# Emoji come only in colour fonts, and control characters have no print at all.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufe0f\u200d\U0001f000-\U0001faff]"
)


@dataclass(frozen=True)
class FrontMatter:
    """Whatever is left empty is worded from the puzzles, or left out."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    isbn: str = ""
    copyright: str = ""
    introduction: str = ""

    def __post_init__(self) -> None:
        limits.TEXT_CHARACTERS.enforce(max(map(len, astuple(self))))
        for name in ("title", "subtitle", "author", "publisher", "isbn"):
            if len(getattr(self, name)) > _LONGEST_LINE:
                raise GridwrightError(f"the {name} is over {_LONGEST_LINE} characters. Shorten it.")

    def worded(self, entries: Sequence[Entry]) -> dict[str, object]:
        kinds = {entry.puzzle.kind for entry in entries}
        families = [family.title for name, family in all_families().items() if name in kinds]
        chapters = list({chapter_name(entry.puzzle) for entry in entries})
        grades = list(dict.fromkeys(entry.grade for entry in entries if entry.grade != UNGRADED))
        count = f"{len(entries):,} puzzle{'s' * (len(entries) > 1)}"
        span = f", from {grades[0]} to {grades[-1]}" if len(grades) > 1 else ""
        holder = plain(self.author or self.publisher)
        notice = (
            f"Copyright © {date.today().year} {holder}\n\nAll rights reserved. No part of this "
            "book may be reproduced without the written permission of the copyright holder."
        )
        welcome = (
            f"This book holds {count}{span}. Every one has exactly one solution, and reasoning "
            "alone will find it.\n\nIf a kind of puzzle is new to you, start with its rules on the "
            "pages that follow. Work in pencil, and note in a cell the choices that are still "
            "open.\n\nThe answers are at the back. Below each puzzle is the page of its answer, "
            "and each answer points back to its puzzle."
        )
        return {
            "title": plain(self.title) or listed(chapters if len(chapters) == 1 else families),
            "subtitle": plain(self.subtitle) or f"{count}{span}",
            "author": plain(self.author),
            "publisher": plain(self.publisher),
            "isbn": plain(self.isbn),
            "copyright": _paragraphs(self.copyright or notice),
            "introduction": _paragraphs(self.introduction) or _paragraphs(welcome),
        }


def plain(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def _paragraphs(text: str) -> list[str]:
    return [paragraph for part in re.split(r"\n\s*\n", text) if (paragraph := plain(part))]


def heading_of(puzzle: Puzzle, chapter: Chapter) -> str:
    """The name above a puzzle."""
    return f"{layout} Sudoku" if (layout := layout_name(puzzle)) else chapter.name


def caption_of(puzzle: Puzzle, chapter: Chapter) -> list[str]:
    """The lines below a puzzle: its title and setter, and which extra rules apply."""
    title, author = (_clipped(plain(text)) for text in (puzzle.title, puzzle.author))
    credit = f"{title}, by {author}" if title and author else title or (author and f"By {author}")
    notes = list(dict.fromkeys(map(_term, chapter.extra_rules(puzzle))))
    board, family = puzzle.board, family_of(puzzle)
    if family.mode.has_digits and (
        board.digit_set or board.digits != (chapter.digits or family.usual_digits(board))
    ):
        notes.append(f"Digits {board.digits_in_words}")
    # Where grids overlap by much, the drawing alone does not show which squares are grids.
    if corners := sorted((grid.top, grid.left) for grid in puzzle.rules_of(SudokuGrid)):
        where = f"{board.digits}×{board.digits} grids at {', '.join(map(name_of, corners))}"
        notes.append(where + ", as the brackets show" * needs_brackets(puzzle))
    return [line for line in (credit, " · ".join(notes)) if line]


def glossary(extra_rules: Iterable[Rule]) -> list[tuple[str, str]]:
    """Each rule's name, as captions give it, with what it means in black ink."""
    meanings: dict[str, dict[str, None]] = {}
    for rule in extra_rules:
        meanings.setdefault(_term(rule), {})[plain(rule.meaning_in_print())] = None
    return sorted((term, " ".join(sentences)) for term, sentences in meanings.items())


def _term(rule: Rule) -> str:
    if rule.layout != "global":
        return rule.title
    # Nothing on the board shows a global rule's settings.
    settings = [getattr(rule, f.name) for f in fields(rule) if getattr(rule, f.name) != f.default]
    return f"{rule.title} ({listed(settings)})" if settings else rule.title


def _clipped(text: str, longest: int = 70) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"
