import re
from pathlib import Path

from gridwright.core import limits

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"


def test_the_manual_lists_every_limit_at_its_value():
    rows = re.findall(r"\| ([^|]+) \| `(\w+)` \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    every = {name: str(it) for name, it in vars(limits).items() if isinstance(it, limits.Limit)}
    assert {name: value for value, name in rows} == every
