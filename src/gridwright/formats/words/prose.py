"""Sentences that the grammar has no meaning for: the harmless, and those that cast doubt."""

import re

_FOG = re.compile(r"\b(?:fog\w*|guess\w*|darkness|illuminate)\b")
_FOG_WORDS = re.compile(r"\b(?:cover|clear|lift|reveal|remov|hid|guess|disp|illum|correct|appear)")
_FOG_ALONE = {"fog", "war", "dynamic", "normal", "apply", "some", "darkness"}
# A number of cells is no digit.
_A_DIGIT = re.compile(
    r"(?<!/)\b(?:[02-9]|(?<=not )1)\b(?!/| (?:surround|adjacent|orthogonally|\d))"
)
_CHAT = re.compile(
    r"\b(?:enjoy|thanks?|thank you|have fun|good luck|happy|merry|love|hope|dedicated|inspired"
    r"|published|exported|created|tested|https?|www|my|i|welcome|congratulations|book|video"
    r"|no effect|decorati\w+|cosmetic|aesthetic\w*|unique solution|feel free|birthday"
    r"|solution check\w*|difficulty|visual\w*|clarity|advent|christmas|anniversary|subscribers"
    r"|(?:puzzle|set|made) by|was (?:set|made)|feedback|comments?|apolog\w+|sorry|tribute)\b"
)
_PUZZLE_TALK = re.compile(
    r"\b(?:digit|number|value|cell|row|column|box|boxe|region|line|cage|arrow|dot|circle|square"
    r"|thermo\w*|sum|shade|loop|snake|path|clue|diagonal|knight|king|rule|constraint|r\dc\d)s?\b"
)
_RULE_TALK = re.compile(
    r"\b(?:sum|differ|repeat|norepeat|consecutive|ratio|odd|even|same|shade|shaded|loop|path"
    r"|count|product|double|increase|line|cage|circle|arrow|dot)\b"
)

# After one of these, no clue can be taken at its word.
_CHANGES_ALL = re.compile(
    r"\b(?:doubler|halver|negator|tripler|multiplier|nullifier|modifie[rd]|wild|liar|lying|fake"
    r"|false|wrong|wrogn|incorrect|invalid|schr\w+dinger|cipher\w*|encrypted|knapp|mirrored"
    r"|(?:counts?|counted|treated|acts?) as "
    r"(?:double|twice|half|negative|zero|\d|its|their|\w+ times)"
    r"|purposes? of|(?:has|have|takes?) (?:a|the|its) value (?:of|equal|that|opposite)"
    r"|values? (?:of [^.,]{1,40} )?(?:is|equals?|=) |negative values?|off by"
    r"|skipped|contributes?|doubled|halved|double its|double in value|except|exception)"
)
# With one of these, a sentence about a kind of clue may take back what another said of it.
_QUALIFIES = re.compile(
    r"\b(?:either|or|some|only|but|however|instead|unless|rather|shaded|unshaded|hidden|ignored?"
    r"|half|double|negative|may|count|actually|if|divide|coloured|straight|single|repeat"
    r"|decrease|tip|toward|sorted)\b"
)
_CHANGES_HOUSES = re.compile(
    r"\b(?:twice|duplicates|(?:may|can) (?:be )?repeat|do(?:es)? not apply)"
)


def is_remark(text: str, words: str) -> bool:
    """Whether it tells of fog, or is a greeting or a credit."""
    if _FOG.search(text) or re.search(r"correct(?:ly)?\b.*\breveal", text):
        words = words.partition(" revealing ")[0]
        is_of_fog = _FOG_WORDS.search(text) or _FOG_ALONE.issuperset(words.split())
        return bool(is_of_fog) and not _RULE_TALK.search(words) and not _A_DIGIT.search(words)
    return bool(_CHAT.search(text)) and not _PUZZLE_TALK.search(text) and not _A_DIGIT.search(text)


def changes_every_clue(text: str) -> bool:
    return bool(_CHANGES_ALL.search(text))


def qualifies(words: str) -> bool:
    return bool(_QUALIFIES.search(words))


def changes_houses(text: str) -> bool:
    houses = r"\b(?:rows?|sudoku)\b|repeat (?:with)?in (?:a |the )?(?:box|column)"
    return bool(_CHANGES_HOUSES.search(text) and re.search(houses, text))
