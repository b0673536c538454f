"""Cuts a rules text into sentences, and a sentence into its heading and its parts."""

import re
import unicodedata

_ABBREVIATED = r"(?<!\bi\.e)(?<!\be\.g)(?<!\bie)(?<!\beg)(?<!\bincl)(?<!\bex)(?<!\bvs)"
_STOP = re.compile(
    rf"(?i){_ABBREVIATED}[.!?]+[)\]\"”’]*(?:\s+|(?<=[a-z]{{2}}\.)(?=(?-i:[A-Z][a-z ])))"
)
_BULLET = re.compile(r"^(?:[-–—•*·●◦>#\s]+|\(?\d{1,2}[.):]\s+)+")
_HEADING = re.compile(r"((?:[^\s:]+ ){0,4}?[^\s:]+?) ?(?::|- | [–—=] | -)\s*(?=\S)")
_JOINT = re.compile(
    r"[;:()\[\]]|,(?! ?\d)| [-–—] |\b(?:and|but|while|whereas)\b(?! (?:the |a )?\d)"
)
_GLOSS = (
    r"\b(?:i\.? ?e\b|e\.? ?g\d?\b|for (?:example|instance)|examples?\b|in other words|such as"
    r"|that is,|note for\b|so,? for\b)"
)


def sentences_of(text: str) -> list[str]:
    found = []
    for line in text.replace("\\n", "\n").splitlines():
        line, start = _BULLET.sub("", " ".join(line.split())), 0
        for stop in _STOP.finditer(line):
            sentence = line[start : stop.end()]
            is_sign = stop[0][0] == "?" and not line[stop.start() - 1 : stop.start()].isalnum()
            is_open = sentence.count("(") > sentence.count(")") and len(sentence) <= 400
            if not is_sign and not is_open:
                found.append(sentence.strip())
                start = stop.end()
        found.append(line[start:].strip())
    return [sentence for sentence in found if any(map(str.isalpha, sentence))]


def plain(sentence: str) -> str:
    """In lower case, with ordinary letters for bold ones, and without quotation marks."""
    text = unicodedata.normalize("NFKC", sentence).lower().replace("’", "'").replace("×", "x")
    return re.sub(r"'e?s\b|['‘\"“”„*]", "", text.replace("can't", "cannot").replace("n't", " not"))


def heading_of(text: str) -> tuple[str, str]:
    """What stands before a colon or a dash, if it is short, and the rest."""
    found = _HEADING.match(text)
    if not found or found[1][-1].isdigit():
        return "", text
    return found[1], text[found.end() :]


def without_glosses(text: str) -> str:
    """Without the examples and restatements, which add no rule."""
    text = re.sub(rf"[(\[] ?{_GLOSS}(?:[^()\[\]]|\([^()]*\))*[)\]]?", " ", text)
    text = re.sub(r"\((?:1\W*3\W*5\W*7\W*(?:or )?9|2\W*4\W*6\W*(?:or )?8)\)", " ", text)
    return re.split(_GLOSS, text)[0]


def parts_of(text: str) -> list[str]:
    """The stretches between commas, brackets and conjunctions. A clause is one or several."""
    return _JOINT.split(text)
