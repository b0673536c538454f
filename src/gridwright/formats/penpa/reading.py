"""A Sudoku from a Penpa+ link. That editor knows no rules, so its drawings are read for them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from gridwright import rules
from gridwright.core.board import Board, Cell
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note
from gridwright.core.puzzle import Puzzle
from gridwright.core.scene import Text
from gridwright.families.sudoku import region_rules
from gridwright.formats import drawings
from gridwright.formats.assembly import Assembly, board_of
from gridwright.formats.json_text import decode, typed
from gridwright.formats.penpa import marks, strokes
from gridwright.formats.penpa.document import Document, Layers, document_in, inflated
from gridwright.formats.text import quoted
from gridwright.formats.words import board_for, understood

_SIDES = range(25, 3, -1)
_FULL_SIZE = ("1", "10")
_UNSEEN_INKS = (0, 4, 7)


def parse(data: str, answer: str = "") -> Puzzle:
    """`data` and `answer` are the link's `p` and `a`."""
    document = document_in(data)
    assembly = Assembly(_board(document))
    assembly.add([rules.Rows(), rules.Columns()])
    edges = _read_regions(document, assembly)
    loose = _read_cages(document, assembly)
    layers = document.question
    strokes_by_layer = {
        "line": layers.line,
        "lineE": edges,
        "freeline": layers.freeline,
        "freelineE": layers.free_edge,
        "wall": layers.wall,
        "cage": loose,
    }
    drawn = [marks.shading(document), marks.specials(document), _symbols(document, assembly)]
    drawn += [marks.lines(document, *layer) for layer in strokes_by_layer.items()]
    for kind, shapes in (drawing for each in drawn for drawing in each):
        assembly.draw(kind, shapes)
    _read_numbers(document, assembly)
    if document.is_turned:
        assembly.warnings.append(Note("The setter turned or mirrored the board. Here it is not."))
    if document.has_picture:
        assembly.leave("Any rule that the background picture shows")
    puzzle = assembly.puzzle(
        title=document.title,
        author=document.author,
        description=document.rules,
        answer=_answer(document, answer, assembly),
    )
    return understood(puzzle)


def _board(document: Document) -> Board:
    """Setters add cells for outside clues. The regions show the board among them."""
    cells = set(map(document.cell, document.centres))
    pieces = strokes.regions(cells, set(strokes.walls(document).values()))
    by_size = ({c for piece in pieces if len(piece) == n for c in piece} for n in _SIDES)
    boxed = next((each for n, each in zip(_SIDES, by_size, strict=True) if _side(each) == n), None)
    is_named = re.search("(?i)doku|latin", f"{document.title} {document.rules}")
    if not boxed and not ((document.is_sudoku or is_named) and _side(cells)):
        raise PuzzleError(
            "this Penpa+ puzzle is not one square Sudoku, and Gridwright reads no other from there."
        )
    document.origin, side = min(boxed or cells), _side(boxed or cells)
    board = board_of(side, side, 1, side)
    shown = {text for cell, text in _digits(document, document.question) if cell in board}
    if "0" in shown and str(side) not in shown:
        return board.with_digits(range(side))
    return board_for(board, document.rules)


def _side(cells: set[Cell]) -> int:
    """The side of the square that the cells fill, or 0."""
    if not cells:
        return 0
    rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    return rows if rows == columns and rows * columns == len(cells) else 0


def _read_regions(document: Document, assembly: Assembly) -> dict[str, int]:
    """Returns the edges that are neither the frame nor a region's border."""
    board, walls = assembly.board, strokes.walls(document)
    pieces = strokes.regions(set(board.cells), set(walls.values()))
    whole = [piece for piece in pieces if len(piece) == board.digits]
    if len(whole) < len(pieces):
        whole = []
        assembly.warnings.append(Note("The thick lines make no regions, so there are no boxes."))
    assembly.add(region_rules(board, whole))
    region_of = {cell: n for n, piece in enumerate(whole or [board.cells]) for cell in piece}
    borders = {key for key, pair in walls.items() if len(set(map(region_of.get, pair))) == 2}
    return {key: style for key, style in document.question.edge.items() if key not in borders}


def _read_cages(document: Document, assembly: Assembly) -> dict[str, int]:
    """Takes each cage's total from among the small numbers. Returns the lines that are left."""
    cages, loose = strokes.cages(document)
    small = document.question.small_number
    corners: dict[Cell, list[int]] = {}
    for number in sorted(small):
        if number < 8 * document.block:
            corners.setdefault(document.cell(number), []).append(number)
    for cells in cages:
        places = [number for cell in cells for number in corners.get(cell, ()) if number in small]
        clue = _entry(small.pop(places[0]))[0] if places else ""
        fits = len(cells) <= assembly.board.digits and all(c in assembly.board for c in cells)
        if fits and re.fullmatch("[0-9]{0,4}", clue):
            assembly.add([rules.KillerCage(cells, int(clue) if clue else None)])
        else:
            assembly.draw("cage", drawings.cage_drawing(cells, clue))
    return loose


def _entry(stated: list[Any]) -> tuple[str, int, str]:
    """A number's text, ink and mode. Pencil marks are a flag for each digit."""
    form = tuple[str | int | list[int], int, str | int]
    value, ink, mode = typed([*stated, "1"][:3], form, "a Penpa+ number", strict=False)
    if isinstance(value, list):
        value = "".join(str(digit) for digit, is_on in enumerate(value, 1) if is_on)
    return str(value).strip(), ink, str(mode)


def _digits(document: Document, layers: Layers) -> Iterator[tuple[Cell, str]]:
    """The texts that stand in a cell as a digit does."""
    for number, stated in layers.number.items():
        text, ink, mode = _entry(stated)
        if number < document.block and mode in _FULL_SIZE and ink not in _UNSEEN_INKS:
            yield document.cell(number), text


def _on_board(texts: Iterable[tuple[Cell, str]], board: Board) -> dict[Cell, int]:
    digits = {str(digit): digit for digit in board.values}
    return {cell: digits[text] for cell, text in texts if cell in board and text in digits}


def _read_numbers(document: Document, assembly: Assembly) -> None:
    layers = document.question
    assembly.givens = _on_board(_digits(document, layers), assembly.board)
    for number, stated in layers.number.items():
        text, ink, mode = _entry(stated)
        if number < document.block and document.cell(number) in assembly.givens:
            text = ""
        if mode in ("2", "7"):
            text, mode = (_with_arrow(text), "6") if mode == "2" else (text, "5")
        own = drawings.colour(document.colour("number", number))
        if shapes := list(marks.text(document.point(number), text, ink, mode, own)):
            assembly.draw("text" if text else "circle", shapes)
    for number, stated in layers.small_number.items():
        if text := _entry(stated)[0]:
            assembly.draw("text", [Text(document.point(number), text, 0.28, layer="over")])


def _with_arrow(text: str) -> str:
    number, _, way = text.partition("_")
    return number + dict(zip("01234567", "↑←→↓↖↗↙↘", strict=True)).get(way, "")


def _symbols(document: Document, assembly: Assembly) -> Iterator[marks.Drawing]:
    unknown: Counter[str] = Counter()
    for number, stated in document.question.symbol.items():
        style, name = typed(stated[:2], tuple[Any, str], "a Penpa+ symbol")
        at, own = document.point(number), drawings.colour(document.colour("symbol", number))
        if (shapes := marks.symbol(at, name, style, own)) is None:
            unknown[name] += 1
            shapes = [Text(at, "?", 0.4, layer="over")]
        yield "symbol", shapes
    for name in unknown:
        assembly.leave(f"The symbol {quoted(name)}, which is shown as a question mark,")


def _answer(document: Document, packed: str, assembly: Assembly) -> dict[Cell, int] | None:
    """From the link's answer check, or else from a solution that was left on the board."""
    board = assembly.board
    sources = [list(_digits(document, document.progress))]
    if packed:
        for layer in typed(decode(inflated(packed)), list[Any], "the Penpa+ answer"):
            entries = layer if isinstance(layer, list) else []
            found = (re.fullmatch(r"([0-9]{1,6}),([0-9]+)", str(entry)) for entry in entries)
            places = [f for f in found if f and int(f[1]) < document.block]
            sources.insert(0, [(document.cell(int(f[1])), f[2]) for f in places])
    for texts in sources:
        digits = _on_board(texts, board)
        if digits and len(digits | assembly.givens) == len(board.cells):
            return digits | assembly.givens
    return None
