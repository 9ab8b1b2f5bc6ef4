"""Primitives: the functions from which programs are built."""

import keyword
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lcs.errors import InputError, counted, shorten
from lcs.gp.trees.printing import INFIX, PROGRAM, REPEAT
from lcs.gp.trees.tree import ANY

# The names that print in a way of their own, and the number of arguments that each must take.
SPECIAL = {**dict.fromkeys([*INFIX, "**"], 2), "not": 1, "if": 3, "square": 1, "log": 1, "sqrt": 1}


@dataclass(frozen=True, init=False)
class Primitive:
    """A function that programs may call.

    These are built in, and are given by name alone:

    | Names | Meaning |
    |---|---|
    | `+`, `-`, `*`, `/`, `**`, `square`, `abs`, `sin`, `cos`, `tanh`, `exp`, `min`, `max` | As in NumPy. Dividing by 0 gives an infinity or NaN. |
    | `log`, `sqrt` | Of the absolute value, and printed so |
    | `divide` | Protected: 1 where the divisor is exactly 0 |
    | `and`, `or`, `not`, `nand`, `nor`, `xor`, `if` | On arrays of booleans, or on every bit of an integer |

    Lesson: [Programs as trees](../learn/trees.md).

    Args:
        name: A word, or an operator such as `+` or `<`, which then prints between its arguments.
        function: Takes the arguments' values. It must give the same result each time, and must not
            change them.
        takes: The number of arguments, or for typed GP the name of each one's type.
        gives: For typed GP, the name of its result's type.

    Raises:
        InputError: If the name is not a word, or does not suit the number of arguments.

    Examples:
        >>> import math
        >>> from lcs import gp
        >>> primitives = gp.Primitives(["+", gp.Primitive("hypot", math.hypot, 2)], inputs=["x"])
        >>> primitives.run(primitives.parse("hypot(x, 4)"), x=3)
        5.0
    """  # noqa: E501

    name: str
    function: Callable[..., Any]
    takes: tuple[str, ...]
    gives: str

    def __init__(
        self, name: str, function: Callable[..., Any], takes: int | Sequence[str], gives: str = ANY
    ) -> None:
        types = [takes] if isinstance(takes, str) else takes
        types = (ANY,) * types if isinstance(types, int) else tuple(types)
        if name not in SPECIAL:
            check_name(name)
        elif len(types) != SPECIAL[name]:
            raise InputError(
                f"{name} must take {counted(SPECIAL[name], 'argument')}, not {len(types)}"
            )
        if not callable(function):
            raise InputError(f"{name} needs a function, not {shorten(function)}")
        vars(self).update(name=name, function=function, takes=types, gives=gives)


def check_name(name: object) -> None:
    """Raise `InputError` unless a name can stand in a formula."""
    if not isinstance(name, str) or not name.isidentifier() or is_reserved(name):
        raise InputError(f"{shorten(name)} cannot be a name: use a word that Python does not")


def is_reserved(name: str) -> bool:
    """Tell whether a word has a meaning of its own in a formula."""
    return keyword.iskeyword(name) or name in (PROGRAM, REPEAT, *SPECIAL)


def _log(number: Any) -> Any:
    return np.log(np.abs(number))


def _sqrt(number: Any) -> Any:
    return np.sqrt(np.abs(number))


def _divide(top: Any, bottom: Any) -> Any:
    return np.where(bottom == 0, 1.0, np.divide(top, bottom))


def _nand(one: Any, other: Any) -> Any:
    return ~(one & other)


def _nor(one: Any, other: Any) -> Any:
    return ~(one | other)


def _if(test: Any, then: Any, otherwise: Any) -> Any:
    return otherwise ^ (test & (then ^ otherwise))


ONE_ARGUMENT: dict[str, Any] = {
    "square": np.square,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "exp": np.exp,
    "log": _log,
    "sqrt": _sqrt,
    "not": operator.invert,
}
TWO_ARGUMENTS: dict[str, Any] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "divide": _divide,
    "min": np.minimum,
    "max": np.maximum,
    "nand": _nand,
    "nor": _nor,
    "**": np.float_power,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
BUILT_IN = {
    name: Primitive(name, function, count)
    for count, functions in enumerate([ONE_ARGUMENT, TWO_ARGUMENTS, {"if": _if}], 1)
    for name, function in functions.items()
}
