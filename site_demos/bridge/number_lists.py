"""Lists of numbers as people type them, where a comma may part numbers, decimals or thousands."""

import re

from lcs.errors import SettingError, shorten

THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
# Spreadsheets and typesetters put these between thousands.
THOUSANDS_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}\b)")
# As in 1 000 or 1,05,3: no one starts a number of its own so.
FRAGMENT = re.compile(r"0\d+")


def list_items(text: str, setting: str, *, whole: bool = False) -> list[str]:
    """Split a list, and write its numbers as Python does. Ask if it can be read in two ways.

    Args:
        text: The list as typed.
        setting: Where to show the question.
        whole: The numbers have no decimals.
    """
    text = text.replace("\N{MINUS SIGN}", "-").strip(" ,;")
    text = THOUSANDS_SPACE.sub("", text)
    parting = r"(?<!\d),|,(?!\d)"
    words = re.sub(f"{parting}|;", " ", text).split()
    if len(words) == 1 and (whole or "." in text or text.count(",") > 1):
        # Commas alone part the list, unless it may be one number.
        single = THOUSANDS.fullmatch(text) and text.count(",") == 1
        items = words if single or _falls_at_thousands(text) else words[0].split(",")
    else:
        decimal = len(words) > 1 and not (whole or "." in text or re.search(parting, text))
        items = [_number(word, whole, decimal) for word in words]
    for place, item in enumerate(items):
        if "," in item or (place and FRAGMENT.fullmatch(item)):
            unclear = item if "," in item else text
            raise SettingError(
                f"{shorten(unclear)} can be read in two ways; put spaces between numbers, "
                "a point before decimals, and nothing between thousands",
                setting,
            )
    return items


def _falls_at_thousands(text: str) -> bool:
    """Whether a list such as 800,6,400 would be in rising order, were 6,400 one number."""
    found = re.search(r"(?<![\d.])(\d{3,9}),([1-9]\d?),(\d{3})(?![\d.])", text)
    return bool(found and int(found[1]) < int(found[2] + found[3]))


def _number(word: str, whole: bool, decimal: bool) -> str:
    """Rewrite the commas whose meaning is sure, and leave the others."""
    if THOUSANDS.fullmatch(word):
        return word.replace(",", "") if whole or "." in word or word.count(",") > 1 else word
    return word.replace(",", ".") if decimal and word.count(",") == 1 else word
