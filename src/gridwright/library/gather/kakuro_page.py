"""The page that Kakurosy's scraper reads: one input a total and one a white cell."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from gridwright.core.board import Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.kakuro import kakuro

_SIDE = 9

# Only the positions of these characters in an input's name are known.
_TOTAL = re.compile(r".{5}([hv]).([0-9]).([0-9])(?![0-9])")
_WHITE = re.compile(r".{5}([0-9]).([0-9])(?![0-9])")


def read_page(html: bytes) -> Puzzle | None:
    """The page's Kakuro, or None if it has no sign of one."""
    page = LexborHTMLParser(html.decode(errors="replace"))
    white = {_cell(_name(node, _WHITE)) for node in page.css("input.cellNumber")}
    totals: dict[str, dict[Cell, int]] = {"h": {}, "v": {}}
    for node in page.css("input.cellTotal"):
        name, value = _name(node, _TOTAL), (node.attributes.get("value") or "").strip()
        if not re.fullmatch(r"[0-9]{0,4}", value):
            raise PuzzleError(f"the total {value[:20]!r} is not a number.")
        if total := int(value or 0):
            totals[name[1]][_cell(name)] = total
    if not white and not any(totals.values()):
        return None
    side = max([_SIDE, *(max(cell) + 1 for cell in white)])
    dark = {(row, column) for row in range(side) for column in range(side)} - white
    heading = page.css_first(".text1")
    number = re.search(r"([0-9]+)\W*$", heading.text()[-200:]) if heading else None
    title, labels = (f"Kakuro {number[1]}", {"id": number[1]}) if number else ("", {})
    return kakuro(side, side, dark, totals["h"], totals["v"], title=title, labels=labels)


def _name(node: LexborNode, pattern: re.Pattern[str]) -> re.Match[str]:
    name = node.attributes.get("name") or ""
    if found := pattern.match(name):
        return found
    raise PuzzleError(f"the input named {name[:30]!r} does not say which cell it is.")


def _cell(name: re.Match[str]) -> Cell:
    *_, row, column = name.groups()
    return int(row), int(column)
