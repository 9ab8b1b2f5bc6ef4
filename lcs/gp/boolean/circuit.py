"""Boolean GP. Each input is one long integer with a bit for every case, so all run at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs import ga
from lcs.arrays import as_array
from lcs.errors import InputError, shorten
from lcs.gp.operators import parsimony, point_mutation, subtree_crossover, subtree_mutation
from lcs.gp.task import Task
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.simplifying import LOGIC
from lcs.gp.trees.tree import Tree
from lcs.problems import BooleanFunction, Multiplexer
from lcs.records import Record
from lcs.rules.bits import as_int, bit_rows, pack

MOST_BITS = 13
TOURNAMENT, MOST_NODES = 7, 500


def usual_size(width: int) -> int:
    """Return the population that suits a function of this many bits."""
    return 100 if width <= 3 else 500 if width <= 6 else 2_000


class Circuit(Task):
    """Finding a Boolean formula for a function of bits. Fitness is the number of right answers.

    By default a search has 100 programs for up to 3 bits, 500 for up to 6 and 2,000 beyond, with
    tournaments of 7 and `parsimony`.

    Lesson: [Functions, types and loops](../learn/structure.md).

    Args:
        problem: A multiplexer, parity or a truth table of up to 13 bits, with answers of one bit.
        gates: The built-in functions to use. By default those of @koza1992: `and`, `or`, `not` and
            `if` for a multiplexer, and otherwise `and`, `or`, `nand` and `nor`.
        defined: The number of arguments of each function that programs define for themselves.
        labels: What to fit in place of the true answers: a bit for each input, in counting order.

    Attributes:
        maximum: The number of cases, which a perfect program scores.

    Raises:
        InputError: If the problem is another kind or too wide, a gate is unknown, or the labels
            are not one bit for each input.

    Examples:
        >>> import lcs
        >>> from lcs import gp
        >>> task = gp.Circuit(lcs.Multiplexer(address_bits=1))
        >>> task.score(task.primitives.parse("d1 if a0 else d0")), task.maximum
        (8, 8)
    """

    def __init__(
        self,
        problem: BooleanFunction,
        gates: Sequence[str] | None = None,
        defined: Sequence[int] = (),
        *,
        labels: ArrayLike | None = None,
    ) -> None:
        if not isinstance(problem, BooleanFunction) or problem.width > MOST_BITS:
            raise InputError(
                f"a function of up to {MOST_BITS} bits is needed, not {shorten(problem)}"
            )
        rows, answers = problem.tests
        if answers.max() > 1:
            raise InputError("a circuit has one output, so the answers must be 0 or 1")
        if labels is not None:
            answers = as_array(labels)
            if answers.shape != (len(rows),) or not np.isin(answers, (0, 1)).all():
                raise InputError(f"labels must be {len(rows):,} bits, one for each input")
        names, usual = [f"x{bit}" for bit in range(problem.width)], ["and", "or", "nand", "nor"]
        if isinstance(problem, Multiplexer):
            address, data = problem.groups
            names = [f"a{bit}" for bit in range(address)] + [f"d{bit}" for bit in range(data)]
            usual = ["and", "or", "not", "if"]
        if strays := [gate for gate in gates or () if gate not in LOGIC]:
            raise InputError(f"the gates are {', '.join(LOGIC)}, and not {shorten(strays[0])}")
        self.problem, self.maximum = problem, len(rows)
        self.primitives = Primitives(gates or usual, names, defined=defined)
        self._value = self.primitives.evaluator(
            **dict(zip(names, map(_as_int, rows.T), strict=True))
        )
        self._wanted, self._all = _as_int(answers), (1 << len(rows)) - 1

    def score(self, tree: Tree) -> int:
        return self.maximum - int((self._value(tree) ^ self._wanted) & self._all).bit_count()

    def predict(self, tree: Tree, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return a program's answer to each input, as (n,).

        Args:
            tree: A tree of the task's primitives.
            inputs: An (n, width) array of bits.
        """
        columns = bit_rows(inputs, self.problem.width).T.astype(bool)
        named = dict(zip(self.primitives.inputs, columns, strict=True))
        return np.asarray(self.primitives.run(tree, **named), dtype=np.int64)

    def _defaults(self) -> Record:
        return {
            "size": usual_size(self.problem.width),
            "selection": ga.tournament(size=TOURNAMENT),
            "scaling": parsimony,
            "variation": [subtree_crossover, subtree_mutation, point_mutation],
            "deepest": 5,
            "max_size": MOST_NODES,
            "target": self.maximum,
        }


def _as_int(bits: ArrayLike) -> int:
    return as_int(pack(np.asarray(bits, dtype=bool)))
