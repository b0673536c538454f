"""A plug-in family and overlapping Sudoku go through every route, with no code of their own."""

from pathlib import Path

import pytest

from gridwright import solve
from gridwright.families.overlapping import LAYOUTS, overlapping
from gridwright.formats import native
from support.server import serving

SUGURU = Path(__file__).parents[2] / "examples" / "suguru" / "suguru.py"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDWRIGHT_RULES", str(SUGURU))
        with serving(tmp_path_factory.mktemp("home")) as server, server.client() as http:
            yield http


def post(http, path, **body):
    return http.post(f"/api/{path}", json=body).raise_for_status()


def test_a_plug_in_is_on_offer(http):
    assert http.get("/api/catalogue").json()["families"]["suguru"] == "Suguru"
    assert "suguru" in [kind["name"] for kind in http.get("/api/new").json()]
    assert http.get("/api/editor/families").json()[-1]["first_tool"] == "area"
    assert [tool["name"] for tool in http.get("/api/editor/tools?kind=suguru").json()] == ["region"]
    blank = http.get("/api/editor/blank?kind=suguru&rows=4&columns=5").json()
    (gap,) = post(http, "editor/picture", draft=blank).json()["gaps"]
    assert len(gap["cells"]) == 20


def generated_suguru(http):
    return post(http, "new", family="suguru", size=5).json()


def opened_butterfly(http):
    corners = LAYOUTS["Butterfly"]
    full = solve(overlapping(corners)).solution.grid
    givens = {cell: digit for cell, digit in full.items() if cell[0] != cell[1]}
    return post(http, "puzzles", puzzle=native.to_dict(overlapping(corners, givens))).json()


@pytest.mark.parametrize(
    ("open_one", "family"), [(generated_suguru, "suguru"), (opened_butterfly, "overlapping")]
)
def test_it_is_played_listed_edited_and_exported(http, open_one, family):
    opened = open_one(http)
    puzzle = opened["puzzle"]
    assert (opened["family"], opened["view"]["play"]) == (family, "cells")
    digits = post(http, "solution", puzzle=puzzle, grid={}).json()["digits"]
    assert post(http, "check", puzzle=puzzle, grid=digits).json()["ok"]
    ((cell, digit),) = post(http, "hint", puzzle=puzzle, grid={}, marks={}).json()["placements"]
    assert digits[cell] == digit

    (entry,) = http.get("/api/entries", params={"family": family}).json()["entries"]
    place = {"collection": entry["collection"], "number": entry["number"]}
    assert http.get("/api/thumbnail", params=place).text.startswith("<svg")

    assert post(http, "editor/picture", draft=puzzle).json()["gaps"] == []
    assert post(http, "editor/findings/verdict", draft=puzzle).json()["status"] == "unique"
    assert post(http, "editor/findings/path", draft=puzzle).json()["stages"]
    assert opened["id"] in post(http, "editor/exports/html", draft=puzzle).text
    offered = {export["name"] for export in post(http, "editor/exports", draft=puzzle).json()}
    for name in offered - {"lp", "mps"}:
        content = post(http, f"editor/exports/{name}", draft=puzzle).content
        read = http.post("/api/read", content=content).json()["puzzle"]
        assert post(http, "puzzles", puzzle=read).json()["id"] == opened["id"], name
