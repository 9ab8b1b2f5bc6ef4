"""Two parents and their cuts, as the reader types and drags them."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

import numpy as np

from lcs.errors import SettingError
from lcs.settings import Setting, about
from site_demos.bridge.controls import controls, declare
from site_demos.bridge.number_lists import list_items

FEWEST_GENES, MOST_GENES = 3, 12


def parent_settings(first: str, second: str, cuts: str) -> dict[str, Setting]:
    """Return the settings that `read_parent`, `read_parents` and `read_cuts` read."""
    return controls(
        declare("first", first, about("One character a gene.", label="Parent 1")),
        declare("second", second, about("As long as parent 1.", label="Parent 2")),
        declare("cuts", cuts, about("For each cut, the number of genes before it.")),
    )


def read_parent(values: Mapping[str, Any], name: str) -> str:
    """Return one parent's genes. Spaces and commas are ignored."""
    genes = "".join(gene for gene in values[name] if gene.isprintable() and gene not in " ,")
    if not FEWEST_GENES <= len(genes) <= MOST_GENES:
        raise SettingError(
            f"{name} must have from {FEWEST_GENES} to {MOST_GENES} genes, not {len(genes)}", name
        )
    return genes


def read_parents(values: Mapping[str, Any]) -> list[str]:
    """Return both parents, which must be of one length."""
    first, second = read_parent(values, "first"), read_parent(values, "second")
    if len(first) != len(second):
        raise SettingError(f"second must have {len(first)} genes, as parent 1 has", "second")
    return [first, second]


def read_cuts(text: str, low: int, high: int) -> list[int]:
    """Return distinct cuts in rising order. Any that a shorter parent leaves outside move in."""
    words = list_items(text, "cuts", whole=True)
    if not words or not all(word.isdecimal() and len(word) < 3 for word in words):
        raise SettingError("cuts must be whole numbers below 100, such as 3 6", "cuts")
    return sorted({min(max(int(word), low), high) for word in words})


class Family(TypedDict):
    parents: Annotated[np.ndarray, list[list[str]]]
    children: Annotated[np.ndarray, list[list[str]]]
    cuts: list[int]


def print_children(family: Family) -> None:
    for child in family["children"]:
        print(*child)
