"""Binds each statement to the clues that are drawn, or to rules that the link already holds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from gridwright import rules
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import RULES, Rule
from gridwright.formats.drawn import clues as drawn
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.words.colours import COLOURS, coloured
from gridwright.formats.words.grammar import EVERY_LINE, Sentence, Statement, are_kin
from gridwright.formats.words.meanings import DIFFERENT, HOUSES, MAY_REPEAT
from gridwright.formats.words.names import built_in
from gridwright.formats.words.placing import built, is_subject, number_in, placed

_CAGE_RULES = ("killer-cage", "sum-cage", "product-cage", "totals-cage", MAY_REPEAT)
# A thermometer is also a line and a circle, so these have the first pick of the drawings.
_COMPOUND = ("thermo", "arrow", "between", "x", "v", "diagonal")
_TOLD_BY_COLOUR = ("line", "dot", "region")


@dataclass(frozen=True)
class Bound:
    """Rules, and the clues that show them."""

    rules: tuple[Rule, ...]
    clues: tuple[Clue, ...] = ()


class Binder:
    def __init__(self, puzzle: Puzzle, clues: Sequence[Clue], text: Sequence[Sentence]) -> None:
        self.puzzle, self.clues = puzzle, clues
        self.statements = [each for sentence in text for each in sentence.statements or ()]
        self.strange = [set(each.words.split()) for each in text if each.statements is None]
        self.defined = dict(_definitions(self.statements))
        self.taken: set[int] = set()
        self.are_both = any(
            re.search(r"(?i)\bboth\b|\bas well as\b", sentence.text)
            and len({each.rule for each in sentence.statements or () if each.subject == "outside"})
            > 1
            for sentence in text
        )

    def bind(self) -> dict[Statement, list[Bound]]:
        """A statement that finds nothing to speak of has an empty list."""
        bound: dict[Statement, list[Bound]] = {}
        for each in sorted(
            dict.fromkeys(self.defined.values()), key=lambda s: s.subject not in _COMPOUND
        ):
            bound[each] = [one for one in self._bound(each) if one.rules] or self._held(each)
            if each.subject in _COMPOUND:
                self.taken.update(i for one in bound[each] for c in one.clues for i in c.drawings)
        return {each: bound[self.defined[each]] for each in self.statements}

    def _bound(self, statement: Statement) -> Iterator[Bound]:
        kind, stated = statement.kind, dict(statement.fields)
        if statement.subject == "cage" and statement.rule in _CAGE_RULES:
            yield from (self._cage(clue) for clue in self._spoken_of(statement))
        elif kind is None or statement.rule == HOUSES:
            return
        elif kind is rules.ColumnIndexer and isinstance(columns := stated.get("columns"), tuple):
            each = [{"cells": self.puzzle.board.column(column - 1)} for column in columns]
            yield Bound(tuple(built(kind, each, self.puzzle)))
        elif kind.changes_values:
            yield Bound((kind(**stated),))
        elif not statement.subject:
            yield Bound(tuple(built(kind, [stated], self.puzzle)))
        elif statement.rule == "counting-circles":
            yield self._circles(kind, self._spoken_of(statement))
        elif kind is rules.EqualSumCages:
            areas = [
                c for c in self._spoken_of(statement) if isinstance(c, drawn.Cage | drawn.Line)
            ]
            if len(areas) > 1:
                equal = rules.EqualSumCages.of([area.cells for area in areas], repeats=True)
                yield Bound((equal,), tuple(areas))
        elif kind is rules.MagicSquare and statement.words & {"centre", "5"}:
            middle = product(range(3, 6), repeat=2) if self.puzzle.board.rows == 9 else ()
            yield Bound(tuple(built(kind, [{"cells": tuple(middle)}], self.puzzle)))
        elif kind is rules.Clone:
            yield from _clones(self._spoken_of(statement))
        elif clues := self._spoken_of(statement):
            for clue in clues:
                yield Bound(tuple(placed(kind, clue, stated, self.puzzle)), (clue,))
        elif kind is rules.Diagonal and not self.puzzle.rules_of(kind):
            yield Bound(tuple(built(kind, _undrawn_diagonals(statement.words), self.puzzle)))

    def _held(self, statement: Statement) -> list[Bound]:
        """f-puzzles has rules of its own, which the words only repeat."""
        if statement.rule == HOUSES:
            values = self.puzzle.board.values
            ranges = {word for word in statement.words if re.fullmatch(r"\d+to\d+", word)}
            return [Bound(())] if ranges <= {f"{values[0]}to{values[-1]}"} else []
        stated = dict(statement.fields)
        is_whisper = statement.rule.endswith("whisper")
        if is_whisper:
            stated.setdefault("gap", 4 if statement.rule == "dutch-whisper" else 5)
        held = [
            Bound((rule,))
            for rule in self.puzzle.rules
            if rule.name == statement.rule or (is_whisper and rule.name.endswith("whisper"))
            if all(getattr(rule, name, None) == value for name, value in stated.items())
        ]
        # "All Xs and Vs are given" may go with a board that has none.
        is_absent = statement.subject in ("x", "v", "dot") and not any(
            isinstance(clue, drawn.Unknown) or is_subject(clue, statement.subject)
            for clue in self.clues
        )
        is_negative = any(each.rule.startswith("negative-") for each in self.statements)
        return [Bound(())] if is_absent and is_negative and not held else held

    def _spoken_of(self, statement: Statement) -> list[Clue]:
        subject = statement.subject
        clues = [clue for clue in self.clues if is_subject(clue, subject)]
        if statement.rule in ("maximum", "minimum"):
            is_maximum = statement.rule == "maximum"
            signs = [clue for clue in self.clues if isinstance(clue, drawn.Extreme)]
            if signs:
                return [sign for sign in signs if sign.is_maximum == is_maximum]
        if subject == "region" and statement.words and (not clues or "cage" in statement.words):
            clues = [clue for clue in self.clues if isinstance(clue, drawn.Cage)]
        if subject not in _COMPOUND:
            clues = [clue for clue in clues if self.taken.isdisjoint(clue.drawings)]
        if subject == "thermo" and not statement.colours:
            # A line that runs through a circle of its own colour looks like a thermometer too.
            words = {w for each in self.statements if each.subject == "line" for w in each.colours}
            lines = {clue for word in words for clue in coloured(clues, word, ())}
            clues = [clue for clue in clues if clue not in lines] or clues
        is_all = ("all" if not statement.is_defined else EVERY_LINE) in statement.words
        if is_all and not statement.colours:
            return clues
        peers = {each for each in self.defined.values() if each.subject == subject}
        unread = [words for words in self.strange if subject in words]
        named = {word for each in peers for word in each.colours}
        named |= {word for words in unread for word in words & COLOURS}
        is_one_colour = len({clue.colour for clue in clues}) == 1
        if statement.colours:
            found = [clue for word in statement.colours for clue in coloured(clues, word, named)]
            # The colour of a killer cage is not kept.
            is_told = subject in _TOLD_BY_COLOUR and "cage" not in statement.words
            is_plain = is_one_colour and not is_told and len(named) == 1
            return found or (clues if is_plain else [])
        others = {clue for word in named for clue in coloured(clues, word, named)}
        if subject in _COMPOUND and not any(each.colours for each in peers):
            others = set()
        if subject == "line" and is_one_colour and not statement.called:
            return clues
        clues = [clue for clue in clues if clue not in others]
        rivals = {
            each.rule
            for each in peers
            if not each.colours and each.rule not in (statement.rule, DIFFERENT)
        }
        usual = getattr(RULES.get(statement.called or statement.rule), "colour", None)
        if subject == "dot":
            usual = statement.rule.partition("-")[0]
        if subject == "outside" and rivals and not self.are_both:
            return []
        if (subject == "line" and not rivals) or len({clue.colour for clue in clues}) == 1:
            return clues
        if subject in ("line", "dot"):
            return coloured(clues, usual, named) if usual in COLOURS else []
        return clues

    def _cage(self, cage: Clue) -> Bound:
        """What all the sentences about cages make of one cage."""
        assert isinstance(cage, drawn.Cage)
        said = {each.rule: each for each in self.statements if each.subject == "cage"}
        repeats = MAY_REPEAT in said
        number: object = number_in(cage.text)
        killers = [each for each in self.statements if each.rule == "killer-cage"]
        is_sum = "sum-cage" in said or any("sum" in each.words or each.called for each in killers)
        if not cage.text and "sum-cage" in said:
            number = dict(said["sum-cage"].fields).get("total")
        fields: dict[str, Any] = {"cells": cage.cells}
        if "product-cage" in said and number is not None:
            name, fields = "product-cage", fields | {"product": number, "repeats": not killers}
        elif "totals-cage" in said and not cage.text:
            name = "totals-cage"
            fields |= dict(said[name].fields) | {"repeats": not killers}
        elif number is not None and (is_sum or not self.strange):
            is_killer = not repeats and (killers or cage.rule)
            name, fields = "killer-cage" if is_killer else "sum-cage", fields | {"total": number}
        else:
            name = "killer-cage" if killers or (cage.rule and not repeats) else ""
        made = built(kind, [fields], self.puzzle) if (kind := built_in(name)) else []
        return Bound(tuple(made), (cage,))

    def _circles(self, kind: type[Rule], circles: Sequence[Clue]) -> Bound:
        cells = sorted({clue.cell for clue in circles if isinstance(clue, drawn.CellMark)})
        # Setters differ on whether the circles of arrows and lines count too.
        if any(is_subject(clue, "arrow") or is_subject(clue, "between") for clue in self.clues):
            return Bound(())
        return Bound(tuple(built(kind, [{"cells": tuple(cells)}], self.puzzle)), tuple(circles))


def _definitions(statements: Sequence[Statement]) -> Iterator[tuple[Statement, Statement]]:
    """ "Green lines are whispers" and "On a whisper, digits differ by 3" are one statement."""
    colours = {each.called: each.colours for each in statements if each.called and each.colours}
    whole = [
        replace(each, colours=each.colours or colours.get(each.called, ())) for each in statements
    ]
    definitions = [each for each in whole if each.is_defined and each.rule != DIFFERENT]
    for statement, each in zip(statements, whole, strict=True):
        if not each.is_defined and each.subject != "cage" and "all" not in each.words:
            same = (
                other
                for other in definitions
                if are_kin(other.rule, each.rule)
                and (
                    other.called == each.called or other.colours == each.colours or not each.colours
                )
            )
            yield statement, min(same, key=lambda other: other.called != each.called, default=each)
        else:
            yield statement, each


def _undrawn_diagonals(words: frozenset[str]) -> list[dict[str, str]]:
    ways = {"positive": "rising", "negative": "falling"}
    named = [{"direction": way} for word, way in ways.items() if word in words]
    return named or ([{}] if words & {"main", "long"} else [])


def _clones(areas: Sequence[Clue]) -> Iterator[Bound]:
    # Two areas alone are each other's clones, whatever their colours.
    by_colour = len(areas) > 2
    alike = defaultdict(list)
    for area in areas:
        if isinstance(area, drawn.Shading | drawn.Cage):
            top, left = area.cells[0]
            alike[
                area.paint if by_colour else "", tuple((r - top, c - left) for r, c in area.cells)
            ].append(area)
    for first, *others in alike.values():
        yield Bound(tuple(rules.Clone(first.cells, o.cells) for o in others), (first, *others))
