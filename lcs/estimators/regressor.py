"""`lcs.gp.regress` as a scikit-learn regressor."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from lcs.arrays import unmasked
from lcs.estimators.inputs import column_names, seed_of
from lcs.estimators.keywords import Estimator
from lcs.gp import FormulaSearch, Primitive, RegressionSettings
from lcs.gp.regression.task import FUNCTIONS


class SymbolicRegressor(RegressorMixin, Estimator):  # type: ignore[misc]
    """A short formula, found by genetic programming.

    It is [`regress`][lcs.gp.regress] for scikit-learn. `X` holds finite numbers, which need no
    scaling. The limits are those of [`RegressionSettings`][lcs.gp.RegressionSettings].

    Lesson: [Fitting a curve](../learn/regression.md).

    Args:
        functions: Names of built-in functions, and [`Primitive`][lcs.gp.Primitive]s of your own.
        size: Formulas in the population.
        generations: The most generations to breed.
        max_size: The most nodes in a tree, before it is scaled.
        price: The share by which a node must cut the error; by default it suits the rows.
        random_state: A seed or a `RandomState`. Without one, each fit draws a fresh seed.

    Attributes:
        formula_: The text of the formula that `predict` computes: a Python expression in the
            columns' names, or `x0`, `x1` and so on.
        model_: The same as a [`Formula`][lcs.gp.Formula], which `lcs.save` writes.
        front_: A `Formula` for each size that beats all shorter ones, from the shortest up.
        n_features_in_: The number of columns that `fit` saw.
        feature_names_in_: Their names, if `X` had them.

    Examples:
        >>> from lcs.estimators import SymbolicRegressor
        >>> sides, areas = [[1], [2], [3], [4], [5]], [6, 24, 54, 96, 150]
        >>> SymbolicRegressor(random_state=0).fit(sides, areas).formula_
        '6 * x0**2'
    """

    def __init__(
        self,
        functions: Sequence[str | Primitive] = FUNCTIONS,
        *,
        size: int = RegressionSettings.size,
        generations: int = RegressionSettings.generations,
        max_size: int = RegressionSettings.max_size,
        price: float | None = None,
        random_state: Any = None,
    ) -> None:
        self.functions, self.size, self.generations = functions, size, generations
        self.max_size, self.price, self.random_state = max_size, price, random_state

    def fit(self, X: Any, y: Any) -> Self:
        """Return the regressor, with a formula that it has found afresh.

        Args:
            X: The inputs, as (rows, columns).
            y: Each row's target, as (rows,) or (rows, 1).

        Raises:
            ValueError: If the shapes do not fit, or a value is not a finite number.
        """
        target = str(getattr(y, "name", None) or "y")
        rows, targets = validate_data(
            self, unmasked(X), unmasked(y), dtype=np.float64, y_numeric=True
        )
        columns = dict(zip(column_names(self), rows.T, strict=True))
        while target in columns:
            target += "_"
        settings = self.get_params()
        seed = seed_of(settings.pop("random_state"))
        columns[target] = targets.astype(np.float64)
        search = FormulaSearch(columns, target, seed=seed, **settings).run()
        self.model_, self.front_ = search.model(), search.front()
        self.formula_ = str(self.model_)
        return self

    def predict(self, X: Any) -> NDArray[np.float64]:
        """Return the formula's value for each row, as (rows,).

        Args:
            X: Inputs with the columns that `fit` had.

        Raises:
            ValueError: If the columns differ from those; the message names them.
        """
        check_is_fitted(self, "model_")
        rows = validate_data(self, unmasked(X), dtype=np.float64, reset=False)
        return self.model_.predict(dict(zip(column_names(self), rows.T, strict=True)))
