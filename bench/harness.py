"""Runs us and a peer turn about, checks that the answers agree, and reports the ratio.

A suite is a module of this package with `def run(options: Options) -> Iterator[Row]`.
"""

import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Timed = Callable[[], tuple[float, object]]
"""Does the work once, and gives its seconds and its answer. An answer of None is not compared."""


@dataclass(frozen=True)
class Options:
    corpus: Path
    peers: Mapping[str, str]
    rounds: int

    def peer(self, name: str) -> list[str] | None:
        """The command given as --peer NAME=COMMAND."""
        return shlex.split(self.peers[name]) if name in self.peers else None


@dataclass(frozen=True)
class Row:
    """A ratio (above 1, we are faster) with its spread, or a plain figure in `note`."""

    work: str
    note: str
    peer: str = ""
    ratio: float | None = None
    spread: tuple[float, float] | None = None
    target: str = ""


def timed(work: Callable[[], object]) -> Timed:
    """Times work in this process by its processor time, which other programs disturb least."""

    def measure() -> tuple[float, object]:
        start = time.process_time()
        answer = work()
        return time.process_time() - start, answer

    return measure


def turn_about(ours: Timed, theirs: Timed, rounds: int) -> list[tuple[float, float]]:
    """Our seconds and theirs, round by round."""
    times = []
    for _ in range(rounds):
        (our_seconds, our_answer), (their_seconds, their_answer) = ours(), theirs()
        if None not in (our_answer, their_answer) and our_answer != their_answer:
            raise SystemExit(f"the answers differ: {our_answer!r:.200} and {their_answer!r:.200}")
        times.append((our_seconds, their_seconds))
    return times


def compare(work: str, peer: str, times: Sequence[tuple[float, float]], target: str = "") -> Row:
    """The geometric mean and range of the ratios, over rounds or over puzzles."""
    ratios = [theirs / ours for ours, theirs in times]
    ours, theirs = (duration(statistics.median(side)) for side in zip(*times, strict=True))
    mean = statistics.geometric_mean(ratios)
    spread = min(ratios), max(ratios)
    return Row(work, f"median {ours} against {theirs}", peer, mean, spread, target)


def peak_mebibytes(command: Sequence[str]) -> float:
    # A child starts with its parent's peak, so the parent that measures it has to be small.
    measure = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = subprocess.check_output([sys.executable, "-c", measure, *command])
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"
