"""What "From strength to accuracy" says of its widgets is true of them."""

import pytest

import lcs
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create
from site_demos.bridge.widgets.xcs_maze import XCSMazeDemo


def finished(widget, **values):
    demo = create(widget, {name: str(value) for name, value in values.items()})
    demo.advance(10_000)
    return demo


def test_the_most_numerous_rules_are_the_complete_map_and_condense_to_the_ideal_ones():
    frame = plain(finished("xcs_map").frame())
    twins = {f"{text[:-1]}{action}" for text in frame["ideal"] for action in "01"}
    assert {rule["rule"] for rule in frame["rules"][:16]} == twins
    assert frame["condensed"] == frame["ideal"]

    untidy = finished("xcs_map", ga_subsumption="false", set_subsumption="false").system
    assert untidy.accuracy == 1
    assert len(untidy.rules) > 2 * frame["distinct"]


def test_the_distinct_rules_rise_past_a_hundred_and_fall_to_a_few_dozen():
    curves = finished("xcs").curves()
    assert max(curves["distinct"]) > 100
    assert 24 <= curves["distinct"][-1] <= 60
    assert (curves["accuracy"][-1], curves["rules"][-1]) == (1, 400)


def test_ucs_keeps_no_twins():
    frame = plain(finished("xcs_map", system="UCS").frame())
    assert sorted(rule["rule"] for rule in frame["rules"][:8]) == frame["ideal"]
    assert frame["rules"][8]["numerosity"] < frame["rules"][7]["numerosity"] / 2


def test_a_lax_threshold_leaves_two_rules_and_a_small_population_fails():
    rules = finished("xcs_map", error_threshold=0.6).system.rules
    assert sorted(map(str, rules)) == ["## #### : 0", "## #### : 1"]
    assert finished("xcs_map", size=40).system.accuracy < 0.9


def test_woods1_is_solved_and_maze4_is_reached_with_spikes():
    woods = finished("xcs_maze").frame()
    assert woods["curves"]["moves"][-1] == woods["optimum"]
    moves = finished("xcs_maze", **XCSMazeDemo.presets["Maze4"]).curves()["moves"]
    assert max(moves[moves.index(3.5) :]) > 5


def test_a_ga_that_never_breeds_is_reported_and_not_waited_for():
    with pytest.raises(lcs.InputError, match="no new rule"):
        finished("xcs_trial", training=0, mutation_rate=0, crossover_rate=0)


@pytest.mark.parametrize("training", [0, 1_500])
def test_the_trial_shown_has_a_ga_and_its_script_repeats_it(training, capsys):
    demo = finished("xcs_trial", training=training)
    frame = plain(demo.frame())
    assert sum(change["kind"] in ("bred", "copied") for change in frame["changes"]) == 2
    decision, updated = frame["decision"], frame["update"]["after"]
    matching = {state["rule"] for state in decision["match_set"]}
    action_set = {rule for rule in matching if rule.endswith(str(decision["action"]))}
    assert action_set == {state["rule"] for state in updated}

    exec(demo.script(), {})
    changes = [f"{change['kind']} {change['rule']['rule']}" for change in frame["changes"]]
    assert capsys.readouterr().out.splitlines()[-len(changes) :] == changes
