"""Columns as pandas and databases hand them over."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from lcs import InputError, tables
from lcs.estimators import RuleClassifier

KINDS = ["a"] * 10 + ["b"] * 10


def learnt(column):
    return tables.learn({"x": column, "kind": KINDS}, "kind", seed=1, trials=0)


@pytest.mark.parametrize("missing", [pd.NA, pd.NaT, Decimal("NaN"), None])
@pytest.mark.parametrize("number", [int, Decimal])
def test_numbers_stay_numbers_beside_any_missing_value(number, missing):
    column = tables.Table({"x": [number(1), missing, number(3)]})["x"]
    np.testing.assert_array_equal(column.values, [1, np.nan, 3])


@pytest.mark.parametrize("flags", [(0, 1), (False, True), ("FALSE", "TRUE")])
def test_booleans_and_bits_stand_for_each_other(flags):
    model = learnt([flags[0]] * 10 + [flags[1]] * 10)
    for column in ([False, True], [0, 1], pd.Series([False, True]), np.array([0.0, 1.0])):
        assert model.predict({"x": column}) == ["a", "b"]


def test_labels_that_a_model_tells_apart_stay_apart():
    for labels in (["1", "True"], ["True", "1"]):
        model = learnt([labels[0]] * 10 + [labels[1]] * 10)
        assert model.predict({"x": [True]}) == ["ab"[labels.index("True")]]
        assert model.predict({"x": [1]}) == ["ab"[labels.index("1")]]


def test_a_target_may_be_named_by_an_integer():
    model = tables.learn(pd.DataFrame({0: range(20), 1: KINDS}), 1, seed=1, trials=0)
    assert (model.target, list(model.columns)) == ("1", ["0"])


def test_columns_that_no_rule_needs_may_hold_anything():
    rows = pd.DataFrame({"x": [19], "day": pd.to_datetime(["2020-01-01"]), "ratio": [np.inf]})
    assert learnt(list(range(20))).predict(rows) == ["b"]


def test_a_path_in_place_of_a_table_points_to_read():
    with pytest.raises(InputError, match=r"tables\.read"):
        tables.learn("loans.csv", "decision")


@pytest.mark.parametrize(
    "labels", [["a", "b", None], ["a", "b", np.nan], pd.Series(["a", "b", None], dtype="string")]
)
def test_the_classifier_refuses_a_missing_label(labels):
    with pytest.raises(InputError, match="missing in row 3"):
        RuleClassifier().fit([[1], [2], [3]], labels)


def test_the_hidden_cells_of_a_masked_array_are_missing():
    numbers = np.ma.masked_equal([[1, -999], [3, 4]], -999)
    words = np.ma.masked_equal(["red", "none"], "none")
    assert tables.Table(numbers)["x1"].missing.tolist() == [True, False]
    table = tables.Table({"size": numbers[:, 1], "colour": words})
    assert [field.missing.tolist() for field in table] == [[True, False], [False, True]]
    assert table["colour"].labels == ("red",)


def test_a_whole_number_too_large_for_a_float_is_refused_by_its_column():
    with pytest.raises(InputError, match="'size' has a number above"):
        tables.Table({"size": [1, 10**400]})
