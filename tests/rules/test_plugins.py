"""A user's own rule, exactly as docs/rules.md shows it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridwright.core.errors import PuzzleError
from gridwright.families.sudoku import sudoku
from gridwright.formats import native
from gridwright.rules import AntiKnight, NegativeXV, all_rules, rule_named
from gridwright.rules.plugins import global_rules

DOCS = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.fixture
def plugin(tmp_path):
    """The first release's example. Its name is now a built-in rule's too."""
    path = tmp_path / "my_rules.py"
    path.write_text(Path(__file__).with_name("parity_plugin.txt").read_text())
    return path


@pytest.fixture
def source(tmp_path):
    """A 4×4 whose top row alternates, as 8 of the 24 orders of its digits do."""
    puzzle = native.to_dict(sudoku(4))
    puzzle["rules"].append({"name": "parity-line", "cells": [[0, c] for c in range(4)]})
    path = tmp_path / "puzzle.json"
    path.write_text(json.dumps(puzzle))
    return path


def test_the_docs_rule_is_counted_checked_and_drawn(cli, plugin, source, monkeypatch):
    plugin.write_text(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], encoding="utf-8")
    source.write_text(source.read_text().replace("parity-line", "prime-line"))
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(plugin))
    # Of 1 to 4, only an odd and an even digit make a prime.
    assert json.loads(cli("count", source, "--json").stdout)["count"] == 288 // 3
    assert "add up to a prime" in cli("check", source, "1324241331424231").stdout
    assert 'stroke="#ff9999"' in cli("draw", source, "-o", "-").stdout


def test_the_first_release_s_rule_is_counted_checked_and_drawn(cli, plugin, source, monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(plugin))
    assert json.loads(cli("count", source, "--json").stdout)["count"] == 288 // 3
    checked = cli("check", source, "1324241331424231")
    assert checked.returncode == 1
    assert "along a red line are odd and even by turns" in checked.stdout
    assert 'stroke="#ff9999"' in cli("draw", source, "-o", "-").stdout


def test_without_its_plug_in_a_rule_is_refused_by_name(cli, source):
    source.write_text(source.read_text().replace("parity-line", "prime-line"))
    refused = cli("count", source)
    assert refused.returncode == 2
    assert "prime-line" in refused.stderr


def python(code, **variables):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | variables, capture_output=True, text=True
    )
    return done.stdout.strip() or done.stderr


def test_a_fresh_worker_process_loads_the_plug_in_for_itself(plugin):
    code = """
from gridwright import solver
from gridwright.bulk import Workers
from gridwright.families.sudoku import sudoku
from gridwright.rules import rule_named
puzzle = sudoku(4, rules=[rule_named("parity-line")(((0, 0), (0, 1), (0, 2), (0, 3)))])
with Workers(1).start() as (executor, _):
    print(executor.submit(solver.count, puzzle).result().count)
"""
    assert python(code, GRIDWRIGHT_RULES=str(plugin)) == "96"


def test_an_installed_plug_in_is_imported_only_when_an_unknown_name_is_met(plugin):
    info = plugin.parent / "parity-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: parity\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[gridwright.rules]\nparity = my_rules\n")
    code = """
import sys
from gridwright.rules import rule_named
rule_named("renban")
print("my_rules" in sys.modules, rule_named("parity-line").__module__)
"""
    assert python(code, PYTHONPATH=str(plugin.parent)) == "False my_rules"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("import pairwise", "import"), "SyntaxError"),
        (("parity-line", "renban"), "redefines renban"),
    ],
)
def test_a_faulty_plug_in_is_one_line_that_names_it(
    cli, plugin, source, monkeypatch, change, message
):
    plugin.write_text(plugin.read_text().replace(*change))
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(plugin))
    refused = cli("count", source)
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert "my_rules.py" in line and message in line


def test_names_are_found_however_they_are_typed():
    assert rule_named("Anti Knight") is rule_named("antiknight") is AntiKnight
    assert rule_named("negative_XV") is NegativeXV
    with pytest.raises(PuzzleError, match="Did you mean anti-knight"):
        rule_named("anti-knigt")


def test_global_rules_are_those_that_need_only_a_name():
    assert {"diagonal", "windoku", "negative-kropki"} <= global_rules().keys()
    assert not {"box", "thermometer"} & global_rules().keys()


def test_the_docs_list_every_rule_with_its_class():
    ours = {n: r for n, r in all_rules().items() if r.__module__.startswith("gridwright.")}
    listed = dict(re.findall(r"^\| `([a-z-]+)` \| `(\w+)\(", DOCS, re.MULTILINE))
    assert listed == {name: rule.__name__ for name, rule in ours.items()}


def test_a_plug_in_keeps_a_name_that_was_built_in_later(cli, plugin, source, monkeypatch):
    for path in (plugin, source):
        path.write_text(path.read_text().replace("parity-line", "grid"))
    monkeypatch.setenv("GRIDWRIGHT_RULES", str(plugin))
    assert json.loads(cli("count", source, "--json").stdout)["count"] == 288 // 3
