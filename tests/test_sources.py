import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import gridwright
from gridwright.core import limits


@pytest.fixture
def site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_file_an_address_bytes_and_text_are_the_same_puzzle(tmp_path, site):
    path = tmp_path / "level.txt"
    path.write_text("AaA")
    sources = [path, str(path), f"{site}/level.txt", b"AaA", "AaA"]
    assert len({gridwright.load(source).identity for source in sources}) == 1


def test_a_missing_page_gives_the_status(site):
    with pytest.raises(gridwright.PuzzleError, match="404"):
        gridwright.load(f"{site}/absent")


def test_an_oversized_download_is_refused(tmp_path, site):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.DOWNLOAD_BYTES.most + 1)
    with pytest.raises(gridwright.PuzzleError, match="over the limit"):
        gridwright.load(f"{site}/huge")


def test_a_short_link_is_fetched_by_its_key(tmp_path, site, monkeypatch):
    folder = tmp_path / "api" / "puzzle"
    folder.mkdir(parents=True)
    puzzle = gridwright.load("1...\n..1.\n.1..\n...1", rules=["anti-king"])
    gridwright.save(puzzle, folder / "link", format="sudokupad")
    (folder / "abc123").write_text((folder / "link").read_text().split("/", 3)[3].strip())
    monkeypatch.setenv("GRIDWRIGHT_SUDOKUPAD", site)
    assert gridwright.load("https://sudokupad.app/abc123").identity == puzzle.identity


def test_a_short_link_says_so_when_offline(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as gone:
        monkeypatch.setenv("GRIDWRIGHT_SUDOKUPAD", f"http://127.0.0.1:{gone.server_port}")
    with pytest.raises(gridwright.PuzzleError, match="offline"):
        gridwright.load("https://sudokupad.app/abc123")


def test_one_bad_puzzle_raises_unless_it_is_handled():
    text, errors = "AaA\nAAA\nBbB", []
    with pytest.raises(gridwright.PuzzleError, match="line 2"):
        gridwright.load_all(text)
    assert len(gridwright.load_all(text, on_error=errors.append)) == 2
    assert [error.line for error in errors] == [2]


def test_puzzles_and_solutions_show_themselves_in_a_notebook():
    puzzle = gridwright.load("AaA")
    pictures = [puzzle._repr_svg_(), gridwright.solve(puzzle).solution._repr_svg_()]
    assert all(picture.startswith("<svg") for picture in pictures)
    assert pictures[0] != pictures[1]


def test_a_proxy_that_cannot_be_used_is_named(site, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("all_proxy", site.replace("http", "socks"))
    with pytest.raises(gridwright.PuzzleError, match="ALL_PROXY"):
        gridwright.load(f"{site}/level.txt")


@pytest.mark.parametrize("name", ["june", "my-puzzles/june", "./june", "data/june"])
def test_a_missing_file_without_a_suffix_is_not_taken_for_a_comment(name):
    with pytest.raises(
        gridwright.PuzzleError, match=f"'{name}' is neither a file|no file '{name}'"
    ):
        gridwright.load(name)


def test_an_added_rule_outdates_the_sources_grade(tmp_path):
    path = tmp_path / "one.jsonl"
    gridwright.save(gridwright.generate(grade="easy", seed=1), path)
    assert gridwright.load(path).labels["grade"] == "easy"
    assert "grade" not in gridwright.load(path, rules=["diagonal"]).labels
