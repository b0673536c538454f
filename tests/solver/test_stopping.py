import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridwright.core.model import Model
from gridwright.core.stop import Deadline
from gridwright.families import lower
from gridwright.families.sudoku import sudoku
from gridwright.solver import Stop, auto, count, solve
from gridwright.solver.kernel import Search

BACKENDS = [pytest.param("kernel", marks=pytest.mark.kernel), "cpsat", "ilp"]
ENDLESS = 10**30


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_time_out_ends_a_count(backend):
    tally = count(sudoku(8), limit=ENDLESS, backend=backend, timeout=0.1)
    assert (tally.timed_out, tally.exact) == (True, False)
    assert solve(sudoku(4), backend=backend).status == "multiple"


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_stop_ends_work_in_another_thread(backend):
    stop = Stop()
    with ThreadPoolExecutor() as pool:
        counting = pool.submit(count, sudoku(8), limit=ENDLESS, backend=backend, stop=stop)
        threading.Timer(0.1, stop.set).start()
        assert counting.result(timeout=60).timed_out


@pytest.mark.parametrize("backend", BACKENDS)
def test_no_time_at_all_gives_a_time_out(backend):
    assert solve(sudoku(16), backend=backend, timeout=0).status == "timeout"


@pytest.mark.kernel
def test_candidates_cut_short_say_so():
    assert not Search(lower(sudoku(16))).candidates(timeout=0).complete


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("backend", ["auto", "cpsat", "ilp"])
def test_ctrl_c_interrupts(backend):
    program = f"""
import os, signal, threading
from gridwright.families.sudoku import sudoku
from gridwright.solver import count
signal.signal(signal.SIGINT, signal.default_int_handler)
count(sudoku(4), limit=1, backend={backend!r})
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
count(sudoku(8), limit={ENDLESS}, backend={backend!r})
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert run.returncode == -signal.SIGINT


def test_auto_takes_cp_sats_answer_when_the_kernel_is_stuck(monkeypatch):
    """Even weights cannot make an odd total. CP-SAT sees that, and bounds never do."""
    monkeypatch.setattr(auto, "HEAD_START_SECONDS", 0)
    places = [(0, column) for column in range(90)]
    model = Model(places, range(1, 10))
    model.sum(places, 41_001, range(2, 182, 2))
    assert auto.search(model, 2, Deadline(120))[:3] == (0, [], True)
