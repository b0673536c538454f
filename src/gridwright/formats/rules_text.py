"""All that a solver must be told when a puzzle leaves as a link or on paper."""

import re
from collections.abc import Iterable

from gridwright import rules
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import Reading, drawn_by_setter
from gridwright.core.rule import Rule
from gridwright.core.scene import Text
from gridwright.draw.letters import letters_of
from gridwright.families import family_of
from gridwright.formats.words.grammar import Grammar
from gridwright.formats.words.meanings import HOUSES
from gridwright.rules.fog import Fog


def rule_paragraphs(puzzle: Puzzle, *, in_colour: bool = True) -> list[str]:
    """The description, then each rule that it does not already state."""
    described = _one_line(puzzle.description)
    read = [
        reading
        for reading in puzzle.readings
        if reading.status == "enforced" and not reading.by_hand
        if _one_line(reading.words) in described
    ]
    stated = {rule for reading in read for rule in reading.rules}
    if in_colour:
        # A rule that draws itself has our colour, which may not be the one that the setter names.
        shown = drawn_by_setter(puzzle)
        stated = {r for r in stated if r in shown or r.meaning_in_print() == r.sentence()}
    if re.search(r"\bfog", described, re.IGNORECASE):
        stated.update(puzzle.rules_of(Fog))
    goal = [family_of(puzzle).goal(puzzle)]
    if houses := _words_on_houses(read):
        stated.update(puzzle.rules_of(rules.Rows), puzzle.rules_of(rules.Columns))
        if re.search("sudoku|box|region", houses, re.IGNORECASE):
            stated.update(puzzle.rules_of(rules.Boxes))
        if not puzzle.board.digit_set or puzzle.board.digits_in_words in described:
            goal = []
    unstated = (rule for rule in puzzle.rules if rule not in stated)
    sentences = (rule.sentence() if in_colour else _in_print(rule) for rule in unstated)
    enforced = dict.fromkeys((*goal, *sentences))
    # A warning without the setter's words points to the description, if there is one.
    own = [rule.words or ("" if described else rule.text) for rule in puzzle.unenforced]
    paragraphs = (
        (puzzle.description if in_colour else _with_letters(puzzle, read)).strip(),
        " ".join(sentence for sentence in enforced if sentence not in described),
        *(words for words in own if _one_line(words) not in described),
    )
    return [paragraph for paragraph in paragraphs if paragraph]


def rules_text(puzzle: Puzzle) -> str:
    return "\n\n".join(rule_paragraphs(puzzle))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _words_on_houses(read: Iterable[Reading]) -> str:
    """The sentences that say no more than "Normal sudoku rules apply" does."""
    text = "\n".join(reading.words for reading in read if not reading.rules)
    sentences = Grammar(tuple(rules.all_rules().values())).read(text) if text else ()
    return " ".join(s.text for s in sentences if any(e.rule == HOUSES for e in s.statements or ()))


def _with_letters(puzzle: Puzzle, read: Iterable[Reading]) -> str:
    """The description, in which each sentence on coloured clues ends with their letters."""
    text = puzzle.description
    for reading in read:
        marks = dict.fromkeys(
            f"{rule.title}, marked {shape.text}"
            for rule in reading.rules
            for shape in letters_of(rule, puzzle)
            if isinstance(shape, Text)
        )
        words = reading.words.rstrip(".!").split()
        if marks and (found := re.search(r"\s+".join(map(re.escape, words)), text)):
            text = f"{text[: found.end()]} [{'; '.join(marks)}]{text[found.end() :]}"
    return text


def _in_print(rule: Rule) -> str:
    meaning = rule.meaning_in_print()
    return meaning if meaning == rule.sentence() else f"{rule.title}. {meaning}"
