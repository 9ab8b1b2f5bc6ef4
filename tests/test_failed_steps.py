"""A step is all or nothing, wherever in it a user's code fails."""

from contextlib import suppress

import numpy as np
import pytest

import lcs
from lcs import ga, gp, storage


class Faults:
    """Passes values through, and raises at the calls that are `due`."""

    def __init__(self, error=RuntimeError):
        self.error, self.calls, self.due = error, 0, ()

    def __call__(self, value=None):
        self.calls += 1
        if self.calls in self.due:
            raise self.error
        return value


def functions(fault):
    return {
        "fitness": lambda bits: fault(bits.sum(axis=1)),
        "decoder": lambda bits: fault(1 - bits),
        "selection": lambda rng, scores, count: fault(ga.tournament(rng, scores, count)),
        "scaling": lambda scores, genomes: fault(scores + 1),
        "variation": lambda rng, genomes: fault(genomes ^ (rng.random(genomes.shape) < 0.1)),
        "climbers": lambda rng, genomes: fault(rng.permuted(genomes, axis=1)),
        "repair": lambda rng, genomes: fault(genomes),
    }


@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt])
@pytest.mark.parametrize("replacement", ["total", "best", "parents"])
@pytest.mark.parametrize("kind", [ga.GA, ga.Islands, ga.Penalised])
def test_a_search_survives_a_failure_in_any_call_of_a_generation(kind, replacement, error):
    fault = Faults(error)
    own = functions(fault)
    if kind is ga.Penalised:
        own["violation"] = lambda bits: fault(bits.sum(axis=1) - 12)
    extra = {"period": 3, "islands": 3} if kind is ga.Islands else {}

    def make():
        return kind(encoding=ga.Bits(20), size=8, replacement=replacement, seed=1, **own, **extra)

    clean = make().run(2)
    before, start = storage.dumps(clean), fault.calls
    clean.step()
    calls, wanted = fault.calls - start, storage.dumps(clean.run(3))
    for call in range(1, calls + 1):
        search = make().run(2)
        fault.due = {fault.calls + call}
        with pytest.raises(error):
            search.step() if call % 2 else search.run(5)
        assert storage.dumps(search) == before
        assert storage.dumps(search.run(4)) == wanted
    assert storage.dumps(storage.loads(before, **own).run(4)) == wanted


@pytest.mark.parametrize("kind", [lcs.SCS, gp.GP])
def test_an_interrupted_generation_of_a_system_is_undone(kind):
    system, clean = (kind(lcs.Multiplexer(3), size=20, seed=1).run(2) for _ in range(2))
    fault, fitness = Faults(KeyboardInterrupt), system.search._score.fitness
    fault.due, system.search._score.fitness = {1}, lambda genomes: fault(fitness(genomes))
    with pytest.raises(KeyboardInterrupt):
        system.run(3)
    assert storage.dumps(system) == storage.dumps(clean)
    assert storage.dumps(system.run(3)) == storage.dumps(clean.run(3))


def own_answers(fault):
    class Own(lcs.Multiplexer):
        def answer(self, inputs):
            return fault(super().answer(inputs))

    return Own(3)


def own_accuracy(fault):
    class Own(lcs.Multiplexer):
        def accuracy(self, policy):
            return fault(super().accuracy(policy)) / 2

    return Own(3)


def own_task(fault, problem=lcs.Multiplexer):
    class Own(problem):
        def reset(self, rng):
            return fault(super().reset(rng))

        def step(self, action):
            return fault(super().step(action))

    return Own(3)


def own_rewards(fault):
    """Its rewards keep widening their range, and it draws from the generator in every move."""

    class Own(lcs.Problem):
        columns, actions, most_moves = lcs.Columns.of_bits(2), ("stay", "leave"), 4

        def reset(self, rng):
            self.rng = rng
            return 0, 0

        def step(self, action):
            return fault((self.rng.integers(2, size=2), self.rng.normal(), action == 1, False))

    return Own()


def own_walk(fault):
    return own_task(fault, lcs.Corridor)


@pytest.mark.parametrize("kind", [lcs.CCS, lcs.XCS, lcs.UCS])
@pytest.mark.parametrize(
    ("problem", "target", "due"),
    [
        (own_answers, None, {2, 3}),
        (own_answers, 1.0, {2, 4}),
        (own_accuracy, 1.0, {1, 2, 4}),
        (own_task, None, {1, 3, 4, 701, 1_004, 1_500}),
        (own_rewards, None, {1, 3, 4, 7, 12, 900}),
        (own_walk, None, {2, 30, 31, 1_201}),
    ],
)
def test_a_failed_trial_is_undone(kind, problem, target, due):
    if kind is lcs.UCS and problem in (own_walk, own_rewards):
        kind = lcs.XCS
    fault = Faults(KeyboardInterrupt)
    system, clean = (kind(problem(one), target=target, seed=1) for one in (fault, Faults()))
    fault.due, failures = due, 0
    while system.steps < 1_100:
        with suppress(KeyboardInterrupt):
            system.step() if failures % 2 else system.run(1_100 - system.steps)
            continue
        failures += 1
        assert system.to_record() == clean.run(system.steps - clean.steps).to_record()
    assert failures == len(due)
    assert system.to_record() == clean.run(1_100 - clean.steps).to_record()


@pytest.mark.parametrize("kind", [lcs.CCS, lcs.XCS])
def test_logging_the_trials_does_not_change_them(kind):
    logged, plain = (kind(one, seed=1).run(700) for one in (own_walk(Faults()), lcs.Corridor(3)))
    assert logged.to_record()["state"] == plain.to_record()["state"]
    assert np.array_equal(logged.history["solved"], plain.history["solved"])
