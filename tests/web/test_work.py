"""Solver work, on a real socket, since only there can a client go away."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest
import uvicorn
from fastapi import FastAPI, Request

from gridwright.core import limits
from gridwright.families.sudoku import sudoku
from gridwright.solver import count
from gridwright.web import work
from gridwright.web.answers import answer_failures
from gridwright.web.guards import Guards
from gridwright.web.listening import listen


@pytest.fixture
def counting():
    """A server whose one route counts every Sudoku grid, and says when it begins and ends."""
    app, begun, ended = FastAPI(), threading.Event(), threading.Event()
    answer_failures(app)

    def endless(deadline):
        begun.set()
        count(sudoku(9), limit=2**60, backend="kernel", stop=deadline.stop)
        ended.set()

    @app.post("/count")
    async def route(request: Request):
        await work.in_thread(request, endless, solves=True)

    listener, server = listen(0), uvicorn.Server(uvicorn.Config(Guards(app), log_level="error"))
    thread = threading.Thread(target=server.run, args=[[listener.socket]])
    thread.start()
    with httpx.Client(base_url=listener.link(), trust_env=False, timeout=60) as http:
        yield http, begun, ended
    server.should_exit = True
    thread.join()


def test_the_solver_stops_when_the_page_leaves(counting, monkeypatch):
    http, begun, ended = counting
    monkeypatch.setattr(limits, "SOLVER_SECONDS", replace(limits.SOLVER_SECONDS, most=600))
    with pytest.raises(httpx.ReadTimeout):
        http.post("/count", timeout=1)
    assert begun.wait(30) and ended.wait(30)


def test_the_server_answers_while_it_solves_and_gives_up_at_the_limit(counting, monkeypatch):
    http, begun, ended = counting
    monkeypatch.setattr(limits, "SOLVER_SECONDS", replace(limits.SOLVER_SECONDS, most=0))
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(http.post, "/count")
        assert begun.wait(30)
        assert http.get("/other").status_code == 404
        assert not ended.is_set()
        assert "gave up" in slow.result().json()["error"]
    assert ended.wait(30)
