"""lz-string's Base64 compression, which f-puzzles and SudokuPad use in links.

It is LZW over UTF-16 units. The PyPI ports cannot stop once the output passes a limit.
"""

from string import ascii_lowercase, ascii_uppercase, digits

from gridwright.core import limits
from gridwright.core.errors import PuzzleError

_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+/"
_BITS = {letter: f"{value:06b}" for value, letter in enumerate(_ALPHABET)}
_LETTERS = {bits: letter for letter, bits in _BITS.items()}
# An address turns + into a space, and the library's own form for addresses has - for /.
_READ_BITS = _BITS | {" ": _BITS["+"], "-": _BITS["/"]}

_BYTE, _UNIT, _END = range(3)
_EMPTY = -1
_BROKEN = "the link is cut short or damaged. Copy the whole of it again."


def decompress(data: str) -> str:
    data = data.rstrip("=$")
    if not _READ_BITS.keys() >= set(data):
        raise PuzzleError(_BROKEN)
    bits = data.translate(str.maketrans(_READ_BITS))
    position = 0

    def take(width: int) -> int:
        nonlocal position
        position += width
        if position > len(bits):
            raise PuzzleError(_BROKEN)
        return int(bits[position - width : position][::-1], 2)

    phrases = ["", "", ""]
    pieces: list[str] = []
    length, longest = 0, limits.LINK_CHARACTERS.most
    while (code := take(len(phrases).bit_length())) != _END:
        if code in (_BYTE, _UNIT):
            phrases.append(chr(take(8 if code == _BYTE else 16)))
            code = len(phrases) - 1
        if code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and pieces:
            phrase = pieces[-1] + pieces[-1][0]
        else:
            raise PuzzleError(_BROKEN)
        if pieces:
            phrases.append(pieces[-1] + phrase[0])
        pieces.append(phrase)
        length += len(phrase)
        if length > longest:
            raise limits.LINK_CHARACTERS.error()
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def compress(text: str) -> str:
    codes: dict[tuple[int, int], int] = {}  # A phrase is a shorter one's code, and one more unit.
    unsent: dict[int, int] = {}
    bits: list[str] = []
    known = 3  # How many phrases the reader will have when it takes the next code.

    def put(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    def send(code: int) -> None:
        nonlocal known
        is_first = not bits
        if code in unsent:
            unit = unsent.pop(code)
            put(_UNIT if unit > 255 else _BYTE, known.bit_length())
            put(unit, 16 if unit > 255 else 8)
            known += 1
        else:
            put(code, known.bit_length())
        known += not is_first

    phrase = _EMPTY
    for unit in memoryview(text.encode("utf-16")).cast("H")[1:]:
        if (_EMPTY, unit) not in codes:
            codes[_EMPTY, unit] = len(codes) + 3
            unsent[codes[_EMPTY, unit]] = unit
        if (phrase, unit) not in codes:
            send(phrase)
            codes[phrase, unit] = len(codes) + 3
            phrase = _EMPTY
        phrase = codes[phrase, unit]
    if phrase != _EMPTY:
        send(phrase)
    put(_END, known.bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    letters = "".join(_LETTERS[stream[at : at + 6]] for at in range(0, len(stream), 6))
    return letters + "=" * (-len(letters) % 4)
