"""What clues mean where a puzzle has no rules text."""

from collections.abc import Iterator, Sequence

from gridwright import rules
from gridwright.core.board import Board
from gridwright.formats.drawn.clues import Clue, Outside, Shading
from gridwright.formats.words.grammar import Sentence, Statement
from gridwright.formats.words.placing import number_in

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
    Statement("extra-region", "region"),
    Statement("maximum", "extreme"),
    Statement("minimum", "extreme"),
    Statement("german-whisper", "line", ("green",)),
    Statement("renban", "line", ("purple",)),
)


def usual_sentences(clues: Sequence[Clue], board: Board) -> Iterator[Sentence]:
    sums = {
        number_in(clue.text) for clue in clues if isinstance(clue, Outside) and not clue.diagonal
    }
    are_sandwiches = sums <= {0, *range(2, sum(board.values[1:-1]) + 1)}
    are_regions = all(
        len(clue.cells) == board.digits for clue in clues if isinstance(clue, Shading)
    )
    fits = {"sandwich": are_sandwiches, "extra-region": are_regions}
    for statement in _USUAL:
        if not fits.get(statement.rule, True):
            continue
        kind = rules.rule_named(statement.rule)
        words = " ".join((kind.__doc__ or "").split("\n\n")[0].split())
        yield Sentence(f"{kind.title}: {words}", "", (statement,))
