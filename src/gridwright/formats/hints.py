"""Rules that a puzzle states only in words."""

import re
from dataclasses import replace

from gridwright.core.notices import Note, notice
from gridwright.core.puzzle import Puzzle

_ALL_GIVEN = r"\b(?:all|every)\b[^.]{0,80}\b%s\b[^.]{0,40}\b(?:given|shown|marked|present)\b"
_ALL_MARKED = r"\b(?:all|every)\b[^.]{0,80}\b(?:label+ed|marked|shown|indicated)\b[^.]{0,30}\b%s\b"

# Each rule's name, the words that state it, and the rules of which any one would satisfy them.
_PHRASES = (
    ("anti-knight", r"\banti[- ]?k?night|\bk?night['’]?s?['’]?[- ]move", ()),
    ("anti-king", r"\banti[- ]?king|\bking['’]?s?['’]?[- ]move", ()),
    (
        "non-consecutive",
        r"\bnon[- ]?consecutive\b(?! (?:lines?|cages?))"
        r"|\b(?:adjacent|neighbou?ring)\b[^.]{0,40}"
        r"\b(?:can ?not|may not|must not|not allowed|never)\b[^.]{0,20}\bconsecutive",
        ("negative-difference", "negative-kropki", "nabner"),
    ),
    (
        "diagonal",
        r"\b(?:both|main|long|two) diagonals\b|\bsudoku[- ]x\b|\bdiagonal sudoku",
        ("little-killer",),
    ),
    ("disjoint-groups", r"\bdisjoint (?:groups|sets)\b", ()),
    ("windoku", r"\bwindoku\b|\bhyper[- ]?sudoku\b", ("extra-region",)),
    (
        "negative-kropki",
        f"{_ALL_GIVEN % 'dots?'}|{_ALL_MARKED % 'dots?'}",
        ("negative-difference", "negative-ratio"),
    ),
    ("negative-xv", _ALL_GIVEN % "(?:x|v|xv)['’]?e?s?", ()),
)

_DENIAL = r"\b(?:not|no|without|n['’]t)\s+(?:\w+\s+){0,2}$"
_RETRACTION = r"\bnecessarily\b|\b(?:does|do) not apply\b"


def hinted_rules(puzzle: Puzzle) -> list[str]:
    """Names of `--rule`s that the title or description seems to state and the puzzle lacks."""
    if puzzle.kind != "sudoku" or not (puzzle.title or puzzle.description):
        return []
    # The grammar knows better than these guesses, wherever it understood a sentence.
    unread = [reading.words for reading in puzzle.readings if reading.status == "unenforced"]
    text = " ".join(unread) if puzzle.readings else puzzle.description
    words = f"{puzzle.title}. {text}".lower()
    present = {rule.name for rule in puzzle.rules}
    return [
        name
        for name, phrase, equivalents in _PHRASES
        if present.isdisjoint((name, *equivalents))
        and any(_is_affirmed(match) for match in re.finditer(phrase, words))
    ]


def with_hints(puzzle: Puzzle) -> Puzzle:
    """The puzzle with one note for each hinted rule, and none for a rule since added."""
    own = [n for n in map(notice, puzzle.warnings) if not (isinstance(n, Note) and n.rule)]
    hints = [
        Note(f"The description seems to state the {name} rule, which is not enforced.", rule=name)
        for name in hinted_rules(puzzle)
    ]
    warnings = (*own, *hints)
    return puzzle if warnings == puzzle.warnings else replace(puzzle, warnings=warnings)


def _is_affirmed(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 40) : match.start()]
    onward = match.string[match.start() : match.end() + 40].partition(".")[0]
    return not re.search(_DENIAL, before) and not re.search(_RETRACTION, onward)
