"""Genetic algorithms and learning classifier systems."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lcs import ga, problems
    from lcs.engine import Engine
    from lcs.errors import InputError, SettingError
    from lcs.problems import (
        BooleanFunction,
        Classification,
        Corridor,
        Dataset,
        Maze,
        Multiplexer,
        Noisy,
        Parity,
        Problem,
        Signal,
        TruthTable,
        World,
        iris,
        maze4,
        monks,
        woods1,
        woods2,
    )
    from lcs.rules import Column, ColumnRule, Columns, Rule, RuleList, RuleSet
    from lcs.storage import load, save
    from lcs.systems import (
        CCS,
        SCS,
        UCS,
        XCS,
        AccuracyBased,
        CCSSettings,
        Michigan,
        SCSSettings,
        System,
        UCSSettings,
        XCSSettings,
        register,
    )
    from lcs.version import __version__

__all__ = [
    "CCS",
    "SCS",
    "UCS",
    "XCS",
    "AccuracyBased",
    "BooleanFunction",
    "CCSSettings",
    "Classification",
    "Column",
    "ColumnRule",
    "Columns",
    "Corridor",
    "Dataset",
    "Engine",
    "InputError",
    "Maze",
    "Michigan",
    "Multiplexer",
    "Noisy",
    "Parity",
    "Problem",
    "Rule",
    "RuleList",
    "RuleSet",
    "SCSSettings",
    "SettingError",
    "Signal",
    "System",
    "TruthTable",
    "UCSSettings",
    "World",
    "XCSSettings",
    "__version__",
    "ga",
    "iris",
    "load",
    "maze4",
    "monks",
    "problems",
    "register",
    "save",
    "woods1",
    "woods2",
]

_HOMES = ("version", "errors", "engine", "rules", "problems", "systems", "storage")


def _imported(name: str) -> Any:
    """Import a name when it is first used, so that `lcs --help` need not wait for NumPy."""
    if name.isidentifier() and name[0] != "_" and find_spec(f"lcs.{name}"):
        return import_module(f"lcs.{name}")
    for home in _HOMES if name in __all__ else ():
        if name in (found := vars(import_module(f"lcs.{home}"))):
            return globals().setdefault(name, found[name])
    raise AttributeError(f"module 'lcs' has no attribute {name!r}")


# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:
    __getattr__ = _imported


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
