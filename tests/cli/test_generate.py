import os
import signal
import subprocess
import sys
import time

import pytest

import gridwright

MANY = ("generate", "kenken", "--size", 4, "--seed", 7, "--count", 1200)


@pytest.fixture(scope="module")
def uninterrupted():
    return list(gridwright.generate_many("kenken", 1200, size=4, seed=7))


def interrupt(path, how):
    command = [sys.executable, "-m", "gridwright", *map(str, MANY), "--jobs", "1", "-o", path]
    journal = path.with_name(f"{path.name}.partial")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while not journal.exists() or journal.stat().st_size < 20_000:
            assert process.poll() is None
            time.sleep(0.005)
        process.send_signal(how)
        return process.stderr.read(), journal


def test_a_seed_gives_the_same_puzzles_on_any_number_of_cores(cli, uninterrupted):
    assert gridwright.load_all(cli(*MANY, "--jobs", 2).stdout) == uninterrupted


def test_a_seed_gives_the_same_puzzles_without_vector_instructions(cli):
    command = ("generate", "sudoku", "--grade", "hard", "--count", 20, "--seed", 1, "--to", "line")
    portable = cli(*command, env={**os.environ, "GRIDWRIGHT_VECTOR_PATH": "portable"})
    assert len(portable.stdout.split()) == 20
    assert portable.stdout == cli(*command).stdout


def test_an_interrupted_run_keeps_its_puzzles_and_resumes(cli, tmp_path, uninterrupted):
    path = tmp_path / "set.jsonl"
    message, journal = interrupt(path, signal.SIGTERM)
    kept = gridwright.load_all(path)
    assert "--resume" in message
    assert kept == uninterrupted[: len(kept)] != uninterrupted
    assert cli(*MANY, "-o", path, "--resume").returncode == 0
    assert gridwright.load_all(path) == uninterrupted
    assert not journal.exists()


def test_a_killed_run_leaves_the_old_file_and_resumes(cli, tmp_path, uninterrupted):
    path = tmp_path / "set.jsonl"
    path.write_text("old")
    _, journal = interrupt(path, signal.SIGKILL)
    with journal.open("a") as file:
        file.write('{"round":9,"puz')
    assert "--resume" in cli(*MANY, "-o", path).stderr
    assert "other options" in cli(*MANY, "--grade", "easy", "-o", path, "--resume").stderr
    assert path.read_text() == "old"
    cli(*MANY, "-o", path, "--resume")
    assert gridwright.load_all(path) == uninterrupted


def test_resume_extends_a_finished_file(cli, tmp_path):
    command = ("generate", "sudoku", "--seed", 2, "--to", "line")
    cli(*command, "--count", 3, "-o", tmp_path / "set.txt")
    cli(*command, "--count", 8, "-o", tmp_path / "set.txt", "--resume")
    assert (tmp_path / "set.txt").read_text() == cli(*command, "--count", 8).stdout


def test_a_format_that_cannot_hold_the_kind_leaves_nothing_behind(cli, tmp_path):
    finished = cli("generate", "killer", "--count", 10**6, "--to", "line", "-o", tmp_path / "k.txt")
    assert "killer-cage" in finished.stderr
    assert (finished.returncode, list(tmp_path.iterdir())) == (2, [])
