import json
import math
from itertools import count, pairwise
from pathlib import Path

import pytest

import lcs
from lcs import gp
from lcs.experiments import Experiment, Results, Run, runs
from lcs.registry import SYSTEMS
from tests.experiments.timeless import timeless

SIX = lcs.Multiplexer(2)


def job(system, problem=SIX, **options):
    return Experiment(problem, [system], seeds=1, **options).jobs[0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_slicing_and_resuming_change_no_measurement(system):
    budget = {"SCS": 200_000, "GP": 100_000}.get(system, 333)
    whole = job(system, lcs.Noisy(SIX, 0.05), budget=budget)
    run = whole.start()
    for slices in count():
        if run.advance(0).done:
            break
        if slices % 17 == 0:
            run = Run.from_record(json.loads(json.dumps(run.to_record())))
    assert slices + 1 == run.system.steps
    assert run.result.ending == "spent the budget"
    assert timeless([run.result]) == timeless([whole.run()])


def test_the_curve_is_that_of_the_system_run_by_hand():
    result, system = job("XCS").run(), lcs.XCS(SIX, seed=1)
    for steps, accuracy, rules in zip(result.inputs, result.accuracy, result.rules, strict=True):
        system.run(steps - system.steps)
        assert (system.accuracy, len(system.rules)) == (accuracy, rules)
    assert result.accuracy.index(1) == len(result.steps) - 1
    assert (result.final_rules, result.ideal_share) == (str(system.condensed()), system.ideal_share)
    assert all(later - step <= max(10, step / 10) for step, later in pairwise(result.steps))


def test_scs_sees_every_example_at_every_evaluation():
    result = job("SCS", budget=100_000).run()
    search = lcs.SCS(SIX, seed=1).run(result.steps[-1] - 1).search
    before = search.evaluations * 64
    search.step()
    assert before < 100_000 <= search.evaluations * 64 == result.inputs[-1]


def test_gp_sees_every_input_for_each_program_and_is_measured_in_nodes():
    results = Experiment(SIX, ["GP", "UCS"], seeds=[3]).run()
    result, system = results.results[0], gp.GP(SIX, seed=3).run()
    assert result.inputs[-1] == 64 * (500 + 499 * system.steps)
    assert (result.program, result.final_rules) == (str(system.program), "")
    assert results.table["nodes"] == [system.program.size, None]
    assert results.table["rules"] == [None, results.results[1].rules[-1]]
    record = json.loads(json.dumps(results.to_record()))
    assert Results.from_record(record).results == results.results
    assert "nodes" not in Results(Experiment(SIX, ["UCS"]), []).table


def test_a_run_may_go_on_past_its_solution():
    stopped, full = job("UCS").run(), job("UCS", budget=4_321, stop_when_solved=False).run()
    assert full.inputs_to_solution == stopped.inputs[-1] < full.inputs[-1] == 4_321
    assert full.final_rules == str(SIX.ideal_rules())


def test_a_systems_own_stop_rule_ends_the_run_unsolved():
    result = job("SCS", sweep={"generations": [3]}).run()
    assert (result.steps, result.solved, result.done) == ((1, 2, 3), False, True)


def test_measuring_is_not_counted_as_learning(monkeypatch):
    clock = [0.0]

    def accuracy(system):
        clock[0] += 1
        return 0.5

    monkeypatch.setattr(runs, "learning_clock", lambda: clock[0])
    monkeypatch.setattr(lcs.XCS, "accuracy", property(accuracy))
    assert job("XCS", budget=30).run().seconds == (0, 0, 0)
    assert clock == [3]


def test_a_failure_keeps_the_curve_so_far():
    run = job("XCS").start()
    while not run.result.steps:
        run.advance(0)
    run.system.run = lambda *_, **__: math.sqrt(-1)
    result = run.advance().result
    assert (result.steps, result.ending, result.error[:10]) == ((10,), "failed", "ValueError")


def test_a_maze_keeps_its_rules_uncondensed():
    result = job("XCS", lcs.woods1(), budget=20).run()
    assert len(result.final_rules.splitlines()) == result.rules[-1] > 0


def test_a_run_that_the_first_release_saved_predicts_the_same_and_goes_on():
    run = Run.from_record(json.loads((Path(__file__).parent / "version-1-run.json").read_text()))
    assert "".join(map(str, run.system.predict(SIX.inputs()))) == (
        "00-1-100-1-1001-1-1-111011-111010-1-1-10-11100-1100-100001001100-1000-1000000011"
    )
    assert run.system.steps == 50
    assert run.advance(0.01).system.steps > 50
