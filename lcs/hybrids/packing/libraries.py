"""The files of OR-Library and of BPPLIB, which declare their own capacity and number of items."""

from decimal import Decimal

from lcs.errors import InputError, shorten, unknown
from lcs.hybrids import columns
from lcs.hybrids.lines import NUMBER, Line, fault, whole
from lcs.hybrids.packing.lists import Row, all_numbers, counted, listed, size_of
from lcs.hybrids.packing.problem import MOST_ITEMS, BinPacking

MOST_INSTANCES = 10_000


def is_or_library(lines: list[Line]) -> bool:
    """Tell whether a count of instances is followed by the start of one."""
    return len(lines) > 2 and lines[0][1].isdigit() and _starts_an_instance(lines[1:3])


def _starts_an_instance(lines: list[Line]) -> bool:
    heading = lines[1][1]
    return not NUMBER.match(lines[0][1]) and len(heading.split()) in (2, 3) and all_numbers(heading)


def or_library(lines: list[Line]) -> list[BinPacking]:
    """Return the instances of an OR-Library file."""
    found: list[BinPacking] = []
    (first, total), place = lines[0], 1
    for _ in range(whole(total, first, "the number of instances", 1, MOST_INSTANCES)):
        if place + 1 >= len(lines):
            raise fault(lines[-1][0], f"the file ends after {len(found)} of {total} instances")
        (start, name), (number, header) = lines[place : place + 2]
        if not _starts_an_instance(lines[place : place + 2]):
            raise fault(start, "a name is due, and under it the capacity and the number of items")
        room, *counts = header.split()
        capacity = size_of(number, room, None)
        count, *best = (whole(word, number, "a count", 1, MOST_ITEMS) for word in counts)
        place += 2
        sizes: list[Decimal] = []
        while len(sizes) < count and place < len(lines) and NUMBER.match(lines[place][1]):
            sizes += [size_of(lines[place][0], word, capacity) for word in lines[place][1].split()]
            place += 1
        if len(sizes) != count:
            raise fault(number, f"{shorten(name)} declares {count:,} items, but has {len(sizes):,}")
        found.append(BinPacking(sizes, capacity, name, *best))
    if place < len(lines):
        raise fault(lines[place][0], f"the file goes on after its {len(found)} instances")
    return found


def chosen(instances: list[BinPacking], wanted: str | int | None) -> BinPacking:
    """Return an instance by its name or its position from 1, or the first."""
    by_place = {str(place): each for place, each in enumerate(instances, 1)}
    by_name = {each.name.lower(): each for each in instances}
    key = "1" if wanted is None else str(wanted).strip().lower()
    if found := by_name.get(key) or by_place.get(key):
        return found
    if NUMBER.match(key):
        most = len(instances)
        raise InputError(f"its instances are numbered from 1 to {most}, not {shorten(key)}")
    raise unknown("instance", key, by_name)


def declared(rows: list[Row]) -> tuple[Decimal, list[Row], bool] | None:
    """Find a heading whose count the rest bears out. Return its capacity and the rows under it.

    Say too whether these give counts. BPPLIB's heading is the count and then the capacity. One on a
    single line may also be OR-Library's: the capacity, the count and perhaps the best known result.
    """
    match [words for _, words in rows[:2]]:
        case [[count], [room]]:
            headings, body = [(count, room)], rows[2:]
        case [[first, second], _]:
            headings, body = [(second, first), (first, second)], rows[1:]
        case [[room, count, _], _]:
            headings, body = [(count, room)], rows[1:]
        case _:
            return None
    pairs = all(len(words) == 2 for _, words in body)
    for count, room in headings if body else ():
        counts = pairs and count == str(len(body))
        if counts or count == str(sum(len(words) for _, words in body)):
            capacity = size_of(rows[0][0], room, None)
            sizes = ((at, word) for at, words in body for word in words[: 1 if counts else None])
            if all(size_of(at, word, None) <= capacity for at, word in sizes):
                return capacity, body, counts
    return None


def bpplib(rows: list[Row], name: str, certain: bool) -> BinPacking:
    """Return the instance under a heading. Unless `certain`, refuse one that is unclear."""
    if not (found := declared(rows)):
        raise fault(
            rows[0][0],
            "BPPLIB's layout is a count, the capacity, and that many lines of a size that fits, "
            "or of a size and a count",
        )
    capacity, body, counts = found
    if counts and not certain and len(body) > 2 and columns.counts_up([w[0] for _, w in body]):
        raise fault(
            body[0][0],
            "the first column may number the items, or be their sizes; remove it, or give the "
            "layout bpplib",
        )
    problem = BinPacking((counted if counts else listed)(body, capacity), capacity, name)
    problem.notes = [f"{len(problem.sizes):,} items, under a heading with the capacity {capacity}"]
    return problem
