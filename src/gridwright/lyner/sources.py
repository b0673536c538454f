"""Levels from text and from screenshots."""

import logging
import os
from pathlib import Path

from gridwright.core import limits
from gridwright.core.errors import PuzzleError
from gridwright.core.puzzle import Puzzle
from gridwright.families.lyne import rows_of
from gridwright.lyner.parts import LynerException, Source, as_lyner_exception
from gridwright.scan import scan
from gridwright.scan.reading import LyneReading


class TextSource(Source):
    """A level in either of LYNE's notations."""

    def __init__(self, puzzle: str) -> None:
        self.puzzle = puzzle

    def get_puzzle(self) -> str:
        from gridwright.formats import read_text

        with as_lyner_exception():
            levels = list(read_text(self.puzzle, format="lyne"))
            if len(levels) != 1:
                raise PuzzleError(f"the text holds {len(levels)} levels. Give one, as in A0A/aaa.")
            if isinstance(levels[0], PuzzleError):
                raise levels[0]
            return _text_of(levels[0])


class ImageSource(Source):
    """A screenshot's path or bytes. Whatever is doubtful in it is logged as a warning."""

    def __init__(self, image: str | os.PathLike[str] | bytes) -> None:
        self.image = image

    def get_puzzle(self) -> str:
        with as_lyner_exception(None if isinstance(self.image, bytes) else str(self.image)):
            reading = scan(self._data())
            if not isinstance(reading, LyneReading):
                raise PuzzleError("the picture shows a Sudoku. Use: gridwright solve")
            text = _text_of(reading.puzzle)
        for warning in reading.warnings:
            logging.getLogger(__package__).warning("warning: %s", warning)
        return text

    def _data(self) -> bytes:
        if isinstance(self.image, bytes):
            return self.image
        try:
            with Path(self.image).open("rb") as file:
                return file.read(limits.FILE_BYTES.most + 1)
        except OSError as error:
            raise LynerException(f"{self.image}: {error.strerror}.") from error


def _text_of(level: Puzzle) -> str:
    return "/".join(rows_of(level))
