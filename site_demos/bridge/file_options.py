"""The options with which a race reads the reader's file."""

from collections.abc import Mapping
from typing import Any

from lcs.errors import SettingError
from lcs.settings import Setting, about
from site_demos.bridge.controls import declare

HELP = {
    "capacity": "What a bin holds, if the file does not say.",
    "instance": "Which of the file's instances.",
    "layout": "What the file holds, if it could be read in several ways.",
    "columns": "Which columns to use.",
    "metric": "How far apart points are.",
    "header": "Whether the first row holds names.",
    "decimal": "The decimal mark.",
    "encoding": "The text's encoding.",
}


def file_settings(*options: str) -> dict[str, Setting]:
    """Return a setting `file_OPTION` for each of these, and for those that any table has."""
    names = (*options, "layout", "columns", "header", "decimal", "encoding")
    return {f"file_{name}": declare(f"file_{name}", "", about(HELP[name])) for name in names}


def given_options(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options that have been filled in, as a reader's keywords."""
    texts = {name: values.get(f"file_{name}", "").strip() for name in HELP}
    options: dict[str, Any] = {name: text for name, text in texts.items() if text}
    if header := options.get("header", "").lower():
        if header not in ("yes", "no"):
            raise SettingError("the header is yes or no", "file_header")
        options["header"] = header == "yes"
    return options
