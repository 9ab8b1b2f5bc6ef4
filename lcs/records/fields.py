"""The types of saved fields, and the checks that name the field at fault."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from lcs.errors import InputError, shorten

Array = TypeVar("Array", bound=NDArray[Any])


@dataclass(frozen=True)
class AtLeast:
    """The lower limit of a saved number: `Annotated[int, AtLeast(1)]`."""

    low: int


Record = dict[str, Any]
Count = Annotated[int, AtLeast(0)]
Amount = Annotated[float, AtLeast(0)]
Hex = Annotated[int, "hexadecimal"]
"""A whole number of any length. It is saved as text, since many JSON readers would round it."""
Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
"""JSON lacks NaN and infinity, so those are saved as text."""


class DamageError(InputError):
    """A record is not one that `lcs` wrote. `field` is the path to the value at fault."""

    def __init__(self, field: str, fault: str) -> None:
        super().__init__(f"it is damaged: {field or 'the record'} {fault}")
        self.field, self.fault = field, fault


def require(sound: object, field: str, fault: str) -> None:
    """Raise `DamageError` unless a field agrees with the rest of its record."""
    if not sound:
        raise DamageError(field, fault)


@contextmanager
def naming(field: str) -> Iterator[None]:
    """Blame a field for any fault in making an object from it."""
    try:
        yield
    except DamageError as error:
        raise DamageError(f"{field}.{error.field}".strip("."), error.fault) from None
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        cause = error if isinstance(error, InputError) else shorten(str(error), 120)
        raise DamageError(field, f"is wrong: {cause}") from None


def shaped(array: Array, field: str, *shape: int) -> Array:
    """Return a saved array, which must have this shape."""
    # An empty list does not tell how long its rows would be.
    fits = array.shape == shape or (array.shape == (0,) and shape[0] == 0)
    require(fits, field, f"has the shape {array.shape}, not {shape}")
    return array.reshape(shape)  # type: ignore[return-value]


def read_kind(record: Record, kinds: Mapping[str, Any]) -> Any:
    """Return the entry of `kinds` that the record names. A file can name nothing else."""
    if record["kind"] not in kinds:
        raise InputError(f"the kind {shorten(record['kind'])} is not one of {', '.join(kinds)}")
    return kinds[record["kind"]]


def read_instance(record: Record, kinds: Mapping[str, Any]) -> Any:
    """Make the kind of object that the record names, with the rest of it as arguments."""
    return read_kind(record, kinds)(**{key: record[key] for key in record if key != "kind"})
