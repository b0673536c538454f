"""A family stays registered once it is defined, so these commands run in processes of their own."""

import json
import os

from support.command import in_its_own_process
from support.format_samples import EXAMPLES, LINE

SUGURU = "a1 a. b. b.\na. a. b. b.\nc. c. d. d.\nc. c. d. d3\n"


def convert(text, *arguments):
    environment = {**os.environ, "GRIDWRIGHT_RULES": str(EXAMPLES / "suguru" / "suguru.py")}
    return in_its_own_process("convert", "-", *arguments, stdin=text, env=environment)


def test_a_familys_text_is_read_as_people_save_it_and_written_back():
    ragged = SUGURU.replace(" d3", "")
    saved = f"\ufeffJune\n\n# easy\n{SUGURU}\n{ragged}\nJuly\n{SUGURU}".replace("\n", "\r\n")
    result = convert(saved, "--to", "jsonl")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(r["kind"], r["title"]) for r in records] == [("suguru", "June"), ("suguru", "July")]
    assert result.stderr.startswith("stdin:12: this row must have 4 cells")
    assert convert(result.stdout, "--to", "suguru").stdout == f"{SUGURU}\n{SUGURU}"

    records[0]["rules"].remove({"name": "anti-king"})
    assert "cannot hold" in convert(json.dumps(records[0]), "--to", "suguru").stderr


def test_a_plug_in_leaves_other_puzzles_alone():
    refused = convert(f"Mine\n{LINE}", "--to", "suguru")
    assert "the suguru format cannot hold a Sudoku puzzle" in refused.stderr
