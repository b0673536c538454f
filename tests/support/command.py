"""Two ways to run the command. Starting a process costs more than most commands do."""

import gc
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gridwright.cli import main


def in_its_own_process(*arguments, stdin="", **options):
    return subprocess.run(
        [sys.executable, "-m", "gridwright", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )


def in_this_process(*arguments, stdin=""):
    """The streams are real files, since the command uses their descriptors."""
    argv, status = ["gridwright", *map(str, arguments)], 0
    with TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("in", "out", "err")]
        paths[0].write_bytes(stdin.encode())
        with (
            paths[0].open(encoding="utf-8") as given,
            paths[1].open("w", encoding="utf-8") as out,
            paths[2].open("w", encoding="utf-8", errors="backslashreplace") as err,
            patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err),
        ):
            try:
                main()
            except SystemExit as ending:
                status = ending.code or 0
            finally:
                gc.unfreeze()
        printed = [path.read_text(encoding="utf-8") for path in paths[1:]]
    return subprocess.CompletedProcess(argv, status, *printed)
