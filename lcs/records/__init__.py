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

from typing import Any, TypeVar, overload

from lcs.records.fields import (
    Amount,
    AtLeast,
    Count,
    DamageError,
    Floats,
    Hex,
    Integers,
    Record,
    naming,
    read_instance,
    read_kind,
    require,
    shaped,
)

__all__ = [
    "Amount",
    "AtLeast",
    "Count",
    "DamageError",
    "Floats",
    "Hex",
    "Integers",
    "Record",
    "naming",
    "read_instance",
    "read_kind",
    "require",
    "shaped",
    "structure",
    "unstructure",
]

State = TypeVar("State")


def unstructure(state: object) -> Record:
    """Return a state as plain JSON values."""
    from lcs.records.converter import CONVERTER

    record: Record = CONVERTER.unstructure(state)
    return record


@overload
def structure(record: object, kind: type[State], field: str = "") -> State: ...
@overload
def structure(record: object, kind: object, field: str = "") -> Any: ...
def structure(record: object, kind: Any, field: str = "") -> Any:
    """Undo `unstructure`, or raise `DamageError`. `field` says where in a file the record is."""
    from lcs.records.converter import checked

    return checked(record, kind, field)
