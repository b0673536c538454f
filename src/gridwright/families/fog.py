"""A fogged puzzle as far as its player can see it. All help reasons from this alone."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace

from gridwright.core.board import Cell, Grid
from gridwright.core.puzzle import Puzzle
from gridwright.core.rule import OutsideRule, Rule
from gridwright.families import judge
from gridwright.rules.cell_values import reads_values
from gridwright.rules.cells import Maximum, Minimum
from gridwright.rules.fog import Fog, fog_of
from gridwright.rules.fog_parts import PossibleDot, PossibleXV, parts_of
from gridwright.rules.houses import Region
from gridwright.rules.modifiers import Modifier

WRONG_IN_THE_FOG = "The grid is not right. What it breaks is still in the fog."


def is_in_sight(rule: Rule, hidden: Set[Cell]) -> bool:
    return any(hidden.isdisjoint(cells) for cells in sightings(rule))


def sightings(rule: Rule) -> list[tuple[Cell, ...]]:
    """The whole rule is known once all the cells of any one of these are clear."""
    if isinstance(rule, Region):
        return [()]
    if isinstance(rule, OutsideRule):
        return [(rule.clue,)]
    if rule.layout == "edge":
        return [(cell,) for cell in rule.footprint]
    return [rule.footprint]


def depends_on_marks(rule: Rule) -> bool:
    """Whether it binds only where no dot or letter is drawn."""
    return bool(getattr(rule, "lifted_by", ()))


def hidden_cells(
    puzzle: Puzzle, grid: Grid | None = None, answer: Mapping[Cell, int] | None = None
) -> frozenset[Cell]:
    fog = fog_of(puzzle)
    return fog.hidden(puzzle, grid or {}, answer or {}) if fog else frozenset()


def in_sight(puzzle: Puzzle, hidden: Set[Cell], with_parts: bool = True) -> Puzzle:
    """The givens and rules that can be seen. Each solution of the whole is one of this too."""
    rules: list[Rule] = []
    modifiers = [rule for rule in puzzle.rules if isinstance(rule, Modifier)]
    for rule in puzzle.rules:
        if isinstance(rule, Fog) or _waits_for_hidden_cells(rule, puzzle, hidden, modifiers):
            continue
        if is_in_sight(rule, hidden):
            rules.append(rule)
        elif with_parts or isinstance(rule, Modifier):
            rules += parts_of(rule, hidden)
    if with_parts and any(map(depends_on_marks, rules)):
        rules += _possible_marks(puzzle, hidden)
    givens = {cell: digit for cell, digit in puzzle.givens.items() if cell not in hidden}
    return replace(puzzle, rules=tuple(rules), givens=givens)


def _waits_for_hidden_cells(
    rule: Rule, puzzle: Puzzle, hidden: Set[Cell], modifiers: list[Modifier]
) -> bool:
    """What a clue in sight means may hang on a doubler, or a second maximum, in the fog."""
    if isinstance(rule, Minimum | Maximum):
        unseen = hidden & set(puzzle.board.neighbours(rule.cell))
        if any(replace(rule, cell=cell) in puzzle.rules for cell in unseen):
            return True
    if not modifiers or isinstance(rule, Modifier):
        return False
    first = modifiers[0]
    is_clear = bool(rule.footprint) and hidden.isdisjoint(rule.footprint)
    return not is_clear and reads_values(rule, first.clues, first.factor, first.title.lower())


def _possible_marks(puzzle: Puzzle, hidden: Set[Cell]) -> Iterator[Rule]:
    for cell in sorted(hidden):
        for other in puzzle.board.neighbours(cell, ((0, 1), (1, 0))):
            if other in hidden:
                yield from (PossibleDot((cell, other)), PossibleXV((cell, other), 10))


def check_in_fog(puzzle: Puzzle, grid: Grid, hidden: Set[Cell]) -> judge.Verdict:
    """Only a full grid is judged by what is hidden, and then neither clue nor cell is named."""
    if not hidden:
        return judge.check(puzzle, grid)
    verdict = judge.check(replace(in_sight(puzzle, hidden), answer=None), grid)
    if verdict.ok and not judge.check(puzzle, grid).ok:
        return replace(verdict, violations=(judge.Violation(Fog.name, WRONG_IN_THE_FOG, ()),))
    return verdict
