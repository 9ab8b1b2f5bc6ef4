"""Reading all the bare numbers of a column at once, such as -12.5 and 3e8."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import Packed

# So many digits, and the power of ten under them, are exact as floats, and so is their quotient.
EXACT_DIGITS = 15
POWERS = np.array([float(10**power) for power in range(EXACT_DIGITS + 1)])


def bare_numbers(
    packed: Packed, mark: str
) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
    """Return each number or else NaN, which have the mark, and which could be thousands instead."""
    if packed.dtype == object or not len(packed):
        none = np.zeros(len(packed), dtype=bool)
        return np.full(len(packed), np.nan), none, none
    # Each row of this array is one position in every cell.
    codes = _positions(packed)
    if (codes == ord(" ")).any():
        packed = np.strings.strip(packed)
        codes = _positions(packed)
    digits = codes - np.uint8(ord("0"))
    is_digit, is_mark, is_minus = digits < 10, codes == ord(mark), codes == ord("-")
    known = is_digit | is_mark | (codes == 0)
    count, marks = (each.sum(axis=0, dtype=np.uint8) for each in (is_digit, is_mark))
    plain = (known[0] | is_minus[0]) & known[1:].all(axis=0) & (marks <= 1) & (count > 0)
    quick = plain & (count <= EXACT_DIGITS)

    values, places = np.zeros(len(packed)), np.zeros(len(packed), dtype=np.uint8)
    if quick.any():
        past_mark = np.zeros(len(packed), dtype=bool)
        factors, digits = is_digit * np.uint8(9) + np.uint8(1), digits * is_digit
        for position in range(min(len(codes), EXACT_DIGITS + 2)):
            values *= factors[position]
            values += digits[position]
            places += past_mark & is_digit[position]
            past_mark |= is_mark[position]
        values /= POWERS.take(places, mode="clip")
    doubtful = quick & (places == 3) & (values >= 1) & (values < 1000)
    values *= 1 - 2 * is_minus[0].astype(np.int8)

    if not quick.all():
        values[~quick] = np.nan
        known |= is_minus | (codes == ord("+")) | (codes | 32 == ord("e"))
        others = np.flatnonzero(~quick & (count > 0) & known.all(axis=0))
        texts = packed[others]
        with suppress(ValueError), np.errstate(over="ignore"):
            found = (
                np.strings.replace(texts, b",", b".") if mark == "," and len(texts) else texts
            ).astype(float)
            values[others] = np.where(np.isinf(found), np.nan, found)
    return values, (marks > 0) & ~np.isnan(values), doubtful


def _positions(packed: Packed) -> NDArray[np.uint8]:
    return np.ascontiguousarray(packed).view(np.uint8).reshape(len(packed), -1).T.copy()
