"""Where work runs."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Workers:
    """`jobs` processes here (every core by default), or the cluster at `scheduler`."""

    jobs: int | None = None
    scheduler: str | None = None

    @property
    def count(self) -> int:
        return self.jobs or usable_cores()

    def start(self) -> AbstractContextManager[tuple[Executor, int]]:
        """An executor, and how many tasks it runs at once."""
        from gridwright.bulk.cluster import cluster
        from gridwright.bulk.processes import processes

        return cluster(self.scheduler) if self.scheduler else processes(self.count)
