"""Turns what the engines hold into plain JSON values."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import singledispatch
from typing import Annotated, Any

import numpy as np

Record = Mapping[str, Any]
# In `Annotated[A, B]`, Python holds an A, and the view gets a B.
Vector = Annotated[np.ndarray, list[float]]
Matrix = Annotated[np.ndarray, list[list[float]]]
Pairs = Annotated[np.ndarray, list[tuple[float, float]]]
Gapped = Annotated[np.ndarray, list[float | None]]
"""A vector that may hold NaN or an infinity."""


def plain(value: Any) -> Any:
    """Return the value as JSON types. NaN and the infinities, which JSON lacks, become `None`."""
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist() if value.dtype.kind in "biu" else plain(value.tolist())
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return plain(as_record(value))


@singledispatch
def as_record(value: Any) -> Any:
    """Return a dataclass's fields. Register a function to let frames hold another class."""
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"a record cannot hold a {type(value).__name__}")


def thin(history: Mapping[str, Sequence[Any]], points: int = 300) -> dict[str, list[Any]]:
    """Keep at most `points` evenly spaced rows of equally long columns, with the first and last."""
    length = max(map(len, history.values()), default=0)
    # A stride that only ever doubles keeps the same rows from frame to frame: no shimmer.
    stride = 1
    while length - 1 > stride * (points - 1):
        stride *= 2
    return {name: [*column[:-1:stride], *column[-1:]] for name, column in history.items()}
