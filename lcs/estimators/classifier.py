"""`lcs.tables.learn` as a scikit-learn classifier."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils import check_array, check_consistent_length, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from lcs.arrays import as_array
from lcs.data.table import Categories, is_missing
from lcs.errors import InputError
from lcs.estimators.inputs import seed_of, table_of
from lcs.estimators.keywords import Estimator
from lcs.tables import LearnerSettings, TableRule, learn
from lcs.tables.learner import check_complete


class RuleClassifier(ClassifierMixin, Estimator):  # type: ignore[misc]
    """A short list of readable rules, found by a learning classifier system.

    It is [`learn`][lcs.tables.learn] for scikit-learn. `X` may be a DataFrame or an array, with
    numbers, text and missing values; nothing needs scaling or encoding. The defaults and limits are
    those of [`LearnerSettings`][lcs.tables.LearnerSettings].

    Guide: [Rules from your own table](../guides/tables.md).

    Args:
        system: The classifier system that evolves the candidates: `"ucs"`, `"xcs"` or `"ccs"`.
        max_rules: The most rules in the list.
        trials: Rows shown to the system.
        size: The cap on the system's population.
        rare_classes: `"favoured"`, `"equal"` or `"plain"`.
        blur: How far a small table's numbers are shaken.
        random_state: A seed or a `RandomState`. Without one, each fit draws a fresh seed.

    Attributes:
        rules_: The [rules][lcs.tables.TableRule] in order; `print` shows one a line.
        model_: The [`RuleModel`][lcs.tables.RuleModel], which `lcs.save` writes for `lcs predict`.
        classes_: The labels, sorted, as (classes,).
        n_features_in_: The number of columns that `fit` saw.
        feature_names_in_: Their names, if `X` had them.

    Examples:
        >>> from sklearn.datasets import load_iris
        >>> from lcs.estimators import RuleClassifier
        >>> flowers, species = load_iris(return_X_y=True)
        >>> model = RuleClassifier(random_state=0).fit(flowers, species)
        >>> len(model.rules_) <= 20, model.score(flowers, species) > 0.95
        (True, True)
    """

    def __init__(
        self,
        system: str = LearnerSettings.system,
        *,
        max_rules: int | None = None,
        trials: int | None = None,
        size: int | None = None,
        rare_classes: str = LearnerSettings.rare_classes,
        blur: float = LearnerSettings.blur,
        random_state: Any = None,
    ) -> None:
        self.system, self.max_rules, self.trials, self.size = system, max_rules, trials, size
        self.rare_classes, self.blur, self.random_state = rare_classes, blur, random_state

    def fit(self, X: Any, y: Any) -> Self:
        """Return the classifier, with rules that it has learnt afresh.

        Args:
            X: The inputs, as (rows, columns).
            y: Each row's label, as (rows,) or (rows, 1).

        Raises:
            ValueError: If the shapes do not fit, a number is infinite, or `y` is continuous, has a
                missing label or has only one class.
        """
        if y is None:
            raise InputError("RuleClassifier requires y to be passed, but the target y is None")
        table, target = table_of(self, X, fitting=True), str(getattr(y, "name", None) or "class")
        # Among text, scikit-learn would take NaN for the label "nan", and fail to sort None.
        cells = as_array(y, object).ravel()
        check_complete(target, np.array([is_missing(cell) for cell in cells]))
        checked = check_array(y, ensure_2d=False, dtype=None, input_name="y")
        labels = column_or_1d(checked, warn=True)
        check_consistent_length(table, labels)
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)

        while target in table.names:
            target += "_"
        answers = Categories(target, tuple(map(str, self.classes_)), codes.astype(np.int32))
        settings = self.get_params() | {"system": str(self.system).lower()}
        seed = seed_of(settings.pop("random_state"))
        self.model_ = learn({**dict(table.items()), target: answers}, target, seed=seed, **settings)
        self.rules_ = self.model_.rules
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        """Return each row's label, as (rows,): that of the first rule that matches it.

        Args:
            X: Inputs with the columns that `fit` had.

        Raises:
            ValueError: If the columns differ from those; the message names them.
        """
        places = self._decide(X)
        answers = [self.model_.classes.index(rule.answer) for rule in self.rules_]
        return np.asarray(self.classes_[answers][places])

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """Return the chance of each class, as (rows, classes).

        They are the smoothed shares of the classes among the training rows that the same rule
        answered, with rows weighted as `rare_classes` says.

        Args:
            X: As for `predict`.
        """
        places = self._decide(X)
        return self.model_.shares[places]

    def explain(self, X: Any) -> list[TableRule]:
        """Return the rule that answers each row.

        Args:
            X: As for `predict`.
        """
        places, rules = self._decide(X), list(self.rules_)
        return [rules[place] for place in places.tolist()]

    def _decide(self, inputs: Any) -> NDArray[np.intp]:
        check_is_fitted(self, "model_")
        return self.model_.decide(table_of(self, inputs, fitting=False))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags
