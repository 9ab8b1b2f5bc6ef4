"""Selection, deletion, mutation and covering as functions of a user's own."""

from collections import Counter

import pytest

import lcs
from lcs import storage

BUSY = {"seed": 1, "size": 12, "ga_period": 3, "gap": 0.3, "bankruptcy": 0}


def tournament(rng, rules):
    return max(rng.choices(rules, k=3), key=lambda rule: rule.strength)


def oldest(rng, rules, child):
    return min(rules, key=lambda rule: rule.number)


def generalise(rng, condition, message):
    condition[rng.randrange(len(condition))] = [0, 1]
    return condition, message


def exact(rng, row):
    return [[value] for value in row]


OWN = {"selection": tournament, "deletion": oldest, "mutation": generalise, "covering": exact}


def trials(count=60, problem=None, **keywords):
    system = lcs.CCS(problem or lcs.Multiplexer(2), **(BUSY | keywords))
    return [system.step() for _ in range(count)]


def events(kind, run):
    found = [(trial, event) for trial in run for event in trial.events if event.kind == kind]
    assert len(found) > 5
    return found


def test_selection_chooses_both_parents():
    chosen = []

    def note(rng, rules):
        chosen.append((rule := rng.choice(rules)).number)
        return rule

    parents = [event.related for _, event in events("bred", trials(selection=note))]
    pairs = list(zip(chosen[::2], chosen[1::2], strict=True))
    assert parents == [order for pair in pairs for order in (pair, pair[::-1])]


def test_deletion_makes_room_for_children_and_for_covering_rules():
    deaths = [event for _, event in events("replaced", trials(deletion=oldest, elite=0))]
    assert [event.rule for event in deaths] == list(range(1, len(deaths) + 1))
    assert {len(event.related) for event in deaths} == {0, 1}


def test_mutation_gives_each_child_its_condition_and_message():
    run = trials(mutation=lambda rng, condition, message: ([[1], [0], *[[0, 1]] * 4], 1))
    assert {str(trial.rules[event.rule]) for trial, event in events("bred", run)} == {"10 #### : 1"}


def test_covering_gives_the_condition_even_where_the_preset_has_none():
    for trial, event in events("covered", trials(covering=exact, preset="plain")):
        assert trial.rules[event.rule].condition == trial.cycles[0].messages[0]


def test_covering_is_given_the_bins_of_a_data_set():
    system = lcs.CCS(lcs.iris(), covering=exact, initial_rules=0, ga=False, seed=1).run(20)
    assert {len(rule.tests) for rule in system.rules} == {4}


@pytest.mark.parametrize(
    ("name", "returned", "wanted"),
    [
        ("selection", 0, "one of the rules"),
        ("deletion", None, "one of the rules"),
        ("mutation", None, "a condition and a message"),
        ("mutation", ([[0]] * 6, 2), "a message that fits"),
        ("mutation", ([[0]] * 5, 1), "a list of accepted values for each of 6"),
        ("covering", [[]] * 6, "a list of accepted values"),
        ("covering", [[2]] * 6, "a list of accepted values"),
        ("covering", "01####", "a list of accepted values"),
        ("covering", [[0]] * 6, "a condition that matches"),
    ],
)
def test_a_wrong_result_is_named(name, returned, wanted):
    with pytest.raises(lcs.InputError, match=f"{name} must return {wanted}"):
        trials(**{name: lambda *_: returned})


@pytest.mark.parametrize("name", OWN)
def test_a_saved_run_needs_its_functions_and_resumes_exactly(name):
    system = lcs.CCS(lcs.Multiplexer(2), **BUSY, **OWN).run(40)
    text = storage.dumps(system)
    with pytest.raises(lcs.InputError, match=rf"load\(path, {name}=\.\.\.\)"):
        storage.loads(text, **{other: OWN[other] for other in OWN if other != name})
    assert storage.loads(text, **OWN).run(40).to_record() == system.run(40).to_record()


@pytest.mark.parametrize("name", OWN)
def test_a_trial_in_which_a_function_fails_is_undone_without_calling_it_again(name):
    calls = Counter()

    def failing(*arguments):
        calls[name] += 1
        if calls[name] == 20:
            raise RuntimeError
        return OWN[name](*arguments)

    system, clean = (
        lcs.CCS(lcs.Multiplexer(2), **BUSY, **{name: one}) for one in (failing, OWN[name])
    )
    with pytest.raises(RuntimeError):
        system.run(2_000)
    assert calls[name] == 20
    assert system.to_record() == clean.run(system.steps).to_record()
    assert system.run(50).to_record() == clean.run(50).to_record()
