"""All that a solver must be told when a puzzle leaves as a link or on paper."""

from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.families import family_of


def rule_paragraphs(puzzle: Puzzle, *, in_colour: bool = True) -> list[str]:
    """The description, then each rule that it does not already state word for word."""
    described = " ".join(puzzle.description.split())
    sentences = (rule.sentence() if in_colour else _in_print(rule) for rule in puzzle.rules)
    enforced = dict.fromkeys((family_of(puzzle).goal(puzzle), *sentences))
    # A warning without the setter's words points to the description, if there is one.
    own = [rule.words or ("" if described else rule.text) for rule in puzzle.unenforced]
    paragraphs = (
        puzzle.description.strip(),
        " ".join(sentence for sentence in enforced if sentence not in described),
        *(words for words in own if " ".join(words.split()) not in described),
    )
    return [paragraph for paragraph in paragraphs if paragraph]


def rules_text(puzzle: Puzzle) -> str:
    return "\n\n".join(rule_paragraphs(puzzle))


def _in_print(rule: Rule) -> str:
    meaning = rule.meaning_in_print()
    return meaning if meaning == rule.sentence() else f"{rule.title}. {meaning}"
