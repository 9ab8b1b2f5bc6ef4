"""One cell's text as a number with its unit, or as a mark for no value."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lcs.data.names import tidy

MARKS = {".": "point", ",": "comma"}
MISSING_TEXTS = frozenset(
    ["", "?", "NA", "N/A", "n/a", "NaN", "nan", "NAN", "#N/A", "<NA>", "NULL", "null", "\\N"]
)
DASHES = frozenset("-–—")
# These are labels among labels, and missing values among numbers.
MISSING_NUMBERS = MISSING_TEXTS | DASHES | {"--", ".", "na", "Na", "n.a.", "N/a", "None"}

# The units in one line convert into each other.
SCALES: list[dict[str, float]] = [
    {"mg": 1, "g": 1e3, "kg": 1e6, "t": 1e9, "oz": 28_349.523125, "lb": 453_592.37},
    {"mm": 1, "cm": 10, "m": 1e3, "km": 1e6, "in": 25.4, "ft": 304.8, "mi": 1_609_344},
    {"ml": 1, "l": 1e3},
    {"ms": 1, "s": 1e3, "min": 60e3, "h": 3_600e3},
]
SYNONYMS = {"lbs": "lb", "L": "l", "EUR": "€", "GBP": "£", "USD": "$", "US$": "$", "INR": "₹"}
CURRENCY = r"(?:[A-Z]{0,2}[$£€¥₹₩₽]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|kr\.?|zł|Kč)"
AMOUNT = re.compile(
    rf"(?P<sign>[-+(]?)(?:(?P<before>{CURRENCY})(?: |(?<![\w]))(?P<inner>[-(]?) ?)?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’]| (?=[0-9]))*)(?P<power>[eE][-+]?[0-9]+)?(?P<close>[-)]?)"
    rf"(?P<after> ?[%$£€¥₹₩₽]| {CURRENCY}| ?(?:[mck]m|[mk]g|ml|lbs?|oz|ft|°[CF]?)"
    r"| (?:[ghlLmst]|in|mi|min|ms))?(?P<end>\)?)"
)
# How a spreadsheet's accounting format shows zero.
NOUGHT = re.compile(rf"({CURRENCY}) ?[-–—]|[-–—] ?({CURRENCY})")
SIMPLE = {mark: re.compile(rf"-?[0-9]+(?:[{mark}][0-9]+)?") for mark in MARKS}
DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other} '’][0-9]{{3}})+"
        rf"|[1-9][0-9]?(?:,[0-9]{{2}})+[{other}][0-9]{{3}})(?:[{mark}][0-9]*)?"
    )
    for mark, other in (".,", ",.")
}
# So many cells with one mark, over those with the other, settle a file's decimal mark.
DECISIVE_LEAD = 50


class Amount(NamedTuple):
    """A number, and the `%`, currency or unit that was written with it."""

    value: float
    unit: str


def amount(text: str, mark: str) -> Amount | None:
    """Read tidy text as a finite number with this decimal mark, if it is one."""
    if len(text) < 100 and SIMPLE[mark].fullmatch(text):
        return Amount(float(text.replace(",", ".")), "")
    if nought := NOUGHT.fullmatch(text):
        return Amount(0.0, nought[1] or nought[2])
    parts = AMOUNT.fullmatch(text.replace("−", "-"))
    if not parts or not DIGITS[mark].fullmatch(parts["digits"]):
        return None
    whole, point, fraction = parts["digits"].partition(mark)
    signs = "".join(parts[name] or "" for name in ("sign", "inner", "close", "end"))
    # A minus after a whole number makes a label, as in the age group 65-.
    if signs not in ("", "+", "-", "()") or (parts["close"] == "-" and not point):
        return None
    digits = re.sub(r"\D", "", whole)
    value = float(f"0{digits}.{fraction}{parts['power'] or ''}")
    unit = (parts["before"] or parts["after"] or "").strip()
    return Amount(-value if signs.strip("+") else value, unit) if math.isfinite(value) else None


@lru_cache(maxsize=4096)
def any_number(cell: str) -> float | None:
    """Read a cell as a number with either decimal mark, if it is one."""
    text = tidy(cell)
    found = amount(text, ".") or amount(text, ",")
    return found.value if found else None


def as_float(text: str) -> float | None:
    """Read text as Python itself would, if it can."""
    try:
        return float(text)
    except ValueError:
        return None


def is_words(cells: Iterable[str]) -> bool:
    """Tell whether no cell is a number."""
    return all(any_number(cell) is None for cell in cells)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """Return the mark of most of those cells that can be read in only one way, if there are any."""
    lead = 0
    for cell in cells:
        if "," in cell or "." in cell:
            lead += bool(amount(tidy(cell), ".")) - bool(amount(tidy(cell), ","))
            if abs(lead) == DECISIVE_LEAD:
                break
    return None if not lead else "." if lead > 0 else ","


def conversion(unit: str, goal: str) -> tuple[float, float] | None:
    """Return what to multiply and then divide by to get from one unit to another, if anything."""
    unit, goal = SYNONYMS.get(unit, unit), SYNONYMS.get(goal, goal)
    ratios = ((scale[unit], scale[goal]) for scale in SCALES if {unit, goal} <= scale.keys())
    return (1, 1) if unit == goal else next(ratios, None)


def number_text(number: float) -> str:
    """Write a number with the fewest digits that read back as the same number."""
    return repr(number + 0.0).removesuffix(".0")
