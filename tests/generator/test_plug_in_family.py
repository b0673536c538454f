import json
import os
from pathlib import Path

import pytest
from pypdf import PdfReader

SUGURU = Path(__file__).parents[2] / "examples" / "suguru" / "suguru.py"


@pytest.fixture
def with_suguru(cli):
    env = {**os.environ, "GRIDWRIGHT_RULES": str(SUGURU)}
    return lambda *arguments: cli(*arguments, env=env)


def test_an_easy_suguru_is_generated_excluded_and_printed(with_suguru, tmp_path):
    first, book = tmp_path / "first.jsonl", tmp_path / "book.pdf"
    command = ("generate", "suguru", "--size", "4x5", "--grade", "easy", "--seed", 1)
    with_suguru(*command, "-o", first)
    assert json.loads(with_suguru("grade", first, "--json").stdout)["grade"] == "easy"
    assert with_suguru(*command, "--exclude", first).stdout not in ("", first.read_text())

    assert with_suguru("book", first, "-o", book).returncode == 0
    rules = " ".join(PdfReader(book).pages[4].extract_text().split())
    assert "Suguru Fill each cell with a digit from 1 to 5. No digit is higher" in rules
    assert "Example" in rules
    assert "Extra rules" not in rules
