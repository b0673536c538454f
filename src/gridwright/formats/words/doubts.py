"""Which rules must not be enforced: those that other words or the stored answer put in doubt."""

from collections.abc import Collection, Iterable

from gridwright import rules
from gridwright.core.board import Place
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families import enforced
from gridwright.formats.words import prose
from gridwright.formats.words.colours import COLOURS
from gridwright.formats.words.grammar import Sentence, Statement
from gridwright.formats.words.meanings import MAY_REPEAT, Subject
from gridwright.formats.words.sentences import plain

HOUSES = (rules.Rows, rules.Columns, rules.Boxes, rules.Region)
# These speak of digits alone, whatever a cell counts as in a clue.
_OF_DIGITS = (*HOUSES, rules.AntiKnight, rules.AntiKing, rules.DisjointGroups, rules.Fog)
_NOUNS = {"between": "line", "slanted": "outside", "quadruple": "circle"}
_WITHOUT_REPEATS = ("renban", "nabner", "thermometer", "diagonal", "extra-region")
_MARKS_OF = {
    "negative-xv": ("xv",),
    "negative-kropki": ("white-dot", "black-dot"),
    "negative-difference": ("white-dot", "black-dot"),
    "negative-ratio": ("white-dot", "black-dot"),
}


class Doubts:
    """What the sentences that are not understood may take back."""

    def __init__(
        self, strange: Collection[Sentence], puzzle: Puzzle, declared: Collection[Rule]
    ) -> None:
        """`declared` are the rules that the setter chose in a tool, which no words put in doubt."""
        self.declared = declared
        self.has_answer = len(puzzle.answer or ()) == len(puzzle.board.cells)
        texts = [plain(sentence.text) for sentence in strange]
        self.of_every_clue = any(map(prose.changes_every_clue, texts))
        self.of_houses = any(map(prose.changes_houses, texts))
        self.mentions = [set(sentence.words.split()) for sentence in strange]
        self.qualifications = [set(s.words.split()) for s in strange if prose.qualifies(s.words)]

    def about(self, rule: Rule, subject: Subject, colours: Iterable[str] = ()) -> bool:
        if isinstance(rule, _OF_DIGITS):
            return self.of_houses and isinstance(rule, HOUSES) and not self.has_answer
        if rule in self.declared:
            return False
        own = set(colours)
        return self.of_every_clue or any(
            _NOUNS.get(subject, subject) in words
            and (not own or own & words or not words & COLOURS)
            for words in self.qualifications
        )

    def about_unstated(self, rule: Rule, subject: Subject) -> bool:
        """Cages and outside numbers serve many ends, so any other word on them outweighs custom."""
        nouns = {"cage": {"cage", "corner"}, "outside": {"outside"}}.get(subject, set())
        is_mentioned = any(words & nouns for words in self.mentions)
        return is_mentioned or self.about(rule, subject)


def forbids_allowed_repeats(statement: Statement, others: Collection[Statement]) -> bool:
    """Whether its rule keeps digits apart on clues where the text lets them repeat."""
    if statement.rule not in _WITHOUT_REPEATS:
        return False
    # Little killers have diagonals too.
    peers = statement.subject, {"diagonal": "slanted", "line": "between"}.get(statement.subject)
    is_alone = all(each.rule in _WITHOUT_REPEATS for each in others if each.subject in peers)
    return any(
        (statement.subject in each.words and is_alone and not each.colours)
        or not set(each.colours).isdisjoint(statement.colours)
        for each in others
        if each.rule == MAY_REPEAT and not each.subject
    )


def broken_by_answer(puzzle: Puzzle) -> list[Rule]:
    answer: dict[Place, int] = dict((puzzle.answer or {}).items())
    if not answer:
        return []
    judged = zip(puzzle.rules, enforced(puzzle), strict=True)
    return [rule for rule, judge in judged if judge.broken(answer, puzzle)]


def without_their_houses(puzzle: Puzzle) -> list[Rule]:
    """Some rules, such as a region sum line, make no sense once the boxes or rows are released."""
    senseless = []
    for rule in puzzle.rules:
        try:
            rule.validate(puzzle)
        except PuzzleError:
            senseless.append(rule)
    return senseless


def without_their_marks(kept: Iterable[Rule], gone: Iterable[Rule]) -> list[Rule]:
    """ "All dots are given" would forbid what stands at a dot that is no longer a rule."""
    names = {rule.name for rule in gone}
    return [rule for rule in kept if names.intersection(_MARKS_OF.get(rule.name, ()))]
