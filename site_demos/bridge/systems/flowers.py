"""The iris data, natively and in the browser, which has no scikit-learn."""

import json
from functools import cache
from pathlib import Path

import lcs

# Only the browser's copy of the bridge holds this file; the build adds it.
SHIPPED = Path(__file__).with_name("iris.json")


@cache
def flowers() -> lcs.Dataset:
    """Return what `lcs.iris()` does."""
    return lcs.Dataset(**json.loads(SHIPPED.read_text())) if SHIPPED.exists() else lcs.iris()
