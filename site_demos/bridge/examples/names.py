"""What an example takes from the examples before it, and what it leaves for those after."""

import builtins
import dis
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

FILE_NAME = re.compile(r"[\w/-]+\.[a-z]+")


@dataclass(frozen=True)
class Names:
    bound: set[str]
    borrowed: set[str]
    """Read before the example has given them a value."""
    files: set[str]
    """Strings that look like the name of a file, which another example may have written."""


def _instructions(code: CodeType) -> Iterator[tuple[CodeType, dis.Instruction]]:
    """The code's own instructions first, then those of the functions that it defines."""
    for instruction in dis.get_instructions(code):
        yield code, instruction
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def names_in(module: CodeType) -> Names:
    """Read the bytecode, where loads and stores stand in the order in which they happen."""
    names = Names(set(), set(), set())
    known = set(vars(builtins))
    for owner, instruction in _instructions(module):
        operation, value = instruction.opname, instruction.argval
        if operation in ("STORE_NAME", "STORE_GLOBAL"):
            known.add(value)
            if owner is module:
                names.bound.add(value)
        elif operation in ("LOAD_NAME", "LOAD_GLOBAL"):
            if value not in known and not value.startswith("__"):
                names.borrowed.add(value)
        elif operation == "LOAD_CONST" and isinstance(value, str) and FILE_NAME.fullmatch(value):
            names.files.add(value)
    return names
