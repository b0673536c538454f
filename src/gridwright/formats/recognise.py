"""Which format a file is in, from the shapes of its first lines.

Lines vote, so that neither a title nor one bad puzzle on top decides for the whole file.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile

from gridwright.formats.text import is_comment, is_empty

HEAD_BYTES = 1 << 16

PUZZLE_COLUMNS = (
    *("puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku"),
    *("problem", "grid", "board", "level", "link", "url", "source"),
)
"""The names under which tables keep the puzzle, likeliest first."""

LINK = (
    r"(?i)(?:https?://)?(?:[\w-]+\.){0,3}(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com"
    r"|sudokupad\.svencodes\.com|puzz\.link|pzv\.jp|pzplus\.tck\.mn"
    r"|chiark\.greenend\.org\.uk(?=\S*\.html#))(?=[/?]|$)"
)
PAYLOAD = r"fpuz(?:zles)?(?=\S)|(?:scl|ctc)(?=N\S{12}|\S{60})|(?=N4I\S{20})|(?=\{\w+:.*\[)"
"""What stands before a puzzle that a link carries, and that SudokuPad's server sends."""

IN_ADDRESS = r"^https?://\S*[?&]\w+=[\d.]{81}(?:&|$)"
"""A solver's address that holds a Sudoku line, as SudokuWiki's and Sudoku Exchange's do."""

GAME_ID = r"(?i)\d{1,3}(?:x\d{1,3}[a-z0-9]*|[a-z][a-z0-9]*)?[:#](?:\d{6,}$|(?=[\d,]*[a-z_])[\w,]*$)"
QQWING_REMARK = (
    r"Number of [A-Za-z /]{1,30}: \d+|Time: [\d.]+ milliseconds|Puzzle has no solution\."
    r"|The solution to the puzzle is unique\.|There are \w+ solutions to the puzzle\."
    r"|\d+\. Round: \d+ - .*|No solve instructions.*"
    r"|\d+ puzzles? (?:solved|generated) in [\d.e-]+ seconds\."
)
BANK_ENTRY = r"(?i)(?:(\d{1,4})([vh])|e)(\d)(\d)$"

_KAKURO_CELL = r"""(?:^|[,;|"\s])[\d-]{0,4} ?\\ ?[\d-]{0,4}(?:$|[,;|"\s])"""
_CLUE = (
    r"(?i)(?:(?:0x)?[0-9a-f]{1,4}|[a-z]{1,2})(?:\s*[:=]\s*\S?\s*\d+\s*\S?"
    r"|[\s,;]+(?:[-+x*/×÷−:] ?\d+|\d+ ?[-+x*/×÷−:]))[,;]*$"
)
_HEX_RECORD = r"(?i)(?=.*[a-f])(?:(?:(?:0x)?[0-9a-f]{2}[\s,]+){7}|[0-9a-f]{64}$|(?:\w{8} ){7})"
_LYNE_LINE = r"(?=.*[A-Wa-wYyZz])(?:[^\s/,;]+(?: ?/ ?[^\s/,;]*)+|[A-Ca-c0-4]{2,})[,;]*(?: +#.*)?$"


def recognise(head: bytes, suffix: str = "") -> str:
    text = head.decode("utf-8-sig", errors="replace")
    if re.search(r"[\0-\x08]", text[:4096]):
        from gridwright.formats.sudoku8000 import binary_format

        if binary := binary_format(head, suffix):
            return binary
    every = re.split(r"\r\n?|\n", text, maxsplit=400)[:400]
    lines = [line.strip()[:2000] for line in every if not is_empty(line)]
    content = [line for line in lines if not is_comment(line)][:120]
    if syntax := _bracketed_format("\n".join(content[:5])):
        return syntax
    if _is_in_pairs(content):
        return "line-pairs"
    # The commonest file needs no further pattern, and compiling them would slow its start.
    if content and all(len(line) == 81 and not line.strip(".0123456789") for line in content):
        return "line"
    if any(_heads_a_table(line, content[at + 1 : at + 6]) for at, line in enumerate(content[:10])):
        return "csv"
    if any(re.search(_KAKURO_CELL, line) for line in lines if not re.match(r"# ?\w{3}", line)):
        return "kakurosy"
    if _many(BANK_ENTRY, content) * 2 > len(content):
        return "kakurosy-bank"
    if _many(_CLUE, [line[:80].replace('"', "") for line in content[2:]]) * 8 > len(content):
        return "kenkenplayer"
    if _is_lyne_in_rows(every):
        return "lyne-rows"
    if any(_is_grid_of_cages(content[start:]) for start in range(3)):
        return "kenkenplayer"
    votes = Counter(filter(None, (line_format(line.strip('"')) for line in content)))
    return votes.most_common(1)[0][0] if votes else "grid"


def completes(solution: str, line: str) -> bool:
    solution, line = solution.strip(), line.strip()
    if not len(solution) == len(line) == 81 or solution == line or solution.strip("123456789"):
        return False
    return all(given in (".", "0", digit) for given, digit in zip(line, solution, strict=True))


def _is_in_pairs(content: Sequence[str]) -> bool:
    """A lone pair may as well be two puzzles, unless qqwing has signed it."""
    whole = [line for line in content if len(line) == 81 and " " not in line]
    if len(whole) < 2 or not all(map(completes, whole[1::2], whole[::2])):
        return False
    return len(whole) >= 4 or bool(_many(QQWING_REMARK, content))


def _is_grid_of_cages(lines: Sequence[str]) -> bool:
    """Whatever its clues: a square of names that repeat side by side, and that no Sudoku has."""
    rows = [re.findall(r"[^\s,;]+" if re.search(r"[\s,;]", r) else ".", r) for r in lines[:25]]
    size = len(rows[0]) if rows else 0
    rows = rows[:size]
    names = {name for row in rows for name in row}
    spelt = "".join(names)
    if size < 3 or list(map(len, rows)) != [size] * size or not spelt.isalnum():
        return False
    pairs = [pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line)]
    joined = sum(a == b and a not in ("0", "00", "x", "X") for a, b in pairs)
    # Each cage is one piece, but for cage 0, whose cells may be a Sudoku's blanks.
    are_pieces = joined >= max(size, size * size - len(names) - size)
    return are_pieces and (size + 1 < len(names) or (spelt.isalpha() and spelt.isupper()))


def _bracketed_format(text: str) -> str | None:
    if re.match(r"\{\w+:", text) and re.search(r"\bce:\[", text):
        return "sudokupad"
    # Lists of numbers or of single digits, in either kind of bracket, are a Sudoku's rows.
    if re.match(r'\{(?![{\d])|\[\s*(?:\{|"(?![\d.]?"))', text) or '\n{"' in text:
        return "json"
    return "opensudoku" if text.startswith("<") and not re.match(LINK, text[1:]) else None


def _heads_a_table(line: str, below: Sequence[str]) -> bool:
    """A title such as "Sudoku, hard" looks like a header, but has no column of puzzles under it."""
    if not (separator := header_separator(line)):
        return False
    cells = [cell.strip() for row in below if separator in row for cell in row.split(separator)]
    holds_one = any(re.search(r'\S{16}|\w/\w|^"[^"]*$|\w:\w', cell) for cell in cells)
    return holds_one or any(map(is_lyne_level, cells)) or not below


def line_format(line: str) -> str | None:
    """The format that one line looks like, if any."""
    if re.match(LINK, line.lstrip("<")) or re.match(PAYLOAD, line):
        return "sudokupad"
    if re.match(GAME_ID, line[:2000]):
        return "tatham"
    if re.match(_HEX_RECORD, line[:2000]):
        return "sudoku8000"
    if re.search(IN_ADDRESS, line[:2000]):
        return "line"
    if re.match(_LYNE_LINE, line[:2000]) and ("/" in line or len(line) not in (16, 25, 256)):
        return "lyner"
    if line.isalnum() and is_lyne_level(line):
        return "lyner"
    if len(line) >= 4 and 2 * len(re.findall(r"[\d.*_-]", line)) >= len(line.replace(" ", "")):
        return "line" if re.search(r"[\d.*_-]{81}", line) else "grid"
    return None


def column_name(cell: str) -> str:
    return " ".join(cell.strip().strip('"').split()).lower()


def header_separator(line: str) -> str | None:
    """The separator of a table's header, if the line is one."""
    for separator in ",;\t|":
        names = [column_name(cell) for cell in line.split(separator)]
        is_named = any(name in PUZZLE_COLUMNS[:9] for name in names) or (
            len(names) > 2 and any(name in PUZZLE_COLUMNS for name in names)
        )
        if len(names) > 1 and is_named and not re.search(r"[\d.]{16}", line):
            return separator
    return None


def is_lyne_level(text: str) -> bool:
    """Whether each letter has its two ends."""
    letters = set(re.findall("[A-Z]", text.upper()))
    return bool(letters) and all(text.count(letter) == 2 for letter in letters)


def _is_lyne_in_rows(lines: Sequence[str]) -> bool:
    is_row = re.compile(r"(?:[TSDtsd0-9 ._]+|[A-Ca-c0-9 ._]+)$").match
    for start in range(min(len(lines), 6)):
        if lines[start].strip() and is_row(lines[start]):
            rows = list(islice(takewhile(lambda r: r.strip() and is_row(r), lines[start:]), 41))
            level = "".join(rows)
            if re.search("[TSts]", level) and re.search("[TSD]", level) and _are_nodes(level):
                return True
            if is_lyne_level(level):
                return len(rows) > 1 or "D" in level
    return False


def _are_nodes(level: str) -> bool:
    """One letter above a grid of digits is its title."""
    return sum(map(str.isalpha, level)) > 1 or not re.search("[5-9]", level)


def _many(pattern: str, lines: Sequence[str]) -> int:
    return sum(bool(re.match(pattern, line)) for line in lines)
