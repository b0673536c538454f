import csv
from dataclasses import replace

import pytest

from gridwright.core.errors import PuzzleError
from gridwright.formats import sudoku8000, table
from support.format_samples import LINE, complaint, example, one, read, written

SOLVED = replace(example("sudoku8000.hex"), labels={"difficulty": "77"})
RECORD = sudoku8000.encode(SOLVED)


def test_a_record_holds_givens_solution_and_difficulty():
    assert sudoku8000.decode(RECORD) == SOLVED
    assert sudoku8000.difficulty_of(RECORD) == 77


def test_the_rom_has_its_bank_after_its_program():
    assert [p.labels["id"] for p in read(b"\xa0\x01" * 32_640 + RECORD * 2)] == ["0000", "0001"]


def test_a_bad_record_spares_the_rest():
    damaged, whole, cut = read(bytes(32) + RECORD + RECORD[:20])
    assert "record 0000" in damaged.cause
    assert whole.givens == SOLVED.givens
    assert "record 0002: the record has 20 bytes" in cut.cause
    assert "line 1: the record has 31 bytes" in complaint(RECORD[:31].hex(" "))


def test_a_record_needs_the_solution():
    with pytest.raises(PuzzleError, match="holds the solution"):
        sudoku8000.encode(replace(SOLVED, answer=None))


def test_the_originals_bank_is_written_back_byte_for_byte(corpus):
    lines = (corpus / "originals" / "8000-games.txt").read_bytes().splitlines(keepends=True)
    sample = b"".join(lines[::20])
    assert written(read(sample), "sudoku8000") == sample


@pytest.mark.parametrize(
    "text",
    [
        f"id,Puzzle,Rating\n7,{LINE},2.5\n",
        f'My list\n\n"ID";"Quizzes";"rating"\r\n;;\r\n7;"{LINE}";2.5\r\n',
        f"rating\tid\tsudoku\t\n2.5\t7\t'{LINE.replace('.', '0')}\t\n",
        f"sep=,\nid, puzzle, rating\n7, {LINE}, 2.5\nid, puzzle, rating\n",
    ],
)
def test_a_table_is_read_by_its_header(text):
    assert one(text) == replace(one(LINE), labels={"id": "7", "rating": "2.5"})


def test_a_bad_row_has_its_line_even_after_a_cell_of_two_lines():
    first, error, last = read(f'puzzle,title\n{LINE},"a\nb"\n4.3E+78,c\n{LINE},d\n')
    assert (first.title, error.line, last.title) == ("a\nb", 4, "d")
    assert "spreadsheet" in error.cause


def test_an_unclosed_quote_does_not_swallow_rows_in_silence():
    assert "line 2" in complaint(f'puzzle,title\n{LINE},"a\n{LINE},b\n')


def test_a_solution_that_does_not_fit_is_warned_of():
    puzzle = one(f"puzzle,solution\n{LINE},{'1' * 81}")
    assert puzzle.answer is None
    assert "does not fit" in puzzle.warnings[0]


def test_no_cell_is_a_formula():
    titles = ["=1+1", "+1", "-1", "@a", "\t=1", " =1", "'=1", "'plain"]
    rows = [(SOLVED, {"title": title, "rating": -1, "steps": [1]}) for title in titles]
    text = "".join(table.write_rows(rows))
    records = list(csv.DictReader(text.splitlines()))
    assert all(record["title"][0] == "'" and record["rating"] == "-1" for record in records)
    assert [puzzle.title for puzzle in read(text)] == titles


def test_opensudoku_games_take_the_files_name_and_fail_alone():
    games = "".join(f"<game data='{data}'/>\n" for data in (LINE, "123", LINE))
    first, error, last = read(
        f"\n<?xml version='1.0'?>\n<opensudoku><name>A&amp;B</name>\n{games}</opensudoku>"
    )
    assert first == last == replace(one(LINE), title="A&B")
    assert error.line == 5


def test_a_saved_opensudoku_game_gives_only_its_givens():
    cells = "".join("5|-|1|" if cell == "." else f"{cell}|-|0|" for cell in LINE)
    game = f'<game data="version: 1&#10;{cells}"/>'
    text = f'<opensudoku><folder name="Mine">{game}</folder></opensudoku>'
    assert one(text) == replace(one(LINE), title="Mine")


def test_xml_that_is_not_plain_opensudoku_is_refused():
    assert "entities" in complaint('<!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>')
    assert "web page" in complaint("<!doctype html>\n<html></html>")
    assert "broken" in complaint("<opensudoku>")
