"""scikit-learn's conventions for what `fit` and `predict` are given."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from sklearn.utils import check_array, check_random_state
from sklearn.utils.validation import validate_data

from lcs.data.table import Table


def table_of(estimator: Any, inputs: Any, *, fitting: bool) -> Table:
    """Return `X` as a table, after noting its columns or checking them against those noted."""
    if isinstance(inputs, np.ma.MaskedArray):
        # scikit-learn would read what lies under the mask.
        inputs = inputs.tolist()
    if hasattr(inputs, "iloc") and inputs.ndim == 2:
        columns = [values for _, values in inputs.items()]
    else:
        # A list would otherwise become text throughout, if any of it were.
        mixed = isinstance(inputs, Sequence) or hasattr(inputs, "columns")
        rows = check_array(inputs, dtype=object if mixed else None, ensure_all_finite=False)
        columns = list(rows.T)
        inputs = inputs if hasattr(inputs, "columns") else rows
    validate_data(estimator, inputs, skip_check_array=True, reset=fitting)
    return Table(dict(zip(column_names(estimator), columns, strict=True)))


def column_names(estimator: Any) -> list[str]:
    """Return the names of the columns that `fit` was given, or `x0`, `x1` and so on."""
    numbered = (f"x{place}" for place in range(estimator.n_features_in_))
    return list(getattr(estimator, "feature_names_in_", numbered))


def seed_of(random_state: Any) -> int | None:
    """Return the seed that a `random_state` stands for, without touching NumPy's global state."""
    if random_state is None or isinstance(random_state, Integral):
        return None if random_state is None else int(random_state)
    return int(check_random_state(random_state).randint(2**31 - 1))
