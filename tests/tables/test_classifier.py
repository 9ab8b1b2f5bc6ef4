"""`RuleClassifier` keeps scikit-learn's conventions."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from lcs import storage
from lcs.estimators import RuleClassifier
from tests.tables.test_learning import garden

FLOWERS, SPECIES = load_iris(return_X_y=True)


def quick(**settings):
    return RuleClassifier(**{"random_state": 0, "trials": 200} | settings)


def test_scikit_learns_own_checks():
    check_estimator(quick(), on_skip=None)


def test_every_form_of_the_same_data_gives_the_same_rules():
    expected = quick().fit(FLOWERS, SPECIES)
    for inputs in (np.asfortranarray(FLOWERS), FLOWERS.tolist(), pd.DataFrame(FLOWERS)):
        assert quick().fit(inputs, SPECIES).rules_ == expected.rules_
    with pytest.warns(match="column-vector"):
        assert quick().fit(FLOWERS, SPECIES[:, None]).rules_ == expected.rules_
    names = np.array(["a", "b", "c"])
    named = quick().fit(FLOWERS, names[SPECIES])
    assert named.predict(FLOWERS).tolist() == names[expected.predict(FLOWERS)].tolist()


@pytest.mark.parametrize("colour_type", ["object", "category", "string"])
def test_a_data_frame_with_text_and_holes(colour_type):
    frame = pd.DataFrame(garden(500, 1, holes=0.1))
    frame = frame.astype({"colour": colour_type, "petal length": "Float64"})
    inputs, kinds = frame.drop(columns="kind"), frame["kind"]
    model = quick(trials=3_000).fit(inputs, kinds)
    assert model.score(inputs, kinds) > 0.98
    assert {"petal length", "colour"} <= set(model.model_.columns)
    assert [rule.answer for rule in model.explain(inputs)] == model.predict(inputs).tolist()
    assert pickle.loads(pickle.dumps(model)).rules_ == model.rules_
    with pytest.raises(ValueError, match=r"(?s)hue.*colour"):
        model.predict(inputs.rename(columns={"colour": "hue"}))


def test_predicting_leaves_the_model_as_it_was():
    model = quick().fit(FLOWERS, SPECIES)
    before = storage.dumps(model.model_)
    unseen = np.random.default_rng(0).normal(4, 5, (50_000, 4))
    unseen[0] = np.nan
    assert model.predict_proba(unseen).sum(axis=1) == pytest.approx(1)
    assert str(model.explain(unseen)[0]).startswith(f"ELSE {model.predict(unseen)[0]}")
    assert storage.dumps(model.model_) == before


def test_a_second_fit_starts_afresh():
    labels = np.where(FLOWERS[:, 0] > 6, True, False)
    model = quick().fit(FLOWERS, SPECIES).fit(FLOWERS[:, :2], labels)
    assert model.rules_ == quick().fit(FLOWERS[:, :2], labels).rules_
    assert model.predict(FLOWERS[:, :2]).dtype == bool


def test_cross_validation_is_stratified_in_a_pipeline_and_a_grid_search():
    # Iris is sorted by class, so three plain folds would score 0.
    assert cross_val_score(quick(), FLOWERS, SPECIES, cv=3).min() > 0.9
    grid = {"ruleclassifier__max_rules": np.array([1, 5])}
    search = GridSearchCV(make_pipeline(StandardScaler(), quick()), grid, cv=2)
    assert search.fit(FLOWERS, SPECIES).best_params_ == {"ruleclassifier__max_rules": 5}


def test_the_global_random_state_is_left_alone():
    before = pickle.dumps(np.random.get_state())  # noqa: NPY002
    quick(random_state=None).fit(FLOWERS, SPECIES)
    assert pickle.dumps(np.random.get_state()) == before  # noqa: NPY002


def test_learning_needs_no_scikit_learn():
    program = """
import sys
sys.modules.update(sklearn=None, scipy=None, pandas=None)
from lcs import tables
print(tables.learn({"x": [1, 2, 8, 9], "y": list("aabb")}, "y").predict({"x": [0, 10]}))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "['a', 'b']\n"


def test_what_lies_under_a_mask_is_not_read():
    rows = np.arange(40.0)[:, None]
    model = RuleClassifier(random_state=1).fit(rows, rows[:, 0] >= 30)
    unknown = model.predict(np.full_like(rows, np.nan)).tolist()
    assert model.predict(np.ma.array(rows, mask=True)).tolist() == unknown
    assert model.predict(rows).tolist() != unknown
