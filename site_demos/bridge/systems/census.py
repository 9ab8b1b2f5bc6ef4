"""Counts a CCS population's distinct rules, and checks each against all of a problem's inputs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

import lcs
from lcs.problems.classification import Classification
from lcs.rules import ColumnRule, Rule
from lcs.systems.ccs.ledger import Standing

REMEMBERED_RULES = 4_096


@dataclass
class Entry:
    """A distinct rule, with all its copies."""

    text: str
    matches: int
    right: int
    """Of the inputs that it matches, how many it answers rightly."""
    copies: int = 0
    strength: float = 0.0


class Census:
    """Knows what the system never does: how good each rule really is.

    The problem's columns must be bits or named values.
    """

    def __init__(self, problem: Classification) -> None:
        rows, answers = problem.tests
        self._everything = (1 << len(rows)) - 1
        self._answering = {
            name: _as_set(answers == number) for number, name in enumerate(problem.actions)
        }
        self._actions = problem.actions
        self._ones = [_as_set(values == 1) for values in rows.T]
        # A rule over named values states its tests only in words.
        self._passing = {
            column.describe(accepted): _as_set(np.isin(values, accepted))
            for column, values in zip(problem.columns, rows.T, strict=True)
            for count in range(1, column.bins)
            for accepted in combinations(range(column.bins), count)
        }
        self.check = lru_cache(REMEMBERED_RULES)(self._check)

    def take(self, population: Iterable[Standing]) -> list[Entry]:
        """Return the distinct rules, the oldest first."""
        entries: dict[str, Entry] = {}
        for living in population:
            facts = self.check(living.rule)
            entry = entries.get(facts[0]) or entries.setdefault(facts[0], Entry(*facts))
            entry.copies += 1
            entry.strength += living.strength
        return list(entries.values())

    def _check(self, rule: Rule | ColumnRule) -> tuple[str, int, int]:
        """Return a rule's text, the count of inputs that it matches, and of those it gets right."""
        matched = self._everything
        if isinstance(rule, lcs.Rule):
            answer = self._actions[rule.answer]
            for symbol, ones in zip(rule.condition, self._ones, strict=True):
                if symbol != "#":
                    matched &= ones if symbol == "1" else ~ones
        else:
            answer = rule.answer
            for test in rule.tests:
                matched &= self._passing[test]
        return str(rule), matched.bit_count(), (matched & self._answering[answer]).bit_count()


def _as_set(chosen: NDArray[np.bool_]) -> int:
    """Return a set of rows as an int with a bit for each."""
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")
