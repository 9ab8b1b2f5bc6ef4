"""Finding a model's columns in a new file, by name or by position."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol

from lcs.data.amounts import MISSING_NUMBERS, any_number
from lcs.data.conforming import Labels, found_columns
from lcs.data.names import name_key, position_name, tidy
from lcs.data.schema import Column, Schema
from lcs.data.sheet import Sheet
from lcs.data.spellings import respelt
from lcs.errors import InputError, counted, shorten
from lcs.tables.model import RuleModel

Places = dict[str, int]
"""For each of a model's columns that a file has, its place there."""
SAMPLE_ROWS = 200


class Model(Protocol):
    """What was learnt from a table: rules, or a formula."""

    target: str
    layout: tuple[str, ...]
    ignored: tuple[str, ...]
    schema: Schema

    @property
    def columns(self) -> Mapping[str, Labels]:
        """For each column that it needs, the labels, or `None` for numbers."""

    def predict(self, rows: Any) -> Any:
        """Return its answer for each row."""


def split_for(sheet: Sheet, model: Model) -> Sheet:
    """Return the file split by the model's schema, which tells a header better than a guess."""
    if sheet.known is not model.schema:
        sheet = Sheet(sheet.content, sheet.options, model.schema)
    if sheet.options.header is not None or sheet.options.header_rows or sheet.split.declared:
        return sheet
    places = range(len(sheet.split.columns))
    first = sheet.split.head[0] if sheet.header else [sheet.cells_at(at).text(0) for at in places]
    shared = set(map(name_key, model.layout)) & set(map(name_key, first))
    header = len(shared) > len(sheet.names) / 2 or _has_names(shared, model)
    header = header or (sheet.header and not _is_data(first, sheet, model))
    if header == sheet.header:
        return sheet
    return Sheet(sheet.content, replace(sheet.options, header=header), model.schema)


def match_columns(sheet: Sheet, model: Model) -> tuple[Places, str]:
    """Return where the model's columns are, and how they were found."""
    names = set(map(name_key, model.layout)) - {name_key(model.target)}
    unnamed = all(
        name in (position_name(place), f"x{place}") or name == model.target
        for place, name in enumerate(model.layout)
    )
    if sheet.header and not (unnamed and names.isdisjoint(map(name_key, sheet.split.head[0]))):
        found = found_columns(model.columns, sheet.names, model.layout)
        return {name: sheet.places[own] for name, own in found.items()}, "by name"
    return _by_position(sheet, model), "by position"


def _has_names(keys: set[str], model: Model) -> bool:
    """Tell whether these are all the names that the model needs, and cannot be labels instead."""
    needed = set(map(name_key, model.columns))
    labels = {name_key(label) for each in model.columns.values() for label in each or ()}
    return needed <= keys and any(any_number(name) is None for name in needed - labels)


def _layouts(sheet: Sheet, model: Model) -> Iterator[Places]:
    """Yield each way in which the model's columns could fill the file's."""
    filled, width = sheet.split.filled(), len(sheet.split.columns)
    omissions = dict.fromkeys([(), (model.target,), model.ignored, (model.target, *model.ignored)])
    # Empty columns at the side are missing values, or else no part of the table.
    for places in dict.fromkeys([range(width), range(filled.stop), filled]):
        for omitted in omissions:
            names = [name for name in model.layout if name not in omitted]
            if len(names) == len(places):
                yield dict(zip(names, places, strict=True))


def _misfits(cells: list[str], labels: Labels) -> int:
    """Count the cells that are not numbers, or not among these labels."""
    if labels is None:
        return sum(tidy(cell) not in MISSING_NUMBERS and any_number(cell) is None for cell in cells)
    meant = respelt(cells, Column("", "label", spellings=labels))
    return sum(label is not None and label not in labels for label in meant)


def _is_data(row: list[str], sheet: Sheet, model: Model) -> bool:
    return bool(model.columns) and any(
        not any(_misfits([row[places[name]]], kind) for name, kind in model.columns.items())
        for places in _layouts(sheet, model)
    )


def _by_position(sheet: Sheet, model: Model) -> Places:
    layouts = list(_layouts(sheet, model))
    if not layouts:
        raise InputError(
            f"the file has {counted(len(sheet.names), 'column')} and none of the model's names, "
            f"and the model was learnt from {len(model.layout):,}; give them in the same order, "
            f"or add a header with {shorten(list(model.columns), 200)}"
        )

    def cells(place: int) -> list[str]:
        return sheet.cells_at(place)[:SAMPLE_ROWS].texts()

    def misfits(places: Places) -> float:
        classes = model.classes if isinstance(model, RuleModel) else None
        kinds = {**model.columns, model.target: classes}
        wrong = sum(_misfits(cells(places[name]), kinds[name]) for name in kinds.keys() & places)
        # Between layouts that fit equally, an id should differ from row to row.
        ids = [cells(places[name]) for name in model.ignored if name in places]
        repeating = any(len(set(column)) < len(column) / 2 for column in ids)
        unique = bool(ids) and all(len(set(column)) > max(9, 0.9 * len(column)) for column in ids)
        return wrong + (repeating - unique) / 4

    if len(layouts) == 1:
        return layouts[0]
    costs = [misfits(places) for places in layouts]
    best = [places for places, cost in zip(layouts, costs, strict=True) if cost == min(costs)]
    if len({tuple(places[name] for name in model.columns) for places in best}) > 1:
        raise InputError(
            f"it is unclear whether the file lacks the target {shorten(model.target)} or "
            f"{shorten(list(model.ignored))}; give both or neither, with ? for an unknown value"
        )
    return best[0]
