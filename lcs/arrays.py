"""Taking in users' arrays."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def as_array(values: Any, dtype: DTypeLike | None = None, missing: float = np.nan) -> NDArray[Any]:
    """Do as `np.asarray`, but give `missing` for a masked cell, not what lies under the mask."""
    return np.asarray(unmasked(values, missing), dtype)


def unmasked(values: Any, missing: float = np.nan) -> Any:
    """Put `missing` in the masked cells of an array, or of the arrays in a list."""
    if isinstance(values, list | tuple):
        if any(_is_masked(kind) or kind in (list, tuple) for kind in set(map(type, values))):
            return [unmasked(item, missing) for item in values]
    elif _is_masked(type(values)):
        if not np.ma.is_masked(values):
            return values.data
        cells = values.data if values.dtype.kind in "biuf" else values.data.astype(object)
        return np.where(values.mask, missing, cells)
    return values


def _is_masked(kind: type) -> bool:
    # Naming `np.ma` imports it, which plain arrays should not have to wait for.
    return kind is not np.ndarray and hasattr(kind, "mask") and issubclass(kind, np.ma.MaskedArray)
