"""OpenSudoku's XML: `<game data="...">` elements, under a name or in folders."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from gridwright.core import limits
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.formats.holding import plain_digits
from gridwright.formats.sudoku_symbols import puzzle_of
from gridwright.formats.text import NOT_UTF8, Reading, TextLine, is_decoded, quoted

_PIECE = 1 << 16


def read(lines: Iterable[TextLine]) -> Reading:
    parser = create_parser()
    games = _Games()
    parser.setContentHandler(games)
    try:
        for games.line, text in lines:
            if not is_decoded(text):
                raise PuzzleError(NOT_UTF8)
            if not games.depth and re.match(r"(?i)\s*<(?:!doctype )?html", text):
                raise PuzzleError("this is a web page, not a puzzle file.")
            # XML allows nothing before its declaration, but people leave blank lines there.
            text = text + "\n" if games.depth else text.strip() and text.lstrip() + "\n"
            for start in range(0, len(text), _PIECE):
                games.unfinished += len(piece := text[start : start + _PIECE])
                limits.PUZZLE_BYTES.enforce(games.unfinished)
                limits.DOCUMENT_LINES.enforce(games.line - games.opened_at)
                parser.feed(piece)
                yield from games.take()
        parser.close()
    except SAXParseException as error:
        yield from games.take()
        raise PuzzleError(f"the XML is broken: {error.getMessage()}.", games.line) from None
    except DefusedXmlException:
        raise PuzzleError("the XML defines entities, which are not read.", games.line) from None
    except PuzzleError as error:
        raise error.at(games.line) from None
    yield from games.take()


class _Games(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.line = self.opened_at = 1
        self.depth = 0
        self.unfinished = 0
        self._found: list[Puzzle | PuzzleError] = []
        self._texts: dict[str, str] = {}
        self._characters: list[str] = []

    def take(self) -> list[Puzzle | PuzzleError]:
        found, self._found = self._found, []
        return found

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        name, stated = name.lower(), {key.lower(): value for key, value in attrs.items()}
        if not self.depth and name != "opensudoku":
            raise PuzzleError(
                f"this XML holds {quoted(name)}, and OpenSudoku's holds 'opensudoku'."
            )
        self.depth, self.unfinished, self._characters = self.depth + 1, 0, []
        self.opened_at = self.line
        if self.depth > limits.JSON_DEPTH.most:
            raise PuzzleError(f"the XML is nested deeper than {limits.JSON_DEPTH}.")
        if name == "folder":
            self._texts["name"] = stated.get("name", "")[:1000]
        elif name == "game":
            try:
                self._found.append(self._game(stated.get("data", "")))
            except PuzzleError as error:
                self._found.append(error.at(self.line))

    def characters(self, content: str) -> None:
        self._characters.append(content)

    def endElement(self, name: str) -> None:  # noqa: N802
        self.depth -= 1
        if name.lower() in ("name", "author", "description", "level"):
            self._texts[name.lower()] = text = "".join(self._characters).strip()
            limits.TEXT_CHARACTERS.enforce(len(text))

    def _game(self, data: str) -> Puzzle:
        cells = list("".join(data.split()))
        if "|" in data:
            cells = _givens_of_saved_game(data)
        if len(cells) != 81:
            raise PuzzleError(f"the game's data has {len(cells)} cells, and must have 81.")
        level = self._texts.get("level")
        return replace(
            puzzle_of(cells),
            title=self._texts.get("name", ""),
            author=self._texts.get("author", ""),
            description=self._texts.get("description", ""),
            labels={"difficulty": level} if level else {},
        )


def _givens_of_saved_game(data: str) -> list[str]:
    """A backup has `digit|notes|editable|` for each cell. A given is one that is not editable."""
    fields = re.sub(r"^\s*version: *\d+\s*", "", data).rstrip("| \n").split("|")
    step = max(len(fields) // 81, 3)
    cells = (fields[start : start + step] for start in range(0, len(fields), step))
    return [cell[0] if cell[-1] == "0" else "0" for cell in cells]


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """The file has one name and one author, so they are the first puzzle's."""
    opening = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n'
    for puzzle in puzzles:
        digits = "".join(map(str, plain_digits("opensudoku", puzzle, 9)))
        texts = {"name": puzzle.title, "author": puzzle.author, "description": puzzle.description}
        if opening:
            opening += "".join(f"  <{tag}>{_text(text)}</{tag}>\n" for tag, text in texts.items())
        yield f'{opening}  <game data="{digits}" />\n'
        opening = ""
    yield f"{opening}</opensudoku>\n"


def _text(text: str) -> str:
    return escape(re.sub("[\0-\x08\x0b-\x1f\ufffe\uffff]", " ", text))
