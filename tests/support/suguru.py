"""The manual's plug-in, as other processes find it once it is installed."""

import os
import tomllib
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

EXAMPLE = Path(__file__).parents[2] / "examples" / "suguru"

SUGURU = """\
a. b. b1 c. c1
d. b. b. c. c.
d. e. e. e4 c.
d2 d. f. e. e.
"""
SUGURU_ANSWER = ["12141", "34353", "15242", "24131"]


@contextmanager
def installed(folder):
    """Writes the record that an installer would make of the example's entry points."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    record = folder / "gridwright_suguru-1.0.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0.0\n")
    (record / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n{name} = {module}\n"
            for group, entries in project["entry-points"].items()
            for name, module in entries.items()
        )
    )
    folders = filter(None, (str(folder), str(EXAMPLE), os.environ.get("PYTHONPATH")))
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(folders)):
        yield
