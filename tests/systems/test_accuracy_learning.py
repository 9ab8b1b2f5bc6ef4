"""What XCS and UCS learn with their defaults, and how they are saved."""

import copy
import gc
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lcs
from tests.distributions import assert_follows


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS])
@pytest.mark.parametrize(("address_bits", "trials"), [(2, 5_000), (3, 20_000), (4, 60_000)])
def test_a_multiplexer_condenses_to_exactly_its_ideal_rules(kind, address_bits, trials):
    problem = lcs.Multiplexer(address_bits)
    system = kind(problem, seed=1).run(trials)
    before = system.to_record()
    assert system.condensed() == problem.ideal_rules()
    assert system.accuracy == system.ideal_share == 1
    assert system.to_record() == before


def test_condensing_keeps_only_sound_rules_and_none_to_spare():
    system = lcs.XCS(lcs.Multiplexer(3), seed=1).run(2_500)
    inputs, answers = system.problem.tests

    def covered(rules):
        return lcs.RuleSet(rules).predict(inputs) >= 0

    sound = [r for r in system.rules if (answers[covered([r])] == r.answer).all()]
    kept = list(system.condensed())
    assert set(kept) < set(sound)
    assert (covered(kept) == covered(sound)).all()
    assert all(covered(set(kept) - {rule}).sum() < covered(kept).sum() for rule in kept)
    assert 0 < system.ideal_share < 1


@pytest.mark.parametrize("maze", [lcs.woods1(), lcs.woods2(), lcs.maze4()], ids=str)
def test_mazes_come_within_a_tenth_of_the_optimum(maze):
    assert lcs.XCS(maze, seed=1).run(3_000).mean_moves <= 1.1 * maze.optimum


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS])
@pytest.mark.parametrize("problem", [lcs.iris(), lcs.monks(1), lcs.TruthTable("01230123")], ids=str)
def test_tables_and_many_classes_are_learnt(kind, problem):
    assert kind(problem, seed=1, target=0.97).run(20_000).stopped


@given(
    st.sampled_from(
        [
            (lcs.XCS, lcs.Multiplexer(2)),
            (lcs.XCS, lcs.woods1()),
            (lcs.UCS, lcs.Noisy(lcs.Parity(3), 0.1)),
            (lcs.UCS, lcs.monks(2)),
        ]
    ),
    st.fixed_dictionaries(
        {
            "seed": st.integers(0, 999),
            "size": st.integers(16, 60),
            "ga_period": st.integers(0, 9),
            "deletion_experience": st.integers(0, 5),
            "subsumption_experience": st.integers(0, 5),
            "set_subsumption": st.booleans(),
            "selection": st.sampled_from(["roulette", "tournament"]),
            "crossover": st.sampled_from(["uniform", "two_point"]),
        }
    ),
)
def test_running_stepping_and_resuming_give_one_run(pair, settings):
    (kind, problem), trials = pair, 3 if isinstance(pair[1], lcs.World) else 40
    whole, stepped = kind(problem, **settings).run(2 * trials), kind(problem, **settings)
    for _ in range(trials):
        stepped.step()
    resumed = lcs.storage.loads(lcs.storage.dumps(stepped)).run(trials)
    assert resumed.to_record() == whole.to_record()
    assert sum(state.numerosity for state in whole.population) <= settings["size"]


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS])
@pytest.mark.parametrize("settings", [{"size": 64}, {"size": 200, "deletion_share": 1}], ids=str)
def test_a_file_holds_no_caches_and_yet_resumes_exactly(kind, settings):
    whole = kind(lcs.Multiplexer(3), seed=1, **settings).run(3_000).to_record()
    system = kind(lcs.Multiplexer(3), seed=1, **settings)
    for _ in range(30):
        system = lcs.storage.loads(lcs.storage.dumps(system.run(100)))
    assert system.to_record() == whole
    counters = {"time", "births", "history", "reached"}
    assert whole["state"].keys() == {"rules", "generator", "task"} | counters


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS, lcs.CCS])
def test_a_deep_copy_and_its_original_each_go_on_as_if_alone(kind):
    original, alone = (kind(lcs.Multiplexer(2), seed=1, size=40).run(300) for _ in range(2))
    twin = copy.deepcopy(original).run(300)
    assert twin.to_record() == original.run(300).to_record() == alone.run(300).to_record()


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS, lcs.CCS])
def test_memory_does_not_grow_with_the_trials(kind):
    def blocks_after(trials):
        system.run(trials)
        gc.collect()
        return sys.getallocatedblocks()

    system = kind(lcs.Multiplexer(2), seed=1)
    early = blocks_after(10_240)
    assert blocks_after(30_720) - early < 1_500


def test_noise_changes_labels_as_often_as_stated_but_not_the_test():
    problem = lcs.Noisy(lcs.TruthTable("0012"), 0.3)
    rows, labels = problem.examples(np.random.default_rng(1), 20_000)
    assert_follows(((labels - problem.answer(rows)) % 3).tolist(), {0: 0.7, 1: 0.15, 2: 0.15})
    assert problem.tests[1].tolist() == [0, 0, 1, 2]


def test_scs_learns_one_noisy_table_and_keeps_it_when_saved():
    system = lcs.SCS(lcs.Noisy(lcs.Multiplexer(3), 0.2), seed=1).run(3)
    assert system.score(system.problem.ideal_rules()) == pytest.approx(0.8 * 2048, abs=80)
    resumed = lcs.storage.loads(lcs.storage.dumps(system))
    assert resumed.run(3).to_record() == system.run(3).to_record()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: lcs.UCS(lcs.woods1()), "must be shown right answers"),
        (lambda: lcs.XCS(lcs.Signal("01")), "only CCS"),
        (lambda: lcs.XCS(lcs.woods1(), size=10), "size must be at least 16"),
        (lambda: lcs.XCS(lcs.woods1()).condensed(), "no right answers"),
        (lambda: lcs.SCS(lcs.TruthTable("0120")), "two answers"),
    ],
)
def test_what_cannot_work_is_refused(make, message):
    with pytest.raises(lcs.InputError, match=message):
        make()


@pytest.mark.parametrize(
    ("settings", "rate"),
    [({}, 0.38), ({"mutation_rate": 0.1}, 0.1), ({"action_mutation_rate": 0.6}, 0.6)],
)
def test_a_childs_action_changes_at_its_own_rate_or_at_a_given_mutation_rate(settings, rate):
    system = lcs.XCS(lcs.Multiplexer(4), seed=1, ga_period=0, ga_subsumption=False, **settings)
    changed = [
        int(change.rule.rule.answer != episode.decisions[0].action)
        for episode in (system.step() for _ in range(800))
        for change in episode.changes
        if change.kind in ("bred", "copied")
    ]
    assert_follows(changed, {0: 1 - rate, 1: rate})
