"""The numbered lines of an instance file, and errors that name one."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lcs.data.source import Source
from lcs.errors import InputError, shorten

Line = tuple[int, str]
NUMBER = re.compile(r"[-+]?[.,]?\d")
"""How a number begins."""
PACKED = re.compile(r"\.(gz|xz|bz2)$")


def lines_of(text: str, first: int = 1) -> Iterator[Line]:
    """Yield each line that is not blank, stripped, with its number."""
    lines = enumerate((found[0].strip() for found in re.finditer(r".*\n?", text)), first)
    return ((number, line) for number, line in lines if line)


def stem_of(source: Source, otherwise: str) -> str:
    """Return a name for the instance in a file that gives it none."""
    if isinstance(source, bytes) or os.fspath(source) == "-":
        return otherwise
    return Path(PACKED.sub("", os.fspath(source))).stem


def fault(number: int, cause: str) -> InputError:
    """Return the error for a line."""
    return InputError(f"line {number:,}: {cause}")


def whole(word: str, number: int, what: str, low: int, high: int) -> int:
    """Return a whole number from a line, which must lie in a range."""
    try:
        if low <= (value := int(word)) <= high:
            return value
    except ValueError:
        pass
    allowed = f"a whole number from {low:,} to {high:,}"
    raise fault(number, f"{what} must be {allowed}, not {shorten(word)}")


def wholes(lines: Iterable[Line], what: str, low: int, high: int) -> list[int]:
    """Return every word of these lines as such a number."""
    return [whole(word, number, what, low, high) for number, line in lines for word in line.split()]


def finite(words: list[str], number: int) -> list[float]:
    """Return a line's words as numbers."""
    values = []
    for word in words:
        try:
            values.append(float(word))
        except ValueError:
            values.append(math.nan)
        if not abs(values[-1]) <= 1e15:
            raise fault(number, f"{shorten(word)} is not a number within ±1e15")
    return values
