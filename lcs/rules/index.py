"""The match index: finds the rules that match an input without looking at the others.

Each rule has a *place*, and a set of rules is one int with a bit for each place. A few columns
together make a *group*, and each value of a group is a *key*. For each key the index keeps the
rules that reject it, so a match set is a few ORs.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Generic, Protocol, TypeVar

import numpy as np

from lcs.rules.columns import BinRows, Columns

# More keys to a group make matching quicker, and adding or removing a rule slower.
KEYS_IN_GROUP = 4
MOST_REMEMBERED = 50_000
# Past this many members, NumPy's fixed cost for listing a set is the smaller one.
MANY = 40

Keys = Sequence[int]
"""An input as the index reads it: one key for each group."""


class KeyMap:
    """Turns rows into keys and back."""

    def __init__(self, columns: Columns) -> None:
        groups: list[list[int]] = []
        size = KEYS_IN_GROUP + 1
        for place, column in enumerate(columns):
            size *= column.bins
            if size > KEYS_IN_GROUP:
                groups.append([])
                size = column.bins
            groups[-1].append(place)

        self._values: list[tuple[int, ...]] = []
        self.slots: list[int] = []
        """For each key, the slots that it fills."""
        self.spans: list[tuple[int, range]] = []
        """For each group, all of its slots and all of its keys."""
        strides: list[int] = []
        for group in groups:
            values = list(product(*(range(columns[place].bins) for place in group)))
            starts = [columns.starts[place] for place in group]
            slots = (1 << columns.starts[group[-1] + 1]) - (1 << starts[0])
            self.spans.append((slots, range(len(self.slots), len(self.slots) + len(values))))
            self._values += values
            self.slots += [
                sum(1 << slot for slot in map(int.__add__, starts, row)) for row in values
            ]
            stride = len(values)
            strides += [stride := stride // columns[place].bins for place in group]
        self._strides = np.array(strides, dtype=np.int32)
        self._first_columns = [group[0] for group in groups]
        self._first_keys = np.array([keys.start for _, keys in self.spans], dtype=np.int32)

    def keys(self, rows: BinRows) -> Iterator[Keys]:
        """Go through each row's keys."""
        within = np.add.reduceat(rows * self._strides, self._first_columns, axis=1)
        # A list for each group, not for each row, leaves the garbage collector little to do.
        return zip(*(within + self._first_keys).T.tolist(), strict=True)

    def filled(self, keys: Keys) -> int:
        """Return the slots that an input fills."""
        return sum(map(self.slots.__getitem__, keys))

    def row(self, keys: Keys) -> list[int]:
        """Return the row that has these keys."""
        return [value for key in keys for value in self._values[key]]


class Indexed(Protocol):
    """What the index needs of a rule."""

    condition: int
    message: Any
    place: int


Member = TypeVar("Member", bound=Indexed)


class MatchIndex(Generic[Member]):
    """A population of rules, by what they match and by what they post."""

    def __init__(self, key_map: KeyMap) -> None:
        self._key_map = key_map
        self._rejecting = [0] * len(key_map.slots)
        # Conditions are looked up a few groups at a time: few look-ups, and most of them known.
        spans = [slots for slots, _ in key_map.spans]
        self._stretches = [sum(spans[start : start + 2]) for start in range(0, len(spans), 2)]
        self._rejected_keys: dict[int, list[int]] = {}
        # These three hold a place's entry at the length of its bit, which is the place plus one.
        self._rules: list[Any] = [None]
        self._bits = [0]
        self._rejected_by: list[list[int]] = [[]]
        """The keys that each rule rejects."""
        self.everyone = 0
        self.posting: dict[Any, int] = {}
        """For each message, the rules that post it."""

    def matching(self, keys: Keys) -> int:
        """Return the set of rules that match an input."""
        rejecting, out = self._rejecting, 0
        for key in keys:
            out |= rejecting[key]
        return self.everyone - out

    def matching_each(self, keys: Keys, messages: Iterable[int]) -> list[int]:
        """Return, for each message, the set of rules that match an input and post it."""
        matched, sets = self.matching(keys), []
        for message in messages:
            sets.append(matched & self.posting.get(message, 0))
        return sets

    def members(self, rules: int) -> list[Member]:
        """Return the rules in a set, from the highest place down."""
        found = []
        at, bits = self._rules, self._bits
        if rules.bit_count() > MANY:
            octets = np.frombuffer(rules.to_bytes(len(at) // 8 + 1, "little"), np.uint8)
            (places,) = np.unpackbits(octets, bitorder="little").view(bool).nonzero()
            return [at[length] for length in (places[::-1] + 1).tolist()]
        while length := rules.bit_length():
            rules -= bits[length]
            found.append(at[length])
        return found

    def add(self, rule: Member, place: int | None = None) -> None:
        """Put a rule in the lowest free place, or in the place that it had when it was saved."""
        everyone, rejecting, known = self.everyone, self._rejecting, self._rejected_keys
        length = (everyone ^ (everyone + 1)).bit_length() if place is None else place + 1
        while len(self._rules) <= length:
            self._bits.append(1 << (len(self._rules) - 1))
            self._rules.append(None)
            self._rejected_by.append([])
        rule.place = length - 1
        self._rules[length] = rule
        self._rejected_by[length] = rejected = []
        for slots in self._stretches:
            if part := rule.condition & slots:
                rejected += known[part] if part in known else self._remember(part)

        # Python adds and subtracts faster than it sets and clears bits.
        bit = self._bits[length]
        self.everyone = everyone + bit
        self.posting[rule.message] = self.posting.get(rule.message, 0) + bit
        for key in rejected:
            rejecting[key] += bit

    def remove(self, rule: Member) -> None:
        """Take a rule out, and free its place."""
        length, rejecting = rule.place + 1, self._rejecting
        bit = self._bits[length]
        self.everyone -= bit
        self._rules[length] = None
        if others := self.posting[rule.message] - bit:
            self.posting[rule.message] = others
        else:
            del self.posting[rule.message]
        for key in self._rejected_by[length]:
            rejecting[key] -= bit

    def _remember(self, part: int) -> list[int]:
        """Work out the keys that part of a condition rejects, and keep them for the next time."""
        if len(self._rejected_keys) >= MOST_REMEMBERED:
            self._rejected_keys.clear()
        slots, spans = self._key_map.slots, self._key_map.spans
        rejected = [key for span, keys in spans if span & part for key in keys if slots[key] & part]
        self._rejected_keys[part] = rejected
        return rejected

    def by_place(self) -> list[Member | None]:
        """Return the rule in each place up to the last, with `None` for a vacancy."""
        return self._rules[1 : self.everyone.bit_length() + 1]

    def __iter__(self) -> Iterator[Member]:
        """Go through the rules from the lowest place up."""
        return filter(None, self.by_place())

    def __len__(self) -> int:
        return self.everyone.bit_count()
