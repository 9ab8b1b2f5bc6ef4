"""Comparing and finding names and labels, however carelessly they were typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from lcs.errors import InputError, shorten


def tidy(text: str) -> str:
    """Return text without stray spaces, and with accents in their usual form."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def folded(text: str) -> str:
    """Return what is left of a label when case, stray spaces and a final stop do not count."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().removesuffix(".") or text


def name_key(text: str) -> str:
    """Return what is left of a name when case, spaces, `_`, `-` and a first `#` do not count."""
    return re.sub(r"^#|[ _-]", "", folded(text)) or text


def words_of(name: str, numbers: bool = False) -> list[str]:
    """Return the words of a name such as `customerID_2` in lower case, and perhaps its numbers."""
    found = re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return [word for word in found if numbers or not word.isdecimal()]


def find_name(name: str, names: Collection[str]) -> str | None:
    """Return the one of `names` that is this name or nearly so, or `None` if there is none."""
    if name in names:
        return name
    for key in (tidy, folded, name_key):
        found = [own for own in names if key(own) == key(name)]
        if len(found) > 1:
            raise InputError(f"{shorten(name)} may be any of {shorten(found)}; spell it exactly")
        if found:
            return found[0]
    return None


def position_name(place: int) -> str:
    """Return the name of a column that has none, from its place."""
    return f"column {place + 1}"


def unique_names(cells: Sequence[str]) -> list[str]:
    """Name the columns: an empty name by its position, and a repeated one with a number."""
    wanted = [tidy(cell) or position_name(place) for place, cell in enumerate(cells)]
    taken, names = set(wanted), []
    copies: Counter[str] = Counter()
    for name in wanted:
        copies[name] += 1
        while copies[name] > 1 and f"{name} ({copies[name]})" in taken:
            copies[name] += 1
        names.append(name if copies[name] == 1 else f"{name} ({copies[name]})")
    return names
