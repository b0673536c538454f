import json
import random
from dataclasses import replace
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwright import exports
from gridwright import rules as r
from gridwright.bulk import Workers
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Unenforced
from gridwright.core.scene import Box, Disc, Line, Text
from gridwright.draw.palette import named
from gridwright.families import sentences
from gridwright.families.judge import check
from gridwright.families.sudoku import from_digits, square_board, sudoku
from gridwright.formats import lzstring
from support.format_samples import example, one, with_rule, written
from support.variants import MAKERS, NOT_IN_FPUZZLES, cells

LINKS = ["sudokupad", "fpuzzles-link"]
SHADE = Box((0.5, 0.5), fill="#ffa0a0", layer="under")
DRAWINGS = [SHADE, Disc((1.3, 2), 0.2), Text((2.5, -0.5), "é"), Line(((0, 0), (1.5, 2)))]
SOLVED = from_digits([int(digit) for digit in "1234341221434321"]).givens
OTHER = {cell: 5 - digit for cell, digit in SOLVED.items()}
IN_WORDS = Unenforced(words="The corner is lowest.")


def document_of(puzzle, format="sudokupad"):
    link = unquote(written([puzzle], format).decode().strip())
    return json.loads(lzstring.decompress(link[link.index("N4I") :]))


@pytest.mark.parametrize("name", MAKERS)
@settings(max_examples=4)
@given(
    seed=st.integers(0, 999),
    words=st.text("a \n\"'<é😀", max_size=8),
    drawn=st.lists(st.sampled_from(DRAWINGS), unique=True),
    warnings=st.sampled_from([(), (IN_WORDS,)]),
    answer=st.sampled_from([None, {(0, 0): 1}, dict.fromkeys(square_board(9).cells, 5)]),
)
def test_a_link_loses_nothing(name, seed, words, drawn, warnings, answer):
    puzzle = replace(
        with_rule(name, seed),
        title=words,
        author=words,
        description=words,
        decorations=tuple(drawn),
        warnings=warnings,
        answer=answer,
    )
    assert one(written([puzzle], "sudokupad")) == puzzle
    try:
        link = written([puzzle], "fpuzzles-link")
    except PuzzleError as refusal:
        assert name in (*NOT_IN_FPUZZLES, "arrow", "negative-difference", "negative-ratio")
        assert name in str(refusal)
    else:
        assert one(link) == puzzle


@pytest.mark.parametrize("name", sorted(MAKERS.keys() - {*NOT_IN_FPUZZLES, "windoku"}))
def test_fpuzzles_states_each_rule_in_its_own_terms_too(name):
    rule = MAKERS[name](random.Random(1), square_board(9))
    if name.startswith("negative") or name == "arrow":
        rule = r.Arrow(cells("11"), (cells("11 12"),)) if name == "arrow" else type(rule)()
    document = document_of(sudoku(9, {}, [rule]), "fpuzzles-link")
    del document["gridwright"]
    back = one(json.dumps(document))
    assert not back.decorations and not back.unenforced
    for seed in range(5):
        chance = random.Random(seed)
        grid = {cell: chance.randint(1, 9) for cell in back.board.cells}
        broken = set().union(*(each.broken(grid, back) for each in back.rules[3:]))
        assert broken == rule.broken(grid, sudoku(9, {}, [rule]))


@pytest.mark.parametrize("name", ["samurai.txt", "kenken.txt", "kakuro.txt", "jigsaw.json"])
def test_sudokupad_holds_every_family_of_digits(name):
    puzzle = replace(example(name), labels={}, warnings=())
    assert one(written([puzzle], "sudokupad")) == puzzle


@pytest.mark.parametrize("format", LINKS)
def test_a_rule_in_words_still_binds(format):
    back = one(written([replace(sudoku(4), warnings=(IN_WORDS,), answer=SOLVED)], format))
    assert back.answer == SOLVED
    assert [rule.words for rule in back.unenforced] == [IN_WORDS.words]
    assert check(back, SOLVED).ok and not check(back, OTHER).ok


def test_a_rule_in_words_binds_in_a_link_of_the_first_release():
    document = json.loads(written([replace(sudoku(4), answer=SOLVED)], "fpuzzles"))
    back = one(json.dumps(document | {"ruleset": f"Sudoku.\n{IN_WORDS}"}))
    assert not check(back, OTHER).ok


def test_an_edited_link_is_read_as_it_stands():
    document = document_of(replace(sudoku(4), warnings=(IN_WORDS,), answer=SOLVED))
    document["grid"][0][0] = {"value": 1, "given": True}
    back = one(json.dumps(document))
    assert back.givens == {(0, 0): 1}
    assert "was changed" in back.warnings[0]
    assert back.unenforced == (IN_WORDS,)


def test_respelling_a_link_is_no_edit():
    puzzle = with_rule("x-sum")
    respelt = json.loads(json.dumps(document_of(puzzle)).replace(".0,", ",")) | {"id": "abc"}
    assert one(json.dumps(respelt, sort_keys=True)) == puzzle


@pytest.mark.parametrize("format", [*LINKS, "fpuzzles"])
def test_an_answer_is_left_out_once_the_puzzle_has_two(format):
    def exported(givens):
        said, puzzle = [], replace(sudoku(4, givens), answer=SOLVED)
        data = exports.export([puzzle], exports.Target(format), Workers(1), said.append)
        return one(b"".join(data)).answer, len(said)

    assert exported({(0, 0): 1}) == (None, 1)
    assert exported(dict(list(SOLVED.items())[1:])) == (SOLVED, 0)


@pytest.mark.parametrize("name", ["anti-knight", "x-sum"])
def test_a_description_does_not_hide_the_rules(name):
    puzzle = replace(with_rule(name), description="For Ann.", warnings=(IN_WORDS,))
    document = document_of(puzzle)
    shown = document.get("ruleset") or document["metadata"]["rules"]
    assert all(words in shown for words in ("For Ann.", IN_WORDS.words, *sentences(puzzle)))


@pytest.mark.parametrize(
    ("rule", "texts"),
    [
        (r.GivenCandidates((0, 0), (2, 7)), ["2", "7"]),
        (r.Clone(cells("11"), cells("55")), ["a", "a"]),
        (r.GermanWhisper(cells("11 12"), 6), [r.GermanWhisper(cells("11 12"), 6).tag]),
        (r.LockoutLine(cells("11 12 13"), 5), ["5"]),
    ],
)
def test_sudokupad_shows_a_clues_letters_and_numbers(rule, texts):
    overlays = document_of(sudoku(9, {}, [rule]))["overlays"]
    assert [item["text"] for item in overlays if "text" in item] == texts


def test_a_dutch_whisper_is_orange():
    puzzle, orange = with_rule("dutch-whisper"), named("dutch-whisper", "light")
    assert document_of(puzzle)["lines"][0]["color"].lower().startswith(orange)
    assert document_of(puzzle, "fpuzzles-link")["line"][0]["outlineC"] == orange


@pytest.mark.parametrize(("name", "kind"), [("x-sum", "circle"), ("skyscraper", "rectangle")])
def test_an_outside_clue_has_the_frame_that_its_sentence_names(name, kind):
    frame, _ = document_of(with_rule(name))["overlays"]
    assert (frame["roundedRadius"] > 16) == (kind == "circle")
    assert len(document_of(with_rule(name), "fpuzzles-link")[kind]) == 1


def test_a_drawing_far_above_the_board_needs_sudokupads_own_form():
    puzzle = replace(sudoku(4), decorations=(Text((0.5, -1.5), "A"),))
    assert document_of(puzzle)["overlays"][0]["center"] == [-1.5, 0.5]
    with pytest.raises(PuzzleError, match="the text drawn at r-1c1"):
        written([puzzle], "fpuzzles-link")


def test_a_refusal_says_where_the_clue_is():
    with pytest.raises(PuzzleError, match="greater-than rule at r2c3"):
        written([sudoku(4, {}, [r.GreaterThan(cells("23 24"))])], "fpuzzles-link")
