"""Reads the schemata and bit strings that a reader types, with a message at the right control."""

from collections.abc import Mapping
from typing import Any

from lcs import InputError, SettingError, ga

LONGEST = 16


def read_schema(values: Mapping[str, Any], name: str, length: int | None = None) -> str:
    """Read a schema's pattern. Given a length, wildcards fill up one that is shorter."""
    try:
        schema = ga.Schema(values[name])
    except InputError as error:
        raise SettingError(f"{name} must be made of 0, 1 and *", name) from error
    if len(schema.pattern) > (length or LONGEST):
        raise SettingError(f"{name} must have at most {length or LONGEST} symbols", name)
    return schema.pattern.ljust(length or 0, "*")


def read_bits(values: Mapping[str, Any], name: str, length: int) -> str:
    """Read a setting as a string of so many bits."""
    text: str = values[name]
    if len(text) != length or text.strip("01"):
        raise SettingError(f"{name} must be {length} zeros and ones", name)
    return text
