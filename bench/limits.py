"""The real command under a 1 GiB memory cap: past each limit, just below it, and on long files.

Times are the processor's, from start to exit. It needs a system with `ulimit -v`.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bench import limit_inputs
from bench.harness import Options, Row, duration

_CAPPED = ["sh", "-c", 'ulimit -v 1048576 && ulimit -t 120 && exec "$@"', "sh"]
# A child starts with its parent's peak, so the parent that measures it has to be small.
_MEASURE = (
    "import resource, subprocess, sys;"
    "status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print([status, used.ru_utime + used.ru_stime, used.ru_maxrss])"
)
_STREAMED = (
    ("solve", "--json"),
    ("grade", "--json"),
    ("convert", "--to", "jsonl"),
)


class Cost(NamedTuple):
    status: int
    seconds: float
    mebibytes: float
    messages: Sequence[str]

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.mebibytes:.0f} MiB"


def run(options: Options) -> Iterator[Row]:
    for name, make in limit_inputs.PAST_A_LIMIT.items():
        cost = cost_of(make(), "solve")
        is_refused = cost.status == 2 and len(cost.messages) == 1
        yield Row(f"refusing {name}", _noted(cost, is_refused), target="1 s, one line")
    for name, make in limit_inputs.BELOW_THE_LIMITS.items():
        cost = cost_of(make(), "solve", "--json", "--timeout", "0.1")
        is_clean = cost.status in (0, 1, 2) and len(cost.messages) <= 1
        yield Row(f"reading and lowering {name}", _noted(cost, is_clean), target="under the cap")
    for name, (file, count) in limit_inputs.streams().items():
        for command in _STREAMED:
            small, large = (cost_of(file * n, *command, "--jobs", "1") for n in (count, 10 * count))
            note = f"{small}; ten times as many: {_noted(large, not large.status)}"
            yield Row(f"{' '.join(command)}, {name}", note, target="memory flat")


def cost_of(data: str | bytes, command: str, *flags: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input")
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        ours = [*_CAPPED, sys.executable, "-m", "gridwright", command, str(file), *flags]
        environment: Mapping[str, str] = {**os.environ, "GRIDWRIGHT_HOME": folder}
        done = subprocess.run(
            [sys.executable, "-S", "-c", _MEASURE, *ours],
            capture_output=True,
            text=True,
            check=True,
            env=environment,
        )
    status, seconds, peak = json.loads(done.stdout)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(status, seconds, peak / unit, done.stderr.splitlines())


def _noted(cost: Cost, is_right: bool) -> str:
    fault = f"FAILED with status {cost.status} and {len(cost.messages):,} lines of messages, "
    return f"{fault * (not is_right)}{cost}"
