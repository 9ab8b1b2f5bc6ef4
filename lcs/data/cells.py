"""What one cell's text means: nothing, a number or a date."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MISSING_TEXTS = frozenset(
    ["", "?", "NA", "N/A", "n/a", "NaN", "nan", "NAN", "#N/A", "<NA>", "NULL", "null", "\\N"]
)
# These are labels among labels, and missing values among numbers.
MISSING_NUMBERS = MISSING_TEXTS | {"-", "--", "–", "—", ".", "na", "Na", "n.a.", "N/a", "None"}

_CURRENCY = r"(?:[A-Z]{0,2}[$£€¥₹₩₽]|(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR)(?= ))"
AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<before>{_CURRENCY}) ?(?P<inner>-?))?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’]| (?=[0-9]))*)(?P<power>[eE][-+]?[0-9]+)?"
    r"(?P<after> ?[%$£€¥₹₩₽]| (?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|kr|zł)"
    r"| ?(?:[mck]m|[mk]g|ml|lbs?|ft|°[CF]?)| (?:[gmlLs]|in|min|ms))?"
)
SIMPLE = {mark: re.compile(rf"-?[0-9]+(?:[{mark}][0-9]+)?") for mark in ".,"}
DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other} '’][0-9]{{3}})+"
        rf"|[1-9][0-9]?(?:,[0-9]{{2}})+[{other}][0-9]{{3}})(?:[{mark}][0-9]*)?"
    )
    for mark, other in (".,", ",.")
}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|z|utc|gmt|[-+]\d\d:?\d\d)?"
DATE = (
    rf"{_TIME}|(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    r"(?:(?:\d{4}|\d\d?)([-/.]) ?\d\d?\1 ?(?:\d{4}|\d\d?)|(?:19|20)\d\d[-/][01]\d|[01]?\d/\d{4}"
    rf"|\d\d?(?:st|nd|rd|th|\.)?[- /]?{_MONTH}(?:,?[- /]?\d{{2,4}})?"
    rf"|{_MONTH}[- ]\d{{1,4}}(?:st|nd|rd|th)?(?:,? \d{{2,4}})?)(?:,?[ t]{_TIME})?"
)


class Amount(NamedTuple):
    """A number, and the `%`, currency or unit that was written with it."""

    value: float
    unit: str


def tidy(text: str) -> str:
    """Return text without stray spaces, and with accents in their usual form."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def folded(text: str) -> str:
    """Return what is left of a label when case, stray spaces and a final stop do not count."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().removesuffix(".") or text


def name_key(text: str) -> str:
    """Return what is left of a name when case, spaces, `_` and `-` do not count."""
    return re.sub(r"[ _-]", "", folded(text)) or text


def amount(text: str, mark: str) -> Amount | None:
    """Read tidy text as a finite number with this decimal mark, if it is one."""
    if len(text) < 100 and SIMPLE[mark].fullmatch(text):
        return Amount(float(text.replace(",", ".")), "")
    text = text.replace("−", "-")
    if text[:1] == "(" and text[-1] == ")":
        text = f"-{text[1:-1]}"
    parts = AMOUNT.fullmatch(text)
    if not parts or not DIGITS[mark].fullmatch(parts["digits"]):
        return None
    whole, _, fraction = parts["digits"].partition(mark)
    sign = "-" if "-" in (parts["sign"], parts["inner"]) else ""
    digits = whole if whole.isdigit() else re.sub(r"\D", "", whole)
    value = float(f"{sign}0{digits}.{re.sub(r'[^0-9]', '', fraction)}{parts['power'] or ''}")
    unit = (parts["before"] or parts["after"] or "").strip()
    return Amount(value, unit) if math.isfinite(value) else None


def any_number(text: str) -> float | None:
    """Read tidy text as a number with either decimal mark, if it is one."""
    found = amount(text, ".") or amount(text, ",")
    return found.value if found else None


def decimal_mark(texts: Iterable[str]) -> str | None:
    """Return the mark of most of those cells that can be read in only one way, if there are any."""
    lead = 0
    for text in texts:
        if "," in text or "." in text:
            lead += bool(amount(tidy(text), ".")) - bool(amount(tidy(text), ","))
    return None if not lead else "." if lead > 0 else ","


def is_date(text: str) -> bool:
    """Tell whether tidy text is a date or a time of day."""
    return len(text) < 60 and bool(re.fullmatch(DATE, text, re.IGNORECASE))
