"""What to generate, checked before any work starts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from gridwright.core.errors import GridwrightError
from gridwright.core.puzzle import Kind
from gridwright.core.rule import Rule
from gridwright.explainer import BANDS, GRADES, TECHNIQUES, grade_of
from gridwright.families.sudoku import global_rule
from gridwright.generator.symmetry import NEED_A_SQUARE, SYMMETRIES


class Offer(NamedTuple):
    """What can be asked of one kind of puzzle."""

    family: Kind
    usual: tuple[int, int]
    sides: Sequence[int]
    options: tuple[str, ...]


_WITH_GIVENS = ("rules", "symmetry", "clues")
_WITH_BOXES = (4, 6, 8, 9, 10, 12, 14, 15, 16)

KINDS = {
    "sudoku": Offer("sudoku", (9, 9), range(4, 17), _WITH_GIVENS),
    "jigsaw": Offer("sudoku", (9, 9), range(4, 13), _WITH_GIVENS),
    "killer": Offer("sudoku", (9, 9), _WITH_BOXES[:6], ("rules", "symmetry")),
    "kropki": Offer("sudoku", (9, 9), _WITH_BOXES, _WITH_GIVENS),
    "thermo": Offer("sudoku", (9, 9), _WITH_BOXES, _WITH_GIVENS),
    "arrow": Offer("sudoku", (9, 9), _WITH_BOXES, _WITH_GIVENS),
    "kenken": Offer("kenken", (6, 6), range(3, 10), ("symmetry", "operators", "hide_operators")),
    "kakuro": Offer("kakuro", (10, 10), range(5, 21), ("symmetry",)),
    "lyne": Offer("lyne", (4, 5), range(2, 11), ("colours",)),
}

_SPELLINGS = str.maketrans({"*": "x", "×": "x", "÷": "/", ":": "/", "−": "-", ",": "", " ": ""})


@dataclass(frozen=True)
class Request:
    kind: str
    rows: int
    columns: int
    grade: str | None
    rules: tuple[Rule, ...]
    symmetry: str
    clues: int | None
    technique: str | None
    operators: str
    hide_operators: bool
    colours: int | None

    @property
    def is_classic(self) -> bool:
        return (self.kind, self.rows, self.rules) == ("sudoku", 9, ())

    def __str__(self) -> str:
        wishes = [rule.label for rule in self.rules]
        if self.symmetry != _usual_symmetry(self.kind):
            wishes.append(f"{'no' if self.symmetry == 'none' else self.symmetry} symmetry")
        if self.clues is not None:
            wishes.append(_counted(self.clues, "clue"))
        if self.colours is not None:
            wishes.append(_counted(self.colours, "colour"))
        if len(self.operators) < 4:
            wishes.append(f"only {' '.join(self.operators)}")
        words = [
            self.grade,
            f"{self.rows}×{self.columns} {self.kind}",
            f"with {' and '.join(wishes)}" if wishes else None,
            self.technique and f"that needs {self.technique}",
        ]
        return " ".join(filter(None, words))


def request(
    kind: str,
    *,
    size: int | str | None = None,
    grade: str | None = None,
    rules: Sequence[str] = (),
    symmetry: str | None = None,
    clues: int | None = None,
    technique: str | None = None,
    operators: str | None = None,
    hide_operators: bool = False,
    colours: int | None = None,
) -> Request:
    kind = _one_of("kind", kind, list(KINDS))
    offer = KINDS[kind]
    chosen = {
        "rules": bool(rules),
        "symmetry": symmetry is not None,
        "clues": clues is not None,
        "operators": operators is not None,
        "hide_operators": hide_operators,
        "colours": colours is not None,
    }
    for option in chosen:
        if chosen[option] and option not in offer.options:
            takers = ", ".join(name for name, other in KINDS.items() if option in other.options)
            what = option.replace("hide_", "hidden ")
            raise GridwrightError(f"{kind} has no choice of {what}. These have: {takers}.")

    rows, columns = _shape(kind, size)
    symmetry = _one_of("symmetry", symmetry or _usual_symmetry(kind), list(SYMMETRIES))
    if symmetry in NEED_A_SQUARE and rows != columns:
        raise GridwrightError(f"{symmetry} symmetry needs a square board.")
    if clues is not None and not 0 <= clues < rows * columns:
        raise GridwrightError(f"the number of clues must be from 0 to {rows * columns - 1}.")
    most_colours = min(26, rows * columns // 3)
    if colours is not None and not 1 <= colours <= most_colours:
        allowed = f"1 to {most_colours} colours" if most_colours > 1 else "only 1 colour"
        raise GridwrightError(f"a {rows}×{columns} level takes {allowed}.")
    signs = set(("+-x/" if operators is None else operators).lower().translate(_SPELLINGS))
    if not signs or not signs <= set("+-x/"):
        raise GridwrightError(f"{operators!r} is no choice of operators. Write some of +-x/.")
    wanted = Request(
        kind,
        rows,
        columns,
        grade and _one_of("grade", grade, GRADES),
        tuple(dict.fromkeys(map(global_rule, sorted(rules)))),
        symmetry,
        clues,
        technique and _one_of("technique", technique, list(TECHNIQUES)),
        "".join(sorted(signs)),
        hide_operators,
        colours,
    )
    _refuse_the_impossible(wanted)
    return wanted


def _usual_symmetry(kind: str) -> str:
    return "rotate" if kind == "kakuro" else "none"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _refuse_the_impossible(wanted: Request) -> None:
    if wanted.is_classic and wanted.clues is not None and wanted.clues < 17:
        raise GridwrightError(
            "no 9×9 Sudoku with fewer than 17 clues has one solution. Ask for 22 or more."
        )
    # Small boards run out of effort in seconds. Large ones would search for minutes.
    cells = wanted.rows * wanted.columns
    is_large = wanted.kind == "sudoku" and wanted.rows > 9 and not wanted.rules
    if is_large and wanted.clues is not None and wanted.clues < cells // 5:
        raise GridwrightError(
            f"no {wanted} can be made. Try {cells // 2} clues, or leave the number open."
        )
    if wanted.technique:
        technique, family = TECHNIQUES[wanted.technique], KINDS[wanted.kind].family
        if family not in technique.kinds:
            usable = ", ".join(t.name for t in TECHNIQUES.values() if family in t.kinds)
            raise GridwrightError(f"{family} has no {technique.name}. It has: {usable}.")
        if wanted.grade and technique.rating > BANDS[wanted.grade][1]:
            raise GridwrightError(
                f"a puzzle that needs {technique.name} is at least {grade_of(technique.rating)}."
            )


def _shape(kind: str, size: int | str | None) -> tuple[int, int]:
    offer = KINDS[kind]
    if size is None:
        return offer.usual
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", str(size))
    if not match:
        raise GridwrightError(f"{size!r} is no size. Write a number, or rows and columns as 4x6.")
    rows, columns = int(match[1]), int(match[2] or match[1])
    if rows != columns and offer.family in ("sudoku", "kenken"):
        raise GridwrightError(f"{kind} boards are square.")
    if rows not in offer.sides or columns not in offer.sides:
        sides = offer.sides
        listed = f"{sides[0]} to {sides[-1]}" if isinstance(sides, range) else str(sides)[1:-1]
        raise GridwrightError(f"{kind} can be generated in sizes {listed}.")
    return rows, columns


def _one_of(what: str, name: str, choices: Sequence[str]) -> str:
    def plain(text: str) -> str:
        return re.sub(r"[\s_-]", "", text.lower())

    for choice in choices:
        if plain(choice) == plain(name):
            return choice
    near = choices if len(choices) < 12 else get_close_matches(name.lower(), choices, 5, 0)
    raise GridwrightError(f"there is no {what} called {name!r}. Try one of: {', '.join(near)}.")
