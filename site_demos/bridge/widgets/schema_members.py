"""A schema's members, order and defining length."""

from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.ga.typed_schema import read_schema

MOST_SHOWN = 32
EXAMPLES = ("*1*1110010", "*01*00***1", "******01**", "100101**10")


class SchemaMembers(Demo):
    title = "A schema and its members"
    settings = controls(declare("schema", EXAMPLES[0], about("Up to 16 of 0, 1 and *.")))
    shown = ("schema",)

    def frame(self) -> Record:
        schema = read_schema(self.values, "schema")
        return {
            "pattern": schema.pattern,
            "loci": schema.loci,
            "order": schema.order,
            "defining_length": schema.defining_length,
            "size": schema.size,
            "members": schema.members()[:MOST_SHOWN],
            "examples": EXAMPLES,
        }

    def script(self) -> str:
        return (
            "from lcs import ga\n\n"
            f"schema = ga.Schema({self.values['schema']!r})\n"
            "print(schema.size, schema.order, schema.defining_length)\n"
            f"print(*schema.members()[:{MOST_SHOWN}])\n"
        )
