import json

import pytest

from gridwright import formats
from gridwright.families.judge import check
from gridwright.solver import solve


def puzzles_in(path):
    with path.open("rb") as stream:
        return list(formats.read(stream, name=path.name))


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_each_kakuro_has_its_published_answer(corpus):
    several = 0
    for path in corpus.glob("kakuro/*.txt"):
        answers = lines_of(path.with_suffix(".solutions.jsonl"))
        for puzzle, answer in zip(puzzles_in(path), answers, strict=True):
            result = solve(puzzle)
            assert check(puzzle, result.solution.grid).ok
            several += result.status == "multiple"
            assert result.status == "multiple" or answer in (None, result.solution.rows)
    assert several == 1


def test_each_kenken_has_its_published_answer(corpus):
    for entry in lines_of(corpus / "kenken" / "solutions.jsonl"):
        [puzzle] = puzzles_in(corpus / "kenken" / entry["file"])
        result = solve(puzzle)
        assert check(puzzle, result.solution.grid).ok
        if entry["solution"]:
            assert (result.status, result.solution.rows) == ("unique", entry["solution"])


def test_each_lyne_level_is_solved(corpus):
    levels = puzzles_in(corpus / "lyne" / "levels.txt")
    assert len(levels) == 656
    assert all(check(level, solve(level, first=True).solution.grid).ok for level in levels)


@pytest.mark.parametrize("program", ["kakurosy", "kenkenplayer", "ctcdiy"])
def test_the_original_programs_puzzles_are_solved(corpus, program):
    puzzles = [p for path in corpus.glob(f"originals/{program}-*") for p in puzzles_in(path)]
    assert puzzles
    assert all(check(puzzle, solve(puzzle).solution.grid).ok for puzzle in puzzles)


@pytest.mark.parametrize("name", ["links", "setters", "hard-killers"])
def test_each_variant_has_its_listed_answer(corpus, name):
    entries = lines_of(corpus / "variants" / f"{name}.jsonl")
    for entry in (entry for entry in entries if not entry["name"].startswith("MATHEMAGIC")):
        [puzzle] = formats.read_text(entry["source"])
        result = solve(puzzle, backend="kernel")
        assert result.status == entry["status"], entry["name"]
        if result.status == "unique" and entry["solution"]:
            assert list(result.solution.grid.values()) == entry["solution"], entry["name"]
