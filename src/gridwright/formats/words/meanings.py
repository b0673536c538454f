"""How setters state each rule, in the reduced words of `vocabulary`.

A clause has a meaning if it holds all that the meaning `needs`, and no word beyond those that
it `may` have. So one strange word is enough to leave a sentence unenforced.
"""

from dataclasses import dataclass
from typing import Literal

Subject = Literal[
    "", "line", "thermo", "arrow", "between", "cage", "dot", "x", "v", "xv", "inequality",
    "quadruple", "circle", "square", "outside", "slanted", "diagonal", "region", "extreme",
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
    never: str = ""
    """A pattern in which words that it knows say something else."""
    is_plug_in: bool = False


HOUSES = "row"
MAY_REPEAT = "may-repeat"
DIFFERENT = "extra-region"

_BOX = r"(?:\dx\d )?(?:box|region)"
_DIFFER = "not(?: .*)? same|same(?: .*)? not|norepeat|different|not(?: .*)? repeat"
_CHESS = "allowed may chess move apart away single 1 orthogonally reached see anti other direction"
_THERMO = "start move away tip end round line toward going circle get further shape flat other"
_FROM_TIP = r"(?<!toward )\b(?:tip|flat|other)|toward (?:bulb|round|circle)|increase end$|end bulb$"
_OUTSIDE = "outside row column or side direction edge"
_RUN = "3 adjacent consecutive sequential set group sequence run string segment 1 order"
_DOT = "dot|circle"
_NUMBERS = r"\d+(?: \d+)*(?: or \d+)*|prime|square|multiple \d+|atmost \d+|end \d|odd|even"
_SUM, _DIFFERENCE = ("measure", "sum"), ("measure", "difference")
_EDGE = "adjacent between surround border edge share sharing orthogonally"
_RATIO = f"{_EDGE} 1 other larger smaller"
_LOW, _HIGH = "low|123|1to3|1 2 (?:or )?3", "high|789|7to9|7 8 (?:or )?9"
_THIRDS = "low medium centre high 123 456 789 1to3 4to6 7to9 [1-9] or"
_REMAINDERS = "147|1 4 (?:or )?7; 258|2 5 (?:or )?8; 369|3 6 (?:or )?9"
_SQUARE = "region square box group set atleast 1 following"
_FORTRESS = "orthogonally unshaded white 4 fortress point arrow"

_BOARD = (
    Meaning(
        HOUSES,
        "",
        "normal",
        r"apply \dx\d \d+to\d+ irregular jigsaw solve using effect follow following main",
    ),
    Meaning(
        HOUSES,
        "",
        r"row; column; \d+to\d+|norepeat|once|not repeat",
        r"\d+to\d+ \dx\d box region once norepeat not repeat or so given normal apply irregular "
        "border set outlined shape pass 1 only time empty complete",
    ),
    Meaning(HOUSES, "", r"region|box; norepeat|\dto\d", r"once \dx\d outlined irregular"),
    Meaning(HOUSES, "", r"^(?:use|using) \dto\d$"),
    Meaning("anti-knight", "", f"k?night; {_DIFFER}", _CHESS),
    Meaning("anti-king", "", f"king; {_DIFFER}", f"{_CHESS} diagonally adjacent"),
    Meaning("anti-knight", "", "knight move(?: apart| away)? differ$|^not (?:see )?knight", _CHESS),
    Meaning("anti-king", "", "king move(?: apart| away)? differ$|^not (?:see )?king", _CHESS),
    Meaning("anti-king", "", f"diagonally; adjacent; {_DIFFER}", "or orthogonally even"),
    Meaning("anti-knight anti-king", "", f"knight; king; {_DIFFER}", f"{_CHESS} either or"),
    Meaning("non-consecutive", "", "adjacent; not; consecutive|differ 1", "orthogonally"),
    Meaning("non-consecutive", "", "^not (?:orthogonally )?adjacent may consecutive$"),
    Meaning("negative-ratio", "", "adjacent; not; ratio; 1 2|2 1", "orthogonally"),
    Meaning("negative-xv", "", "adjacent; not sum (?:either )?5 or 10", "orthogonally"),
    Meaning(
        "disjoint-groups",
        "",
        f"same (?:relative )?position; {_BOX};"
        " not same|same(?: .*)? not|norepeat|different$|different other",
        "relative 2 different same may other",
    ),
    Meaning("disjoint-groups", "", f"^norepeat (?:relative )?position {_BOX}$"),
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
    Meaning("global-entropy", "", f"2x2; {_LOW}; {_HIGH}", f"{_SQUARE} {_THIRDS}"),
    Meaning("global-modularity", "", f"2x2; {_REMAINDERS}", _SQUARE),
    Meaning("negative-xv", "", "all (?:possible )?(?:x v|v x); given", "negative apply"),
    Meaning("negative-xv", "", "^adjacent not (?:x or v|v or x) not sum (?:10 or 5|5 or 10)$"),
    Meaning(
        "negative-kropki",
        "",
        "all (?:possible )?(?:black white |white black )?(?:kropki )?dot; given",
        "negative apply",
    ),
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
        "adjacent consecutive between next",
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
        "set sequence serie group run string range norepeat order may unbroken continuou",
    ),
    Meaning("renban", "line", "line; consecutive; not gap or repeat", "set sequence run range"),
    Meaning(
        "palindrome",
        "line",
        "line; read same|same sequence",
        "forward reverse direction either or end way string sequence left right",
    ),
    Meaning("palindrome", "line", "line; equidistant; centre; same$"),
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
        "same away spot circle dot opposite side 2",
    ),
    Meaning(
        "entropic-line",
        "line",
        f"line; 3; {_LOW}; {_HIGH}",
        f"{_RUN} {_THIRDS} different not same",
    ),
    Meaning(
        "modular-line",
        "line",
        f"line; 3; {_REMAINDERS}",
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
    Meaning(
        "parity-line", "line", "line; alternate; odd even|even odd|parity", "adjacent between going"
    ),
    Meaning(
        "parity-line",
        "line",
        "line; adjacent; (?:different|opposite|not same) parity|odd (?:1 )?even|even (?:1 )?odd",
        "1 odd even vice versa",
        never="not (?!same)",
    ),
    Meaning("same-difference-line", "line", "line; adjacent; same; differ", "between"),
    Meaning("sequence-line", "line", "line; increase same|sequence same differ", "1 end other"),
    Meaning("sequence-line", "line", "line; arithmetic (?:sequence|progression)", "order sorted"),
    Meaning(
        "ten-line",
        "line",
        r"line; divide|segment|group|string; sum (?P<total>\d+)",
        "1 or more atleast not overlapping contiguou may adjacent",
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
        f"{_THERMO} sequence order sorted smaller",
        never=f"{_FROM_TIP}|smaller(?! bulb)",
    ),
    Meaning(
        "slow-thermometer",
        "thermo",
        "thermo|bulb;"
        " not decrease|increase or (?:stay|remain) same|"
        "(?:stay|remain) same or increase",
        f"{_THERMO} either",
        never=_FROM_TIP,
    ),
    Meaning(
        "arrow",
        "arrow",
        "arrow; sum; circle|bulb|pill",
        "or path line shaft 2 read left right upper bottom origin base start same multiple toward",
        never="sum multiple",
    ),
    Meaning(
        "between-line",
        "between",
        "line; between; circle",
        "end 2 either numerically larger smaller than excluding exclusive",
    ),
    Meaning(
        "between-line",
        "between",
        "line; larger than (?:1 circle smaller than other|smaller circle smaller than larger)",
        "2 end",
    ),
    Meaning(
        "double-arrow",
        "between",
        "line; sum(?: .*)? sum|circle same sum; circle",
        "end 2 between either",
    ),
)

_AREAS = (
    Meaning("killer-cage", "cage", "cage; norepeat", "sum corner region 1 single same"),
    Meaning("killer-cage", "cage", "^normal killer(?: apply)?$"),
    Meaning("killer-cage", "cage", "^cage (?:all )?different$"),
    Meaning("sum-cage", "cage", "cage; sum", "corner killer tag label"),
    Meaning("sum-cage", "cage", r"cage sum (?P<total>\d+)", "all"),
    Meaning("totals-cage", "cage", f"cage sum (?:either )?(?P<totals>{_NUMBERS})"),
    Meaning("product-cage", "cage", "cage; product", "given corner together"),
    Meaning("product-cage", "cage", "^cage product (?:given )?sum(?: corner)?$"),
    Meaning("equal-sum-cages", "cage", "cage; same sum", "all sum"),
    Meaning(MAY_REPEAT, "cage", "cage; may; repeat", "allowed other normal"),
    Meaning(
        "diagonal",
        "diagonal",
        "diagonal; norepeat",
        "main 2 either long line positive negative or bottom left upper right corner",
    ),
    Meaning("killer-cage diagonal", "cage", "norepeat; cage or; diagonal", "main"),
    Meaning("diagonal", "diagonal", "diagonal; main|given|long; different", "2 line"),
    Meaning("diagonal", "diagonal", r"diagonal; 1to\d", "main 2 long once set positive negative"),
    Meaning(DIFFERENT, "region", "region; norepeat|1to9; shaded|coloured|COLOUR", "once set extra"),
    Meaning(DIFFERENT, "region", "^(?:9 )?(?:shaded|COLOUR); 1to9", "complete set once"),
    Meaning("renban", "region", "region|cage; consecutive; set|sequence", "shaded norepeat order"),
    Meaning("clone", "region", "^(?:2 |given )?(?:COLOUR|shaded) (?:region )?same(?: order)?$"),
    Meaning(
        "clone", "region", "region|cage; same; position", "relative shape shaded group domino order"
    ),
    Meaning(
        "magic-square",
        "region",
        "row; column; diagonal; same; sum",
        "3 3x3 main box centre 5 cage shaded region",
    ),
)

_MARKS = (
    Meaning("white-dot", "dot", f"{_DOT}; consecutive", _EDGE),
    Meaning("white-dot", "dot", "dot 1 apart$"),
    Meaning("white-dot", "dot", rf"{_DOT}; differ (?P<difference>\d)", _EDGE),
    Meaning("german-whisper", "dot", r"dot; differ atleast (?P<gap>\d)", _EDGE),
    Meaning("sum-cage", "dot", r"dot; sum (?P<total>\d+)", _EDGE),
    Meaning(
        "neighbour-line", "dot", f"dot; sum (?:either )?(?P<results>{_NUMBERS})", _EDGE, (_SUM,)
    ),
    Meaning("parity-line", "dot", "dot; (?:different|opposite) parity|1 odd 1 even", _EDGE),
    Meaning("black-dot", "dot", rf"{_DOT}; differ factor (?P<ratio>[2-9])", _EDGE),
    Meaning("black-dot", "dot", f"{_DOT}; double|half", f"{_RATIO} ratio 2", never="^if double"),
    Meaning("black-dot", "dot", rf"{_DOT}; ratio; 1 (?P<ratio>[2-9])", f"{_RATIO} given"),
    Meaning("black-dot", "dot", rf"{_DOT}; ratio; (?P<ratio>[2-9])(?: 1)?", f"{_RATIO} given"),
    Meaning("black-dot", "dot", f"{_DOT}; ratio; 1to2|2to1", f"{_RATIO} given"),
    Meaning("sum-cage", "dot", f"{_DOT}; sum", "between adjacent"),
    Meaning("white-dot", "dot", f"{_DOT}; given differ|differ given", "between adjacent"),
    Meaning("xv", "x", "x; sum(?: .*)? 10|x 10", _EDGE),
    Meaning("xv", "v", "v; sum(?: .*)? 5|v 5", _EDGE),
    Meaning("xv", "xv", "x or v sum 10 or 5|v or x sum 5 or 10", _EDGE),
    Meaning(
        "greater-than",
        "inequality",
        "sign|inequality|larger than sign;"
        " point(?: .*)? smaller|open(?: .*)? larger|obeyed|respect",
        f"{_EDGE} sign toward 2 arrow",
    ),
    Meaning(
        "quadruple",
        "quadruple",
        "circle; surround|4 adjacent|adjacent circle|adjacent$|4 overlap",
        "4 atleast once 1 2x2 region somewhere dot corner square intersection order",
    ),
    Meaning(
        "counting-circles",
        "circle",
        "circle(?: .*)? (?:many|time|count)(?: .*)? circle|circle (?:given|[nx] [nx]) circle",
        "how say sum [nx]",
    ),
    Meaning("odd", "circle", "circle; odd", "shaded only may"),
    Meaning("even", "square", "square; even", "shaded only may"),
    Meaning("even", "square", "^(?:grey|shaded) even$"),
    Meaning("odd", "circle", "^(?:grey|shaded) odd$"),
    Meaning("odd", "square", "square; odd", "given shaded"),
    Meaning("even", "circle", "circle; even", "given shaded"),
    Meaning(
        "maximum",
        "region",
        "^(?:shaded|COLOUR|fortress|outward); larger than(?: .*)? adjacent|surround smaller",
        f"{_FORTRESS} max",
    ),
    Meaning(
        "minimum",
        "region",
        "^(?:shaded|COLOUR|inward); smaller than(?: .*)? adjacent|surround larger",
        f"{_FORTRESS} min",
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
        "sum; between (?:position |excluding )?(?:1 9|9 1|smaller larger)",
        f"{_OUTSIDE} sandwiched sandwich excluding",
    ),
    Meaning(
        "x-sum",
        "outside",
        "sum (?:first|nearest) [xn]; [xn] (?:.* )?(?:first|nearest|adjacent|closest)",
        f"{_OUTSIDE} given start see looking counting x n first",
    ),
    Meaning(
        "skyscraper",
        "outside",
        "outside; see; skyscraper|building|larger",
        f"{_OUTSIDE} given how many may looking larger smaller box hide view "
        "behind height 1 count vantage point",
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
        "^not (?:all|negative|[xv] or)|^(?:[xv] |dot )+not all; given|negative",
        "possible dot x v or circle white black apply cage sum line inequality sign square diamond",
        never="sum.* sum|sum given .",
    ),
    Meaning("", "", "^only some; dot|x|v", "or"),
    Meaning(
        "",
        "",
        "^(?:so )?(?:other|not dot|not x or v|may other); may; consecutive|ratio|sum",
        "adjacent or 1 2 5 10",
    ),
    Meaning(
        MAY_REPEAT,
        "",
        "may(?: .*)? repeat|repeat allowed",
        "allowed arrow line diagonal thermo outside circle other or normal long follow subject",
    ),
    Meaning("", "", "^(?:may )?order$", "line"),
    Meaning("", "", f"{_BOX} border divide; line; segment$"),
    Meaning(
        "",
        "",
        "line; not branch|straight through",
        "not or overlap share other pass through intersection proceed continue go",
    ),
    Meaning("", "", "^may not$"),
    Meaning("", "", "^negative not apply$"),
    Meaning("", "", "^some inequality sign", "adjacent edge between"),
    Meaning("", "", "^may (?:differ|different)", "different differ line group"),
    Meaning("", "", "^(?:2 )?pill; 2|read", "2 read left right or upper bottom"),
    Meaning(
        "",
        "",
        "^arrow not (?:branch|overlap|pass)",
        "or branch overlap pass share circle other arrow way",
    ),
    Meaning("", "", "^if double circle; double", "surround 4 2x2 region atleast"),
    Meaning("", "", "^(?:normal )?(?:apply )?fog(?: war)?(?: apply)?$"),
    Meaning("", "", "surround line; cage", "region some killer called"),
    Meaning(
        "",
        "",
        "^(?:some )?cage not (?:given sum|sum given|overlap)(?!.* sum)",
        "may determined solver",
    ),
    Meaning("", "", "^all normal$"),
    Meaning(
        "",
        "",
        "^(?:different|differ|sum|n|line); may; different|differ|vary; line",
        "sum segment n between 1 another determined",
    ),
    Meaning("", "", "^sum not same different line$"),
    Meaning("", "", "^line divide segment (?:3x3 )?box border$"),
    Meaning("", "", "^(?:following )?apply$|^following$"),
    Meaning("", "", "^larger; skyscraper|building; hide|box; smaller", "view 1 behind"),
    Meaning(
        "",
        "",
        f"line; pass; same {_BOX}|{_BOX} multiple time|re pass; sum|new segment",
        "if through repeat individual segment box region n separately pass new formed re",
    ),
    Meaning("", "", "height; skyscraper|building|^outside", "viewed"),
)

MEANINGS = (*_BOARD, *_LINES, *_AREAS, *_MARKS, *_OUTSIDE_CLUES, *_TRUISMS)
