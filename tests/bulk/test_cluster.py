import json
import os
import signal
import subprocess
import sys
from itertools import count

import pytest
from distributed import Client, LocalCluster

import gridwright
from gridwright.bulk import Workers, ordered_map


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        yield cluster.scheduler_address, client


def test_a_killed_worker_loses_and_doubles_nothing(cluster):
    address, client = cluster
    victim = min(client.run(os.getpid).values())
    command = [sys.executable, "-m", "gridwright", "generate", "kenken", "--size", "4"]
    command += ["--count", "800", "--seed", "1", "--scheduler", address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        early = [process.stdout.readline() for _ in range(50)]
        os.kill(victim, signal.SIGKILL)
        made = gridwright.load_all("".join([*early, process.stdout.read()]))
    assert process.returncode == 0
    assert victim not in client.run(os.getpid).values()
    assert made == list(gridwright.generate_many("kenken", 800, size=4, seed=1))


@pytest.mark.parametrize("command", ["solve", "grade"])
def test_a_cluster_answers_in_order_as_one_core_does(cluster, cli, tmp_path, command):
    path = tmp_path / "set.sdm"
    gridwright.save(gridwright.generate_many("sudoku", 40, seed=1), path)

    def answers(*where):
        lines = cli(command, "--json", path, *where).stdout.splitlines()
        return [{**json.loads(line), "seconds": 0} for line in lines]

    here = answers("--jobs", 1)
    assert len(here) == 40
    assert answers("--scheduler", cluster[0]) == here


def test_a_lost_scheduler_is_reported_in_one_line(monkeypatch):
    monkeypatch.setattr("gridwright.bulk.cluster.CONNECT_SECONDS", 2)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **options) as brief:
        results = ordered_map(abs, count(), Workers(scheduler=brief.scheduler_address))
        assert next(results) == 0
    with pytest.raises(gridwright.GridwrightError, match=r"scheduler at .* was lost"):
        sum(results)
