import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwright.formats import links, lzstring
from gridwright.rules import Boxes, KillerCage, Run
from support.format_samples import (
    LINE,
    SHORTENED,
    SUDOKUPAD,
    complaint,
    example,
    one,
    read,
    written,
)
from support.variants import cells

PUZZLE = example("thermometers.fpuzzles.json")
DATA = lzstring.compress(written([PUZZLE], "fpuzzles").decode())


@given(st.lists(st.sampled_from("aaab\0é€😀"), max_size=300).map("".join))
def test_compression_reads_back(text):
    assert lzstring.decompress(lzstring.compress(text)) == text


def test_compression_is_lz_strings_own(corpus):
    for line in (corpus / "variants" / "links.jsonl").read_text().splitlines()[:5]:
        data = json.loads(line)["source"].partition("load=")[2]
        assert lzstring.compress(lzstring.decompress(data)).rstrip("=") == data.rstrip("=")


@pytest.mark.parametrize(
    "link",
    [
        f"https://f-puzzles.com/?load={DATA}",
        f"http://www.f-puzzles.com/?load={quote(DATA, safe='')}&x=1",
        f"f-puzzles.com/?load={DATA.replace('+', ' ')}",
        f"<https://sudokupad.app/fpuzzles{DATA}?setting-nogrid=1>",
        f"https://app.crackingthecryptic.com/sudoku/fpuzzles{quote(DATA, safe='')}",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{DATA}",
        f"fpuzzles{DATA}",
        DATA,
    ],
    ids=lambda link: link[:45],
)
def test_a_link_opens_however_it_was_passed_on(link):
    assert "+" in DATA
    assert one(link) == PUZZLE
    assert links.address_of_short_link(link) is None


def test_a_link_that_is_cut_short_says_so():
    assert "cut short" in complaint(f"https://f-puzzles.com/?load={DATA[:-20]}")


@pytest.mark.parametrize("prefix", ["scl", "ctc"])
@pytest.mark.parametrize("text", [SHORTENED, json.dumps(SUDOKUPAD)], ids=["shortened", "json"])
def test_sudokupads_cages_and_regions_are_rules_and_the_rest_is_drawn(prefix, text):
    puzzle = one(f"https://sudokupad.app/{prefix}{lzstring.compress(text)}")
    assert puzzle == one(text)
    assert puzzle.rules[2:] == (Boxes(2, 2), KillerCage(cells("41 42"), 7))
    assert (puzzle.title, puzzle.givens) == ("It's small", {(0, 0): 1})
    line, label = puzzle.decorations
    assert (line.points, line.stroke, line.thickness) == (((0.5, 0.5), (2.5, 0.5)), "#CFCFCF", 0.25)
    assert (label.at, label.text) == ((3, 1), "9")
    assert [warning.split()[1] for warning in puzzle.warnings] == ["line", "overlay"]


def test_a_margin_of_cells_for_outside_clues_is_no_part_of_the_board():
    grid = [[{} for _ in range(6)] for _ in range(6)]
    grid[0][1], grid[1][1] = {"value": "12"}, {"value": "3"}
    regions = [[[r + 1, c + 1] for r, c in region] for region in SUDOKUPAD["regions"]]
    puzzle = one(json.dumps({"cells": grid, "regions": regions}))
    assert (puzzle.board.rows, puzzle.givens) == (4, {(0, 0): 3})
    assert puzzle.decorations[0].at == (0.5, -0.5)


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("https://sudokupad.app/k3y9", "k3y9"),
        ("sudokupad.app/ann/first-try?setting-x=1", "ann/first-try"),
        ("https://app.crackingthecryptic.com/sudoku/K3y", "K3y"),
        ("https://app.crackingthecryptic.com/?puzzleid=sclabc", "sclabc"),
    ],
)
def test_a_short_link_has_an_address_to_fetch(link, key):
    assert links.address_of_short_link(link) == f"https://sudokupad.app/api/puzzle/{key}"
    assert "only a key" in complaint(link)


def test_other_sites_are_addresses_of_files():
    assert not links.is_link("https://sudokupad.app.example/x")
    assert not links.is_link("https://example.test/?from=f-puzzles.com")


def test_puzzlink_counts_empty_cells_in_letters():
    puzzle = one("https://puzz.link/p?sudoku_edit/4/4/2j4o1")
    assert puzzle.givens == {(0, 0): 2, (1, 1): 4, (3, 3): 1}


def test_puzzlink_gives_a_kakuros_edges_last():
    runs = one("https://puzz.link/p?kakuro/2/2/n4b3c").rules_of(Run)
    totals = {(run.head, run.total) for run in runs}
    assert totals == {((0, 1), 4), ((0, 2), 11), ((1, 0), 3), ((2, 0), 12)}
    assert "does not fill" in complaint("https://puzz.link/p?kakuro/2/2/n4b3")
    assert "'nurikabe'" in complaint("https://puzz.link/p?nurikabe/2/2/j")


def test_a_file_may_mix_whatever_takes_one_line():
    text = f"https://f-puzzles.com/?load={DATA}\n2x2:p\nAaA/BbB\nfpuzzles{DATA}\n{LINE}\n"
    assert [puzzle.board.rows for puzzle in read(text)] == [6, 4, 2, 6, 9]
