"""Why a step holds. kernel/logic/proofs.hpp has the same shapes under the same names.

A cell is a variable's number, a house or group an index in `Model.distincts`, and a clue one in
`Engine.clues`.
"""

from typing import Literal

from msgspec import Struct

Mask = int
Marks = tuple[int, Mask]
"""A cell and some of its values."""


class _Tagged(Struct, tag=True): ...


class Single(_Tagged):
    """The step's placement is all that is left: of a house's digit, or else of its cell."""

    house: int | None


class Subset(_Tagged):
    """Cells of one group and the digits that they share."""

    group: int
    cells: list[int]
    digits: Mask


class Fish(_Tagged):
    """The base houses hold a digit only in as many cover houses, or in the fins.

    Pointing and claiming have one base house, and a common peer has only fins.
    """

    digit: int
    base_houses: list[int]
    cover_houses: list[int]
    places: list[int]
    fins: list[int]
    house_with_one_place: int | None
    """In the direct forms, once the fish has done its work."""


class StrongLink(Struct):
    """If the house's digit is not in `near`, it is in `far`."""

    house: int
    near: list[int]
    far: list[int]


class StrongLinks(_Tagged):
    """Each link's far end sees the next one's near end."""

    digit: int
    links: list[StrongLink]


class Colouring(_Tagged):
    """The digit is in all the cells of one colour, and in none of the other."""

    digit: int
    houses: list[int]
    first_colour: list[int]
    second_colour: list[int]


class Wing(_Tagged):
    """Whichever candidate of the pivot is true, it or a pincer holds the digit."""

    digit: int
    pivot: list[Marks]
    """One cell, or the house's two places for another digit."""
    pincers: list[Marks]
    house: int | None


class AlmostLockedSets(_Tagged):
    """Two subsets with one digit to spare each. A restricted digit can be in only one of them."""

    first: Subset
    second: Subset
    restricted: Mask


class SueDeCoq(_Tagged):
    """The wings share no digit, and with the core they have as many digits as cells."""

    core: list[int]
    """Cells that lie in both wings' houses."""
    core_digits: Mask
    first: Subset
    second: Subset


class Claim(Struct):
    """The digit is in one of the cells."""

    digit: int
    cells: list[int]


class EitherOr(Struct):
    """If `near` is false, `far` is true."""

    near: Claim
    far: Claim
    house: int
    cells: list[int]
    """They hold all but one of `digits`. With none, the house has no other place for its digit."""
    digits: Mask


class EitherOrs(_Tagged):
    """Each link's far claim rules out the next one's near claim, so one of the two ends is true."""

    links: list[EitherOr]


class HiddenRectangle(_Tagged):
    """The first corner has only the pair. The third one's houses keep the digit to corners."""

    corners: list[int]
    pair: Mask
    digit: int
    houses: list[int]


class DeadlyPattern(_Tagged):
    """Without its extra candidates, the puzzle would have a second solution."""

    loop: list[int]
    """Cells that share `pair`. With none, the pattern is every empty cell tied to the extras."""
    pair: Mask
    extras: list[Marks]
    locked: Subset | None
    """A digit that a house has only in the cells with extras."""
    partners: Subset | None
    """Cells that form a naked subset with the extras."""


class Combinations(Struct):
    """The sets of digits that some empty cells can hold. There are none if there are too many."""

    cells: list[int]
    ways: list[list[int]]


class OneClue(_Tagged):
    """What one clue allows, given the candidates or given only the placed digits."""

    clue: int
    on_candidates: bool
    combinations: Combinations


class Crossing(_Tagged):
    """Two runs, and what each allows where they cross."""

    runs: list[int]
    allowed: list[Mask]


class Term(Struct):
    cell: int
    weight: int


class DerivedSum(_Tagged):
    """The houses and added clues, less the subtracted clues, say that the terms make the total."""

    houses: list[int]
    added_clues: list[int]
    subtracted_clues: list[int]
    terms: list[Term]
    total: int
    combinations: Combinations


class Multiple(Struct):
    """A house or a clue, added so many times or, if that is negative, subtracted."""

    index: int
    times: int


class Extreme(Struct):
    """The lowest digits for one cell or some of a group, or with a negative weight, the highest."""

    group: int | None
    cells: list[int]
    weight: int
    digits: Mask
    needed: Mask
    """Digits that the house has only in these cells."""
    held: Mask
    """Digits that the step shows to be in them."""


class CombinedSum(_Tagged):
    """The houses and clues say that the terms make the total.

    Either the extremes of the empty cells leave little to spare, or there are few combinations.
    """

    houses: list[Multiple]
    clues: list[Multiple]
    terms: list[Term]
    total: int
    extremes: list[Extreme]
    combinations: Combinations
    in_order: bool
    """Whether each way gives the digits cell by cell."""


class EqualSets(_Tagged):
    """Two sets of houses hold the same digits, and so do the cells that they do not share."""

    houses: list[int]
    other_houses: list[int]
    cells: list[int]
    other_cells: list[int]
    digits: Mask
    owed: bool
    """Whether the other cells have the digits more often. If not, they have room for no more."""
    fills: bool
    """Whether what is owed takes up all the empty cells."""


class HousePart(Struct):
    """The empty cells that a clue has in a house, or one cell alone."""

    clue: int | None
    cells: list[int]


class SharedHouse(_Tagged):
    """The rest of the house leaves one part no room for some sets of digits."""

    house: int
    narrowed: HousePart
    others: list[HousePart]
    failing_sets: list[Mask]
    confined: Mask
    """Digits that the house has only in the narrowed part."""


class Link(Struct):
    """The cell is, or is not, one of the values."""

    cell: int
    values: Mask
    holds: bool
    why: Literal["supposed", "cell", "peer", "house", "clue", "trial"]
    source: int
    """The cell, peer, house, clue or inner trial that it follows from."""


class Chain(_Tagged):
    """The first link is supposed, and each other follows from the one before it alone."""

    links: list[Link]


class Cases(_Tagged):
    """Chains that end alike, from each place for a digit in the house or each digit of a cell."""

    house: int | None
    chains: list[Chain]


class Contradiction(Struct):
    """A cell with no candidate, a house with no place for the values, or a clue that fails."""

    why: Literal["cell", "house", "clue"]
    source: int
    values: Mask


class Trial(_Tagged):
    """Each consequence follows from the supposition and all those before it."""

    supposed: Link
    consequences: list[Link]
    contradiction: Contradiction


class NestedTrial(_Tagged):
    """Each inner trial holds given the consequences before the one that names it."""

    outer: Trial
    inner: list[Trial]


# Below, `clues` is one clue, or the pairs that make up a line.


class Repeats(_Tagged):
    """Each way to fill the cells with one removed candidate repeats a digit in a group."""

    clues: list[int]
    cells: list[int]
    example: Marks
    ways: list[list[int]]
    """Up to four of those ways."""


class HeldDigit(_Tagged):
    """Every way to fill the clues has the digit in one of the places."""

    clues: list[int]
    digit: int
    places: list[int]


class EqualCells(_Tagged):
    """Whatever the cell is, the house has only the twin for that digit."""

    cell: int
    twin: int
    house: int


class Need(Struct):
    """The cells of a clue hold at least so many digits of a class."""

    clues: list[int]
    cells: list[int]
    fewest: int


class DigitCount(_Tagged):
    """The houses lack `supply` of the digits, and the needs and cells use most or all of them."""

    houses: list[int]
    digits: Mask
    supply: int
    needs: list[Need]
    cells: list[int]
    """Those with no other candidates."""
    narrowed: Need | None
    """The clue that is left too few. Without one, none are left for any other cell."""


class Failure(Struct):
    """A cell with no candidate, a house with no place for a digit, clues that cannot be met, or
    ("peer") a group in which these cells have too few digits between them."""

    why: Literal["cell", "house", "clue", "peer"]
    source: int
    digits: Mask
    clues: list[int]
    cells: list[int]


class Crowded(Struct):
    """The sets of digits that lead to one failure."""

    sets: list[list[int]]
    failure: Failure


class Crowding(_Tagged):
    """With the supposed candidates, each set of digits that the clues put in the cells fails."""

    clues: list[int]
    cells: list[int]
    supposed: Marks
    crowded: list[Crowded]


class Held(Struct):
    digit: int
    places: list[int]


class Consequence(Struct):
    """What reading one cell, house or clue shows."""

    why: Literal["cell", "house", "clue"]
    source: int
    clues: list[int]
    narrowed: list[Marks]
    """What some cells can be."""
    held: list[Held]


class Branch(Struct):
    """One case: a cell is one of some values, or else the split's cells hold these digits."""

    supposed: Marks | None
    digits: list[int]
    consequences: list[Consequence]
    failure: Failure | None


class Split(_Tagged):
    """The cases of a house's digit, of some clues' cells, or else of one cell.

    Each fails or makes the step's removals. One case alone fails, and is what the step removes.
    """

    house: int | None
    clues: list[int]
    cells: list[int]
    branches: list[Branch]


FigureProof = Repeats | HeldDigit | EqualCells | DigitCount | Crowding | Split

Proof = (
    Single
    | Subset
    | Fish
    | StrongLinks
    | Colouring
    | Wing
    | AlmostLockedSets
    | SueDeCoq
    | EitherOrs
    | HiddenRectangle
    | NestedTrial
    | DeadlyPattern
    | OneClue
    | Crossing
    | DerivedSum
    | CombinedSum
    | EqualSets
    | SharedHouse
    | Chain
    | Cases
    | Trial
    | FigureProof
)
