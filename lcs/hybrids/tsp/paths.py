"""Paths through the cities, which grow together one edge at a time."""


class Paths:
    """At first, each city is a path of its own."""

    def __init__(self, size: int) -> None:
        self.count = size
        self._degrees = bytearray(size)
        self._far_end = list(range(size))
        self._beside = [0] * size
        """The XOR of the cities beside each, from which one of them gives the other."""

    def join(self, one: int, other: int) -> bool:
        """Add an edge unless it would branch or close a loop, and tell whether it was added."""
        degrees, far_end = self._degrees, self._far_end
        if degrees[one] == 2 or degrees[other] == 2 or far_end[one] == other or one == other:
            return False
        first, last = far_end[one], far_end[other]
        far_end[first], far_end[last] = last, first
        for city, partner in ((one, other), (other, one)):
            degrees[city] += 1
            self._beside[city] ^= partner
        self.count -= 1
        return True

    def ends(self) -> list[int]:
        """Return the cities at which a path ends."""
        return [city for city, degree in enumerate(self._degrees) if degree < 2]

    def walk(self, end: int) -> list[int]:
        """Return the cities of a path, from one of its ends."""
        path, before = [end], 0
        while (city := path[-1]) != self._far_end[end]:
            path.append(self._beside[city] ^ before)
            before = city
        return path
