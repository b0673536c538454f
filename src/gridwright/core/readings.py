"""What was made of each sentence of a published puzzle's rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from gridwright.core.notices import Unenforced
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape

if TYPE_CHECKING:
    from gridwright.core.puzzle import Puzzle

Status = Literal["enforced", "unenforced", "off", "remark"]
"""`off` was understood, then switched off. A `remark`, such as a credit, states no rule."""


@dataclass(frozen=True)
class Reading:
    """One sentence, and the rules and drawings that it stands for."""

    words: str
    status: Status
    rules: tuple[Rule, ...] = ()
    """They are among the puzzle's rules while the reading is enforced."""
    drawings: tuple[Shape, ...] = ()
    """The decorations that show those rules. If there are none, the rules draw themselves."""
    by_hand: bool = False
    """A player or setter chose the rules, which the words may not state."""


def drawn_by_setter(puzzle: Puzzle) -> set[Rule]:
    """The rules that the decorations already show."""
    shown = set(puzzle.decorations) if puzzle.readings else set()
    return {
        rule
        for reading in puzzle.readings
        if reading.drawings and shown.issuperset(reading.drawings)
        for rule in reading.rules
    }


def switched(puzzle: Puzzle, index: int, *, on: bool) -> Puzzle:
    """The puzzle with one reading off or on again, along with any that shares a rule with it."""
    before: Status = "off" if on else "enforced"
    chosen = puzzle.readings[index]
    if chosen.status != before or not chosen.rules:
        return puzzle
    rules = set(chosen.rules)
    peers = [each for each in puzzle.readings if each.status == before]
    while True:
        together = [each for each in peers if not rules.isdisjoint(each.rules)]
        if rules == (rules := {rule for each in together for rule in each.rules}):
            break
    ordered = tuple(dict.fromkeys(rule for each in together for rule in each.rules))
    warnings = [Unenforced(words=each.words) for each in together]
    after: Status = "enforced" if on else "off"
    puzzle = restored(puzzle, ordered) if on else released(puzzle, ordered)
    others = [warning for warning in puzzle.warnings if warning not in warnings]
    return replace(
        puzzle,
        readings=tuple(replace(r, status=after) if r in together else r for r in puzzle.readings),
        warnings=(*others, *(() if on else dict.fromkeys(warnings))),
    )


def released(puzzle: Puzzle, rules: Iterable[Rule]) -> Puzzle:
    """The puzzle without these rules, looking as it did."""
    gone = dict.fromkeys(rules)
    return replace(
        puzzle,
        rules=tuple(rule for rule in puzzle.rules if rule not in gone),
        decorations=(*puzzle.decorations, *_own_drawings(puzzle, gone)),
    )


def restored(puzzle: Puzzle, rules: Iterable[Rule]) -> Puzzle:
    """Undoes `released`."""
    back = dict.fromkeys(rules)
    puzzle = replace(puzzle, rules=tuple(dict.fromkeys((*puzzle.rules, *back))))
    stand_ins = _own_drawings(puzzle, back)
    return replace(puzzle, decorations=tuple(s for s in puzzle.decorations if s not in stand_ins))


def _own_drawings(puzzle: Puzzle, rules: Iterable[Rule]) -> dict[Shape, None]:
    shown = drawn_by_setter(puzzle)
    return dict.fromkeys(s for rule in rules if rule not in shown for s in rule.draw(puzzle))
