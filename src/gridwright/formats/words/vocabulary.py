"""Reduces setters' English to a few words, so that one meaning has few spellings.

"Neighbouring digits along a green line must have a difference of five or more" becomes
"adjacent green line differ atleast 5". A word that is not known stays as it is.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, lru_cache

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"

# The first word of each line stands for the others. Plurals need no entry.
_SYNONYMS = """
    sum total add added adding summing summed totalling totaling
    product multiply multiplied
    differ difference differing
    same identical identically matching constant
    adjacent neighbouring neighboring neighbour neighbor successive touching touch
    not no never cannot without non neither nor nt
    may can could might
    repeat repeated repeating repetition duplicate recur
    increase increasing ascend ascending rise grow
    decrease decreasing
    double twice doubled
    smaller lower lesser less smallest lowest shorter
    larger higher greater bigger largest highest taller
    given shown marked indicated provided listed printed displayed written labelled labeled drawn
    given specified highlighted show give indicate indicating represent denote tell mark
    thermo thermometer
    circle circled circular
    cage caged
    box boxe block nonet
    region area zone
    centre center central middle midpoint
    end endpoint
    point pointing pointed
    start starting beginning begin
    divide split cut divided dividing break broken partition
    segment section part
    pass passe passing visit enter crosse cross travel traverse
    border boundary boundarie
    see seen visible
    alternate alternating
    surround surrounding surrounded around
    grey gray silver
    shaded opaque
    coloured colored colour color
    upper top topmost
    bottom downward down
    hide hiding hidden obscure obscured obscuring blocking blocked
    outlined bold boldly heavily bordered
    equidistant symmetrically
    determined deduced discovered determine deduce
    sign symbol
    pill oval
    quadruple quad
    left leftmost
    normal standard classic regular ordinary usual
    apply applie
    allowed permitted allow permit
    orthogonally orthogonal
    reverse backward
    time occurrence instance
    vertically vertical
    horizontally horizontal
    fog foggy fogged
    remainder residue residual
    mod modulo
    medium mid
    toward towards
    inequality marking chevron inequalitie
    fortress fortresse
    parity paritie
    read reading
    sandwich sandwiche
    domino dominoe
"""

_FILLER = """
    a an the this that these those its their it they them there such which whose where when is
    are be been being must will shall should do doe has have having need always also then
    contain containing hold include including consist comprise form forming make made act digit
    number value cell integer pair of in on at to by with within along into inside from for as
    and each every any both separated seperated separate separating joined join joining
    connected connect connecting link linked attached associated corresponding respective placed
    place entered put fill filled appear appearing occur lie located found equal exactly
    strictly additionally furthermore finally note nb necessarily grid puzzle mean meaning
    though respectively themselve indeed specifically course due nature correspond contained
    exact precisely directly immediately emerge originate across sometime wherever whenever just
    simply well whole entire own particular you your sudoku rule constraint clue here
    insert write placing lying fall sit used present occupy relevant obviously always still
    although amount absolute individually separately adjoining extend extending come coming
    was were will would itself moreover addition again actually said aforementioned
"""

_OFTEN_MISSPELT = (
    "separated", "separate", "consecutive", "thermometer", "neighbouring", "adjacent", "border",
    "palindrome", "orthogonally", "sudoku", "necessarily", "indicated", "surrounding", "difference",
    "increase", "connected", "containing",
)  # fmt: skip

_Rewrites = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# These go by the words as they were written.
_BEFORE: _Rewrites = (
    (r"\b(?:two|2) (?=(?:\w+ ){0,2}(?:cell|digit|number|value|line)s)", ""),
    (r"\b(?:two|2) times\b", "double"),
    (r"\b(\d) ?\+(?! ?\w)", r"atleast \1"),
    (r"\b(?:horizontally (?:or|and) vertically|vertically (?:or|and) horizontally)", "orthogonal"),
    (r"\borthogonally connected(?= (?:cell|digit)s (?:may|must|can))", "orthogonally adjacent"),
    (r"\bshar(?:e|ing) a (?:common )?corner", "diagonally adjacent"),
    (r"\b(?:dashed|dotted)(?:[ -]line)? (?:region|area|outline|shape|boxe|box)", "cage"),
    (r"\b(?:9|nine|6|six)[ -]cell(?= (?:region|area|box))", ""),
    (r"\bequally (?:far|distant)|\bsame number of (?:steps|cells)", "equidistant"),
    (r"\b(?:may|can) (?:only )?(?:appear|occur) (?:at most|only) once", "norepeat"),
    (r"\b(?:may|can) only (?:appear|occur) once", "norepeat"),
    (r"\bappears? twice(?= on| along)", "repeat"),
    (r"\bequal(?= (?:digit|number)s)|(?<=stay )equal|(?<=remain )equal", "same"),
    (r"\bif (?:there is one|any)\b|\b(?:where|when) (?:present|applicable)", "given"),
    (r"\b(?:runs?|goes|moves?) through", "pass through"),
    (r"\bthe letter (?=[xv]\b)|(?<=\b[xv]) (?:symbol|sign)s?\b", ""),
    (r"(?<=\ba )[<>](?: sign| symbol)?|[<>] (?:sign|symbol)", "inequality"),
    (r"\bevery possible\b", "all possible"),
    (r"\b(?:but )?not (?:including|inclusive)", "excluding"),
    (r"\bone (?:to|through) nine\b", "1to9"),
    (r"\bone (?:to|through) six\b", "1to6"),
    (r"\bto (?=(?:the |its |their |each )?(?:bulb|tip|round|flat|other end))", "toward "),
    (r"\bnot (?:necessarily |(?:need|have) to )?(?:be |appear )?in order\b", "order"),
    (r"\bin (?:th\w+ |strict |consecutive )?order\b(?! to)", "sorted"),
    (r"\benter (?=the|digits|numbers)", ""),
    (r"\b(?:at most|(?:a )?maximum of|no more than)\b", "atmost"),
    (r"\bnon-?(?=consec|repeat)", "not "),
    (r"\b(\d+) ?(?:x|by) ?(\d+)\b", r"\1x\2"),
    (r"\b(\d) ?(?:-|–|to|through|-to-) ?(\d+)\b", r"\1to\2"),
    (r"\bequal(?= (?:segment )?(?:sum|total|diff))|\bequal\W*$", "same"),
    (r"\b(?:distinct|different|unique)(?=,? (?:digit|number|consecutive))", "norepeat"),
    (r"\b(?:at least|(?:a )?minimum(?: of)?|no less than|greater than or equal to)\b", "atleast"),
    (r"\bnext to(?: each other| one another)?", "adjacent"),
    (r"\bshar(?:e|ing) an? (?:common )?(?:edge|side|border)", "orthogonally adjacent"),
    (r"\b(?:each other|one another)\b", ""),
    (
        r"\b(?:light|dark|pale|bright|thin|thick|dashed|dotted|small|little(?! kill)|large|big)\b",
        "",
    ),
    (r"\bkiller (?=cage)(?<=little killer )cages?", "killer"),
    (r"\bx[ /]?v", "x v"),
    (r"\b([xv])e?s\b", r"\1"),
    (r"\bbe (?:all )?(?:unique|distinct)\b", "norepeat"),
    (
        r"\b((?:separated|joined|connected) by an? (?:white|black|red|green|blue|orange|yellow))"
        r" (?!line|thermo|arrow|[xv]\b|german|dutch|whisper|kropki|or\b|and\b)\w+\b(?! line)",
        r"\1 dot",
    ),
    (r"\bnot every\b", "not all"),
    (r"\bnot necessarily (?:consecutive(?:ly)?|by (?:one|1))|\beither side of\b", ""),
    (r"\b(?:get|become|grow)s? (?:larger|bigger|greater|higher)\b", "increase"),
    (r"\b(?:random|arbitrary|scrambled) order", "order"),
    (r"\bmore than once\b", "repeat"),
)

# These go by the reduced words.
_AFTER: _Rewrites = (
    (r"\bmay not\b|\bnot may\b", "not"),
    (r"\bnot (?:allowed )?repeat\b|\brepeat not allowed\b", "norepeat"),
    (r"\b(\d+) or (?:more|larger)\b", r"atleast \1"),
    (r"\b(\d+) or smaller\b", r"atmost \1"),
    (r"\b(atleast|atmost) differ\b", r"differ \1"),
    (
        r"\b(?:if|long|unless) (?:otherwise allowed|allowed(?: other| normal)*|other allowed)",
        "allowed",
    ),
    (r"\bupper (?:left|right)(?: most)?(?: hand)?(?= corner)|\bupper left(?: most)?", "corner"),
    (r"\bdiffer (?:more|larger) than (\d)\b", lambda gap: f"differ atleast {int(gap[1]) + 1}"),
    (r"\bif (?:1 )?(?:given|present)\b", "given"),
    (r"\bsum up\b", "sum"),
    (r"\bmay (?:re)?(?:arranged|ordered)(?= .*consecutive)", "order"),
    (r"\bgiven not other divide$", ""),
    (r"\b(?:may )?(?:arranged )?(?:some |not )?order\b", "order"),
)


@cache
def _spellings() -> dict[str, str]:
    known = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
    for line in _SYNONYMS.strip().splitlines():
        known |= dict.fromkeys(line.split(), line.split()[0])
    return known | dict.fromkeys(_FILLER.split(), "")


def reduced(text: str) -> str:
    """The words that carry meaning, each in its one spelling. The text is in lower case."""
    for pattern, replacement in _BEFORE:
        text = re.sub(pattern, replacement, text)
    text = " ".join(filter(None, map(_spelt, re.findall(r"\w+|[<>=?+]", text))))
    for pattern, replacement in _AFTER:
        text = re.sub(pattern, replacement, text)
    return text


@lru_cache(maxsize=4096)
def _spelt(word: str) -> str:
    known = _spellings()
    if word not in known and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word not in known and len(word) > 5:
        alike = [each for each in _OFTEN_MISSPELT if each[0] == word[0]]
        word = next(iter(get_close_matches(word, alike, 1, 0.86)), word)
    return known.get(word, word)
