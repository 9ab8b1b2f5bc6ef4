"""Splitting CSV and its relatives into cells: the separator, title rows and ragged rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile

from lcs.data.cells import MISSING_TEXTS, any_number, decimal_mark, tidy
from lcs.data.header import has_header, is_words, may_recur_as_header
from lcs.data.numerals import Style
from lcs.data.source import Text
from lcs.data.texts import JOINT, Line, Parsed, Texts
from lcs.data.totals import ends_with_totals
from lcs.errors import InputError, counted, shorten

# In order of preference: a comma or a space is the likeliest to be part of a cell.
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas", " ": "spaces"}
SAMPLE_ROWS, SAMPLE_CELLS, MOST_TITLES = 1_000, 20_000, 30


def parse_delimited(source: Text, header: bool | None, separator: str | None) -> Parsed:
    """Split a file into cells. What is `None` is guessed."""
    stated = re.fullmatch(r'"?sep=([^"\n])"?[,;\t]*\s*', next(source.lines(), ""), re.IGNORECASE)
    separator = separator or (stated[1] if stated else _separator(source))
    blanks: list[int] = []
    rows = islice(_rows(source.lines(), separator, blanks), bool(stated), None)
    sample = _sample(rows)
    if not sample:
        raise InputError("the file is empty; it needs a row for each example")
    width = _usual_width([cells for _, cells in sample])
    source.check_size(width)

    titles = _set_apart(sample) or _title_count([cells for _, cells in sample], width)
    named = SEPARATORS.get(separator, shorten(separator))
    notes = [f"{source.encoding} text, " + (f"separated by {named}" if width > 1 else "one column")]
    if titles:
        notes.append(f"skipped {counted(titles, 'title row')} above line {sample[titles][0]}")
    sample = sample[titles:]
    if _lacks_corner([cells for _, cells in sample], width):
        sample[0][1].insert(0, "")
    if header is None:
        header = has_header([cells for _, cells in sample])
    least = max((_extent(cells) for _, cells in sample if len(cells) == width), default=width)
    recurs = header and may_recur_as_header([cells for _, cells in sample])
    texts = Texts(_even(chain(sample, rows), least, width, recurs, notes), width)
    mark = decimal_mark(cell for _, cells in sample for cell in cells)
    if ends_with_totals(texts, header, Style(separator, mark, stated=False)):
        notes.append(f"skipped the row of totals on line {texts.lines[-1]}")
        texts.drop_last_row()
    if inside := [line for line in blanks if texts.lines[0] < line < texts.lines[-1]]:
        notes.append(f"skipped {counted(len(inside), 'blank row')}, first on line {inside[0]}")
    return Parsed(texts, header, notes, separator, mark)


def _rows(lines: Iterable[str], separator: str, blanks: list[int]) -> Iterator[Line]:
    """Yield each row that is not blank, with the line on which it starts, and list the others."""
    if separator == " ":
        lines = (line.replace("\t", " ").replace("\u00a0", " ").strip() + "\n" for line in lines)
    lines = (line.removesuffix("\n") + "\n" for line in lines)
    # The csv module closes an open quote at the end in silence. A last line of our own shows it.
    reader = csv.reader(chain(lines, [JOINT]), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [JOINT]:
                return
            if cells and cells[-1].endswith(JOINT):
                raise InputError(f'line {line} opens a quote (") that is never closed; close it')
            if any(map(str.strip, cells)):
                yield line, cells
            else:
                blanks.append(line)
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"line {line} has a cell of over {csv.field_size_limit():,} characters; "
            'close its quote ("), or shorten it'
        ) from None


def _sample(rows: Iterator[Line]) -> list[Line]:
    sample, cells = [], 0
    for row in islice(rows, SAMPLE_ROWS):
        sample.append(row)
        cells += len(row[1])
        if cells > SAMPLE_CELLS * (1 if len(sample) > MOST_TITLES else 10):
            break
    return sample


def _separator(source: Text) -> str:
    """Choose the separator that gives rows of one width, with no other separator left in cells."""
    scores = {}
    for separator in SEPARATORS:
        rows: list[list[str]] = []
        with suppress(InputError):
            for _, cells in islice(_rows(islice(source.lines(), 5_000), separator, []), 100):
                rows.append(cells[:SAMPLE_CELLS])
            if not rows:
                return separator
        rows = [row for row in rows if not row[0].startswith("#")] or rows
        split = [row for row in rows if len(row) > 1]
        if not split or _is_one_column(rows, separator):
            continue
        width = _usual_width(split)
        even = [row for row in split if len(row) == width]
        if len(even if separator == " " else split) < len(rows) / 2 and len(rows[-1]) != width:
            continue
        cells = [cell for row in even for cell in row[:50]]
        mixed = sum(map(_holds_separator, cells)) / len(cells)
        scores[separator] = len(even) / len(rows) - mixed - 0.2 * (separator == " ")
    best = max(scores, key=scores.__getitem__, default="\t")
    # Any separator that is absent leaves a single column whole.
    return best if best != " " or scores[best] > 0.3 else "\t"


def _is_one_column(rows: list[list[str]], separator: str) -> bool:
    """Tell whether the separator only cuts up numbers such as 1,5 or labels such as dark red."""
    if separator == ",":
        pairs = (re.fullmatch(r"-?\d+(,\d+)?\s*", ",".join(row)) for row in rows[1:])
        return len(rows[0]) == 1 and all(pairs)
    if separator == " " and _usual_width(rows) <= 3:
        return any(len(row) == 1 for row in rows[1:]) and all(map(is_words, rows))
    return False


def _holds_separator(cell: str) -> bool:
    return bool(re.search(r"[\t;|,]|\d +\d", cell)) and any_number(tidy(cell)) is None


def _usual_width(rows: list[list[str]]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: (widths[width] if width > 1 else 0.5, width))


def _extent(cells: list[str]) -> int:
    """Count the cells up to the last that is filled."""
    return next(place for place in range(len(cells), 0, -1) if cells[place - 1].strip())


def _filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _set_apart(sample: list[Line]) -> int:
    """Count the rows of words that a blank line sets apart from a header over numbers."""
    rows = [cells for _, cells in sample]
    words = sum(1 for _ in takewhile(is_words, rows[:MOST_TITLES]))
    if not 1 < words < len(rows) or sample[words - 1][0] == sample[words - 2][0] + 1:
        return 0
    header, *body = rows[words - 1 :]
    whole = _filled(header) >= _filled(body[0]) and MISSING_TEXTS.isdisjoint(filter(None, header))
    return words - 1 if whole and has_header([header, *body]) else 0


def _title_count(rows: list[list[str]], width: int) -> int:
    """Count the rows above the table, which are of another width or nearly empty."""
    full = max(_filled(row) for row in rows if len(row) == width)
    extent = max(_extent(row) for row in rows if len(row) == width)

    def is_odd(row: list[str]) -> bool:
        fits = len(row) >= extent and _extent(row) <= width
        return not fits or _filled(row) <= min(2, full / 2)

    odd = next((place for place, row in enumerate(rows[:MOST_TITLES]) if not is_odd(row)), 0)
    if odd and len(rows) > odd + 1 and is_words(rows[odd]) and has_header(rows[odd:]):
        return odd
    # With no header below it, a row is a title only if it cannot be a damaged row of the table.
    for place, row in enumerate(rows[:odd]):
        text = tidy(row[0])
        alone = _filled(row) == 1 and text and any_number(text) is None
        label = any(tidy(other[0]) == text for other in rows[odd:])
        if not text.startswith("#") and (label or not alone):
            return odd if len(rows) > odd + 2 and has_header(rows[odd:]) else place
    return odd


def _lacks_corner(rows: list[list[str]], width: int) -> bool:
    """Tell whether the header has no cell above a column of row names, as R writes it."""
    first, *body = rows
    if len(first) != width - 1 or len(body) < 2 or not is_words(first):
        return False
    names = [row[0] for row in body]
    named = is_words(names) or all(map(str.isdecimal, names))
    return named and len(set(names)) == len(body) and has_header([["", *first], *body])


def _even(
    rows: Iterator[Line], least: int, width: int, header_recurs: bool, notes: list[str]
) -> Iterator[Line]:
    """Yield rows of one width. Only the empty columns after the first `least` may be absent."""
    names, comments, repeats = None, [], []
    for line, cells in rows:
        if len(cells) != width:
            if cells[0].startswith("#"):
                comments.append(line)
                continue
            if len(cells) < least or _extent(cells) > width:
                raise _ragged(line, cells, least)
            cells = (cells + [""] * width)[:width]
        if cells == names:
            repeats.append(line)
            continue
        if header_recurs and names is None:
            names = cells
        yield line, cells
    skipped = {"comments": comments, "copies of the header": repeats}
    notes += [f"skipped {what}, first on line {at[0]}" for what, at in skipped.items() if at]


def _ragged(line: int, cells: list[str], width: int) -> InputError:
    advice = "add the missing cells, or remove the line"
    if len(cells) > width:
        advice = "remove the extra cells, or put quotes round a cell that holds the separator"
    return InputError(
        f"line {line} has {counted(len(cells), 'cell')}, but other rows have {width:,}; {advice}"
    )
