"""Saved state: typed classes in memory, plain JSON values (a record) in a file.

To make something savable, declare what it means as a dataclass, and leave out every cache:

    @dataclass
    class SavedWalk:
        settings: WalkSettings
        steps: Count
        generator: np.random.Generator
        places: Integers

Then `to_record` is `unstructure(SavedWalk(...))`, and `from_record` begins with
`structure(record, SavedWalk)`, which checks each value and names the field at fault. What is left
to check is how fields agree with each other, with `shaped` and `require`.

A field may be `bool`, `int`, `float` (finite), `str`, a `Literal`, one of the types below, a NumPy
or a `random` generator, a `Settings` class, another such dataclass, a union of dataclasses (saved
with their `kind`), a class with its own `to_record` and `from_record`, or a list, tuple, dict or
optional of those. A `Record` is passed on as it is. A dataclass is always read by its fields: each
must be there, even if it has a default, and other keys are ignored.

A change to what is saved needs a step in `lcs.migrations`, so that loaders know only today's form.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from lcs.errors import InputError, shorten

State = TypeVar("State")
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


def unstructure(state: object) -> Record:
    """Return a state as plain JSON values."""
    from lcs.converter import CONVERTER

    record: Record = CONVERTER.unstructure(state)
    return record


@overload
def structure(record: object, kind: type[State], field: str = "") -> State: ...
@overload
def structure(record: object, kind: object, field: str = "") -> Any: ...
def structure(record: object, kind: Any, field: str = "") -> Any:
    """Undo `unstructure`, or raise `DamageError`. `field` says where in a file the record is."""
    from lcs.converter import checked

    return checked(record, kind, field)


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
