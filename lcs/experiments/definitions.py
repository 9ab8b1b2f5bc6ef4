"""Reading an experiment from a file: TOML that a person wrote, or JSON that lcs did."""

import inspect
import json
import os
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from lcs.errors import InputError, SettingError, shorten, unknown
from lcs.experiments.experiment import Experiment
from lcs.formats import header, reading
from lcs.problems import Problem
from lcs.problems.registry import with_accuracy
from lcs.records import Record

KEYS = tuple(inspect.signature(Experiment).parameters)
NUMBER_LIST = re.compile(r"\[[\d\s,._]+\]")
SPLIT_NUMBER = re.compile(r"(?<![\d._])(?:[1-9]\d{0,2},\d{3}|0,\d+)(?![\d._])")


def read_experiment(path: str | os.PathLike[str]) -> Experiment:
    """Read a definition from a UTF-8 file: JSON if its name ends in `.json`, and otherwise TOML.

    The keys are `Experiment`'s arguments. From a file of results, the definition is taken.

    Guide: [Run an experiment](../guides/experiments.md#the-definition-file).

    Args:
        path: The file to read.

    Returns:
        The experiment, checked and ready to run.

    Raises:
        InputError: If the file is malformed, or the experiment could not run.
        OSError: If the file cannot be read.

    Examples:
        >>> from pathlib import Path
        >>> from lcs.experiments import read_experiment
        >>> _ = Path("maze.toml").write_text('problem = "woods1"\\nsystems = ["XCS"]\\nseeds = 3')
        >>> len(read_experiment("maze.toml").jobs)
        3
    """
    language = "JSON" if Path(path).suffix.lower() == ".json" else "TOML"
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
        _check_lists(text)
        return _experiment(json.loads(text) if language == "JSON" else tomllib.loads(text))
    except InputError as error:
        cause = str(error)
    except UnicodeError:
        cause = "it is not UTF-8 text; save it as that"
    except (ValueError, RecursionError) as error:
        cause = f"it is not valid {language}: {error}"
    raise InputError(f"cannot read {os.fspath(path)}: {cause}")


def _check_lists(text: str) -> None:
    """Refuse `[800, 6,400]`, which TOML and JSON read as three numbers."""
    for numbers in NUMBER_LIST.findall(re.sub("#.*", "", text)):
        if re.search(r",\s+\d", numbers) and (found := SPLIT_NUMBER.search(numbers)):
            word = found[0]
            one = word.replace(",", "." if word[0] == "0" else "")
            raise InputError(f"{word} is unclear: write {one}, or {word.replace(',', ', ')}")


def _experiment(record: Any) -> Experiment:
    if not isinstance(record, dict):
        raise InputError(f"it must hold an object with problem and systems, not {shorten(record)}")
    if record.get("format") == header("results")["format"]:
        with reading("results", record):
            return Experiment.from_record(record["experiment"])
    if "format" in record:
        return Experiment.from_record(record)

    # In TOML, a key written below a table's heading falls into that table.
    for name, table in record.items():
        for key in KEYS[1:] if isinstance(table, dict) else ():
            if key in table:
                raise SettingError(f"{key} is inside [{name}]; move it above the first table", key)
    _check_names("key", record, Experiment)
    return Experiment(_problem(record.pop("problem")), **record)


def _problem(given: Any) -> Problem:
    arguments: Record = dict(given) if isinstance(given, Mapping) else {"kind": given}
    if "kind" not in arguments:
        raise SettingError('the problem needs a kind, such as kind = "multiplexer"', "kind")
    kind = arguments.pop("kind")
    makers = {_plain(name): maker for name, maker in with_accuracy().items()}
    maker = makers.get(_plain(kind))
    if maker is None:
        raise unknown("problem", kind, with_accuracy())
    _check_names(f"{kind} setting", arguments, maker)
    if "problem" in arguments:
        arguments["problem"] = _problem(arguments["problem"])
    try:
        return maker(**arguments)
    except InputError:
        raise
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise InputError(f"the {kind} cannot be made: {shorten(str(error), 120)}") from None


def _plain(name: object) -> str:
    """Files may spell truth-table as TruthTable or truth_table."""
    return str(name).lower().replace("-", "").replace("_", "")


def _check_names(what: str, given: Record, owner: Callable[..., Any]) -> None:
    parameters = inspect.signature(owner).parameters
    for name in given:
        if name not in parameters:
            raise unknown(what, name, parameters)
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in given:
            raise SettingError(f"the {what} {name!r} is missing", name)
