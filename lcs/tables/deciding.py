"""Finding each row's first matching rule, for 64 rules at a time."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from lcs.data.table import Categories, Field, Numbers
from lcs.rules.bits import Words, pack
from lcs.tables.clauses import Clause, Interval

# Rows are decided in blocks of about this many words, which fit in a processor's cache.
BLOCK_WORDS = 1 << 16


def first_matches(
    conditions: Sequence[Sequence[Clause]], fields: Mapping[str, Field], count: int
) -> NDArray[np.intp]:
    """Return for each of `count` rows the place of the first condition that it meets.

    The last condition must be empty. A column that is tested by its labels must hold labels.
    """
    tests: dict[str, list[tuple[int, Clause]]] = defaultdict(list)
    for place, clauses in enumerate(conditions):
        for clause in clauses:
            tests[clause.column].append((place, clause))
    columns = [_Column(fields[name], each, len(conditions)) for name, each in tests.items()]
    everyone = pack(np.ones(len(conditions), dtype=bool))
    places, step = np.empty(count, dtype=np.intp), BLOCK_WORDS // len(everyone) + 1
    for start in range(0, count, step):
        rows = slice(start, min(start + step, count))
        met = np.tile(everyone, (rows.stop - start, 1))
        for column in columns:
            met &= column.passed(rows)
        first = (met != 0).argmax(axis=1)
        word = met[np.arange(len(met)), first]
        places[rows] = 64 * first + np.bitwise_count(~word & (word - np.uint64(1)))
    return places


class _Column:
    """The conditions that each label passes, or each range of numbers between two bounds."""

    def __init__(self, field: Field, tests: list[tuple[int, Clause]], conditions: int) -> None:
        self._field = field
        if isinstance(field, Numbers):
            intervals = [clause for _, clause in tests if isinstance(clause, Interval)]
            bounds = {bound for each in intervals for bound in (each.above, each.up_to)}
            # A range's upper end stands for all of it, and NaN sorts after them all.
            ends = [bound for bound in bounds if bound is not None]
            self._ends = np.unique([*ends, np.finfo(np.float64).max])
            samples: Field = Numbers(field.name, np.append(self._ends, np.nan))
        else:
            codes = np.array([*range(len(field.labels)), -1], dtype=np.int32)
            samples = Categories(field.name, field.labels, codes)
        passes = np.ones((conditions, len(samples)), dtype=bool)
        for place, clause in tests:
            passes[place] &= clause.accepts(samples)
        self._passed = pack(np.ascontiguousarray(passes.T))

    def passed(self, rows: slice) -> Words:
        """Return the conditions whose tests on this column each of these rows passes."""
        if isinstance(self._field, Numbers):
            return self._passed.take(self._ends.searchsorted(self._field.values[rows]), axis=0)
        return self._passed.take(self._field.codes[rows], axis=0)
