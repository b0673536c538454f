from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from gridwright import rules as r
from gridwright.core.notices import Unenforced
from gridwright.families.sudoku import from_digits, sudoku
from gridwright.formats import native
from gridwright.library.shipped import BANKS
from support.format_samples import one, written
from support.server import client
from support.variants import cells


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with client(tmp_path_factory.mktemp("home")) as http:
        yield http


def ask(http, path, puzzle, **more):
    return http.post(f"/api/editor/{path}", json={"draft": native.to_dict(puzzle), **more})


def words_in(pdf):
    return " ".join(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())


KNIGHTS = replace(
    sudoku(6, {(0, 0): 1}, [r.AntiKnight()]),
    title="#Night *ride*",
    author="Zoë",
    warnings=(Unenforced(words="Corners are odd."),),
)
WORDS = ("#Night *ride*", "by Zoë", "knight", "Corners are odd.")


def test_a_sheet_carries_title_setter_and_rules_unless_it_is_bare(http):
    sheet = words_in(ask(http, "exports/pdf", KNIGHTS).content)
    assert all(words in sheet for words in WORDS)
    assert words_in(ask(http, "exports/pdf", KNIGHTS, bare=True).content) == "1"


def test_the_command_draws_the_same_sheet(cli, tmp_path):
    (source := tmp_path / "a.json").write_bytes(written([KNIGHTS], "json"))
    cli("draw", source, "-o", tmp_path / "a.pdf")
    assert all(words in words_in((tmp_path / "a.pdf").read_bytes()) for words in WORDS)


def test_no_link_has_a_solution_once_there_are_two(http):
    answer = from_digits([int(digit) for digit in "1234341221434321"]).givens
    offers = ask(http, "exports", replace(sudoku(4), answer=answer)).json()
    links = [offer for offer in offers if offer["name"] in ("sudokupad", "fpuzzles-link")]
    assert [(one(link["link"]).answer, link["loses"]) for link in links] == [
        (None, ["a solution"])
    ] * 2


def test_a_link_that_cannot_be_made_names_the_clue(http):
    puzzle = sudoku(4, {}, [r.GreaterThan(cells("23 24"))])
    offers = {offer["name"]: offer for offer in ask(http, "exports", puzzle, refusals=True).json()}
    assert "greater-than rule at r2c3" in offers["fpuzzles-link"]["refusal"]
    assert offers["sudokupad"]["link"]
    assert "fpuzzles-link" not in {offer["name"] for offer in ask(http, "exports", puzzle).json()}


def test_a_link_for_another_family_is_refused_in_a_players_words(http):
    offers = ask(http, "exports", BANKS["kenken"].puzzle(0), refusals=True).json()
    (offer,) = (offer for offer in offers if offer["name"] == "fpuzzles-link")
    assert offer["refusal"] == "that site cannot show a KenKen puzzle."


def test_long_rules_run_on_to_more_pages_of_a4(http):
    puzzle = replace(KNIGHTS, description="Think it over. " * 500 + "The end.")
    pages = PdfReader(BytesIO(ask(http, "exports/pdf", puzzle).content)).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {
        (595, 842)
    }
    assert "The end." in " ".join(" ".join(page.extract_text() for page in pages[1:]).split())


# Few computers have a font for these Tangut characters.
UNPRINTABLE = replace(KNIGHTS, title="Жук \U00017000\U00017001")


def test_characters_that_no_font_has_are_named(http):
    warnings = ask(http, "export-warnings", UNPRINTABLE).json()
    assert "has \U00017000 (U+17000), \U00017001 (U+17001), so" in warnings["sheet"]
    assert warnings["bare"] is ask(http, "export-warnings", KNIGHTS).json()["sheet"] is None


def test_a_rule_in_words_asks_for_an_answer_until_there_is_one(http):
    puzzle = replace(sudoku(4), warnings=KNIGHTS.warnings)
    answer = from_digits([int(digit) for digit in "1234341221434321"]).givens
    assert "Answer tool" in ask(http, "export-warnings", puzzle).json()["answer"]
    assert ask(http, "export-warnings", replace(puzzle, answer=answer)).json()["answer"] is None


def test_the_command_names_characters_that_no_font_has(cli, tmp_path):
    (source := tmp_path / "a.json").write_bytes(written([UNPRINTABLE], "json"))
    assert "\U00017000 (U+17000)" in cli("draw", source, "-o", tmp_path / "a.png").stderr


def test_an_answer_that_differs_from_a_given_names_the_cell(http):
    answer = from_digits([int(digit) for digit in "1234341221434321"]).givens
    puzzle = replace(sudoku(4, {(0, 0): 2}), answer=answer, warnings=KNIGHTS.warnings)
    assert "differs from the given at r1c1. Retype" in ask(http, "exports", puzzle).text
