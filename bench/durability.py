"""No acknowledged move is lost: not to kill -9, a full disk, or eight writers at once.

Each trial fails loudly, or gives the number of acknowledged moves. The tests run small ones.
"""

import random
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from bench.harness import Options, Row
from bench.serving import serving
from gridwright.library import games, open_library, opening


def run(options: Options) -> Iterator[Row]:
    trials: dict[str, Callable[[Path], int]] = {
        "100 kills during play": lambda home: kills(home, 100),
        "a full disk": full_disk,
        "8 writing processes": lambda home: writers(home, 8, 500),
    }
    for name, trial in trials.items():
        with TemporaryDirectory() as home:
            moves = trial(Path(home))
        yield Row(name, f"all {moves:,} acknowledged moves kept", target="none lost")


def kills(home: Path, times: int) -> int:
    """As the page does, the player sends again the move that got no answer."""
    chance, sent = random.Random(0), 0
    with serving(home) as server:
        for kill in range(times):
            if kill:
                server.start()
            with server.client() as http, suppress(httpx.TransportError):
                game = http.get("/api/entry?collection=sudoku&number=0").json()["game"]
                assert game["count"] in (sent, sent + 1), f"{game['count']} of {sent} moves kept"
                threading.Timer(chance.uniform(0.05, 0.2), server.process.kill).start()
                while True:
                    _send(http, game["id"], sent).raise_for_status()
                    sent += 1
            server.kill()
    assert _stored(home) in (list(range(sent)), list(range(sent + 1)))
    return sent


def full_disk(home: Path) -> int:
    """A limit on file size, which only Linux can move in a running process, fills the disk."""
    import resource

    with serving(home) as server, server.client() as http:
        game = http.get("/api/entry?collection=sudoku&number=0").json()["game"]["id"]
        room = max(file.stat().st_size for file in home.iterdir()) + 100_000
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
        sent = 0
        while (answer := _send(http, game, sent, note="x" * 5000)).is_success:
            sent += 1
        assert answer.status_code == 503 and "Free some space" in answer.json()["error"]
        assert http.get(f"/api/games/{game}/moves").json()["count"] == sent
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        _send(http, game, sent).raise_for_status()
    assert _stored(home) == list(range(sent + 1))
    return sent + 1


def writers(home: Path, processes: int, moves: int) -> int:
    """They also race to create the library."""
    shares = [range(index * moves, (index + 1) * moves) for index in range(processes)]
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        list(pool.map(_write, [home] * processes, shares))
    stored = _stored(home)
    for share in shares:
        assert [move for move in stored if move in share] == list(share)
    return len(stored)


def _write(home: Path, share: range) -> None:
    with closing(open_library(home / "library.sqlite")) as library:
        game = opening.open_number(library, "sudoku", 0).game["id"]
        for move in share:
            games.append(library, game, [{"id": str(move)}], after=2**40)


def _send(http: httpx.Client, game: str, move: int, note: str = "") -> httpx.Response:
    body = {"moves": [{"id": str(move), "note": note}], "after": move}
    return http.post(f"/api/games/{game}/moves", json=body)


def _stored(home: Path) -> list[int]:
    with closing(open_library(home / "library.sqlite")) as library:
        library.check()
        return [int(move["id"]) for move in opening.open_number(library, "sudoku", 0).game["moves"]]
