import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing
from itertools import count, islice, repeat

import pytest

from gridwright.bulk import Workers, ordered, ordered_map
from gridwright.core.errors import GridwrightError


@pytest.fixture(autouse=True)
def workers_start_at_once(monkeypatch):
    monkeypatch.setattr(ordered, "WORTH_WORKERS_SECONDS", -1)


def test_results_keep_the_order_of_the_items():
    assert list(ordered_map(hex, range(5000), Workers(2))) == [hex(n) for n in range(5000)]


def test_an_endless_stream_is_read_only_a_little_ahead():
    items = count()
    with closing(ordered_map(abs, items, Workers(2))) as results:
        assert list(islice(results, 10_000)) == list(range(10_000))
    assert next(items) < 13_000


def test_a_dead_worker_is_reported_in_one_line():
    jobs = ["0", "__import__('os')._exit(1)"]
    with pytest.raises(GridwrightError, match="worker process died"):
        list(ordered_map(eval, jobs, Workers(2)))


def test_one_job_stays_in_this_process():
    assert set(ordered_map(lambda _: os.getpid(), range(50), Workers(1))) == {os.getpid()}


def test_a_stream_ends_while_workers_are_sending_large_results():
    for _ in range(3):
        with closing(ordered_map(bytes, repeat(500_000), Workers(2))) as results:
            assert sum(map(len, islice(results, 20))) == 10_000_000


def test_work_that_nobody_waits_for_is_dropped():
    before = multiprocessing.active_children()
    endless = "import gridwright; gridwright.count('.' * 81, limit=10**15)"
    with closing(ordered_map(exec, ["import gridwright.api", *[endless] * 9], Workers(2))) as done:
        next(done)
        time.sleep(0.3)
    assert multiprocessing.active_children() == before


def test_ending_a_stream_spares_the_callers_own_processes():
    own = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60])
    with closing(ordered_map(abs, count(), Workers(2))) as results:
        next(results)
        own.start()
    own.join(0.2)
    spared = own.is_alive()
    own.kill()
    own.join()
    assert spared


def test_busy_workers_end_when_their_parent_is_killed():
    script = (
        "from gridwright.bulk import Workers\n"
        "with Workers(2).start() as (pool, _):\n"
        "    pool.submit(exec, 'print(flush=True)\\nwhile True: pass').result()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        # The pipe closes only when every process that inherited it has ended.
        assert parent.communicate(timeout=30)[0] == b""
