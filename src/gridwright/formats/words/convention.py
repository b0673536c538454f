"""What clues mean where a puzzle has no rules text."""

from collections.abc import Iterator

from gridwright import rules
from gridwright.formats.words.grammar import Sentence, Statement

_USUAL = (
    Statement("thermometer", "thermo"),
    Statement("arrow", "arrow"),
    Statement("between-line", "between"),
    Statement("white-dot", "dot", ("white",)),
    Statement("black-dot", "dot", ("black",)),
    Statement("xv", "x"),
    Statement("xv", "v"),
    Statement("greater-than", "inequality"),
    Statement("quadruple", "quadruple"),
    Statement("odd", "circle", ("grey",)),
    Statement("even", "square", ("grey",)),
    Statement("little-killer", "slanted"),
    Statement("sandwich", "outside"),
    Statement("diagonal", "diagonal"),
    Statement("maximum", "extreme"),
    Statement("minimum", "extreme"),
    Statement("german-whisper", "line", ("green",)),
    Statement("renban", "line", ("purple",)),
)


def usual_sentences() -> Iterator[Sentence]:
    for statement in _USUAL:
        kind = rules.rule_named(statement.rule)
        words = " ".join((kind.__doc__ or "").split("\n\n")[0].split())
        yield Sentence(f"{kind.title}: {words}", "", (statement,))
