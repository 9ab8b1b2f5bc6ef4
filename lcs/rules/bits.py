"""Inputs as arrays of bits: checking them, listing them and packing them into words."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, shorten

BitRows = NDArray[np.int8]
Words = NDArray[np.uint64]


def bit_rows(inputs: ArrayLike, width: int | None) -> BitRows:
    """Return inputs as an (n, width) array, or raise `InputError` if they are not rows of bits."""
    try:
        rows = as_array(inputs)
    except ValueError:
        raise InputError("the inputs must be rows of equal length") from None
    if rows.shape == (0,):
        rows = rows.reshape(0, width or 0)
    if rows.ndim != 2 or width not in (None, rows.shape[1]):
        raise InputError(
            f"the inputs must have the shape (rows, {width or 'bits'}), not {rows.shape}"
        )
    ones = rows == 1
    valid = ones | (rows == 0)
    if not valid.all():
        row, column = np.argwhere(~valid)[0]
        value = shorten(rows[row].tolist()[column])
        raise InputError(f"the inputs must be 0 or 1, but row {row}, column {column} is {value}")
    return np.ascontiguousarray(ones, dtype=np.int8)


def binary_rows(numbers: ArrayLike, width: int) -> BitRows:
    """Write numbers below 2**32 in binary, a row each, the most significant bit first."""
    octets = np.asarray(numbers, dtype=">u4").reshape(-1, 1).view(np.uint8)
    return np.unpackbits(octets, axis=1)[:, 32 - width :].astype(np.int8)


def pack(bits: NDArray[np.bool_]) -> Words:
    """Pack the last axis into 64-bit words, padded with zeros."""
    octets = np.packbits(bits, axis=-1, bitorder="little")
    padded = np.zeros((*octets.shape[:-1], -(-octets.shape[-1] // 8) * 8), dtype=np.uint8)
    padded[..., : octets.shape[-1]] = octets
    return padded.view(np.uint64)


def as_int(words: Words) -> int:
    """Return packed bits as one integer, the first bit lowest."""
    return int.from_bytes(words.tobytes(), "little")


def unpack(words: Words, count: int) -> NDArray[np.bool_]:
    """Undo `pack`, giving `count` bits along the last axis."""
    return np.unpackbits(words.view(np.uint8), axis=-1, count=count, bitorder="little").view(bool)


def accepting(rows: BitRows) -> Words:
    """Return, for each position and each of 0, 1 and #, the rows that the symbol accepts there.

    The shape is (width, 3, words). A condition matches the AND of its symbols' entries.
    """
    columns = np.ascontiguousarray(rows.T)
    ones = pack(columns == 1)
    everything = np.broadcast_to(pack(np.ones(len(rows), dtype=bool)), ones.shape)
    return np.stack([ones ^ everything, ones, everything], axis=1)
