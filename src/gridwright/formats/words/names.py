"""What the rules say of themselves: their names, their layout and their own sentence."""

import re
from functools import cache

from gridwright.core.rule import RULES, Rule
from gridwright.formats.words.meanings import MEANINGS, Meaning, Subject
from gridwright.formats.words.sentences import plain
from gridwright.formats.words.vocabulary import reduced

_SUBJECTS: dict[str, Subject] = {
    "global": "",
    "line": "line",
    "area": "cage",
    "cell": "circle",
    "edge": "dot",
    "outside": "outside",
    "diagonal": "slanted",
}
# These are the words for drawings and houses, and name no rule when they stand alone.
_EVERYDAY = frozenset(
    ("", "row", "column", "box", "region", "odd", "even", "diagonal", "arrow", "thermo", "cage",
     "sum cage", "white dot", "black dot", "x v", "given", "dot", "line", "circle", "square",
     "not consecutive", "larger than", "atleast", "same sum", "same differ", "sequence",
     "parity", "inequality", "product", "product cage", "10", "between", "sum", "fog", "sum line",
     "alternate parity", "odd even", "entropy", "killer", "same sum cage", "differ", "adjacent",
     "adjacent line", "maximum", "forbidden", "fog war")
)  # fmt: skip


def built_in(name: str) -> type[Rule] | None:
    """The rule of this name, unless a plug-in has taken the name for a rule of its own."""
    rule = RULES.get(name)
    return rule if rule and rule.__module__.startswith("gridwright.") else None


def subject_of(rule: type[Rule]) -> Subject:
    usual = _SUBJECTS.get(rule.layout, "extreme")
    stated = [each.subject for each in MEANINGS if built_in(each.rule) is rule]
    return stated[0] if stated and usual not in stated else usual


@cache
def names_of(rules: tuple[type[Rule], ...]) -> tuple[re.Pattern[str], dict[str, type[Rule]]]:
    """Each rule by all that it is called, and the pattern that finds those names."""
    named = {
        name: rule
        for rule in rules
        for called in (rule.name, rule.title, *rule.aliases)
        if isinstance(called, str) and "sudoku" in rule.kinds and not rule.changes_values
        for spelling in (called, called.removesuffix(" line"), called.replace("-", ""))
        if (name := reduced(plain(spelling))) not in _EVERYDAY
    }
    longest_first = sorted(named, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b"), named


@cache
def meanings_of(rules: tuple[type[Rule], ...]) -> tuple[Meaning, ...]:
    """The grammar's own, then for any other rule the words of its docstring."""
    own = [
        Meaning(
            rule.name,
            subject_of(rule),
            "; ".join(map(re.escape, words)),
            "line cage circle dot",
            is_plug_in=True,
        )
        for rule in rules
        if not built_in(rule.name)
        if len(words := reduced(plain((rule.__doc__ or "").split("\n\n")[0])).split()) > 1
    ]
    return (*MEANINGS, *own)
