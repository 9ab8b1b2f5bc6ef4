"""Reading all the bare numbers of a column at once, such as -12.5 and 3e8.

The results are those of `float`, which would take several times as long, cell by cell.
"""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import Packed

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
# So many digits are exact as a float, and so many as a 64-bit integer.
FLOAT_DIGITS, INTEGER_DIGITS = 15, 19
POWERS = np.array([float(10**power) for power in range(INTEGER_DIGITS + 1)])
CACHED_ROWS = 20_000


def bare_numbers(packed: Packed, mark: str) -> tuple[Floats, Mask, Mask]:
    """Return each number or else NaN, which have the mark, and which could be thousands instead."""
    values = np.full(len(packed), np.nan)
    marked, two_way = np.zeros((2, len(packed)), dtype=bool)
    if packed.dtype == object:
        return values, marked, two_way
    for rows in (slice(at, at + CACHED_ROWS) for at in range(0, len(packed), CACHED_ROWS)):
        values[rows], marked[rows], two_way[rows] = _decimals(packed[rows], mark)

    rest = np.flatnonzero(np.isnan(values))
    texts = packed[rest]
    numerals = np.strings.strip(texts, f"0123456789{mark}+-eE ".encode()) == b""
    numerals &= np.strings.strip(texts, b"+-., ") != b""
    with suppress(ValueError), np.errstate(over="ignore"):
        texts = texts[numerals]
        found = (np.strings.replace(texts, b",", b".") if mark == "," else texts).astype(float)
        values[rest[numerals]] = np.where(np.isinf(found), np.nan, found)
    return values, marked & ~np.isnan(values), two_way


def _decimals(packed: Packed, mark: str) -> tuple[Floats, Mask, Mask]:
    """Do that for numbers that have only a minus, digits and the mark."""
    codes = _positions(packed)
    if (codes == ord(" ")).any():
        codes = _positions(np.strings.strip(packed))
    digits = codes - np.uint8(ord("0"))
    is_digit, is_mark, negative = digits < 10, codes == ord(mark), codes[0] == ord("-")
    count, marks = (each.view(np.uint8).sum(axis=0, dtype=np.uint8) for each in (is_digit, is_mark))
    known = is_digit | is_mark | (codes == 0)
    known[0] |= negative
    plain = known.all(axis=0) & (marks <= 1) & (count > 0) & (count <= INTEGER_DIGITS)

    places, past_mark = np.zeros(len(packed), np.uint8), np.zeros(len(packed), bool)
    for position in range(len(codes)):
        places += (past_mark & is_digit[position]).view(np.uint8)
        past_mark |= is_mark[position]
    wholes, powers = _whole_numbers(digits, is_digit), POWERS.take(places, mode="clip")
    exact = not (plain & (count > FLOAT_DIGITS)).any()
    values = wholes.view(np.int64) / powers if exact else _quotients(wholes * plain, powers)
    two_way = plain & (places == 3) & (values >= 1) & (values < 1000)
    values *= 1 - 2 * negative.view(np.int8)
    values[~plain] = np.nan
    return values, marks > 0, two_way


def _positions(packed: Packed) -> NDArray[np.uint8]:
    """Return an array of which each row is one position in every cell."""
    return np.ascontiguousarray(packed).view(np.uint8).reshape(len(packed), -1).T.copy()


def _whole_numbers(digits: NDArray[Any], is_digit: Mask) -> NDArray[np.uint64]:
    """Horner's rule, on pairs of neighbours, so that the first rounds fit in small integers."""
    digits = digits * is_digit.view(np.uint8)
    factors: NDArray[Any] = is_digit.view(np.uint8) * np.uint8(9) + np.uint8(1)
    for dtype in (np.uint8, np.uint16, np.uint32, np.uint64, np.uint64):
        digits, factors = digits.astype(dtype, copy=False), factors.astype(dtype, copy=False)
        pairs = len(digits) // 2
        digits[::2][:pairs] *= factors[1::2]
        digits[::2][:pairs] += digits[1::2]
        factors[::2][:pairs] *= factors[1::2]
        digits, factors = digits[::2], factors[::2]
    return np.asarray(digits[0])


def _quotients(wholes: NDArray[np.uint64], powers: Floats) -> Floats:
    """Divide integers that no float holds, by correcting a rough quotient with its remainder."""
    rounded = wholes.astype(np.float64)
    lost = (wholes - rounded.astype(np.uint64)).view(np.int64)
    rough = rounded / powers
    # Dekker's product: halves of floats multiply with no rounding.
    (a, b), (c, d), product = _halves(rough), _halves(powers), rough * powers
    error = a * c - product + a * d + b * c + b * d
    return np.asarray(rough + (rounded - product - error + lost) / powers)


def _halves(values: Floats) -> tuple[Floats, Floats]:
    scaled = values * (2**27 + 1)
    high = scaled - (scaled - values)
    return high, values - high
