"""What the editor starts from: the families, their blank drafts and their tools."""

from typing import Annotated

from msgspec import Meta, Struct

from gridwright.formats import native
from gridwright.service.catalogue import KindName
from gridwright.service.editor.blank import blank
from gridwright.service.editor.tools import Tool, tools_for
from gridwright.service.request import Context, Native, Request


class GridLayout(Struct):
    """Overlapping 9×9 grids, each by its top row and left column."""

    name: str
    grids: list[tuple[int, int]]


class EditorFamily(Struct):
    """`rows` and `columns` are the usual size, and `least` and `most` bound a side."""

    kind: str
    name: str
    play: str
    rows: int
    columns: int
    least: int
    most: int
    square: bool
    resizable: bool
    dark_cells: bool
    first_tool: str
    layouts: list[GridLayout]


class ListEditorFamilies(Request):
    def run(self, context: Context) -> list[EditorFamily]:
        return [
            EditorFamily(
                "sudoku", "Sudoku", "cells", 9, 9, 2, 25, True, False, False, "givens", []
            ),
            EditorFamily("kenken", "KenKen", "cells", 6, 6, 2, 25, True, False, False, "area", []),
            EditorFamily("kakuro", "Kakuro", "cells", 8, 8, 2, 200, False, True, True, "dark", []),
            EditorFamily("lyne", "LYNE", "paths", 4, 3, 1, 40, False, True, False, "cell", []),
        ]


class ListTools(Request):
    kind: KindName
    digits: Annotated[int, Meta(ge=1, le=99)] = 9

    def run(self, context: Context) -> list[Tool]:
        return tools_for(self.kind, self.digits)


class MakeBlankDraft(Request):
    kind: KindName
    rows: int
    columns: int

    def run(self, context: Context) -> Native:
        return native.to_dict(blank(self.kind, self.rows, self.columns))
