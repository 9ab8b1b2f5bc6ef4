import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lcs import SCS, InputError, Multiplexer, RuleSet, SettingError, ga, storage
from lcs.systems.scs.fitness import Examples, right_answers
from lcs.systems.scs.genome import encode, move_rule


def test_the_specification_takes_the_first_match_and_counts_no_match_as_wrong():
    problem = Multiplexer(1)
    inputs = problem.inputs()
    for rules, right in [("0 1# : 1", 2), ("0 ## : 0\n0 1# : 1", 2), ("0 1# : 1\n0 ## : 0", 4)]:
        genome = encode(RuleSet.parse(rules), 3)
        assert right_answers(genome, inputs, problem.answer(inputs)) == right


@given(st.integers(1, 20), st.integers(1, 40), st.integers(1, 200), st.integers(0, 999))
def test_the_kernel_agrees_with_its_specification(width, rule_count, samples, seed):
    rng, fixed = np.random.default_rng(seed), min(0.33, 1.5 / width)
    inputs = rng.integers(2, size=(samples, width), dtype=np.uint8)
    rules = rng.choice(3, (3, rule_count, width + 1), p=[fixed, fixed, 1 - 2 * fixed])
    rules[..., -1] = rng.integers(2, size=(3, rule_count))
    genomes, answers = rules.reshape(3, -1).astype(np.int8), rng.integers(2, size=samples)
    expected = [right_answers(genome, inputs, answers) for genome in genomes]
    assert Examples(inputs, answers)(genomes).tolist() == expected


def test_a_population_scored_in_batches_gets_each_members_own_fitness():
    search = SCS(Multiplexer(3), size=700, seed=1).run(2).search
    inputs = Multiplexer(3).inputs()
    alone = Examples(inputs, Multiplexer(3).answer(inputs))
    assert search.fitness.tolist() == [alone(row[None])[0] for row in search.population]


@pytest.mark.parametrize(
    ("address_bits", "maximum"), [(2, 64), pytest.param(3, 2048, marks=pytest.mark.long)]
)
def test_the_defaults_are_perfect_on_twenty_seeds(address_bits, maximum):
    problem = Multiplexer(address_bits)
    for seed in range(20):
        system = SCS(problem, seed=seed).run(5_000)
        assert system.fitness == maximum
        assert (system.predict(problem.inputs()) == problem.answer(problem.inputs())).all()


def test_the_thesis_preset_has_only_what_the_thesis_names():
    system = SCS(Multiplexer(2), preset="thesis", seed=1)
    assert system.settings.move_rate == 0
    assert repr([system.search.selection, *system.search.climbers]) == "[roulette(), swap_bit()]"
    assert system.search.settings.elite == 1
    assert len(system.genome_rules) == 8
    assert system.run(5_000).fitness == 64


def test_the_three_ways_to_stop():
    def ending(stop, generations):
        system = SCS(Multiplexer(2), seed=1, stop=stop, generations=generations, target=56).run()
        return system.steps, system.stopped

    reached, why = ending("fitness", 1)
    assert 1 < reached < 300
    assert why == "reached the target fitness"
    assert ending("generations", 300) == (300, "reached the generation limit")
    assert ending("either", 1) == (1, "reached the generation limit")
    assert ending("either", 300) == (reached, why)


def test_twenty_bits_are_sampled_in_little_memory_and_judged_on_all_inputs():
    problem = Multiplexer(4)
    tracemalloc.start()
    system = SCS(problem, seed=1).run(40)
    accuracy = system.accuracy
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300e6
    assert system.maximum == 4_096
    assert system.fitness > system.history["best"][0]
    assert accuracy == np.mean(system.predict(problem.inputs()) == problem.answer(problem.inputs()))


def test_moving_a_rule_keeps_the_others_in_order_and_reaches_every_place():
    genomes = np.tile(np.arange(4).repeat(2), (2_000, 1))
    moved = move_rule(np.random.default_rng(1), genomes, rule_count=4, probability=1)
    expected = set()
    for rule in range(4):
        others = [other for other in range(4) if other != rule]
        expected |= {(*others[:place], rule, *others[place:]) for place in range(4)}
    assert set(map(tuple, moved[:, ::2].tolist())) == expected
    assert (moved[:, ::2] == moved[:, 1::2]).all()


def test_any_rule_set_can_be_scored():
    system = SCS(Multiplexer(2), seed=1)
    assert system.score(Multiplexer(2).ideal_rules()) == 64
    assert system.score(RuleSet.parse("00 0### : 0")) == 8
    assert system.score(RuleSet()) == 0
    with pytest.raises(InputError, match="condition of 6 symbols"):
        system.score(RuleSet.parse("00 : 0"))


@pytest.mark.parametrize(
    ("address_bits", "settings", "message"),
    [
        (5, {}, "stops at 20 bits"),
        (2, {"target": 65}, "a share from 0 to 1, or a count up to 64, not 65"),
        (2, {"stop": "generations"}, "generations must be a whole number"),
        (2, {"preset": "thesys"}, "did you mean 'thesis'"),
        (2, {"mutation": 0.1}, "did you mean 'mutation_rate'"),
    ],
)
def test_bad_settings_are_named(address_bits, settings, message):
    with pytest.raises(SettingError, match=message):
        SCS(Multiplexer(address_bits), **settings)


def test_operators_that_are_given_replace_its_own():
    def blank(rng, genomes):
        return np.zeros_like(genomes)

    def first(rng, scores, count):
        return np.zeros(count, dtype=int)

    search = SCS(Multiplexer(2), seed=1, variation=blank, climbers=[], elite=0).run(1).search
    assert not search.population.any()
    system = SCS(Multiplexer(2), seed=1, selection=first, variation=[], climbers=[], elite=0)
    parent = system.search.population[0]
    assert (system.run(1).search.population == parent).all()


@pytest.mark.parametrize("preset", ["default", "thesis"])
def test_a_run_resumes_with_its_own_operators_and_remembers_built_in_ones(preset):
    def pick(rng, scores, count):
        return rng.choice(scores.argsort(kind="stable")[-5:], count)

    operators = {"selection": pick, "variation": [ga.uniform, ga.flip(rate=0.05)]}
    system = SCS(Multiplexer(3), seed=1, size=20, preset=preset, **operators).run(2)
    text = storage.dumps(system)
    with pytest.raises(InputError, match=r"your own, 'pick'.*selection=\.\.\."):
        storage.loads(text)
    assert storage.loads(text, selection=pick).run(3).to_record() == system.run(3).to_record()
