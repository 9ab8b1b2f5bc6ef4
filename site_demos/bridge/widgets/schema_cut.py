"""Which of two schemata come through a one-point crossover."""

from typing import Annotated, Any, TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare
from site_demos.bridge.ga.typed_schema import read_bits, read_schema

LENGTH = 7


class Fate(TypedDict):
    pattern: str
    safe_cuts: list[int]
    in_parents: int
    in_children: Annotated[np.ndarray, list[bool]]


class Frame(TypedDict):
    children: list[str]
    schemata: list[Fate]


def cross(strings: list[str], cut: int, patterns: list[str]) -> Frame:
    parents = [[int(bit) for bit in string] for string in strings]
    children = ga.cross_at(parents, [cut])
    fates: list[Fate] = [
        {
            "pattern": schema.pattern,
            "safe_cuts": [place for place in range(1, LENGTH) if schema.survives(place)],
            "in_parents": schema.count(parents),
            "in_children": schema.matches(children),
        }
        for schema in map(ga.Schema, patterns)
    ]
    return {"children": ["".join(map(str, child)) for child in children], "schemata": fates}


def report(result: Frame) -> None:
    print(*result["children"])
    for fate in result["schemata"]:
        print(fate["pattern"], fate["in_children"], "safe cuts", fate["safe_cuts"])


class SchemaCut(Demo):
    title = "Two schemata under a crossover cut"
    settings = controls(
        declare("cut", 3, about("The bits before the cut.", 1, LENGTH - 1)),
        declare("parent", "0111000", about("Seven bits.")),
        declare("mate", "1000111", about("Seven bits.")),
        declare("first_schema", "*1****0", about("Seven of 0, 1 and *.")),
        declare("second_schema", "***10**", about("Seven of 0, 1 and *.")),
    )
    shown = ("mate",)
    hidden = ("cut",)
    program = cross
    printer = report

    def inputs(self) -> dict[str, Any]:
        values, schemata = self.values, ("first_schema", "second_schema")
        return values | {
            "strings": [read_bits(values, name, LENGTH) for name in ("parent", "mate")],
            "patterns": [read_schema(values, name, LENGTH) for name in schemata],
        }
