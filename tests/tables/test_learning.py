"""Rules are found where they are known to exist, and they do what they say."""

import json
import re
from itertools import count, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lcs
from lcs import storage, tables
from lcs.rules.bits import pack
from lcs.tables.clauses import Absent, Choice, Interval, quoted
from lcs.tables.deciding import first_matches
from lcs.tables.grid import Grid, matches
from lcs.tables.ranking import Payoffs, Ranking
from lcs.tables.refining import Refiner

COLOURS = np.array(["red", "green", "blue", "grey"], dtype=object)


def garden(rows, seed, holes=0.0):
    """A table whose class follows three planted rules."""
    rng = np.random.default_rng(seed)
    length, noise = rng.normal(5, 2, rows).round(2), rng.normal(size=rows)
    colour = COLOURS[rng.integers(4, size=rows)]
    length[rng.random(rows) < holes], colour[rng.random(rows) < holes] = np.nan, None
    kind = np.where((length > 4.75) & np.isin(colour, ["red", "blue"]), "rose", "weed")
    kind = np.where(np.isnan(length), "seed", np.where(length <= 2, "moss", kind))
    return {"petal length": length, "noise": noise, "colour": colour, "kind": kind}


def accuracy(model, table):
    return np.mean(np.array(model.predict(table)) == table[model.target])


def passes(test, row):
    """A slow reader of one printed test, which shares no code with the model."""
    if test.startswith("("):
        name = next(name for name in row if name in test)
        return row[name] is None or passes(test[1:].removesuffix(" or missing)"), row)
    if found := re.fullmatch(r"(.+) is (not )?missing", test):
        return (row[found[1]] is None) != bool(found[2])
    if found := re.fullmatch(r"(\S+) < (.+) <= (\S+)", test):
        return row[found[2]] is not None and float(found[1]) < row[found[2]] <= float(found[3])
    name, sign, operand = re.fullmatch(r"(.+?) (<=|>|=|!=|not in|in) (.+)", test).groups()
    if row[name] is None:
        return False
    if sign in ("<=", ">"):
        return (row[name] <= float(operand)) == (sign == "<=")
    return (row[name] in operand.strip("{}").split(", ")) == (sign in ("=", "in"))


def as_printed(text, row):
    for line in text.splitlines():
        tests, answer = re.match(r"(?:IF (.+) THEN|ELSE) (.+?)  \(", line).groups()
        if not tests or all(passes(test, row) for test in tests.split(" AND ")):
            return answer
    raise AssertionError("no rule answers")


def rows_of(table):
    columns = {name: np.asarray(values).tolist() for name, values in table.items()}
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    return [{name: None if cell != cell else cell for name, cell in row.items()} for row in rows]


@pytest.mark.parametrize("system", ["ucs", "xcs", "ccs"])
def test_planted_rules_are_recovered(system):
    table, unseen = garden(800, 1, holes=0.1), garden(2_000, 2, holes=0.1)
    models = [tables.learn(table, "kind", seed=seed, system=system) for seed in (1, 2, 3)]
    # A rare run of XCS never proposes the smallest class's rule.
    assert np.median([accuracy(model, unseen) for model in models]) > 0.98
    assert all(len(model.rules) <= 7 and "noise" not in model.columns for model in models)


@pytest.mark.parametrize("seed", range(4))
def test_rules_predict_and_count_as_printed(seed):
    table = garden(300, seed, holes=0.2)
    rng = np.random.default_rng(seed)
    table["noise"][rng.random(300) < 0.3] = np.nan
    table["kind"][np.isnan(table["noise"]) & (rng.random(300) < 0.7)] = "moss"
    model = tables.learn(table, "kind", seed=seed, trials=300)

    new = garden(400, 9, holes=0.2)
    new["colour"][::7], new["noise"][::3] = "never seen", np.nan
    # Rows that lie exactly on a printed bound.
    bounds = [float(number) for number in re.findall(r"-?\d+\.?\d*", str(model))]
    new["petal length"][: len(bounds)] = new["noise"][-len(bounds) :] = bounds
    assert model.predict(new) == [as_printed(str(model), row) for row in rows_of(new)]

    explained = model.explain(table)
    for rule in model.rules:
        answers = [kind for kind, by in zip(table["kind"], explained, strict=True) if by is rule]
        assert (rule.support, rule.right) == (len(answers), answers.count(rule.answer))


def test_the_11_bit_multiplexer_is_solved():
    problem = lcs.Multiplexer(3)
    train = np.column_stack(problem.examples(np.random.default_rng(0), 1_500))
    inputs, answers = problem.tests
    assert (
        np.mean(tables.learn(train, "x11", seed=1).predict(inputs) == answers.astype(str)) >= 0.99
    )


def test_evolution_finds_what_hill_climbing_cannot():
    rng = np.random.default_rng(0)
    problem = lcs.Multiplexer(4)
    train, test = (
        {f"bit {place}": bits for place, bits in enumerate(inputs.T)} | {"out": answers.astype(str)}
        for inputs, answers in (problem.examples(rng, 3_000), problem.examples(rng, 2_000))
    )
    assert accuracy(tables.learn(train, "out", seed=1), test) > 0.9
    assert accuracy(tables.learn(train, "out", seed=1, trials=0), test) < 0.85


def test_a_rare_class_keeps_its_rule_among_noisy_common_ones():
    rng = np.random.default_rng(3)
    first, second = rng.random((2, 4_000))
    kind = np.where((first > 0.5) ^ (rng.random(4_000) < 0.3), "left", "right")
    kind[rare := (first < 0.1) & (second < 0.04)] = "rare"
    assert rare.sum() < 25
    table = {"first": first, "second": second, "kind": kind}
    model = tables.learn(table, "kind", seed=1, trials=2_000)
    assert np.mean(np.array(model.predict(table))[rare] == "rare") > 0.8


def test_many_classes_each_get_a_rule():
    grades = np.arange(1_200) % 40
    table = {"mark": grades + np.random.default_rng(0).random(1_200) / 2, "grade": grades}
    model = tables.learn(table, "grade", seed=1, trials=2_000)
    assert model.predict(table) == list(map(str, grades))


@pytest.mark.parametrize("most", [1, 2, 3])
def test_the_list_keeps_to_its_cap(most):
    model = tables.learn(garden(300, 1, 0.1), "kind", seed=1, max_rules=most, trials=200)
    assert len(model.rules) == most


def test_slicing_and_looking_change_nothing():
    whole = tables.learn(garden(200, 1), "kind", seed=5)
    learner = tables.Learner(garden(200, 1), "kind", seed=5)
    while learner.remaining:
        learner.run(600).model()
    assert learner.model().to_record() == whole.to_record()


def test_bounds_have_few_digits_at_any_scale():
    for scale in (1e-9, 1, 1e12):
        size = np.random.default_rng(0).random(3_000) * scale
        table = {"size": size, "large": size > 0.3 * scale}
        (clause,) = tables.learn(table, "large", seed=1, trials=100).rules[0].clauses
        assert (clause.above or clause.up_to) == float(f"{0.3 * scale:.1g}")


CELLS = [
    st.sampled_from([None, 0, 1, 2.5, -1e308, 1e308, 5e-324]),
    st.none() | st.floats(-10, 10),
    st.sampled_from([None, "a", "b", "", "c, d"]),
    st.none() | st.text(max_size=2),
    st.sampled_from([None, 1]),
]


@settings(max_examples=60)
@given(st.data(), st.integers(2, 25), st.sampled_from(["ucs", "xcs", "ccs"]))
def test_any_small_table_gives_a_model_that_survives_saving(data, rows, system):
    kinds = data.draw(st.lists(st.sampled_from(CELLS), min_size=1, max_size=3))
    table = {
        f"c{place}": data.draw(st.lists(cells, min_size=rows, max_size=rows))
        for place, cells in enumerate(kinds)
    }
    table["y"] = [row % data.draw(st.integers(2, 3)) for row in range(rows)]
    model = tables.learn(table, "y", seed=1, system=system, trials=60, size=30)
    assert sum(rule.support for rule in model.rules) == rows
    assert [model.classes[place] for place in model.shares.argmax(axis=1)] == [
        rule.answer for rule in model.rules
    ]
    again = storage.loads(storage.dumps(model))
    assert (again.rules, again.predict(table)) == (model.rules, model.predict(table))


@pytest.mark.parametrize("seed", range(10))
def test_refining_one_column_reaches_the_best_test_of_all(seed):
    rng = np.random.default_rng(seed)
    numeric = seed % 2
    cells = [None, *(range(5) if numeric else "abcde")]
    table = tables.Table({"x": [cells[place] for place in rng.integers(6, size=60)]})
    grid = Grid(list(table), bins=16)
    bins, worth = grid.bins(grid.fields), rng.normal(size=60)

    def gain(accepts):
        return worth[matches(accepts, bins)].sum() - 0.5 * grid.prices(accepts).sum()

    tests = [np.array([bits]) for bits in product([False, True], repeat=grid.width) if any(bits)]
    if numeric:
        runs = ["".join("01"[int(bit)] for bit in test[0, :-1]) for test in tests]
        sound = [re.fullmatch("0*1*0*", run) and run[-1] == run[-2] for run in runs]
        tests = [test for test, keep in zip(tests, sound, strict=True) if keep]
    accepts, claimed = Refiner(grid, bins).refine(np.ones((1, grid.width), bool), worth, 0.5)
    assert claimed == pytest.approx(gain(accepts))
    assert claimed == pytest.approx(max(map(gain, tests)))


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (["a"] * 40, "only one class, 'a'"),
        (["a", "b", None, "a"] * 10, "missing in row 3"),
        (np.linspace(0, 1, 40), "continuous, with 40 different numbers"),
    ],
)
def test_an_unfit_target_is_refused(target, cause):
    with pytest.raises(lcs.InputError, match=cause):
        tables.learn({"x": range(40), "y": target}, "y")


def test_prediction_names_a_lost_column_and_text_among_numbers():
    model = tables.learn(garden(200, 1), "kind", seed=1, trials=200)
    with pytest.raises(lcs.InputError, match=r"needs the columns \['petal length'\]"):
        model.predict({"length": [1], "colour": ["red"], "noise": [0]})
    with pytest.raises(
        lcs.InputError, match="row 2: 'long' in the column 'petal length' is not a number"
    ):
        model.predict({"petal length": ["1", "long"], "colour": ["red"] * 2, "noise": [0, 0]})


def test_labels_that_look_like_numbers_match_when_they_come_as_numbers():
    table = {"code": ["01", "02", "A3"] * 5, "kind": ["x", "y", "y"] * 5}
    assert tables.learn(table, "kind", seed=1).predict({"code": [1, 2]}) == ["x", "y"]


@pytest.mark.parametrize("text", ["a AND b", "x > 1", "a, b", "", " a", "two\nlines", "\x1b[2J"])
def test_text_that_could_mislead_is_quoted(text):
    assert json.loads(quoted(text)) == text
    assert quoted(text).isprintable()


def threshold_table(seed, rows, noises, bounds):
    rng = np.random.default_rng(seed)
    a = rng.uniform(0, 6, rows).round(2)
    noise = {f"noise {place}": rng.random(rows).round(3) for place in range(noises)}
    return {"a": a, **noise, "y": np.digitize(a, bounds, right=True)}


@pytest.mark.parametrize(
    ("rows", "noises", "bounds"), [(120, 1, [3]), (120, 5, [3]), (30, 2, [3]), (120, 1, [2, 4])]
)
def test_blur_adds_no_test_on_noise(rows, noises, bounds):
    for seed in range(25):
        model = tables.learn(threshold_table(seed, rows, noises, bounds), "y", seed=seed)
        assert (list(model.columns), len(model.rules)) == (["a"], len(bounds) + 1), seed


def clusters(classes):
    rng, answers = np.random.default_rng(0), np.arange(20 * classes) % classes
    inputs = 30 * rng.normal(size=(4, classes))[:, answers] + rng.normal(size=(4, len(answers)))
    return dict(zip("abcd", inputs, strict=True)) | {"y": np.char.add("c", answers.astype(str))}


def test_a_class_that_no_single_test_sets_apart_gets_a_rule():
    table = clusters(200)
    assert accuracy(tables.learn(table, "y", seed=1, trials=0), table) > 0.97


@pytest.mark.parametrize("asks", [0, 1, 30, 100, 200, 300])
def test_a_stopped_compaction_gives_the_list_so_far(asks):
    table, asked = clusters(20), count()
    learner = tables.Learner(table, "y", seed=1, trials=200, max_rules=15)
    model = learner.run().model(lambda: next(asked) >= asks)
    assert next(asked) == asks + 1
    assert 1 + (asks >= 100) <= len(model.rules) <= 15
    assert sum(rule.right for rule in model.rules) == round(400 * accuracy(model, table))


def test_ranking_agrees_with_counting_every_row_afresh():
    rng = np.random.default_rng(0)
    answers, weights = rng.integers(7, size=300), rng.random(7) + 0.5
    matched = rng.random((40, 300)) < 0.3

    class Given(list):
        columns = 1_000

        def matched(self, rows):
            return pack(matched[:, rows])

    ranking = Ranking(Given(matched), answers, weights, lambda: None)
    to_win, to_lose = rng.random((2, 300)) < 0.5
    for strictness in (4, 4, 4, 1, 1, 1):
        to_win, to_lose = (rows ^ (rng.random(300) < 0.01) for rows in (to_win, to_lose))
        worth = np.where(answers == np.arange(7)[:, None], to_win, -strictness / 2 * to_lose)
        scores = (worth * weights[answers]) @ matched.T
        best = ranking.best(Payoffs(to_win, to_lose, strictness), 40)
        found = [scores[answer, place] for place, answer in best]
        assert found == pytest.approx(sorted(scores.max(axis=0), reverse=True))


def test_the_first_of_many_rules_is_found_as_by_trying_each():
    rng, rows = np.random.default_rng(0), 30_000
    size = np.where(rng.random(rows) < 0.1, np.nan, rng.integers(400, size=rows))
    table = tables.Table({"size": size, "colour": rng.choice([*COLOURS, None], rows)})
    lows = rng.permutation(400)[:200].tolist()
    conditions = [
        (Interval("size", low, low + 3, place == 70), Choice("colour", (colour,), low % 2 == 0))
        for place, (low, colour) in enumerate(zip(lows, [*COLOURS] * 50, strict=True))
    ]
    conditions += [(Absent("colour"),), (Interval("size", 390),), (Absent("size"),), ()]
    met = np.ones((len(conditions), rows), dtype=bool)
    for row, clauses in zip(met, conditions, strict=True):
        for clause in clauses:
            row &= clause.accepts(table[clause.column])
    assert (first_matches(conditions, dict(table.items()), rows) == met.argmax(axis=0)).all()


def test_a_saved_model_grows_with_its_rules_and_keeps_every_share():
    model = tables.learn(clusters(160), "y", seed=1, trials=0)
    text = storage.dumps(model)
    assert len(text) < 600 * len(model.rules)
    assert (storage.loads(text).shares == model.shares).all()

    # The first release wrote every class's share.
    record = json.loads(text) | {"version": 1}
    for rule, shares in zip(record["rules"], model.shares.tolist(), strict=True):
        del rule["of"], rule["least"]
        rule["shares"] = shares
    assert (storage.loads(json.dumps(record)).shares == model.shares).all()
