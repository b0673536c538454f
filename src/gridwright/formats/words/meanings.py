"""How setters state each rule, in the reduced words of `vocabulary`.

A clause has a meaning if it holds all that the meaning `needs`, and no word beyond those that
it `may` have. So one strange word is enough to leave a sentence unenforced.
"""

from dataclasses import dataclass
from typing import Literal

Subject = Literal[
    "", "line", "thermo", "arrow", "between", "cage", "dot", "x", "v", "inequality", "quadruple",
    "circle", "square", "outside", "slanted", "diagonal", "region", "extreme",
]  # fmt: skip
"""The kind of clue that a clause speaks of. A rule of the whole board has none."""


@dataclass(frozen=True)
class Meaning:
    rule: str
    """A rule's name, or nothing for what is true without a rule."""
    subject: Subject
    needs: str
    """Patterns with `;` between them, in any order. A named group fills that field of the rule."""
    may: str = ""
    fixed: tuple[tuple[str, str], ...] = ()
    """Fields of the rule that go with this wording."""
    is_plug_in: bool = False


HOUSES = "row"
MAY_REPEAT = "may-repeat"
DIFFERENT = "extra-region"

_BOX = r"(?:\dx\d )?(?:box|region)"
_DIFFER = "not(?: .*)? same|same(?: .*)? not|norepeat|different|not(?: .*)? repeat"
_CHESS = "so allowed may chess move apart away single 1 itself orthogonally"
_THERMO = "start move away tip end round line toward going"
_OUTSIDE = "outside row column or side direction"
_RUN = "3 adjacent consecutive sequential set group sequence run string segment 1 order"
_DOT = "dot|circle"
_NUMBERS = r"\d+(?: \d+)*(?: or \d+)*|prime|square|multiple \d+|atmost \d+|end \d|odd|even"
_SUM, _DIFFERENCE = ("measure", "sum"), ("measure", "difference")
_RATIO = "surround 1 other adjacent between"

_BOARD = (
    Meaning(HOUSES, "", "normal", r"apply \dx\d \d+to\d+ all irregular jigsaw solve using"),
    Meaning(
        HOUSES,
        "",
        r"row; column; \d+to\d+|norepeat|once|not repeat",
        r"\d+to\d+ \dx\d box region once norepeat not repeat or so given normal apply irregular "
        "border all set outlined shape bold pass 1 3x3 only time",
    ),
    Meaning(HOUSES, "", r"region|box; norepeat|\dto\d", r"once \dx\d outlined bold irregular"),
    Meaning("anti-knight", "", f"k?night; {_DIFFER}", _CHESS),
    Meaning("anti-king", "", f"king; {_DIFFER}", f"{_CHESS} diagonally adjacent direction"),
    Meaning("anti-king", "", f"diagonally; adjacent; {_DIFFER}", "or orthogonally even"),
    Meaning("anti-knight anti-king", "", f"knight; king; {_DIFFER}", f"{_CHESS} either or"),
    Meaning("non-consecutive", "", "adjacent; not; consecutive", "orthogonally"),
    Meaning("negative-ratio", "", "adjacent; not; ratio; 1 2|2 1", "orthogonally"),
    Meaning("negative-xv", "", "adjacent; not sum (?:either )?5 or 10", "orthogonally"),
    Meaning(
        "disjoint-groups",
        "",
        f"same (?:relative )?position; {_BOX}; not same|same(?: .*)? not|norepeat|different$",
        "relative 2 different same may",
    ),
    Meaning(
        "forbidden-pairs",
        "",
        f"adjacent; not sum (?:either )?(?P<results>{_NUMBERS})",
        "orthogonally",
        (_SUM,),
    ),
    Meaning(
        "forbidden-pairs",
        "",
        f"knight; not sum (?:either )?(?P<results>{_NUMBERS})",
        _CHESS,
        (_SUM, ("move", "knight")),
    ),
    Meaning(
        "forbidden-pairs",
        "",
        r"orthogonally adjacent differ (?P<results>atleast \d)",
        "",
        (_DIFFERENCE,),
    ),
    Meaning("dutch-flat-mates", "", "5; 1 above; 9 below", "either or"),
    Meaning(
        "column-indexer",
        "",
        "^column (?P<columns>1|1 5 9) given (?:column|position); row",
        "column 1 5 9 respectively",
    ),
    Meaning(
        "column-indexer",
        "",
        "(?:apply|true) column (?P<columns>5 9)",
        "same regarding respectively",
    ),
    Meaning("global-entropy", "", "2x2; low; high", "region square atleast 1 medium centre set"),
    Meaning("negative-xv", "", "all (?:possible )?(?:x v|v x); given"),
    Meaning("negative-kropki", "", "all (?:possible )?(?:black white |white black )?dot; given"),
    Meaning("negative-difference", "", "adjacent not dot between not consecutive"),
    Meaning(
        "negative-kropki", "", "all dot given adjacent not dot not consecutive not 1 double other"
    ),
    Meaning("negative-difference", "", "all (?:possible )?white dot; given"),
    Meaning("negative-ratio", "", "all (?:possible )?black dot; given"),
)

_LINES = (
    Meaning(
        "german-whisper",
        "line",
        r"line; differ(?= .*atleast)|differ(?= line)|(?<=\d )differ|(?<=\d line )differ;"
        r" atleast (?:differ )?(?P<gap>\d+)",
        "adjacent consecutive between",
    ),
    Meaning(
        "german-whisper",
        "line",
        r"line; atleast (?P<gap>\d+) (?:apart|away)",
        "adjacent consecutive",
    ),
    Meaning(
        "nabner",
        "line",
        "line; not; consecutive; norepeat|anywhere|regardless|same|repeat",
        "position or set other may",
    ),
    Meaning(
        "renban",
        "line",
        "^(?!.*adjacent); line; consecutive",
        "set sequence serie group run string norepeat order may unbroken",
    ),
    Meaning(
        "palindrome",
        "line",
        "line; read same|same sequence",
        "forward reverse direction either or end way string sequence left right",
    ),
    Meaning(
        "region-sum-line",
        "line",
        f"line; {_BOX}|segment; sum; same",
        r"border divide segment pass through n individual \dx\d box region multiple different time",
    ),
    Meaning(
        "zipper-line",
        "line",
        "line; distance|equidistant; centre; sum",
        "same away spot given circle dot opposite side",
    ),
    Meaning(
        "entropic-line",
        "line",
        "line; 3; low|123|1to3|1 2 (?:or )?3; high|789|7to9|7 8 9",
        f"{_RUN} low medium centre high 123 456 789 1to3 4to6 7to9 [1-9] or different not same",
    ),
    Meaning(
        "modular-line",
        "line",
        "line; 3; 147|1 4 7; 258|2 5 8; 369|3 6 9",
        f"{_RUN} following or mod remainder complete",
    ),
    Meaning(
        "modular-line",
        "line",
        "line; (?:different|complete set) remainder; (?:divide|mod) 3",
        _RUN,
    ),
    Meaning("modular-line", "line", "line; 3; not same|different; mod|remainder", f"{_RUN} divide"),
    Meaning(
        "lockout-line",
        "between",
        r"diamond; differ atleast (?P<gap>\d); line; outside|not(?: .*)? between",
        "2 end range or",
    ),
    Meaning("parity-line", "line", "line; alternate; odd even|even odd|parity", "adjacent between"),
    Meaning(
        "parity-line",
        "line",
        "line; adjacent; (?:different|opposite) parity|1 odd 1 even|1 even 1 odd",
        "odd even vice versa",
    ),
    Meaning("same-difference-line", "line", "line; adjacent; same differ"),
    Meaning("sequence-line", "line", "line; arithmetic (?:sequence|progression)", "order"),
    Meaning(
        "ten-line",
        "line",
        r"line; divide|segment|group|string; sum (?P<total>\d+)",
        "divide 1 or more atleast not overlapping contiguou segment group string",
    ),
    Meaning(
        "neighbour-line",
        "line",
        f"line; adjacent; sum (?:either )?(?P<results>{_NUMBERS})",
        "",
        (_SUM,),
    ),
    Meaning(
        "neighbour-line",
        "line",
        r"line; adjacent; differ (?P<results>atmost \d)",
        "",
        (_DIFFERENCE,),
    ),
    Meaning(
        "neighbour-line", "line", "line; adjacent; (?P<results>consecutive)$", "", (_DIFFERENCE,)
    ),
    Meaning(
        "neighbour-line",
        "line",
        "line; adjacent; (?P<results>1 multiple other)",
        "",
        (("measure", "ratio"),),
    ),
    Meaning(
        "totals-cage",
        "line",
        rf"line; (?P<window>\d) (?:adjacent|consecutive); sum (?:some )?(?P<totals>{_NUMBERS})",
        "set group run sequence",
    ),
    Meaning("two-way-thermometer", "line", "line; increase; 1 (?:direction or|end) other"),
    Meaning("product-cage", "line", r"line product (?P<product>\d+)"),
    Meaning("sum-cage", "line", r"line sum (?P<total>\d+)"),
    Meaning("equal-sum-cages", "line", "all line sum same"),
    Meaning(DIFFERENT, "line", "line; norepeat", "set"),
    Meaning(DIFFERENT, "line", "line; complete set 1to9"),
    Meaning(
        "thermometer",
        "thermo",
        "thermo|bulb; increase",
        f"{_THERMO} bulb thermo sequence order smaller larger",
    ),
    Meaning(
        "slow-thermometer",
        "thermo",
        "thermo|bulb;"
        " not decrease|increase or (?:stay|remain) same|"
        "(?:stay|remain) same or increase",
        f"{_THERMO} bulb thermo either",
    ),
    Meaning(
        "arrow",
        "arrow",
        "arrow; sum; circle|bulb|pill",
        "circle pill or path line 2 read left right upper bottom origin base start same",
    ),
    Meaning(
        "between-line",
        "between",
        "line; between; circle",
        "end 2 either numerically larger smaller than excluding exclusive",
    ),
    Meaning("between-line", "between", "line larger than 1 circle smaller than other"),
    Meaning(
        "double-arrow", "between", "line; sum(?: .*)? sum; circle", "same end 2 between either"
    ),
)

_AREAS = (
    Meaning("killer-cage", "cage", "cage; norepeat", "sum given corner region 1"),
    Meaning("killer-cage", "cage", "^cage (?:all )?different$"),
    Meaning("sum-cage", "cage", "cage; sum", "given corner"),
    Meaning("sum-cage", "cage", r"cage sum (?P<total>\d+)", "all"),
    Meaning("totals-cage", "cage", f"cage sum (?:either )?(?P<totals>{_NUMBERS})"),
    Meaning("product-cage", "cage", "cage; product", "given corner together"),
    Meaning("equal-sum-cages", "cage", "cage; same sum", "all sum"),
    Meaning(MAY_REPEAT, "cage", "cage; may; repeat", "allowed"),
    Meaning(
        "diagonal",
        "diagonal",
        "diagonal; norepeat",
        "main 2 either long line positive negative or",
    ),
    Meaning("killer-cage diagonal", "cage", "norepeat; cage or; diagonal", "main"),
    Meaning("diagonal", "diagonal", "diagonal; main|given|long; different", "2 line"),
    Meaning("diagonal", "diagonal", r"diagonal; 1to\d", "given main 2 long once all set"),
    Meaning(DIFFERENT, "region", "region; norepeat|1to9; shaded|coloured|COLOUR", "once set extra"),
    Meaning("renban", "region", "region|cage; consecutive; set|sequence", "shaded norepeat order"),
    Meaning("clone", "region", "^(?:given )?(?:COLOUR|shaded) same$"),
    Meaning(
        "clone", "region", "region|cage; same; position", "relative shape shaded group domino order"
    ),
    Meaning(
        "magic-square",
        "region",
        "row; column; diagonal; same; sum",
        r"3 3x3 all main box centre",
    ),
)

_MARKS = (
    Meaning("white-dot", "dot", f"{_DOT}; consecutive", "adjacent between given"),
    Meaning("white-dot", "dot", rf"{_DOT}; differ (?P<difference>\d)", "adjacent between given"),
    Meaning("black-dot", "dot", f"{_DOT}; double|half", f"{_RATIO} given ratio 2"),
    Meaning("black-dot", "dot", rf"{_DOT}; ratio; 1 (?P<ratio>[2-9])", f"{_RATIO} given"),
    Meaning("black-dot", "dot", rf"{_DOT}; ratio; (?P<ratio>[2-9])(?: 1)?", f"{_RATIO} given"),
    Meaning("black-dot", "dot", f"{_DOT}; ratio; 1to2|2to1", f"{_RATIO} given"),
    Meaning("sum-cage", "dot", f"{_DOT}; sum", "between adjacent"),
    Meaning("white-dot", "dot", f"{_DOT}; given differ|differ given", "between adjacent"),
    Meaning("xv", "x", "x; sum(?: .*)? 10|x 10", "between given surround adjacent"),
    Meaning("xv", "v", "v; sum(?: .*)? 5|v 5", "between given surround adjacent"),
    Meaning(
        "greater-than",
        "inequality",
        "inequality|larger than (?:sign|symbol); point(?: .*)? smaller",
        "sign symbol toward between 2 adjacent larger [<>] share edge",
    ),
    Meaning(
        "quadruple",
        "quadruple",
        "circle; surround|4 adjacent|adjacent circle|adjacent$",
        "4 atleast once 1 2x2 region somewhere dot corner square intersection",
    ),
    Meaning(
        "counting-circles",
        "circle",
        "circle(?: .*)? (?:how many|time|count)(?: .*)? circle|circle given circle",
        "given say",
    ),
    Meaning("odd", "circle", "circle; odd", "shaded only may"),
    Meaning("even", "square", "square; even", "shaded only may"),
    Meaning("even", "square", "^(?:grey|shaded) even$"),
    Meaning("odd", "circle", "^(?:grey|shaded) odd$"),
    Meaning("odd", "square", "square; odd", "given shaded"),
    Meaning("even", "circle", "circle; even", "given shaded"),
    Meaning(
        "maximum", "region", "^(?:shaded|COLOUR); larger than; adjacent", "orthogonally unshaded"
    ),
)

_OUTSIDE_CLUES = (
    Meaning(
        "little-killer",
        "slanted",
        "diagonal|given direction; sum; outside|arrow|given",
        "outside arrow point diagonal numbered path direction",
    ),
    Meaning(
        "sandwich",
        "outside",
        "sum; between (?:1 9|9 1|smaller larger)",
        f"{_OUTSIDE} sandwiched sandwich",
    ),
    Meaning(
        "x-sum",
        "outside",
        "sum (?:first|nearest) [xn]; [xn] (?:.* )?(?:first|nearest|adjacent|closest)",
        f"{_OUTSIDE} given start see looking x n first",
    ),
    Meaning(
        "skyscraper",
        "outside",
        "outside; see; skyscraper|building|larger",
        f"{_OUTSIDE} given how many may looking larger smaller box blocking hide obscure view "
        "behind skyscraper building height 1 count",
    ),
    Meaning(
        "numbered-room",
        "outside",
        "outside; [nx]th; [nx] first",
        f"{_OUTSIDE} position looking see n x",
    ),
)

# What goes without saying, or only repeats a part of a rule.
_TRUISMS = (
    Meaning(
        "",
        "",
        "^not (?:all|negative|[xv] or)|^(?:[xv] |dot )+not all",
        "possible dot x v or circle white black apply cage sum line inequality sign square",
    ),
    Meaning(
        "",
        "",
        "may(?: .*)? repeat|repeat allowed",
        "allowed arrow line diagonal thermo may other or normal",
    ),
    Meaning("", "", "^(?:may )?order$", "line"),
    Meaning("", "", f"{_BOX} border divide; line; segment$"),
    Meaning(
        "",
        "",
        "line; not branch|straight through",
        "not or overlap share other pass through intersection",
    ),
    Meaning("", "", "^may not$"),
    Meaning("", "", "^negative not apply$"),
    Meaning("", "", "^some inequality sign", "adjacent edge between"),
    Meaning("", "", "^may (?:differ|different)", "different differ line group"),
    Meaning("", "", "^pill; 2|read", "2 read left right or upper bottom"),
    Meaning(
        "",
        "",
        "^arrow not (?:branch|overlap|pass)",
        "or branch overlap pass share circle other arrow way",
    ),
    Meaning("", "", "^if double circle; double", "surround 4 2x2 region atleast"),
    Meaning("", "", "^(?:normal )?(?:apply )?fog(?: war)?(?: apply)?$"),
    Meaning("", "", "surround line; cage", "region some killer called"),
    Meaning("", "", "^cage not (?:given )?sum|^cage not overlap", "may determined deduced solver"),
    Meaning("", "", "^all normal$"),
    Meaning(
        "",
        "",
        "^(?:different|differ|sum|n); may; different|differ|vary; line",
        "sum segment n between different differ 1 another",
    ),
    Meaning(
        "",
        "",
        f"line; pass; same {_BOX}|{_BOX} multiple time; segment|pass; sum",
        "if through repeat individual segment box region n separately pass new formed re",
    ),
    Meaning("", "", "height; skyscraper|building", "viewed"),
)

MEANINGS = (*_BOARD, *_LINES, *_AREAS, *_MARKS, *_OUTSIDE_CLUES, *_TRUISMS)
