"""The rules of low fitness, kept so that drawing one by its deletion vote takes constant time."""

from collections.abc import Iterator
from math import floor

from lcs.systems.accuracy.classifier import Classifier


class Suspects:
    """Rules on shelves. A rule on level k counts as 2**k, the next power of two above its bound."""

    def __init__(self) -> None:
        self._shelves: dict[int, list[Classifier]] = {}
        self.mass = 0
        """What all count as together. It is a whole number, so it never drifts."""

    def shelve(self, rule: Classifier, level: int) -> None:
        """Move a rule to another level. Level 0 is off the shelves."""
        if rule.level:
            shelf = self._shelves[rule.level]
            last = shelf.pop()
            if last is not rule:
                shelf[rule.spot], last.spot = last, rule.spot
            elif not shelf:
                del self._shelves[rule.level]
            self.mass -= 1 << rule.level
        rule.level = level
        if level:
            shelf = self._shelves.setdefault(level, [])
            rule.spot = len(shelf)
            shelf.append(rule)
            self.mass += 1 << level

    def at(self, share: float) -> Classifier:
        """Return the rule that lies at this share of the mass."""
        point = floor(share * self.mass)
        if point >= self.mass:
            point = self.mass - 1
        for level, shelf in self._shelves.items():
            if point >> level < len(shelf):
                break
            point -= len(shelf) << level
        return shelf[point >> level]

    def __iter__(self) -> Iterator[Classifier]:
        return (rule for shelf in self._shelves.values() for rule in shelf)
