"""Conditions as the Michigan systems hold them, and the ways in which they are made and varied.

A condition is one int, with a set bit for each slot that it *rejects*. So `#` rejects nothing, `0`
rejects the bit's value 1, and a condition matches an input if it rejects none of the input's slots.
"""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any

import numpy as np

from lcs.errors import InputError, shorten
from lcs.rules.bits import Words, pack
from lcs.rules.columns import BinRows, Columns

Draw = Callable[[], float]
"""Returns a random number from 0 up to 1."""

REJECTED = {"#": 0b00, "1": 0b01, "0": 0b10}
SYMBOL = "#10"


class Conditions:
    """All conditions over some columns."""

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self._starts = columns.starts
        self._most_rejected = max(1, columns.starts[-1] - len(columns))
        self._shapes = [
            (start, column.bins, not column.values)
            for start, column in zip(columns.starts, columns, strict=False)
        ]
        self._first_slots = sum(1 << start for start, _, _ in self._shapes)
        self._first_slots_by_bins = [
            (size, sum(1 << start for start, bins, _ in self._shapes if bins == size))
            for size in {column.bins for column in columns}
        ]

    def specificity(self, condition: int) -> float:
        """Return 0 for a condition that accepts all, and 1 for one that accepts a single input."""
        return condition.bit_count() / self._most_rejected

    def cover(self, row: Sequence[int], wildcard_rate: float, random: Draw) -> int:
        """Return a random condition that matches the row."""
        condition = 0
        for value, (start, bins, ordered) in zip(row, self._shapes, strict=True):
            if random() >= wildcard_rate:
                low = high = value
                if ordered:
                    low = max(0, value - floor(random() * bins / 2))
                    high = min(bins - 1, value + floor(random() * bins / 2))
                condition |= _outside(low, high, bins) << start
        return condition

    def cross(self, first: int, second: int, random: Draw) -> tuple[int, int]:
        """Trade the columns between two random cuts."""
        starts = self._starts
        one, other = starts[floor(random() * len(starts))], starts[floor(random() * len(starts))]
        traded = (first ^ second) & abs((1 << one) - (1 << other))
        return first ^ traded, second ^ traded

    def mix(self, first: int, second: int, random_bits: Callable[[int], int]) -> tuple[int, int]:
        """Trade each column with a chance of one half."""
        heads = random_bits(self._starts[-1]) & self._first_slots
        # Subtracting a column's first slot from the next column's fills all of its slots.
        columns = 0
        for bins, first_slots in self._first_slots_by_bins:
            columns |= ((heads & first_slots) << bins) - (heads & first_slots)
        traded = (first ^ second) & columns
        return first ^ traded, second ^ traded

    def mutation_odds(self, rate: float) -> list[float]:
        """Return the chances that at most 0, 1, 2, ... columns change, if each has this chance."""
        chances = np.ones(1)
        for _ in self._shapes:
            chances = np.append(chances * (1 - rate), 0) + np.append(0, chances * rate)
        return list(chances.cumsum()[:-1].tolist())

    def mutate_around(self, condition: int, slots: int, count: int, random: Draw) -> int:
        """Change this many columns, but still accept the input that fills these slots.

        A ternary symbol switches between `#` and the input's bit.
        """
        done = 0
        while count:
            start, bins, ordered = self._shapes[floor(random() * len(self._shapes))]
            if done >> start & 1:
                continue
            count, done, column = count - 1, done | 1 << start, (1 << bins) - 1
            old, value = condition >> start & column, slots >> start & column
            if bins == 2 or not (old or ordered):
                new = 0 if old else column ^ value
            else:
                while (new := _mutated(old, bins, ordered, random)) & value:
                    pass
            condition ^= (old ^ new) << start
        return condition

    def mutate(self, condition: int, rate: float, random: Draw) -> int:
        """Change each column with a chance. A ternary symbol becomes either of the other two."""
        for start, bins, ordered in self._shapes:
            if random() < rate:
                old = condition >> start & ((1 << bins) - 1)
                condition ^= (old ^ _mutated(old, bins, ordered, random)) << start
        return condition

    def match(self, conditions: Sequence[int], rows: BinRows) -> Words:
        """Return the rows that each condition matches, as (conditions, words)."""
        octets = -(-self._starts[-1] // 8)
        written = b"".join(condition.to_bytes(octets, "little") for condition in conditions)
        bits = np.unpackbits(np.frombuffer(written, np.uint8), bitorder="little")
        rejects = bits.reshape(len(conditions), octets * 8).T.astype(bool)
        matches = np.tile(pack(np.ones(len(rows), dtype=bool)), (len(conditions), 1))
        for values, (start, bins, _) in zip(rows.T, self._shapes, strict=True):
            for slot, others in enumerate(pack(values != np.arange(bins)[:, None]), start):
                matches[rejects[slot]] &= others
        return matches

    def accepted(self, condition: int) -> list[list[int]]:
        """Return the bins that the condition accepts in each column."""
        return [
            [value for value in range(bins) if not condition >> (start + value) & 1]
            for start, bins, _ in self._shapes
        ]

    def from_accepted(self, accepted: Any) -> int:
        """Undo `accepted`, or raise `InputError` with the form that is needed."""
        try:
            condition = 0
            for values, (start, bins, _) in zip(accepted, self._shapes, strict=True):
                slots = sum(1 << range(bins).index(value) for value in set(values))
                condition |= (1 << bins) - 1 - slots << start
            return self.checked(condition)
        except (TypeError, ValueError, InputError):
            raise InputError(
                f"a list of accepted values for each of {len(self._shapes)} columns, none empty "
                f"and a number's bins adjacent, not {shorten(accepted)}"
            ) from None

    def tests(self, condition: int) -> tuple[str, ...]:
        """Return in words what the condition demands."""
        return tuple(
            column.describe(accepted)
            for column, accepted in zip(self.columns, self.accepted(condition), strict=True)
            if len(accepted) < column.bins
        )

    def ternary(self, condition: int) -> str:
        """Write a condition over bits with 0, 1 and #."""
        return "".join([SYMBOL[condition >> start & 3] for start in self._starts[:-1]])

    def from_ternary(self, text: str) -> int:
        """Undo `ternary`."""
        return sum(REJECTED[symbol] << 2 * place for place, symbol in enumerate(text))

    def checked(self, condition: int) -> int:
        """Return a condition from a file, or raise `InputError` if it is not one of these."""
        sound = 0 <= condition < 1 << self._starts[-1] and all(
            accepted and (column.values or accepted[-1] - accepted[0] < len(accepted))
            for column, accepted in zip(self.columns, self.accepted(condition), strict=True)
        )
        if not sound:
            raise InputError("a rule's condition does not fit the problem's columns")
        return condition


def _outside(low: int, high: int, bins: int) -> int:
    """Return the bins below `low` and above `high`."""
    return (1 << bins) - 1 - ((2 << high) - (1 << low))


def _mutated(rejected: int, bins: int, ordered: bool, random: Draw) -> int:
    if bins == 2:
        return (rejected + 1 + (random() < 0.5)) % 3
    if rejected and random() < 1 / 3:
        return 0
    accepted = (1 << bins) - 1 - rejected
    if not ordered:
        toggled = 1 << floor(random() * bins)
        return rejected if toggled == accepted else rejected ^ toggled
    low, high = (accepted & -accepted).bit_length() - 1, accepted.bit_length() - 1
    shift = (1 + floor(random() * bins / 4)) * (1 if random() < 0.5 else -1)
    if random() < 0.5:
        return _outside(min(max(0, low + shift), high), high, bins)
    return _outside(low, max(min(bins - 1, high + shift), low), bins)
