"""python -m bench [SUITE...] [--peer NAME=COMMAND]... prints a table of ratios."""

import argparse
import json
import os
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from bench.harness import Options, Row

FOLDER = Path(__file__).parent


def suites() -> list[str]:
    marker = "\ndef run(options"
    return sorted(p.stem for p in FOLDER.glob("*.py") if marker in p.read_text(encoding="utf-8"))


def cells_of(row: Row) -> list[str]:
    ratio = "" if row.ratio is None else f"{_short(row.ratio)}×"
    spread = " to ".join(map(_short, row.spread or ()))
    return [row.work, row.peer, ratio, spread, row.target, row.note]


def _short(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(suites()))
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--corpus", type=Path, default=os.environ.get("GRIDWRIGHT_CORPUS"))
    parser.add_argument("--save", type=Path, metavar="FILE", help="append the rows as JSON lines")
    arguments = parser.parse_args()
    if not arguments.corpus:
        parser.error("name the folder of test puzzles with --corpus or GRIDWRIGHT_CORPUS")
    if unknown := set(arguments.suites) - set(suites()):
        parser.error(f"no suite is called {min(unknown)}; there are {', '.join(suites())}")
    if not all("=" in peer for peer in arguments.peer):
        parser.error("give a peer as NAME=COMMAND")
    peers = dict(peer.split("=", 1) for peer in arguments.peer)
    options = Options(arguments.corpus, peers, arguments.rounds)

    print("| work | peer | ratio | spread | target | note |\n|---|---|---|---|---|---|")
    for suite in arguments.suites or suites():
        for row in import_module(f"bench.{suite}").run(options):
            print(f"| {' | '.join(cells_of(row))} |", flush=True)
            if arguments.save:
                with arguments.save.open("a", encoding="utf-8") as file:
                    print(json.dumps({"suite": suite, **asdict(row)}), file=file)


if __name__ == "__main__":
    main()
