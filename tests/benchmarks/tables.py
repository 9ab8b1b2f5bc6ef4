"""`RuleClassifier` by cross-validation, beside a decision tree, xcsf and ExSTraCS."""

import subprocess
import sys
import warnings
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import xcsf
from skExSTraCS import ExSTraCS
from sklearn import datasets
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import MinMaxScaler
from sklearn.tree import DecisionTreeClassifier

import lcs
from lcs import tables
from lcs.estimators import RuleClassifier
from tests.benchmarks.timing import command_cost
from tests.public_data import PUBLIC_DATA

ITERATIONS = 10_000
LOADERS = {"iris": datasets.load_iris, "wine": datasets.load_wine}
LOADERS["breast cancer"] = datasets.load_breast_cancer
FILES = {
    "mushroom": ("agaricus-lepiota.data", "first"),
    "tic-tac-toe": ("tic-tac-toe.data", "last"),
    "house votes": ("house-votes-84.data", "first"),
    "MONK's 1": ("monks-1.test", "first"),
    "MONK's 2": ("monks-2.test", "first"),
    "Wisconsin": ("breast-cancer-wisconsin.data", "last"),
    "wine quality": ("winequality-red.csv", "last"),
}


def folds(answers):
    return StratifiedKFold(5, shuffle=True, random_state=0).split(answers, answers)


def with_lcs(inputs, answers, **settings):
    model = RuleClassifier(random_state=0, **settings).fit(inputs, answers)
    return model.predict, len(model.rules_)


def with_tree(inputs, answers):
    model = DecisionTreeClassifier(random_state=0).fit(inputs, answers)
    return model.predict, model.get_n_leaves()


def with_xcsf(inputs, answers):
    """Supervised, with boxes as conditions and 2,000 rules."""
    scale, classes = MinMaxScaler().fit(inputs).transform, int(answers.max()) + 1
    model = xcsf.XCS(
        x_dim=inputs.shape[1],
        y_dim=classes,
        n_actions=1,
        omp_num_threads=1,
        pop_size=2_000,
        pop_init=False,
        random_state=0,
        max_trials=ITERATIONS,
        perf_trials=ITERATIONS,
        condition={"type": "hyperrectangle_csr", "args": {"min": 0, "max": 1, "spread_min": 0.1}},
        prediction={"type": "constant"},
        action={"type": "integer"},
    )
    model.fit(scale(inputs), np.eye(classes)[answers], verbose=False)
    return lambda rows: model.predict(scale(rows)).argmax(axis=1), model.pset_size()


def with_exstracs(inputs, answers):
    model = ExSTraCS(learning_iterations=ITERATIONS, random_state=0).fit(inputs, answers)
    return model.predict, len(model.population.popSet)


def on_fold(learn, inputs, answers, train, test):
    start = process_time()
    predict, rules = learn(inputs[train], answers[train])
    return process_time() - start, np.mean(predict(inputs[test]) == answers[test]), rules


def beside_peers():
    learners = {"lcs": with_lcs, "tree": with_tree, "xcsf": with_xcsf}
    learners |= {f"lcs, {name}": partial(with_lcs, system=name) for name in ("xcs", "ccs")}
    for name, load in LOADERS.items():
        inputs, answers = load(return_X_y=True)
        results = [
            [on_fold(learn, inputs, answers, *fold) for learn in learners.values()]
            for fold in folds(answers)
        ]
        # ExSTraCS takes too long for five folds.
        slow = on_fold(with_exstracs, inputs, answers, *next(folds(answers)))
        means = dict(zip(learners, np.mean(results, axis=0), strict=True))
        print(name)
        for learner, (seconds, accuracy, rules) in (means | {"ExSTraCS, 1 fold": slow}).items():
            ratio = seconds / means["lcs"][0]
            print(f"  {learner:18}{accuracy:7.1%}{rules:7.0f} rules{seconds:8.3f} s {ratio:6.1f}×")


def on_table(name, table, target):
    answers, row = np.array(tables.learner.classes_of(table[target]).codes), f"{name:14}"
    for settings in ({}, {"trials": 0}, {"system": "xcs"}, {"system": "ccs"}):
        start, right, most = process_time(), [], 0
        for train, test in folds(answers):
            model = tables.learn(table.take(train), target, seed=0, **settings)
            wanted = np.array(model.classes)[answers[test]]
            right.append(np.mean(model.predict(table.take(test)) == wanted))
            most = max(most, len(model.rules))
        row += f"{np.mean(right):9.2%} {most:2} rules {(process_time() - start) / 5:5.2f} s"
    print(row, flush=True)


def other_tables():
    print(f"{'':14}{'defaults':>26}{'no evolution':>26}{'XCS':>26}{'CCS':>26}")
    inputs, answers = lcs.Multiplexer(3).examples(np.random.default_rng(0), 1_500)
    on_table("multiplexer", tables.Table(np.column_stack([inputs, answers])), "x11")
    for name, load in (LOADERS | {"digits": datasets.load_digits}).items():
        table = tables.Table(np.column_stack(load(return_X_y=True)))
        on_table(name, table, table.names[-1])
    for name, (file, target) in FILES.items() if PUBLIC_DATA.exists() else ():
        sheet = tables.read(PUBLIC_DATA / "tabular" / file)
        on_table(name, tables.prepare(sheet, target).table, sheet.column(target))


LARGE = """
import resource, time
from sklearn.datasets import make_classification
from lcs.estimators import RuleClassifier
X, y = make_classification(100_000, 50, n_informative=8, n_classes=3, random_state=0)
start = time.process_time()
model = RuleClassifier(random_state=0).fit(X, y)
fitted = time.process_time()
model.predict(X)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
print(f"fit {fitted - start:.1f} s, predict {time.process_time() - fitted:.2f} s, {peak:.0f} MB")
"""


def large_table():
    print(
        "100,000 × 50:", subprocess.check_output([sys.executable, "-c", LARGE], text=True), end=""
    )
    with TemporaryDirectory() as folder:
        file, model = Path(folder) / "large.csv", Path(folder) / "model.json"
        options = {"n_informative": 8, "n_classes": 3, "random_state": 0}
        rows = np.column_stack(datasets.make_classification(100_000, 50, **options))
        np.savetxt(file, rows, "%.6g", ",")
        print("  lcs fit:", command_cost("fit", file, "--target=last", "--seed=0", "--out", model))
        print("  lcs predict:", command_cost("predict", model, file))


def main():
    with warnings.catch_warnings(action="ignore"):
        beside_peers()
    other_tables()
    large_table()
