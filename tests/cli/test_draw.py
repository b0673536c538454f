from dataclasses import replace

import pytest
from PIL import Image

import gridwright

SUDOKU = "1..4..1..1..4.2."
UNSOLVABLE = "123....4........"


@pytest.fixture
def collection(tmp_path):
    path = tmp_path / "three.txt"
    path.write_text(f"{SUDOKU}\n{SUDOKU[:-1]}\n{SUDOKU[::-1]}\n")
    return path


def test_the_solution_fills_every_cell(cli):
    assert cli("draw", SUDOKU, "-o", "-").stdout.count("<text") == 6
    assert cli("draw", SUDOKU, "-o", "-", "--solution").stdout.count("<text") == 16


@pytest.mark.parametrize("bare", [[], ["--bare"]])
def test_a_png_has_the_size_asked_for(cli, tmp_path, bare):
    drawn = cli("draw", "AaB/b2a/B0A", "-o", tmp_path / "a.PNG", "--pixels", 300, *bare)
    assert drawn.returncode == 0
    with Image.open(tmp_path / "a.PNG") as picture:
        assert max(picture.size) == 300
        assert (picture.width == picture.height) == bool(bare)


def test_a_collection_gives_one_file_a_puzzle_numbered_as_in_the_source(cli, collection, tmp_path):
    drawn = cli("draw", collection, "-o", tmp_path / "p.svg")
    assert drawn.returncode == 2
    assert "three.txt:2" in drawn.stderr
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == ["p-0001.svg", "p-0003.svg"]


def test_a_collection_gives_one_pdf(cli, collection, tmp_path):
    cli("draw", collection, "-o", tmp_path / "all.pdf")
    assert b"/Count 2" in (tmp_path / "all.pdf").read_bytes()


def test_a_page_and_a_site_are_written(cli, collection, tmp_path):
    assert cli("draw", SUDOKU, "-o", tmp_path / "one.html").returncode == 0
    assert "<script" in (tmp_path / "one.html").read_text(encoding="utf-8")
    cli("draw", collection, "-o", tmp_path / "site")
    assert (tmp_path / "site" / "index.html").exists()


def test_no_solution_is_status_1_and_leaves_an_old_file_alone(cli, tmp_path):
    (tmp_path / "old.svg").write_text("kept")
    drawn = cli("draw", UNSOLVABLE, "-o", tmp_path / "old.svg", "--solution")
    assert (drawn.returncode, drawn.stderr) == (1, "the puzzle has no solution.\n")
    assert (tmp_path / "old.svg").read_text() == "kept"


def test_an_unknown_kind_of_file_is_refused(cli, tmp_path):
    drawn = cli("draw", SUDOKU, "-o", tmp_path / "a.gif")
    assert drawn.returncode == 2
    assert ".svg, .png, .pdf or .html" in drawn.stderr


def test_a_solution_is_laid_over_a_screenshot(cli, corpus, tmp_path):
    screenshot = min((corpus / "lyne" / "screenshots").glob("*.png"))
    assert cli("draw", screenshot, "-o", tmp_path / "over.png", "--overlay").returncode == 0
    with Image.open(screenshot) as before, Image.open(tmp_path / "over.png") as after:
        assert after.size == before.size
        assert after.convert("RGB") != before.convert("RGB")


def test_a_site_names_the_rules_that_its_pages_do_not_enforce(cli, tmp_path):
    path = tmp_path / "fog.json"
    gridwright.save(replace(gridwright.load(SUDOKU), warnings=("Fog is not enforced.",)), path)
    assert cli("draw", path, "-o", tmp_path / "site").stderr == "warning: Fog is not enforced.\n"
