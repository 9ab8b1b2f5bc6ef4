"""Rule discovery, and what CCS learns with its defaults."""

from statistics import mean, median

import numpy as np
import pytest
from sklearn.model_selection import StratifiedKFold

import lcs
from tests.distributions import assert_follows

SEEDS = range(10)


def breeder(rules, **settings):
    """Only the GA acts: no rule pays, and none earns unless a reward is given."""
    quiet = {"ga": True, "ga_period": 1, "bid_rate": 0, "reward": 0, "crossover_rate": 0}
    return lcs.CCS(lcs.Signal("0000"), rules=rules, preset="plain", **(quiet | settings))


def test_six_bits_are_perfect():
    runs = [lcs.CCS(lcs.Multiplexer(2), seed=seed).run(20_000) for seed in SEEDS]
    assert sum(system.accuracy == 1 for system in runs) >= 9


@pytest.mark.long
def test_eleven_bits_reach_99_percent():
    runs = [lcs.CCS(lcs.Multiplexer(3), seed=seed).run(60_000) for seed in SEEDS]
    assert median(system.accuracy for system in runs) >= 0.99


def test_without_the_penalty_general_rules_take_over():
    def outcome(**settings):
        system = lcs.CCS(lcs.Multiplexer(2), seed=1, **settings).run(10_000)
        return system.accuracy, mean(item.rule.specificity for item in system.population)

    assert np.less(outcome(penalty=0), outcome()).all()


@pytest.mark.long
def test_iris_is_learnt_in_cross_validation():
    iris, scores = lcs.iris(), []
    for seed in SEEDS:
        folds = StratifiedKFold(5, shuffle=True, random_state=seed)
        for train, test in folds.split(iris.inputs, iris.answers):
            system = lcs.CCS(lcs.Dataset(iris.inputs[train], iris.answers[train]), seed=seed)
            scores.append(
                np.mean(system.run(5_000).predict(iris.inputs[test]) == iris.answers[test])
            )
    assert mean(scores) >= 0.93


def test_the_corridor_is_walked_optimally():
    assert [lcs.CCS(lcs.Corridor(), seed=seed).run(500).mean_moves for seed in SEEDS] == [6] * 10


@pytest.mark.long
def test_woods1_takes_four_moves_or_fewer():
    assert max(lcs.CCS(lcs.woods1(), seed=seed).run(5_000).mean_moves for seed in SEEDS) <= 4


@pytest.mark.parametrize(
    "problem", [lcs.Parity(3), lcs.TruthTable("01230123"), lcs.monks(1), lcs.monks(3)], ids=str
)
def test_other_problems_are_learnt(problem):
    assert lcs.CCS(problem, seed=1, target=1).run(40_000).stopped == "reached the target accuracy"


def test_the_rule_count_rises_and_falls():
    system = lcs.CCS(lcs.Multiplexer(2), seed=1, ga=False, wildcard_rate=0.5).run(2_000)
    changes = np.diff(system.history["rules"])
    assert changes.min() < 0 < changes.max()


def test_a_fixed_period_is_kept_and_a_random_one_on_average():
    def waits(timing):
        system = lcs.CCS(lcs.Parity(2), seed=1, size=8, ga_period=4, ga_timing=timing)
        trials = [system.step() for _ in range(4_000)]
        return np.diff([t.step for t in trials if any(e.kind == "bred" for e in t.births)])

    assert set(waits("fixed")) == {4}
    assert_follows(waits("random").clip(max=3).tolist(), {1: 1 / 4, 2: 3 / 16, 3: 9 / 16})


@pytest.mark.parametrize(("replacement", "brood"), [("steady_state", 2), ("generation_gap", 10)])
def test_a_brood_replaces_as_many_but_never_the_elite(replacement, brood):
    system = lcs.CCS(
        lcs.Parity(2),
        rules="## : 1",
        seed=1,
        preset="plain",
        ga=True,
        ga_period=1,
        size=20,
        initial_rules=19,
        gap=0.5,
        elite=10,
        bid_rate=0,
        reward=0,
        replacement=replacement,
    )
    for _ in range(30):
        ranked = sorted((item.strength for item in system.population), reverse=True)
        safe = {item.number for item in system.population if item.strength > ranked[10]}
        trial = system.step()
        assert len(trial.births) == len(trial.deaths) == brood
        assert safe.isdisjoint(event.rule for event in trial.deaths)


def test_parents_are_chosen_in_proportion_to_strength():
    # Rule 1 earns the reward before the GA runs, so the strengths are 600 and 200.
    parents = [
        event.related[0]
        for seed in range(500)
        for event in breeder("0000 : 1110\n1111 : 1110", reward=400, seed=seed).step().births
    ]
    assert_follows(parents, {1: 0.75, 2: 0.25})


def test_crowding_replaces_rules_that_are_like_the_child():
    def unlike(crowding):
        system = lcs.CCS(lcs.Multiplexer(2), seed=1, size=100, crowding=crowding).run(1_000)
        return mean(
            sum(map(str.__ne__, str(trial.rules[event.rule]), str(trial.rules[event.related[0]])))
            for trial in (system.step() for _ in range(1_000))
            for event in trial.deaths
            if event.related
        )

    assert unlike(10) < 0.7 * unlike(1)


@pytest.mark.parametrize("problem", [lcs.Multiplexer(2), lcs.iris(), lcs.monks(2)], ids=str)
def test_predict_is_the_auction_and_changes_nothing(problem):
    system = lcs.CCS(problem, seed=1).run(600)
    inputs = problem.inputs() if callable(problem.inputs) else problem.inputs
    before = system.to_record()
    auctions = [system.explain(row) for row in inputs]
    expected = [cycles[0].offers[0].action if cycles else -1 for cycles in auctions]
    assert system.predict(inputs).tolist() == expected
    assert system.to_record() == before


def test_an_empty_population_answers_nothing_and_round_trips(tmp_path):
    lcs.save(lcs.CCS(lcs.Multiplexer(2), seed=1), tmp_path / "run.json")
    system = lcs.load(tmp_path / "run.json")
    assert (len(system.rules), system.predict([[0] * 6]).tolist()) == (0, [-1])


def test_the_history_stays_short_and_counts_every_trial():
    system = lcs.CCS(lcs.TruthTable("11"), rules="# : 1", preset="plain").run(20_480)
    assert system.history["step"] == list(range(80, 20_481, 80))
    assert set(system.history["solved"]) == {1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": "01 : 1"}, "line 1: the condition has 2 symbols, but needs 3"),
        ({"rules": "011 : 111"}, "must be an action from 0 to 1, or begin with @"),
        ({"rules": "011 : @1"}, "the message has 1 symbol, but a condition has 3"),
        ({"rules": "011 : 1\n010 : 1", "size": 1}, "size must be at least 2"),
        ({"size": 5, "initial_rules": 6}, "initial_rules must be at most size"),
        ({"bid_taks": 0}, "did you mean 'bid_tax'"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(lcs.InputError, match=message):
        lcs.CCS(lcs.Multiplexer(1), **arguments)


def test_a_run_that_nothing_would_end_is_refused():
    with pytest.raises(lcs.SettingError, match="no stop rule"):
        lcs.CCS(lcs.Multiplexer(1)).run()
