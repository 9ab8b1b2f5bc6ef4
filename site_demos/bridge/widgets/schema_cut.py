"""Which of two schemata come through a one-point crossover."""

from collections.abc import Mapping
from typing import Any

from lcs import SettingError, ga
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.ga.typed_schema import read_schema

LENGTH = 7
PARENTS = ("parent", "mate")
SCHEMATA = ("first_schema", "second_schema")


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        for name in PARENTS:
            if len(values[name]) != LENGTH or values[name].strip("01"):
                raise SettingError(f"{name} must be {LENGTH} bits", name)
        self.parents = [[int(bit) for bit in values[name]] for name in PARENTS]
        self.schemata = [read_schema(values, name, LENGTH) for name in SCHEMATA]

    def frame(self) -> Record:
        children = ga.cross_at(self.parents, [self.values["cut"]])
        return {
            "children": ["".join(map(str, child)) for child in children],
            "schemata": [
                {
                    "pattern": schema.pattern,
                    "safe_cuts": [cut for cut in range(1, LENGTH) if schema.survives(cut)],
                    "in_parents": schema.count(self.parents),
                    "in_children": schema.matches(children),
                }
                for schema in self.schemata
            ],
        }

    def script(self) -> str:
        return (
            "from lcs import ga\n\n"
            f"children = ga.cross_at({self.parents}, [{self.values['cut']}])\n"
            "print(children)\n"
            f"for schema in map(ga.Schema, {[schema.pattern for schema in self.schemata]}):\n"
            "    print(schema, schema.matches(children), schema.crossover_survival())\n"
        )
