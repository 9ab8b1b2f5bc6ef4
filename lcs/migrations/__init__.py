"""Upgrades of records in older formats, so that loaders know only the current one.

A step takes a version 1 record of one kind, and returns it in version 2. It
works on plain JSON values and imports no engine, so it stays right when the engines change. It may
change the record that it is given, and need not check it, since the loader does.
"""

from collections.abc import Callable

from lcs.formats import FORMAT_VERSION
from lcs.migrations import michigan, models, rule_sets, searches
from lcs.records import Record

FROM_VERSION_1: dict[str, list[Callable[[Record], Record]]] = {
    "Formula": [models.table],
    "RuleModel": [models.table, models.shares],
    "GA": [searches.search],
    "Islands": [searches.islands],
    "Penalised": [searches.search, searches.streaks],
    "CCS": [michigan.functions, michigan.ccs, michigan.rewards],
    "XCS": [michigan.functions, michigan.accuracy_based, michigan.rewards],
    "UCS": [michigan.functions, michigan.accuracy_based],
    "SCS": [rule_sets.scs],
}
"""The steps for each kind, in order. A kind that is not listed has not changed."""


def upgraded(record: Record, kind: str, version: int) -> Record:
    """Return a record of some version in the current format."""
    if version < FORMAT_VERSION:
        for step in FROM_VERSION_1.get(kind, ()):
            record = step(record)
    return record
