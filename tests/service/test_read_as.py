"""Where Read as starts, and whose reading a tick is."""

import json

import pytest

import gridwright
from gridwright.core.readings import switched
from gridwright.formats import native
from gridwright.formats.rules_text import rules_text
from gridwright.publish.rules_read import rules_read
from gridwright.service.readings import ReadingChange, changed, choices_in, suggestions_in
from support.format_samples import SUDOKUPAD


def published(rules):
    lines = [
        {"wayPoints": [[row, 0.5], [row, 2.5]], "color": colour, "thickness": 12}
        for row, colour in [(0.5, "#67F067"), (3.5, "#D23BE7")]
    ]
    board = {key: SUDOKUPAD[key] for key in ("cells", "regions")}
    return gridwright.load(json.dumps({**board, "lines": lines, "metadata": {"rules": rules}}))


@pytest.mark.parametrize(
    ("sentence", "drawings", "rule"),
    [
        ("Red lines are renban.", None, "renban"),
        ("Purple lines are renban.", "purple lines", "renban"),
        ("The Purple line hums.", "purple lines", None),
        ("Green and purple lines hum.", None, None),
        ("Some lines hum.", None, None),
    ],
)
def test_only_what_the_sentence_names_is_suggested(sentence, drawings, rule):
    puzzle = switched(published(sentence), 0, on=False)
    (found,) = suggestions_in(puzzle)
    label = None if found.clues is None else choices_in(puzzle)[found.clues].label
    assert (label, found.rule) == (drawings, rule)


def test_a_players_reading_is_saved_as_theirs_and_printed_in_full():
    change = ReadingChange(sentence=0, clues=0, rule="palindrome")
    read = changed(published("Red lines are renban."), change)
    (sentence,) = rules_read(native.from_dict(native.to_dict(read))).sentences
    assert (sentence.status, sentence.by_hand) == ("enforced", True)
    assert read.readings[0].rules[0].sentence() in rules_text(read)
