import pytest

from gridwright.formats import native
from support.playing import LYNE, SUDOKU, puzzle_of
from support.server import client


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with client(tmp_path_factory.mktemp("home")) as http:
        yield http


@pytest.mark.parametrize("route", ["check", "hint", "solution", "so-far", "combinations"])
@pytest.mark.parametrize("grid", [{"9,9": 1}, {"0,1": 5}, {"0,1": -1}, {"nonsense": 1}, "text"])
def test_a_grid_that_does_not_fit_the_board_is_refused_in_a_line(http, route, grid):
    puzzle = native.to_dict(puzzle_of(SUDOKU))
    body = {"puzzle": puzzle, "grid": grid, "marks": {}, "steps": [grid], "cells": ["0,1"]}
    answer = http.post(f"/api/{route}", json=body)
    assert answer.status_code == 400
    assert "\n" not in answer.json()["error"]


def test_undrawn_edges_count_against_a_level_only_once_it_is_finished(http):
    body = {"puzzle": native.to_dict(puzzle_of(LYNE)), "grid": {"0,0,1,1": 1}}
    assert not http.post("/api/check", json=body).json()["violations"]
    assert http.post("/api/check", json={**body, "finished": True}).json()["violations"]


def test_an_address_is_handed_back_for_the_page_to_fetch(http):
    answer = http.post("/api/read", content=b" https://puzzles.invalid/june.txt\n")
    assert answer.json() == {"address": "https://puzzles.invalid/june.txt"}


def test_the_name_of_a_file_on_the_server_is_not_opened(http, tmp_path):
    file = tmp_path / "secret.txt"
    file.write_text(SUDOKU)
    assert http.post("/api/read", content=str(file).encode()).status_code == 400


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n" + b"\0" * 40, b"\xff\xfe\0"])
def test_bytes_that_hold_no_puzzle_are_refused(http, content):
    assert http.post("/api/read", content=content).status_code == 400
