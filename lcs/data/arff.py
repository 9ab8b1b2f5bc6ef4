"""Splitting Weka's ARFF format into cells."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lcs.data.cells import Split, Style, block_of, joined
from lcs.data.names import folded
from lcs.data.rows import BLOCK_CELLS, Row
from lcs.data.schema import Kind
from lcs.data.source import Text, check_size
from lcs.errors import InputError, counted, shorten

QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
KINDS: dict[str, Kind] = {"numeric": "number", "real": "number", "integer": "number"}
KINDS |= {"string": "label", "date": "date"}
WEIGHT = re.compile(r"(?<=[,\s}])\{\s*[0-9.eE+-]+\s*\}(?=\s*(%[^'\"]*)?$)")


def is_arff(source: Text) -> bool:
    """Tell whether the first line that is no comment is a declaration."""
    _, first = next(_statements(source), (0, ""))
    return bool(re.match(r"@(relation|attribute)(\s|$)", first, re.IGNORECASE))


def split_arff(source: Text) -> Split:
    """Split a file into cells, under a row of the declared names."""
    statements = _statements(source)
    names: list[str] = []
    kinds: list[Kind] = []
    labels: list[list[str]] = []
    for line, text in statements:
        if text.lower().startswith("@data"):
            break
        if text.lower().startswith("@relation"):
            continue
        parts = re.match(rf"@attribute\s+({QUOTED}|[^\s{{]++)\s*(\{{.*\}}|\w+)", text, re.I)
        if not parts:
            raise InputError(f"line {line} must be @attribute with a name and a type, or @data")
        name, kind = _unquoted(parts[1]), parts[2]
        nominal = kind.startswith("{")
        if not nominal and kind.lower() not in KINDS:
            raise InputError(
                f"line {line} has the type {shorten(kind)}; use {', '.join(KINDS)} or {{labels}}"
            )
        names.append(name)
        kinds.append("label" if nominal else KINDS[kind.lower()])
        labels.append(_values(line, kind[1:-1], 2) if nominal else [])
    else:
        raise InputError("the ARFF file has no @data line; add one above its rows")
    if not names:
        raise InputError("the ARFF file has no @attribute lines; add one for each column")
    check_size(source.content.count("\n"), len(names))
    notes = [f"{source.encoding} text, in ARFF"]
    rows = _rows(statements, names, labels, notes)
    blocks = iter(lambda: list(islice(rows, 1 + BLOCK_CELLS // len(names))), [])
    lines, columns = joined(map(block_of, blocks), len(names))
    return Split([names], columns, lines, Style(",", ".", certain=True), notes, kinds)


def _statements(source: Text) -> Iterator[tuple[int, str]]:
    for line, text in enumerate(map(str.strip, source.lines()), 1):
        if text and not text.startswith("%"):
            yield line, text


def _rows(
    statements: Iterator[tuple[int, str]],
    names: list[str],
    labels: list[list[str]],
    notes: list[str],
) -> Iterator[Row]:
    # A sparse row leaves out zeros, and for a nominal column its first label.
    zeros = [declared[0] if declared else "0" for declared in labels]
    allowed = {place: {"?", "", *each} for place, each in enumerate(labels) if each}
    for line, text in statements:
        if weight := WEIGHT.search(text) if "{" in text else None:
            text = text[: weight.start()].rstrip(", \t")
            notes[1:] = notes[1:] or [f"the weights of rows are not used, first on line {line}"]
        cells = _sparse(line, text, zeros) if text[:1] == "{" else _values(line, text, len(names))
        if len(cells) < len(names) or any(cells[len(names) :]):
            raise InputError(
                f"line {line} has {counted(len(cells), 'value')} for "
                f"{counted(len(names), 'attribute')}; correct or remove the line"
            )
        for place, declared in allowed.items():
            if cells[place] not in declared:
                cells[place] = _declared(line, names[place], cells[place], labels[place])
        yield line, cells[: len(names)]


def _declared(line: int, name: str, cell: str, labels: list[str]) -> str:
    alike = [label for label in labels if folded(label) == folded(cell)]
    if len(alike) != 1:
        raise InputError(
            f"line {line} has {shorten(cell)}, which is not a declared label of {shorten(name)}; "
            "correct it, or add it to the @attribute line"
        )
    return alike[0]


def _sparse(line: int, text: str, zeros: list[str]) -> list[str]:
    cells = zeros.copy()
    inside, closed, after = text[1:].rpartition("}")
    for entry in filter(None, _split(line, inside)) if closed and not after else ["?"]:
        parts = re.fullmatch(r"([0-9]{1,9})\s+(.+)", entry)
        if not parts or int(parts[1]) >= len(cells) or "{" in re.sub(QUOTED, "", entry):
            raise InputError(
                f"line {line} must be a sparse row such as {{0 1.5, 3 red}}, with positions "
                f"below {len(cells):,}; correct it"
            )
        cells[int(parts[1])] = _unquoted(parts[2])
    return cells


def _values(line: int, text: str, least: int) -> list[str]:
    """Split at commas, or if that gives too few values, at spaces too, as Weka does."""
    spaced = re.compile(rf"{QUOTED}|%.*|[^\s,%]+")
    with suppress(InputError):
        if len(cells := _split(line, text)) >= least:
            return list(map(_unquoted, cells))
    cells = [cell for cell in spaced.findall(text) if cell[0] != "%"]
    sound = all(cell[0] not in "'\"" or re.fullmatch(QUOTED, cell) for cell in cells)
    return list(map(_unquoted, cells if sound else _split(line, text)))


def _split(line: int, text: str) -> list[str]:
    """Split at commas, up to a comment. The csv module cannot take two kinds of quote at once."""
    if not re.search("['\"%]", text):
        return [cell.strip() for cell in text.split(",")]
    cell = re.compile(rf"""\s*+((?:[0-9]++\s++)?(?:{QUOTED})|(?!['"])[^,%]*+)\s*+(,|%|$)""")
    cells, start = [], 0
    while found := cell.match(text, start):
        cells.append(found[1].strip())
        if found[2] != ",":
            return cells
        start = found.end()
    raise InputError(f"line {line} has a quote that is not closed before a comma; close it")


def _unquoted(cell: str) -> str:
    if not cell.startswith(("'", '"')):
        return cell
    if "\\" not in cell:
        return cell[1:-1]
    return re.sub(r"\\(.)", lambda found: " " if found[1] in "nrt" else found[1], cell[1:-1])
