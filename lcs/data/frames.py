"""Data frames, their series and masked arrays, as plain arrays."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.data.schema import Kind
from lcs.errors import InputError, shorten

# These need no library, which the browser would have to fetch.
PLAIN = (np.ndarray, list, tuple, range, str, bytes)


def frame_columns(data: Any) -> Iterable[tuple[Any, Any]] | None:
    """Return each series of a data frame with its name, or `None` for anything else."""
    if isinstance(data, PLAIN):
        return None
    import narwhals

    try:
        frame = narwhals.from_native(data, pass_through=True)
    except narwhals.exceptions.DuplicateError as error:
        raise InputError(f"two columns have one name: {' '.join(str(error).split())}") from None
    if isinstance(frame, narwhals.LazyFrame):
        frame = frame.collect()
    if isinstance(frame, narwhals.DataFrame):
        return zip(frame.columns, frame.iter_columns(), strict=True)
    return None


def is_pandas(values: Any) -> bool:
    """Tell whether a column is from pandas, whose readers take labels such as NA for no value."""
    series = _series(values)
    return series is not None and series.implementation.is_pandas()


def _series(values: Any) -> Any:
    """Return a column of any data frame library as a narwhals series, or `None` if it is none."""
    if isinstance(values, PLAIN):
        return None
    import narwhals

    series = narwhals.from_native(values, series_only=True, pass_through=True)
    return series if isinstance(series, narwhals.Series) else None


def plain_values(name: str, values: Any) -> tuple[NDArray[Any], Kind | None]:
    """Return a column as an array, and its kind if its type says more than its values do."""
    dtype = getattr(values, "dtype", None)
    if dtype is not None and (series := _series(values)) is not None:
        import narwhals

        if series.dtype.is_numeric():
            return series.cast(narwhals.Float64).to_numpy(), None
        labelled = series.dtype in (narwhals.Categorical, narwhals.Enum)
        dated = series.dtype in (narwhals.Date, narwhals.Datetime, narwhals.Time)
        if dated or not series.dtype.is_temporal():
            kind: Kind | None = "date" if dated else "label" if labelled else None
            return np.fromiter(series.to_list(), object, len(series)), kind
        dtype, values = series.dtype, np.empty(0, "m8[s]")
    array = np.asarray(values, dtype=object if dtype is None else None)
    if array.dtype.kind in "cmM":
        raise InputError(
            f"the column {shorten(name)} has the type {dtype}; turn it into real numbers or text"
        )
    return array, None


def unmasked(values: Any) -> Any:
    """Turn the hidden cells of a NumPy masked array into missing ones."""
    if not (isinstance(values, np.ndarray) and hasattr(values, "mask")):
        return values
    masked: Any = values
    if values.dtype.kind in "iuf":
        return masked.astype(np.float64).filled(np.nan)
    return masked.tolist() if masked.mask.any() else masked.data
