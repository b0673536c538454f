"""What a release wrote opens whole in every later one. Add to released/; never rewrite it."""

from pathlib import Path

import gridwright

FIRST = Path(__file__).parent / "released" / "1"


def test_every_rule_and_family_of_version_1_opens_as_the_same_puzzle():
    identities = [puzzle.identity for puzzle in gridwright.load_all(FIRST / "puzzles.jsonl")]
    assert identities == (FIRST / "identities.txt").read_text().split()


def test_version_1_keeps_what_is_said_of_a_puzzle():
    puzzle = gridwright.load(FIRST / "puzzle.json")
    assert (puzzle.title, puzzle.author) == ("June “no. 1”", "Ann")
    assert puzzle.description == "Line one\nLine two"
    assert (puzzle.warnings, puzzle.labels) == (("A drawing is not enforced.",), {"grade": "easy"})
    assert gridwright.check(puzzle, puzzle.answer)
    assert len(puzzle.decorations) == 4
