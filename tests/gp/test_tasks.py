"""Circuits, the ant and regression, against slow oracles and known answers."""

import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import check_estimator

import lcs
from lcs import gp, storage
from lcs.estimators import SymbolicRegressor
from tests.public_data import PUBLIC_DATA

KOZAS_ANT = (
    "if_food(move, do3(left, do2(if_food(move, right), do2(right, do2(left, right))),"
    "do2(if_food(move, left), move)))"
)


def first_trees(task, count):
    return task.search(size=count, seed=1).population[:, 0]


@pytest.mark.parametrize("problem", [lcs.Multiplexer(2), lcs.Parity(4)], ids=str)
@pytest.mark.parametrize("defined", [(), (2, 3)])
def test_all_cases_at_once_count_as_each_by_itself(problem, defined):
    task, inputs = gp.Circuit(problem, defined=defined), problem.inputs()
    for tree in first_trees(task, 30):
        assert task.score(tree) == (task.predict(tree, inputs) == problem.answer(inputs)).sum()


def test_the_six_bit_multiplexer_is_solved():
    assert gp.Circuit(lcs.Multiplexer(2)).search(seed=1).run(100).best.fitness == 64


def slow_walk(tree, trail, steps):
    food, at, heading, taken = set(trail.food), (0, 0), (0, 1), []

    def run(node):
        nonlocal at, heading
        name = node.symbol.name
        ahead = (at[0] + heading[0]) % trail.height, (at[1] + heading[1]) % trail.width
        if name == "if_food":
            run(node.children[ahead not in food])
        elif node.children:
            for child in node.children:
                run(child)
        else:
            turned = {"left": (-heading[1], heading[0]), "right": (heading[1], -heading[0])}
            at, heading = ahead if name == "move" else at, turned.get(name, heading)
            food.discard(at)
            taken.append((*at, name, len(trail.food) - len(food)))

    while len(taken) < steps:
        run(tree)
    return taken[:steps]


@pytest.mark.parametrize("trail", [gp.Trail.santa_fe(), gp.Trail.parse("S#.\n..#\n#..\n.##")])
def test_the_ant_walks_as_a_plain_interpreter_does(trail):
    ant = gp.Ant(trail, steps=300)
    for tree in first_trees(ant, 80):
        expected, names = slow_walk(tree, trail, 300), tree.prefix()
        walk = [(step.row, step.column, names[step.node], step.eaten) for step in ant.walk(tree)]
        assert walk == expected[: len(walk)]
        assert ant.score(tree) == walk[-1][-1] == expected[-1][-1]


def test_kozas_program_eats_the_whole_trail():
    ant = gp.Ant()
    assert ant.score(ant.primitives.parse(KOZAS_ANT)) == 89


@pytest.mark.skipif(not PUBLIC_DATA.exists(), reason="the public data is not here")
def test_our_santa_fe_is_the_published_one():
    santa_fe, los_altos = (
        gp.Trail.parse((PUBLIC_DATA / "ant" / name).read_text())
        for name in ("santafe.trl", "losaltos.trl")
    )
    assert santa_fe == gp.Trail.santa_fe() == gp.Trail.parse(str(santa_fe))
    assert len(los_altos.food) == 156


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".#\n.x", "line 2 has 'x'"),
        ("...", "no food"),
        ("999999 2\n.#", "200"),
        ("2 1\n..#", "outside"),
    ],
)
def test_a_bad_trail_is_explained(text, cause):
    with pytest.raises(lcs.InputError, match=cause):
        gp.Trail.parse(text)


def by_python(formula, table):
    names = {name: getattr(np, name) for name in ("sin", "cos", "exp", "log", "sqrt")}
    return eval(str(formula), names | {word: table[name] for word, name in formula.names.items()})


@pytest.mark.parametrize(("across", "up"), [(1, 1), (1e-4, 1e-4), (1e9, 1e-30), (1e-3, 1e200)])
def test_a_law_is_found_at_any_scale_and_printed_as_it_predicts(across, up):
    mass, distance, other = np.random.default_rng(1).uniform(1, 5, (3, 120))
    table = {"mass (kg)": mass * across, "lambda": distance * across, "2nd": other}
    table["force"] = up * 3 * mass / distance
    formula = gp.regress({name: values[:60] for name, values in table.items()}, "force", seed=1)
    assert formula.predict(table) == pytest.approx(table["force"], rel=1e-4, abs=0)
    assert formula.names == {"mass_kg": "mass (kg)", "lambda_": "lambda"}
    assert by_python(formula, table) == pytest.approx(formula.predict(table), rel=1e-12, abs=0)
    assert storage.loads(storage.dumps(formula)).tree == formula.tree


def test_the_front_trades_size_for_error_and_noise_is_not_fitted():
    rng = np.random.default_rng(0)
    table = {"x": (x := rng.uniform(0, 3, 200)), "y": 2 * x * x - x + rng.normal(0, 0.3, 200)}
    search = gp.FormulaSearch(table, "y", seed=1, generations=12)
    front = search.run(5).run().front()
    assert (np.diff([formula.size for formula in front]) > 0).all()
    assert (np.diff([formula.error for formula in front]) < 0).all()
    for formula in front:
        error = np.mean((by_python(formula, table) - table["y"]) ** 2) / table["y"].var()
        assert formula.error == pytest.approx(error)
    assert np.abs(search.model().predict(table) - (2 * x * x - x)).max() < 0.3
    assert search.model().tree == gp.regress(table, "y", seed=1, generations=12).tree


def test_constants_inside_a_function_are_tuned():
    x = np.linspace(0, 2, 40)
    task = gp.Regression({"x": x}, 7 * np.sin(2.5 * x + 0.3) - 1)
    tuned = task.fitter.tuned(task.primitives.parse("sin(2 * x + 1)"), 10)
    assert tuned.prefix() == ["sin", "+", "*", pytest.approx(2.5), "x", pytest.approx(0.3)]


def test_a_primitive_of_your_own_is_used_but_not_saved():
    x = np.linspace(-3, 3, 50)
    floor = gp.Primitive("floor", np.floor, 1)
    formula = gp.regress({"x": x, "y": 2 * np.floor(x)}, "y", ["+", "*", floor], seed=1)
    assert str(formula) == "2 * floor(x)"
    with pytest.raises(lcs.InputError, match="your own floor"):
        storage.dumps(formula)


def test_scikit_learns_own_checks():
    check_estimator(SymbolicRegressor(size=20, generations=1, random_state=0), on_skip=None)


def test_the_regressor_names_a_data_frames_columns():
    frame = pd.DataFrame({"side": np.arange(1.0, 9), "y": np.ones(8)})
    model = SymbolicRegressor(random_state=0).fit(frame, frame["side"] ** 3)
    assert (model.formula_, model.predict(frame)[1]) == ("side**3", 8)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_dozen_noisy_points_on_a_line_give_a_line(seed):
    x = np.arange(1.0, 13.0)
    y = 3 + 2 * x + np.random.default_rng(seed).normal(0, 1, len(x))
    fitted = gp.regress({"x": x, "y": y}, "y", seed=seed).predict({"x": x})
    assert fitted == pytest.approx(np.polyval(np.polyfit(x, y, 1), x), abs=0.2)
