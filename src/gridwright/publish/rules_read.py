"""What the rules panel shows: each sentence, whether it is enforced, and what is not checked."""

from msgspec import Struct

from gridwright.core.board import Cell
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import Reading, Status


class Sentence(Struct):
    """`titles` name the rules that it was read as, and `cells` hold their clues.

    `by_hand` says that a person chose those rules, which the words may not state.
    """

    words: str
    status: Status
    titles: list[str]
    cells: list[Cell]
    by_hand: bool = False


class RulesRead(Struct):
    """`unchecked` words each rule that is not enforced.

    `listed` are the warnings that only repeat a sentence. With `has_answer`, a stored answer that
    fills the board stands in for the unchecked rules.
    """

    sentences: list[Sentence]
    unchecked: list[str]
    listed: list[str]
    has_answer: bool


def rules_read(puzzle: Puzzle) -> RulesRead:
    words = {reading.words for reading in puzzle.readings}
    return RulesRead(
        [_sentence(reading) for reading in puzzle.readings],
        unchecked(puzzle),
        [rule.text for rule in puzzle.unenforced if rule.words in words],
        answer_stands_in(puzzle),
    )


def unchecked(puzzle: Puzzle) -> list[str]:
    """The setter's own sentences first, since a message has room for only a few."""
    rules = sorted(puzzle.unenforced, key=lambda rule: not rule.words)
    return [rule.words or rule.text for rule in rules]


def answer_stands_in(puzzle: Puzzle) -> bool:
    if not (puzzle.unenforced and puzzle.answer):
        return False
    return all(cell in puzzle.answer or cell in puzzle.givens for cell in puzzle.board.cells)


def _sentence(reading: Reading) -> Sentence:
    titles = dict.fromkeys(rule.title for rule in reading.rules)
    cells = {cell for rule in reading.rules for cell in rule.footprint}
    return Sentence(reading.words, reading.status, list(titles), sorted(cells), reading.by_hand)
