"""Compares the words that a lesson marks with `{{ shows }}` with the text of a figure."""

import re
from decimal import Decimal
from html.parser import HTMLParser

UNITS = "none one two three four five six seven eight nine ten eleven twelve"
NAMES = {name: value for value, name in enumerate(UNITS.split())}
NAMES |= {"no": 0, "nobody": 0, "half": 50, "third": 33}  # Shares are in per cent.
NUMBER = r"[-−]?\d+(?:,\d{3})*(?:\.\d+)?"
NUMBER_ENDS = r"(?![.,]?\d)"
CODE = re.compile(r"`([^`]+)`")
QUOTED = re.compile(rf"{NUMBER}|\b(?:{'|'.join(NAMES)})\b", re.IGNORECASE)
TOKEN = re.compile(r"_[a-z]|[<>~]?_|\.\.\.|\d+(?:[.,]\d+)*|\S")
WILD = {"...": ".*?", "?": NUMBER + NUMBER_ENDS}
BLANKS = {
    "_": lambda said, seen: abs(seen - said) <= Decimal(5).scaleb(said.as_tuple().exponent - 1),
    "~_": lambda said, seen: abs(seen - said) <= abs(said) / 10,
    ">_": lambda said, seen: seen > said,
    "<_": lambda said, seen: seen < said,
}


class FigureText(HTMLParser):
    """What a figure says, with its pictures' labels, and a space between any two elements."""

    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        if named.get("role") == "img":
            self.parts.append(named.get("aria-label") or "")

    def handle_data(self, data):
        self.parts.append(data)

    def __str__(self):
        return " ".join(" ".join(self.parts).split())


def number(text):
    return Decimal(NAMES.get(text.lower(), text.replace(",", "").replace("−", "-")))


def agrees(blank, said, seen):
    return BLANKS[blank](number(said), number(seen))


def expression(clause):
    """Match a clause however it is split among elements, with a group for each blank."""
    parts = []
    for token in TOKEN.findall(clause):
        if token in BLANKS:
            parts.append(rf"(?<![\d.,])({NUMBER}){NUMBER_ENDS}")
        elif token in WILD:
            parts.append(WILD[token])
        elif token[0].isdigit():
            parts.append(rf"(?<![\d.,]){' ?'.join(map(re.escape, token))}{NUMBER_ENDS}")
        else:
            parts.append(re.escape(token))
    return " ?".join(parts)


def is_shown(words, pattern, text):
    """Whether `text` holds each clause of `pattern`, with the numbers and code of `words`."""
    for code in CODE.findall(words):
        pattern = pattern.replace("@", code, 1)
    numbers = QUOTED.findall(CODE.sub("", words))
    needed = sum(token in BLANKS for token in TOKEN.findall(pattern))
    if needed and needed != len(numbers):
        raise ValueError(f"{pattern!r} needs a blank for each of {numbers}")
    for clause in pattern.split(" & "):
        blanks = [token for token in TOKEN.findall(clause) if token in BLANKS]
        said, numbers = numbers[: len(blanks)], numbers[len(blanks) :]
        places = re.finditer(f"(?={expression(clause)})", text, re.IGNORECASE)
        if not any(all(map(agrees, blanks, said, place.groups())) for place in places):
            return False
    return True
