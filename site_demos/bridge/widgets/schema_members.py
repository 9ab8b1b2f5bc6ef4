"""A schema's members, order and defining length."""

from typing import Annotated, Any, TypedDict

from lcs import ga
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare
from site_demos.bridge.ga.typed_schema import read_schema

MOST_SHOWN = 32


class Frame(TypedDict):
    pattern: str
    loci: Annotated[Any, list[int]]
    order: int
    defining_length: int
    size: int
    members: list[str]


def examine(pattern: str) -> Frame:
    schema = ga.Schema(pattern)
    return {
        "pattern": schema.pattern,
        "loci": schema.loci,
        "order": schema.order,
        "defining_length": schema.defining_length,
        "size": schema.size,
        "members": schema.members()[:MOST_SHOWN],
    }


class SchemaMembers(Demo):
    title = "A schema and its members"
    settings = controls(declare("schema", "*1*1110010", about("Up to 16 of 0, 1 and *.")))
    shown = ("schema",)
    program = examine

    def inputs(self) -> dict[str, Any]:
        return {"pattern": read_schema(self.values, "schema")}
