"""Which drawn colour a setter means by a colour's name."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from gridwright.formats.drawn.clues import Clue

# For each word: a typical shade, and the plain colours that it may mean, likeliest first.
_WORDS = {
    word: (shade, names)
    for word, shade, *names in map(
        str.split,
        """black 000000 black grey
        grey b0b0b0 grey black
        white ffffff white
        red e03030 red pink orange
        orange ff9020 orange peach yellow brown red
        peach ffccaa peach orange pink yellow
        brown 905020 brown orange peach
        yellow f8e030 yellow orange
        gold e8c030 yellow orange brown peach
        golden e8c030 yellow orange brown peach
        green 60e060 green teal
        lime a0f040 green yellow
        mint 90f0c0 teal green
        teal 20b0a0 teal green blue
        turquoise 40e0d0 teal blue green
        cyan 30e0f0 teal blue
        blue 30a0f0 blue teal
        indigo 5030c0 purple blue
        purple c040e0 purple pink
        violet b050f0 purple pink
        lavender c8b0f8 purple blue pink
        magenta f040f0 pink purple
        pink f890e0 pink purple red peach""".splitlines(),
    )
}
COLOURS = frozenset(_WORDS)
Some = TypeVar("Some", bound=Clue)


def coloured(clues: Iterable[Some], word: str, rivals: Collection[str]) -> list[Some]:
    """The clues of this colour, but for those that a rival word of the same text fits better."""
    clues = list(clues)
    paints = {(clue.colour, clue.paint) for clue in clues}
    words = sorted({word, *rivals})
    likeliest = {
        each: next((name for name in _WORDS[each][1] if _is_free(name, each, paints, words)), "")
        for each in words
    }
    return [
        clue
        for clue in clues
        if clue.colour == likeliest[word]
        and word
        == min(
            (each for each in words if likeliest[each] == clue.colour),
            key=lambda each: (_distance(each, clue.paint), each),
        )
    ]


def _is_free(
    name: str, word: str, paints: Collection[tuple[str, str]], words: Iterable[str]
) -> bool:
    """Whether the colour is drawn, and in more shades than there are other words for it."""
    shades = sum(colour == name for colour, _ in paints)
    return shades > (name != word and name in words)


def _distance(word: str, paint: str) -> int:
    ours, theirs = bytes.fromhex(_WORDS[word][0]), bytes.fromhex(paint[1:7] or "000000")
    return sum((a - b) ** 2 for a, b in zip(ours, theirs, strict=True))
