"""Doublers, halvers and negators, which setters spread over several sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridwright.formats.words.grammar import Sentence, Statement

# For each rule: the words for its cells, and the words for what they are worth.
_KINDS = {
    "doublers": ("doubler", "double"),
    "halvers": ("halver|halved", "half"),
    "negators": ("negator|negated", "negative|minus"),
}
_PLACING = r"1 9 \dx\d \dto\d per row column box region or only so find hidden determined solver"
_COUNTING = (
    "face size count counted once time set complete different norepeat all other following purpose"
)
_CLUES = "cage sum thermo zipper line arrow"
# Our houses and cages keep digits apart, never values.
_VALUES_DIFFER = re.compile(r"(?i)no repeat\w* values|values? (?:\w+ ){0,4}\w*not (?:be )?repeat")


def with_modifiers(text: Sequence[Sentence]) -> list[Sentence]:
    """The sentences, with those about one kind of hidden cell understood, if all of them are."""
    for name, (noun, worth) in _KINDS.items():
        strange = [each for each in text if each.statements is None]
        if not any(re.search(noun, each.words) for each in strange):
            continue
        known = "|".join((noun, worth, *f"{_PLACING} {_COUNTING} {_CLUES}".split()))
        own = [each for each in strange if re.search(f"{noun}|{worth}", each.words)]
        words = {word for each in own for word in each.words.split()}
        if not all(re.fullmatch(known, word) for word in words):
            break
        if not (words >= {"row", "column"} and any(re.fullmatch(worth, word) for word in words)):
            break
        if not _covers_every_clue(words, text) or any(_VALUES_DIFFER.search(s.text) for s in text):
            break
        each_digit = any(_is_each_digit(each.words) for each in own)
        statements = (Statement(name, fields=(("each_digit", each_digit),)),)
        return [replace(each, statements=statements) if each in own else each for each in text]
    return list(text)


def _is_each_digit(words: str) -> bool:
    is_placing = "row" in words or "count" in words
    return bool(
        re.search(r"\dto\d|different|norepeat", words)
        or (not is_placing and re.search(r"\b(?:1|once)\b|^\w+$", words))
    )


def _covers_every_clue(words: set[str], text: Sequence[Sentence]) -> bool:
    """ "Double on thermometers" leaves open what they count as in a cage."""
    named = words & {"cage", "thermo", "line", "arrow"}
    subjects = {one.subject for each in text for one in each.statements or () if one.subject}
    return not named or subjects - {"quadruple"} <= named
