"""Gives our name for a misspelt or borrowed keyword of an estimator."""

import inspect
from typing import Any, Self

from sklearn.base import BaseEstimator

from lcs.settings import check_names


class Estimator(BaseEstimator):  # type: ignore[misc]
    """Checks the names of keywords. Their values wait for `fit`, as scikit-learn requires."""

    def __new__(cls, /, *_: Any, **keywords: Any) -> Self:
        parameters = inspect.signature(cls.__init__).parameters
        if all(one.kind is not one.VAR_KEYWORD for one in parameters.values()):
            check_names(keywords, list(parameters)[1:])
        made: Self = super().__new__(cls)
        return made

    def set_params(self, **keywords: Any) -> Self:
        """Return the estimator, with other values for some of its keywords.

        Args:
            **keywords: Any of those that it is made with.
        """
        check_names(keywords, self.get_params())
        super().set_params(**keywords)
        return self
