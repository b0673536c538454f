"""All that the page needs to show a puzzle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import UNSET, Struct, UnsetType

from gridwright import families
from gridwright.core.board import Cell, Place
from gridwright.core.notices import Note, for_page, notice
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import Rule
from gridwright.core.scene import Disc, Scene, Shape, Text
from gridwright.core.stop import Deadline
from gridwright.draw import palette, scene_of, svg
from gridwright.draw.fog import covers
from gridwright.families import family_of
from gridwright.families.fog import hidden_cells, in_sight
from gridwright.families.peers import differing_groups
from gridwright.publish.fog_view import FogView, fog_view
from gridwright.publish.keys import Key as Key
from gridwright.publish.keys import key_of as key_of
from gridwright.publish.keys import keys_of as keys_of
from gridwright.publish.rules_read import RulesRead, rules_read
from gridwright.publish.spoken import spoken
from gridwright.rules import KenKenCage, KillerCage, LyneNode, NeutralNode, Run, SudokuGrid
from gridwright.rules.fog import fog_of, without_fog
from gridwright.rules.lyne_shapes import SHAPE_COUNT


class Frame(Struct):
    left: float
    top: float
    width: float
    height: float


class Drawing(Struct):
    """`unit` is the size of a cell in the SVG. `frame` is what the SVG shows, in cells."""

    svg: str
    unit: float
    frame: Frame


class SpokenClue(Struct):
    text: str
    cells: list[Key]


class PathNode(Struct):
    """A neutral node has colour 0, and holes that are each x, y and a radius."""

    colour: int
    passes: int
    ink: str
    end: bool | UnsetType = UNSET
    holes: list[tuple[float, float, float]] | UnsetType = UNSET


class HintedRule(Struct):
    """A global rule that the puzzle seems to lack, and the one of its warnings that says so."""

    name: str
    text: str


class View(Drawing):
    """`play` is cells or paths. `name` stands in for a missing title, and `clues` word the drawing.

    The cells of each of the `groups` must differ. Cells are `crowded` if a clue is in their top
    left corner, `caged` if their combinations can be listed, and `dashed` inside a dashed cage.
    With `fog`, the `groups` and `clues` are only those in sight at the start.
    """

    kind: str
    play: str
    title: str
    name: str
    author: str
    description: str
    rules: list[str]
    warnings: list[str]
    rows: int
    columns: int
    digits: int
    values: list[int]
    blocked: list[Key]
    givens: dict[Key, int]
    groups: list[list[Key]]
    clues: list[SpokenClue]
    crowded: list[Key]
    caged: list[Key]
    dashed: list[Key]
    nodes: dict[Key, PathNode]
    hinted_rules: list[HintedRule]
    rules_read: RulesRead
    fog: FogView | UnsetType = UNSET


def view_of(puzzle: Puzzle, groups: Iterable[Iterable[Place]]) -> View:
    family, board, scene = family_of(puzzle), puzzle.board, _bare_scene(puzzle)
    cages = [rule for rule in puzzle.rules if isinstance(rule, KillerCage | KenKenCage | Run)]
    seen = puzzle
    if fog := fog_of(puzzle):
        seen = in_sight(puzzle, hidden_cells(puzzle), with_parts=False)
        groups = groups_of(seen)
    return View(
        *drawn(scene),
        kind=puzzle.kind,
        play=family.mode.name,
        title=puzzle.title,
        name=family.name_of(puzzle),
        author=puzzle.author,
        description=puzzle.description,
        rules=families.sentences(puzzle),
        warnings=for_page(puzzle.warnings),
        rows=board.rows,
        columns=board.columns,
        digits=board.digits,
        values=list(board.values),
        blocked=keys_of(sorted(board.blocked)),
        givens={key_of(cell): digit for cell, digit in puzzle.givens.items()},
        groups=[keys_of(group) for group in groups],
        clues=list(_clues(seen)) if family.mode.has_digits else [],
        crowded=keys_of(sorted(set(_corners_with_text(scene)))),
        caged=_covered_by(cages),
        dashed=_covered_by(puzzle.rules_of(KillerCage)),
        nodes=dict(_nodes(puzzle)),
        hinted_rules=[
            HintedRule(note.rule, note.text)
            for note in map(notice, puzzle.warnings)
            if isinstance(note, Note) and note.rule
        ],
        rules_read=rules_read(puzzle),
        fog=fog_view(puzzle, fog) if fog else UNSET,
    )


def groups_of(puzzle: Puzzle, deadline: Deadline | None = None) -> list[tuple[Place, ...]]:
    return (
        differing_groups(families.lower(puzzle, deadline))
        if family_of(puzzle).mode.has_digits
        else []
    )


def drawn(scene: Scene) -> tuple[str, float, Frame]:
    """The fields of a Drawing."""
    frame = Frame(scene.left, scene.top, scene.width, scene.height)
    return svg.render(scene, "page"), svg.UNIT, frame


def overlay_of(puzzle: Puzzle, shapes: Iterable[Shape]) -> str:
    """The shapes alone, framed so that they lie exactly over the view's picture."""
    return svg.render(replace(_bare_scene(puzzle), shapes=tuple(shapes)), "page")


def _bare_scene(puzzle: Puzzle) -> Scene:
    # The page writes the givens itself, in the font that the player chose.
    bare = replace(puzzle, givens={})
    if not (fog := fog_of(puzzle)):
        return scene_of(bare)
    # It lays the fog itself too. The frame takes in the whole margin, so as not to point at a clue.
    scene = scene_of(without_fog(bare), extra=covers(fog.margin))
    return replace(scene, shapes=tuple(shape for shape in scene.shapes if shape.style != "fog"))


def _covered_by(rules: Iterable[Rule]) -> list[Key]:
    return keys_of(sorted({cell for rule in rules for cell in rule.footprint}))


def _clues(puzzle: Puzzle) -> Iterator[SpokenClue]:
    for grid in puzzle.rules_of(SudokuGrid):
        yield SpokenClue(grid.label, keys_of(grid.cells(puzzle.board)))
    for rule in puzzle.rules:
        if rule.footprint:
            yield SpokenClue(spoken(rule), keys_of(rule.footprint))


def _corners_with_text(scene: Scene) -> Iterator[Cell]:
    for shape in scene.shapes:
        if isinstance(shape, Text):
            (column, across), (row, down) = divmod(shape.at[0], 1), divmod(shape.at[1], 1)
            if 0 < across < 0.4 and 0 < down < 0.4:
                yield int(row), int(column)


def _nodes(puzzle: Puzzle) -> Iterator[tuple[Key, PathNode]]:
    for node in puzzle.rules_of(LyneNode):
        ink = palette.named(f"lyne-{(node.colour - 1) % SHAPE_COUNT + 1}", "page")
        yield key_of(node.cell), PathNode(node.colour, 1, ink, end=node.end)
    ink = palette.named("neutral-node", "page")
    for hub in puzzle.rules_of(NeutralNode):
        holes = [(*s.centre, s.radius) for s in hub.draw(puzzle) if isinstance(s, Disc)]
        yield key_of(hub.cell), PathNode(0, hub.capacity, ink, holes=holes)
