import pytest

from tools.check_kinds import main, offences


@pytest.mark.parametrize(
    "source",
    [
        'a = puzzle.kind == "lyne"',
        "a = 'lyne' != kind",
        'a = kind in ("sudoku", "kenken")',
        'a = kind not in frozenset({"kakuro"})',
        'a = (kind, rows) == ("sudoku", 9)',
        'SQUARE = ("sudoku", "kenken")\na = kind in SQUARE',
        'match kind:\n    case "kenken" | "other": pass',
        'match puzzle:\n    case Puzzle(kind="lyne"): pass',
        'a = {"kakuro": 9}[kind]',
        'a = kind.startswith("lyne")',
    ],
)
def test_a_switch_on_a_kind_is_found_in_python(source):
    assert offences(source, "python") == [source.count("\n") + 1]


@pytest.mark.parametrize(
    "source",
    [
        'const a = puzzle.kind === "lyne";',
        "const a = `lyne` != kind;",
        'const a = ["sudoku", "kenken"].includes(kind);',
        'const a = new Set(["kakuro"]).has(kind);',
        'const PATHS = "lyne";\nconst a = kind !== PATHS;',
        'switch (kind) {\ncase "kenken": break; }',
        "const a = { kakuro: 9 };",
        'const a = { "kakuro": 9 };',
        "const a = { kakuro };",
        "const a = { kakuro() {} };",
        'const a = new Map([["lyne", 1]]);',
    ],
)
def test_a_switch_on_a_kind_is_found_in_javascript(source):
    assert offences(source, "javascript") == [source.count("\n") + 1]


def test_making_a_puzzle_of_a_kind_is_allowed():
    python = 'a = Puzzle("sudoku", board)  # kind == "lyne"\nb = {"kind": "lyne"}'
    assert offences(python, "python") == []
    assert offences('const a = { kind: asked ?? "sudoku" };', "javascript") == []


def test_the_check_fails_only_outside_families_and_formats(tmp_path, capsys):
    for folder, status in (("families", 0), ("formats", 0), ("draw", 1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.py").write_text('\nkind == "lyne"')
        assert main(tmp_path) == status
    assert "a.py:2: kind ==" in capsys.readouterr().out
