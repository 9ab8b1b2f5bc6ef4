"""Test functions for genetic algorithms. Each takes an (n, genes) array and returns n numbers."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import SettingError


def onemax(bits: ArrayLike) -> NDArray[np.int64]:
    """Count the ones. The maximum is the string's length.

    Lesson: [One generation](../learn/one-generation.md).

    Args:
        bits: An (n, genes) array of 0 and 1.

    Returns:
        An (n,) array.

    Examples:
        >>> from lcs import problems
        >>> problems.onemax([[1, 0, 1, 1]]).tolist()
        [3]
    """
    # Adding bytes in 32 bits is several times quicker than in 64.
    return np.asarray(
        np.einsum("...i->...", bits, dtype=np.int32, casting="unsafe"), dtype=np.int64
    )


def peaks(points: ArrayLike) -> NDArray[np.float64]:
    """Five round hills on the square from 0 to 1. The highest is also the narrowest.

    The maximum is a little over 1, at about (0.82, 0.78).

    Lesson: [Landscapes](../learn/landscapes.md).

    Args:
        points: An (n, 2) array.

    Returns:
        An (n,) array.

    Examples:
        >>> from lcs import problems
        >>> problems.peaks([[0.82, 0.78], [0.3, 0.3]]).round(2).tolist()
        [1.0, 0.7]
    """
    x, y, height, width = np.array(
        [
            (0.82, 0.78, 1.00, 0.06),
            (0.30, 0.30, 0.70, 0.16),
            (0.22, 0.80, 0.60, 0.10),
            (0.78, 0.22, 0.55, 0.11),
            (0.56, 0.62, 0.35, 0.07),
        ]
    ).T
    at = as_array(points, dtype=np.float64)
    squares = (at[..., :1] - x) ** 2 + (at[..., 1:] - y) ** 2
    return np.asarray((height * np.exp(-squares / (2 * width**2))).sum(axis=-1))


def rastrigin(points: ArrayLike) -> NDArray[np.float64]:
    """A bowl covered in dents, usually on -5.12 to 5.12. The minimum is 0, at the origin.

    Lesson: [Landscapes](../learn/landscapes.md).

    Args:
        points: An (n, genes) array, in any number of dimensions.

    Returns:
        An (n,) array.

    Examples:
        >>> from lcs import problems
        >>> problems.rastrigin([[0, 0], [1, 2]]).tolist()
        [0.0, 5.0]
    """
    at = as_array(points, dtype=np.float64)
    return np.asarray((10 + at * at - 10 * np.cos(2 * np.pi * at)).sum(axis=-1))


def royal_road(bits: ArrayLike, block: int = 8) -> NDArray[np.int64]:
    """Royal Road R1 [@mitchell1993]: each block that is all ones scores its length.

    Lesson: [When GAs fail](../learn/when-gas-fail.md#hitchhiking).

    Args:
        bits: An (n, genes) array of 0 and 1.
        block: The bits in each block.

    Returns:
        An (n,) array.

    Raises:
        SettingError: If `block` does not divide the number of bits.

    Examples:
        >>> from lcs import problems
        >>> problems.royal_road([[1, 1, 1, 0, 1, 1]], block=2).tolist()
        [4]
    """
    return np.asarray(block * (_block_ones(bits, block, False) == block).sum(axis=-1))


def traps(bits: ArrayLike, block: int = 4, interleaved: bool = False) -> NDArray[np.int64]:
    """Deceptive traps: a block of ones scores its length; any other, its zeros less one.

    Every slope leads to all zeros, but the maximum is all ones.

    Lesson: [When GAs fail](../learn/when-gas-fail.md#deception).

    Args:
        bits: An (n, genes) array of 0 and 1.
        block: The bits in each trap.
        interleaved: Deal the bits out to the traps in turn, so that a trap's bits lie far apart.

    Returns:
        An (n,) array.

    Raises:
        SettingError: If `block` does not divide the number of bits.

    Examples:
        >>> from lcs import problems
        >>> problems.traps([[0, 0, 0, 0], [0, 1, 1, 1], [1, 1, 1, 1]]).tolist()
        [3, 0, 4]
    """
    ones = _block_ones(bits, block, interleaved)
    return np.asarray(np.where(ones == block, block, block - 1 - ones).sum(axis=-1))


def needle(bits: ArrayLike) -> NDArray[np.int64]:
    """A needle in a haystack: all ones scores 1, and every other string 0.

    Lesson: [When GAs fail](../learn/when-gas-fail.md#the-needle-in-a-haystack).

    Args:
        bits: An (n, genes) array of 0 and 1.

    Returns:
        An (n,) array.

    Examples:
        >>> from lcs import problems
        >>> problems.needle([[1, 1, 1], [1, 0, 1]]).tolist()
        [1, 0]
    """
    return np.asarray(np.all(bits, axis=-1), dtype=np.int64)


def _block_ones(bits: ArrayLike, block: int, interleaved: bool) -> NDArray[np.int64]:
    rows = np.asarray(bits)
    length = rows.shape[-1]
    if block < 1 or length % block:
        raise SettingError(f"block must divide the {length} bits, and {block} does not", "block")
    if interleaved:
        return onemax(rows.reshape(*rows.shape[:-1], block, -1).swapaxes(-1, -2))
    return onemax(rows.reshape(*rows.shape[:-1], -1, block))
