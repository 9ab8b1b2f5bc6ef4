"""Finding the table in CSV and its relatives: its separator, its header and its rows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from lcs.data.amounts import decimal_mark, is_words
from lcs.data.cells import Cells, Split, Style, joined
from lcs.data.header import caption_count, has_header
from lcs.data.names import folded
from lcs.data.options import Options
from lcs.data.rows import Body, Row, extent, filled, line_after, row_key, rows_of
from lcs.data.schema import Schema
from lcs.data.separators import SEPARATORS, separator_of, usual_width
from lcs.data.source import MOST_CELLS, Text, check_size
from lcs.data.titles import MOST_TITLES, commented_header, known_header, lacks_corner, title_count
from lcs.data.totals import summary_rows
from lcs.errors import InputError, counted, shorten

SAMPLE_ROWS, SAMPLE_CELLS = 1_000, 10_000


def split_delimited(text: Text, options: Options, schema: Schema | None) -> Split:
    """Split a file into cells. With a schema, it is a file of rows to predict for."""
    stated = re.fullmatch(r'"?sep=([^"])"?[,;\t]*\s*', next(text.lines(), ""), re.IGNORECASE)
    above = max(options.skip or 0, bool(stated))
    separator = options.separator or (stated and stated[1])
    separator = separator or separator_of(list(islice(text.lines(), above, above + 1_000)), schema)
    sample = _sample(rows_of(islice(text.lines(), above, None), separator, above + 1))
    if not sample:
        raise InputError("the file is empty; it needs a row for each example")
    body = _body(sample, separator)
    # A shorter file is checked as it is split, which saves counting its lines.
    check_size(text.content.count("\n") if len(text.content) > MOST_CELLS else 0, body.width)
    named = SEPARATORS.get(separator, shorten(separator))
    notes = [f"{text.encoding} text, {f'separated by {named}' if body.width > 1 else 'one column'}"]

    head, start = _head(sample, body, options, schema, notes)
    body.head = [body.even(*row) for row in head]
    # Predictions must line up with the rows of the spreadsheet that they are pasted into.
    body.keeps_blanks = schema is not None
    lines, columns = joined(body.blocks(islice(text.lines(), start - 1, None), start), body.width)
    mark = decimal_mark(cell for line, cells in sample if line >= start for cell in cells)
    # R puts names and labels in quotes, and writes no value as a bare NA.
    names = next(islice(text.lines(), head[0][0] - 1, None)) if head else ""
    style = Style(separator, mark, bare_na=names.startswith('"') and '"NA"' not in text.content)
    split = _without_blank_end(Split(body.head, columns, lines, style, notes))
    if totals := summary_rows(split):
        rows = "the row" if totals == 1 else f"{totals} rows"
        notes.append(f"skipped {rows} of totals on line {split.lines[-totals]}")
        split = _without_blank_end(split, but=totals)
    for what, found in body.skipped.items():
        last = split.lines.max(initial=0)
        if inside := [line for line in found if line < last or what != "blank row"]:
            notes.append(f"skipped {counted(len(inside), what)}, first on line {inside[0]}")
    if len(head) > 1:
        span = f"lines {head[0][0]} to {start - 1}"
        notes.append(f"{span} are the header, and the first has the names")
    else:
        notes.append(f"line {head[0][0]} is the header" if head else "there is no header")
    return split


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample, cells = [], 0
    for row in islice((row for row in rows if any(map(str.strip, row[1]))), SAMPLE_ROWS):
        sample.append(row)
        cells += len(row[1])
        if cells > SAMPLE_CELLS * (1 if len(sample) > MOST_TITLES else 20):
            break
    return sample


def _body(sample: list[Row], separator: str) -> Body:
    """Return the form that most rows have."""
    rows = [cells for _, cells in sample]
    rows = [row for row in rows if not row[0].startswith("#")] or rows
    width = usual_width(rows)
    numbered = sum(is_words(row[:1]) for row in rows) < len(rows) / 2
    return Body(separator, width, width, wide_comments=separator == " " or numbered)


def _head(
    sample: list[Row], body: Body, options: Options, schema: Schema | None, notes: list[str]
) -> tuple[list[Row], int]:
    """Return the header's rows, and the line on which the rest starts."""
    table = [row for row in sample if not body.is_comment(row[1])] or sample
    comments = sample[: sample.index(table[0])]
    may_have_header, rows = options.header is not False, [cells for _, cells in table]
    if may_have_header and (names := commented_header(comments, rows, body.separator)):
        table.insert(0, names)
        comments = [row for row in comments if row[0] < names[0]]
    body.skipped["comment"] += [line for line, _ in comments]

    known = known_header(table, schema) if schema and may_have_header else None
    titles = title_count(table, body.width) if known is None else known
    if titles and options.skip is None:
        notes.append(f"skipped {counted(titles, 'title row')} above line {table[titles][0]}")
        table = table[titles:]
    rows = [cells for _, cells in table]
    if lacks_corner(rows, body.width):
        rows[0].insert(0, "")
    body.least = max((extent(row) for row in rows if len(row) == body.width), default=body.width)

    header = options.header or options.header_rows or known is not None
    if not may_have_header or not (header or has_header(rows)):
        return [], table[0][0]
    count = options.header_rows or 1 + (_known_captions(rows, schema) or caption_count(rows))
    return table[:count], line_after(table[:count][-1])


def _known_captions(rows: list[list[str]], schema: Schema | None) -> int:
    """Count the further header rows that the schema's own file had, too."""
    captions = {folded(text) for column in (schema or {}).values() for text in column.captions}

    def is_known(row: list[str]) -> bool:
        return 2 * len(captions.intersection(row_key(row))) > len(set(filled(row)))

    return len(list(takewhile(is_known, rows[1:])))


def _without_blank_end(split: Split, but: int = 0) -> Split:
    """Drop the last `but` rows, and then any blank rows at the end."""
    end = len(split.lines) - but
    while end and not any(Cells(column).text(end - 1).strip() for column in split.columns):
        end -= 1
    return replace(split, columns=[one[:end] for one in split.columns], lines=split.lines[:end])
