"""Every format by name. A format's module is imported only when it is used."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from importlib import import_module
from typing import Any

from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Puzzle


@dataclass(frozen=True)
class Format:
    """`reader` and `writer` name functions of this package, as `module.function`."""

    name: str
    summary: str
    reader: str
    writer: str
    suffixes: tuple[str, ...] = (".txt",)
    _: KW_ONLY
    binary: bool = False
    needs_answer: bool = False
    """Whether it stores the solution, which the caller must put in `puzzle.answer`."""
    keeps_drawings: bool = False
    """Whether writing keeps a puzzle's decorations."""

    @property
    def can_write(self) -> bool:
        return bool(self.writer)


_ALL = (
    Format(
        "json",
        "Gridwright's own JSON, which holds everything",
        "documents.read_native",
        "native.write_json",
        (".json",),
        keeps_drawings=True,
    ),
    Format(
        "jsonl",
        "the same, one puzzle a line",
        "documents.read_native",
        "native.write_lines",
        (".jsonl", ".ndjson"),
        keeps_drawings=True,
    ),
    Format(
        "csv",
        "a table with a header and a puzzle column",
        "table.read",
        "table.write",
        (".csv", ".tsv"),
        keeps_drawings=True,
    ),
    Format("line", "one Sudoku a line", "sudoku_line.read", "sudoku_line.write", (".sdm", ".txt")),
    Format("line-pairs", "a Sudoku line, then its solution's line", "sudoku_line.read_pairs", ""),
    Format("grid", "Sudoku in rows, with boxes drawn", "sudoku_grid.read", "sudoku_grid.write"),
    Format("sdk", "SadMan Sudoku", "sudoku_grid.read", "sudoku_grid.write_sadman", (".sdk",)),
    Format("ss", "Simple Sudoku", "sudoku_grid.read", "sudoku_grid.write_simple", (".ss",)),
    Format(
        "opensudoku",
        "OpenSudoku's XML",
        "opensudoku.read",
        "opensudoku.write",
        (".opensudoku", ".xml"),
    ),
    Format(
        "sudoku8000",
        "SUDOKU8000's records as hex text",
        "sudoku8000.read_hex",
        "sudoku8000.write_hex",
        (".hex", ".txt"),
        needs_answer=True,
    ),
    Format(
        "sudoku8000-raw",
        "SUDOKU8000's 32-byte records",
        "sudoku8000.read_raw",
        "sudoku8000.write_raw",
        (".bin",),
        binary=True,
        needs_answer=True,
    ),
    Format(
        "sudoku8000-rom",
        "the bank inside SUDOKU8000's ROM",
        "sudoku8000.read_rom",
        "",
        (".rom",),
        binary=True,
    ),
    Format(
        "ctcdiy",
        "CTCDIY's JSON",
        "documents.read_ctcdiy",
        "ctcdiy_writing.write",
        (".json",),
        keeps_drawings=True,
    ),
    Format(
        "fpuzzles",
        "f-puzzles JSON",
        "documents.read_fpuzzles",
        "fpuzzles.writing.write",
        (".json",),
        keeps_drawings=True,
    ),
    Format(
        "fpuzzles-link",
        "f-puzzles links",
        "links.read",
        "links.write_fpuzzles",
        keeps_drawings=True,
    ),
    Format(
        "sudokupad",
        "SudokuPad links that carry their puzzle",
        "links.read",
        "links.write_sudokupad",
        keeps_drawings=True,
    ),
    Format("puzzlink", "puzz.link Sudoku and Kakuro links", "links.read", "puzzlink.write"),
    Format("tatham", "game IDs of Simon Tatham's Solo and Keen", "tatham.read", "tatham.write"),
    Format("kenkenplayer", "KenKen cages and clues", "kenken.read", "kenken.write"),
    Format("kakurosy", "Kakuro as a grid of cells", "kakuro.read", "kakuro.write"),
    Format("kakurosy-bank", "Kakurosy's bank file", "kakurosy_bank.read", "kakurosy_bank.write"),
    Format("lyner", "one LYNE level a line", "lyne.read_lines", "lyne.write_lines"),
    Format("lyne-rows", "LYNE in rows of T, S and D", "lyne.read_rows", "lyne.write_rows"),
)

FORMATS: dict[str, Format] = {format.name: format for format in _ALL}

_OTHER_NAMES = {
    "native": "json",
    "sdm": "line",
    "sudoku": "grid",
    "text": "grid",
    "hex": "sudoku8000",
    "sudoku8000-hex": "sudoku8000",
    "f-puzzles": "fpuzzles",
    "fpuzzles-json": "fpuzzles",
    "f-puzzles-link": "fpuzzles-link",
    "link": "sudokupad",
    "puzz.link": "puzzlink",
    "solo": "tatham",
    "keen": "tatham",
    "kenken": "kenkenplayer",
    "kakuro": "kakurosy",
    "lyne": "lyner",
}


def format_named(name: str) -> Format:
    key = name.strip().lower().replace("_", "-")
    if found := FORMATS.get(_OTHER_NAMES.get(key, key)):
        return found
    raise GridwrightError(f"there is no format {name!r}. Choose from: {', '.join(FORMATS)}.")


def format_for_suffix(suffix: str) -> Format | None:
    """The format that a file name asks for. `.txt` could be many, so it asks for none."""
    wanted = suffix.lower()
    return next((f for f in _ALL if wanted in f.suffixes and wanted != ".txt"), None)


def function_at(path: str) -> Callable[..., Any]:
    module, _, name = path.rpartition(".")
    function: Callable[..., Any] = getattr(import_module(f"gridwright.formats.{module}"), name)
    return function


def write(puzzles: Iterable[Puzzle], format: str) -> Iterator[bytes]:
    """The puzzles as one file, piece by piece. A rule that it cannot hold raises PuzzleError."""
    chosen = format_named(format)
    if not chosen.can_write:
        writable = ", ".join(f.name for f in _ALL if f.can_write)
        raise GridwrightError(f"{chosen.name} can only be read. Write one of: {writable}.")
    pieces: Iterator[Any] = function_at(chosen.writer)(puzzles)
    return pieces if chosen.binary else (piece.encode() for piece in pieces)
