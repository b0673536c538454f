"""Understands a sentence wholly, as a run of clauses that each have a meaning, or not at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from gridwright.core.rule import RULES, Rule
from gridwright.formats.words import sentences
from gridwright.formats.words.colours import COLOURS
from gridwright.formats.words.meanings import DIFFERENT, HOUSES, MAY_REPEAT, Meaning, Subject
from gridwright.formats.words.names import built_in, meanings_of, names_of, subject_of
from gridwright.formats.words.numbers import field_value
from gridwright.formats.words.prose import is_remark
from gridwright.formats.words.vocabulary import reduced

# Past these, words are quoted and not read, so that no text is slow.
_MOST_SENTENCES = 100
_MOST_PARTS = 16
_LONGEST = 600
_NOUNS = ("line", "thermo", "arrow", "cage", "dot", "diagonal", "circle", "outside", "region")
_BESIDE_A_NAME = {
    *_NOUNS, "normal", "apply", "all", "given", "called", "square", "shaded", "2", "centre", "3x3",
    "box", "group", "sequence", "order",
}  # fmt: skip
_HARMLESS = ("given", "all", "if", "so")
_ANY_CLUE = {*COLOURS, "coloured", "kropki"}
# One of these may be called by the other's name, and then the definition counts.
_KIN = (
    {"german-whisper", "dutch-whisper"},
    {"thermometer", "slow-thermometer"},
    {"killer-cage", "sum-cage", "totals-cage", "may-repeat"},
    {"white-dot", "black-dot"},
    {"sequence-line", "same-difference-line"},
)


EVERY_LINE = "all lines"
"""Among a statement's words, if it speaks of lines of every colour."""

Fields = tuple[tuple[str, int | str | tuple[int, ...]], ...]


@dataclass(frozen=True)
class Statement:
    """One clause: that the clues of this subject and colour keep this rule."""

    rule: str
    subject: Subject = ""
    colours: tuple[str, ...] = ()
    fields: Fields = ()
    words: frozenset[str] = frozenset()
    called: str = ""
    """The rule by whose name the setter calls it, if any."""
    is_defined: bool = True
    """False if it is only named."""
    is_plug_in: bool = False
    """Whether these are a plug-in's own words."""

    @property
    def kind(self) -> type[Rule] | None:
        """Our wordings state our rules, never a plug-in's of the same name."""
        return built_in(self.rule) if self.is_defined and not self.is_plug_in else RULES[self.rule]


@dataclass(frozen=True)
class Sentence:
    text: str
    words: str
    """In reduced words, without examples."""
    statements: tuple[Statement, ...] | None
    """None if it is not understood. A remark has no statements."""


def are_kin(one: str, other: str) -> bool:
    return one == other or any({one, other} <= kin for kin in _KIN)


class Grammar:
    def __init__(self, rules: tuple[type[Rule], ...]) -> None:
        self.name_pattern, self.named = names_of(rules)
        self.meanings = meanings_of(rules)

    def read(self, text: str) -> Iterator[Sentence]:
        topic: list[str] = []
        every = sentences.sentences_of(text)
        for written in every[:_MOST_SENTENCES]:
            whole = sentences.plain(written[: _LONGEST + 1])
            stated = sentences.without_glosses(whole)
            words = reduced(stated)
            found = None if len(written) > _LONGEST else self._sentence(stated, topic)
            if found and _pairs_colours_with_rules(found):
                found = None
            if found is None and is_remark(stated, words):
                found = ()
            is_aside = found is not None and all(each.rule == MAY_REPEAT for each in found)
            if not is_aside or whole.endswith(":"):
                topic = self._topic(words) or (topic if found else [])
            yield Sentence(written, words, found)
        if rest := " ".join(every[_MOST_SENTENCES:]):
            yield Sentence(rest, reduced(sentences.plain(rest)), None)

    def _sentence(self, text: str, topic: list[str]) -> tuple[Statement, ...] | None:
        heading, rest = sentences.heading_of(text)
        if text.endswith(":") and len(text.split()) <= 4:
            return ()
        if heading:
            title = reduced(heading)
            found = self._clauses(rest, self._topic(title) or topic)
            if whole := self._clause(reduced(text), []):
                return whole
            if found is not None and (found or not self._clause(title, [])):
                named = self._clause(title, []) or ()
                return (*(each for each in named if not each.is_defined), *found)
        return self._clauses(text, topic)

    def _clauses(self, text: str, topic: list[str]) -> tuple[Statement, ...] | None:
        """Takes the longest clause after which the rest can be understood too."""
        parts = [words for part in sentences.parts_of(text) if (words := reduced(part))]
        failed = set()

        def onward(start: int, topic: list[str]) -> tuple[Statement, ...] | None:
            if start == len(parts):
                return ()
            for end in () if start in failed else range(len(parts), start, -1):
                words = " ".join(parts[start:end])
                if (found := self._clause(words, topic)) is not None:
                    rest = onward(end, self._topic(words) or topic)
                    if rest is not None:
                        return (*found, *rest)
            failed.add(start)
            return None

        return onward(0, topic) if len(parts) <= _MOST_PARTS else None

    def _topic(self, words: str) -> list[str]:
        """What a later clause may leave unsaid: the noun, with its colour and the rule's name."""
        names = self.name_pattern.findall(words)
        nouns = [word for word in words.split() if word in _NOUNS][:1]
        colours = [word for word in words.split() if word in COLOURS]
        return [*colours, *names[:1], *nouns] if names or nouns else []

    def _clause(self, words: str, topic: list[str]) -> tuple[Statement, ...] | None:
        found = self._meant(words)
        has_colour = not COLOURS.isdisjoint(words.split())
        if (
            found
            and found[0].rule == MAY_REPEAT
            and topic
            and set(_NOUNS).isdisjoint(words.split())
        ):
            # They may repeat on the clues last spoken of, whatever those are called.
            clues = (_noun_of(self.named[word]) if word in self.named else word for word in topic)
            return self._meant(" ".join((*clues, words)))
        if found is None and topic and not set(words.split()) & set(topic) & set(_NOUNS):
            unsaid = [word for word in topic if not (has_colour and word in COLOURS)]
            found = self._meant(" ".join((*unsaid, words)))
            return found if found is None or all(each.is_defined for each in found) else None
        if found and not has_colour and found[0].subject in topic:
            names = [self.named[word].name for word in topic if word in self.named]
            if any(are_kin(name, found[0].rule) for name in names):
                colours = tuple(word for word in topic if word in COLOURS)
                return tuple(replace(each, colours=colours, called=names[0]) for each in found)
        return found

    def _meant(self, words: str) -> tuple[Statement, ...] | None:
        called = [self.named[name] for name in self.name_pattern.findall(words)]
        nouns = [noun for rule in called if (noun := _noun_of(rule))]
        unnamed = " ".join(self.name_pattern.sub("", words).split())
        said = frozenset(unnamed.split())
        colours = tuple(word for word in dict.fromkeys(unnamed.split()) if word in COLOURS)
        # Only a magic square is placed by its box's number.
        place = {"5"} if "box 5" in unnamed and "magic square" in words else set()
        if called and said - place <= _BESIDE_A_NAME | _ANY_CLUE:
            return tuple(
                Statement(
                    rule.name, subject_of(rule), colours, (), said, rule.name, is_defined=False
                )
                for rule in dict.fromkeys(called)
            )
        for spelling in dict.fromkeys((" ".join((*nouns[:1], unnamed)), words)):
            for meaning in self.meanings:
                if (fields := _match(meaning, spelling)) is None:
                    continue
                fits = all(are_kin(rule.name, meaning.rule) for rule in called)
                if not fits and (meaning.rule not in ("", DIFFERENT)) == (spelling != words):
                    continue
                if words.startswith("all line"):
                    said |= {EVERY_LINE}
                first = Statement(
                    "", meaning.subject, colours, fields, said, called[0].name if called else ""
                )
                names = meaning.rule.split()
                return (
                    *(
                        replace(first, rule=name, is_plug_in=meaning.is_plug_in)
                        for name in names[:1]
                    ),
                    *(Statement(name, subject_of(RULES[name]), words=said) for name in names[1:]),
                )
        return _by_noun(said)


def _pairs_colours_with_rules(statements: tuple[Statement, ...]) -> bool:
    """As in "Green and purple lines are whispers and renbans", which leaves the pairs to order."""
    return len({each.rule for each in statements if len(each.colours) > 1} - {DIFFERENT}) > 1


def _by_noun(said: frozenset[str]) -> tuple[Statement, ...] | None:
    """As in "Normal arrow and thermo rules apply"."""
    usual: dict[str, tuple[Statement, ...]] = {
        "arrow": (Statement("arrow", "arrow"),),
        "thermo": (Statement("thermometer", "thermo"),),
        "kropki": (
            Statement("white-dot", "dot", ("white",)),
            Statement("black-dot", "dot", ("black",)),
        ),
        "x": (Statement("xv", "x"),),
        "v": (Statement("xv", "v"),),
    }
    if "normal" not in said or not said <= {*usual, "normal", "apply", "dot"}:
        return None
    return (Statement(HOUSES), *(each for noun in sorted(said) for each in usual.get(noun, ())))


def _noun_of(rule: type[Rule]) -> str:
    subject = subject_of(rule)
    return {"between": "line", "slanted": "outside", "quadruple": "circle"}.get(subject, subject)


def _match(meaning: Meaning, words: str) -> Fields | None:
    """The rule's fields, if the words have this meaning."""
    needs, known = _patterns(meaning)
    if meaning.never and re.search(meaning.never, words):
        return None
    stated: dict[str, str] = {}
    for need in needs:
        if not (found := need.search(words)):
            return None
        stated |= found.groupdict()
    allowed = {
        *" ".join(stated.values()).split(),
        *_HARMLESS,
        *(_ANY_CLUE if meaning.subject or meaning.rule in ("", MAY_REPEAT) else ("kropki",)),
    }
    for word in words.split():
        if word not in allowed and not known.fullmatch(word):
            return None
    return (*meaning.fixed, *((name, field_value(name, text)) for name, text in stated.items()))


@cache
def _patterns(meaning: Meaning) -> tuple[list[re.Pattern[str]], re.Pattern[str]]:
    """What is needed, and any one word that the meaning knows."""
    colour = "|".join(sorted(COLOURS))
    needs = [
        re.compile(rf"\b(?:{need.strip().replace('COLOUR', colour)})\b")
        for need in meaning.needs.split(";")
    ]
    spelt = re.sub(r"\(\?P<\w+>[^)]*\)|\(\?!\.\*\w+\)|\(\?<?[:=]", " ", meaning.needs)
    words = re.findall(r"(?:\\d\+?|\[[^]]*\]|\w\??)+", spelt)
    return needs, re.compile(
        "|".join(word for word in (*words, *meaning.may.split()) if word != r"\d")
    )
