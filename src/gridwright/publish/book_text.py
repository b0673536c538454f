"""A book's words: front matter, the names of puzzles, and how to play."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, fields
from datetime import date

from gridwright.core import limits
from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import KIND_NAMES, Puzzle
from gridwright.core.rule import Rule
from gridwright.publish.book_entries import UNGRADED, Entry
from gridwright.rules import (
    Boxes,
    Columns,
    KenKenCage,
    KillerCage,
    LyneNode,
    NeutralNode,
    Paths,
    Region,
    Rows,
    Run,
)
from gridwright.rules.wording import listed

FAMILIES = {
    "Sudoku": (
        "Fill the grid so that every row, every column and every box with a heavy outline holds "
        "each digit exactly once. A 9×9 grid takes the digits 1 to 9, a 6×6 grid 1 to 6, and so on."
    ),
    "Jigsaw Sudoku": (
        "Fill the grid so that every row, every column and every irregular region with a heavy "
        "outline holds each digit exactly once. The digits run from 1 to the size of the grid."
    ),
    "Latin Square": (
        "Fill the grid so that no digit repeats in a row or a column. "
        "The digits run from 1 to the size of the grid."
    ),
    "Killer Sudoku": (
        "Fill the grid so that every row, every column and every box holds each digit exactly "
        "once. The digits in a dashed cage add up to the small number in its corner, if it has "
        "one. No digit repeats in a cage."
    ),
    "KenKen": (
        "Fill the grid with the digits from 1 to its size, so that none repeats in a row or a "
        "column. The digits in each cage give the number in its corner by the operation shown. To "
        "subtract or divide, start from the largest digit. A cage with no sign may use any of the "
        "four operations, and a cage of one cell simply holds its number. A digit may repeat in a "
        "cage."
    ),
    "Kakuro": (
        "Put a digit from 1 to 9 in each white cell. A number above a slash is the sum of the run "
        "of white cells to its right, and a number below a slash is the sum of the run beneath it. "
        "No digit repeats in a run."
    ),
    "LYNE": (
        "For each shape, draw one path between its two hollow ends that visits every other node of "
        "that shape once, and no node of another shape. A path steps to a neighbouring node, "
        "straight or diagonally. No step is used twice, and diagonal steps never cross. Paths of "
        "any shape pass through an octagon, exactly once for each of its dots."
    ),
}

GRADES = {
    "easy": "The basic steps are enough, and there is usually more than one way forward.",
    "medium": "Look for cells that work together. A few pencil marks help.",
    "hard": "Keep full pencil marks, and look for patterns across the whole grid.",
    "expert": "Expect long stretches in which only one advanced step makes progress.",
    "extreme": "These take long chains of reasoning, or following a case to its contradiction.",
    UNGRADED: "These have one solution, but no grade.",
}

_USUAL = (Rows, Columns, Boxes, Region, KenKenCage, Run, LyneNode, NeutralNode, Paths)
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
        kinds = [
            name for kind, name in KIND_NAMES.items() if any(e.puzzle.kind == kind for e in entries)
        ]
        families = list(dict.fromkeys(family_of(entry.puzzle) for entry in entries))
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
            "title": plain(self.title) or listed(families if len(families) == 1 else kinds),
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


def family_of(puzzle: Puzzle) -> str:
    if puzzle.kind != "sudoku":
        return KIND_NAMES[puzzle.kind]
    if puzzle.rules_of(Region):
        return "Jigsaw Sudoku"
    if not puzzle.rules_of(Boxes):
        return "Latin Square"
    return "Killer Sudoku" if puzzle.rules_of(KillerCage) else "Sudoku"


def extra_rules(puzzle: Puzzle) -> list[Rule]:
    """The rules that the family's own text does not cover."""
    covered = (*_USUAL, KillerCage) if family_of(puzzle) == "Killer Sudoku" else _USUAL
    return [rule for rule in puzzle.rules if not isinstance(rule, covered)]


def caption_of(puzzle: Puzzle) -> list[str]:
    """The lines below a puzzle: its title and setter, and which extra rules apply."""
    title, author = (_clipped(plain(text)) for text in (puzzle.title, puzzle.author))
    credit = f"{title}, by {author}" if title and author else title or (author and f"By {author}")
    names = dict.fromkeys(map(_term, extra_rules(puzzle)))
    board = puzzle.board
    usual = 9 if puzzle.kind == "kakuro" else board.rows
    if puzzle.kind != "lyne" and board.digits != usual:
        names[f"Digits 1 to {board.digits}"] = None
    return [line for line in (credit, " · ".join(names)) if line]


def glossary(puzzles: Iterable[Puzzle]) -> list[tuple[str, str]]:
    """Each extra rule's name, as captions give it, with what it means in black ink."""
    meanings: dict[str, dict[str, None]] = {}
    for rule in (rule for puzzle in puzzles for rule in extra_rules(puzzle)):
        sentence = getattr(rule, "sentence_in_print", rule.sentence)()
        # A sentence that starts with the rule's name would say it twice.
        if named := re.fullmatch(r"[\w -]+ \((marked \w+)\): (.*)", sentence):
            sentence = f"{named[1][0].upper()}{named[1][1:]}: {named[2]}"
        meanings.setdefault(_term(rule), {})[plain(sentence)] = None
    return sorted((term, " ".join(sentences)) for term, sentences in meanings.items())


def _term(rule: Rule) -> str:
    keeps_hyphen = rule.name.startswith(("anti-", "non-", "x-"))
    words = rule.name if keeps_hyphen else rule.name.replace("-", " ")
    term = re.sub(r"(?i)\bxv\b", "XV", words.capitalize())
    if rule.layout != "global":
        return term
    # Nothing on the board shows a global rule's settings.
    settings = [getattr(rule, f.name) for f in fields(rule) if getattr(rule, f.name) != f.default]
    return f"{term} ({listed(settings)})" if settings else term


def _clipped(text: str, longest: int = 70) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"
