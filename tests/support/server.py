"""Gridwright's server for tests: a real process on loopback, or the application in this one."""

from contextlib import closing, contextmanager
from pathlib import Path

from bench.serving import Server, serving

__all__ = ["Server", "client", "serving"]


@contextmanager
def client(home, **options):
    from starlette.testclient import TestClient

    from gridwright.library import open_library
    from gridwright.web.app import create_app

    with (
        closing(open_library(Path(home, "library.sqlite"))) as library,
        TestClient(create_app(library, **options), base_url="http://127.0.0.1") as http,
    ):
        yield http
