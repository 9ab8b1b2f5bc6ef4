"""Settings hold no surprises, in any engine."""

import copy
import json
import pickle
import subprocess
import sys
from functools import partial

import attrs
import numpy as np
import pytest

import lcs
from lcs import ga, gp, hybrids, storage, tables
from lcs.estimators import RuleClassifier, SymbolicRegressor
from lcs.experiments import Experiment
from lcs.settings import Setting, Settings, describe
from lcs.synonyms import SYNONYMS
from site_demos.bridge.sessions import create


def total(genomes):
    return genomes.sum(axis=1)


SIX = lcs.Multiplexer(2)
TABLE = {"x": np.arange(30.0), "y": np.arange(30) // 15}
ENCODINGS = [ga.Bits(8), ga.Reals(3, 0, 1), ga.Permutations(5), ga.BinaryReals(2, 4, 0, 1)]
PROBLEMS = [SIX, lcs.Corridor(4)]
ENGINES = {
    **{f"GA on {type(one).__name__}": partial(ga.GA, total, one) for one in ENCODINGS},
    "Islands": partial(ga.Islands, total, ga.Reals(3, 0, 1)),
    "Penalised": partial(ga.Penalised, total, ga.Reals(3, 0, 1), total),
    **{
        f"{kind.__name__} on {type(problem).__name__}": partial(kind, problem)
        for kind in (lcs.CCS, lcs.XCS)
        for problem in PROBLEMS
    },
    **{kind.__name__: partial(kind, SIX) for kind in (lcs.SCS, lcs.UCS, gp.GP)},
    "FormulaSearch": partial(gp.FormulaSearch, TABLE, "y"),
    "Learner": partial(tables.Learner, TABLE, "y"),
    "Solver": partial(hybrids.Solver, hybrids.Queens(8)),
}
every_engine = pytest.mark.parametrize("make", ENGINES.values(), ids=ENGINES)


def settings_of(engine):
    """Those of the engine, and of the search that works for it."""
    holders = [engine, getattr(engine, "search", engine)]
    return [one for holder in holders for one in vars(holder).values() if isinstance(one, Settings)]


@every_engine
def test_giving_a_default_is_leaving_it_out(make):
    usual = make(seed=1)
    for settings in (one for one in vars(usual).values() if isinstance(one, Settings)):
        for name, setting in describe(type(settings)).items():
            given = make(seed=1, **{name: setting.default})
            assert settings_of(given) == settings_of(usual), name


@every_engine
def test_giving_the_values_in_use_changes_nothing(make):
    usual = make(seed=1)
    values = attrs.asdict(usual.settings)
    assert settings_of(make(seed=1, **values)) == settings_of(usual)
    for name in values.keys() - {"gap"}:  # To give a gap is to ask for one.
        assert settings_of(make(seed=1, **{name: values[name]})) == settings_of(usual), name


@pytest.mark.parametrize(
    ("given", "replacement"),
    [
        ({"elite": 1}, "best"),
        ({"scaling": []}, "best"),
        ({"elite": 0}, "total"),
        ({"scaling": "linear_scaling"}, "total"),
        ({"gap": 0.5}, "generation_gap"),
        ({"gap": 0.5, "replacement": "parents"}, "parents"),
    ],
)
def test_what_chooses_the_replacement(given, replacement):
    assert ga.GA(total, ga.Reals(3, 0, 1), **given).settings.replacement == replacement


@every_engine
def test_what_an_engine_was_made_with_cannot_be_assigned(make):
    engine = make(seed=1)
    # The run reads or writes these at each step.
    live = {"history", "weight", "cost", "seconds", "search", "system", "task"}
    held = (name.removeprefix("_fixed_") for name in vars(engine))
    names = {name for name in held if name[0] != "_"} - live
    assert {"settings", "seed"} <= names
    for name in names:
        before = getattr(engine, name)
        with pytest.raises(AttributeError, match=f"{name} is fixed once this .* make a new one"):
            setattr(engine, name, None)
        assert getattr(engine, name) is before
    with pytest.raises(AttributeError):
        engine.settings.target = 1


@every_engine
def test_a_settings_name_cannot_be_assigned_on_its_engine(make):
    engine = make(seed=1)
    names = {*attrs.asdict(engine.settings), *engine.settings.BESIDE} - vars(engine).keys()
    assert names
    for name in names:
        with pytest.raises(AttributeError, match=name):
            setattr(engine, name, None)
        assert name not in vars(engine)


def test_an_assigned_setting_is_refused_with_the_remedy():
    system = lcs.XCS(lcs.Multiplexer(2))
    with pytest.raises(AttributeError, match="learning_rate is fixed once this XCS is made; make"):
        system.learning_rate = 0.1
    assert not hasattr(system, "learning_rate")
    system.note = "Any other name is the user's."


def test_a_searchs_population_and_operators_cannot_be_swapped():
    search = ga.GA(total, ga.Bits(8))
    with pytest.raises(AttributeError, match="population"):
        search.population = search.population[::-1]
    with pytest.raises(TypeError):
        search.variation[0] = ga.flip


def test_a_search_and_its_settings_can_be_copied():
    search = ga.GA(total, ga.Reals(3, 0, 1), seed=1).run(2)
    twin = copy.deepcopy(search)
    assert twin.step() == search.step()
    assert pickle.loads(pickle.dumps(twin.settings)) == search.settings


@pytest.mark.parametrize("kind", [lcs.SCS, lcs.XCS, lcs.UCS])
def test_a_target_of_one_is_every_answer(kind):
    assert kind(SIX, target=1, seed=1).run(20_000).accuracy == 1


def test_scs_takes_a_share_or_a_count():
    share, count = (lcs.SCS(SIX, target=target, seed=1).run() for target in (0.875, 56))
    assert share.steps == count.steps > 0
    assert 56 <= share.fitness < 64
    with pytest.raises(lcs.SettingError, match=r"a share from 0 to 1, or a count .* not 1\.5"):
        lcs.SCS(SIX, target=1.5)


def test_one_sweep_of_the_target_serves_all_systems():
    jobs = Experiment(SIX, ["SCS", "XCS"], sweep={"target": [0.75]}, seeds=1).jobs
    assert [job.label for job in jobs] == ["SCS, target=0.75", "XCS, target=0.75"]
    (job,) = Experiment(SIX, ["SCS"], sweep={"target": [56]}, seeds=1).jobs
    assert job.label == "SCS, target=56"


@pytest.mark.parametrize(("version", "stopped"), [(1, True), (2, False)])
def test_a_saved_target_of_one_keeps_its_meaning(version, stopped):
    record = json.loads(storage.dumps(lcs.SCS(SIX, target=1, seed=1))) | {"version": version}
    assert bool(storage.loads(json.dumps(record)).stopped) == stopped


BORROWED = [
    (ENGINES["XCS on Multiplexer"], ours, theirs)
    for ours, theirs in {
        "learning_rate": "beta BETA β Learning_Rate",
        "ga_period": "theta_GA THETA_EA thetaGA",
        "size": "N n population_size POP_SIZE",
        "error_threshold": "epsilon_0 e0 ε₀",
        "wildcard_rate": "P_hash p_dontcare",
        "set_subsumption": "doActionSetSubsumption",
        "mutation_rate": "mu",
        "power": "nu",
        "seed": "random_state",
    }.items()
] + [
    (ENGINES["GA on Bits"], "size", "sol_per_pop pop_size"),
    (ENGINES["GA on Bits"], "variation", "cxpb mutation_rate mutation_probability"),
    (ENGINES["GA on Bits"], "selection", "tournsize parent_selection_type"),
    (ENGINES["Islands"], "generations", "ngen NGEN num_generations"),
    (ENGINES["Penalised"], "elite", "keep_elitism"),
    (ENGINES["SCS"], "crossover_rate", "CXPB"),
    (ENGINES["GP"], "tournament_size", "tournsize"),
    (gp.Circuit(SIX).search, "deepest", "init_depth"),
    (ga.tournament, "size", "tournsize K_tournament"),
    (ga.flip, "rate", "indpb"),
    (lcs.XCSSettings, "discount", "gamma"),
    (SymbolicRegressor, "price", "parsimony_coefficient"),
    (SymbolicRegressor().set_params, "functions", "function_set"),
    (RuleClassifier, "size", "N population_size"),
]


@pytest.mark.parametrize(("make", "ours", "theirs"), BORROWED)
def test_a_borrowed_name_is_answered_with_ours(make, ours, theirs):
    for name in theirs.split():
        with pytest.raises(lcs.SettingError, match=f"'{name}'; did you mean '{ours}'"):
            make(**{name: 1})


def test_each_symbol_leads_to_its_setting():
    symbols = {one.symbol: name for name, one in describe(lcs.XCSSettings).items() if one.symbol}
    assert len(symbols) >= 12
    for symbol, name in symbols.items():
        with pytest.raises(lcs.SettingError, match=f"did you mean '{name}'"):
            lcs.XCS(SIX, **{symbol: 1})


def test_each_synonym_is_of_a_real_setting():
    operators = [one.function for one in vars(ga).values() if isinstance(one, type(ga.flip))]
    owners = [type(make().settings) for make in ENGINES.values()] + [gp.TreeSettings, *operators]
    names = {name for one in owners for name in (*describe(one), *getattr(one, "BESIDE", ()))}
    assert SYNONYMS.keys() - names == {"random_state", "steps"}


@pytest.mark.parametrize(
    "definition",
    [{"systems": {"XCS": {"Beta": 0.1}}}, {"systems": ["XCS"], "sweep": {"beta": [0.1]}}],
)
def test_a_borrowed_name_in_an_experiment(definition):
    with pytest.raises(lcs.SettingError, match="did you mean 'learning_rate'"):
        Experiment(SIX, **definition)


@pytest.mark.parametrize(("option", "ours"), [("--theta_GA=5", "--ga-period"), ("-N", "--size")])
def test_a_borrowed_name_at_the_command_line(option, ours):
    command = [sys.executable, "-c", "from lcs.cli import main; main()", "run", "xcs", option]
    result = subprocess.run(command, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, ours in line) == (2, True)


@pytest.mark.parametrize("value", [True, "1", 2.0, None, [2], float("nan"), 1, 10**400])
def test_a_count_is_a_whole_number_in_range(value):
    with pytest.raises(lcs.SettingError, match="size must be a whole number from 2 to 10,000, not"):
        lcs.SCSSettings(size=value)


def test_the_scs_widgets_target_is_a_count():
    fitness = [create("scs", {"target": text}).system.search.settings.target for text in ("1", "9")]
    assert fitness == [1, 9]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        *(("integer", text, 6400) for text in ("6,400", "6 400", "6\u202f400", "6'400")),
        ("integer", "1.000.000", 10**6),
        ("number", "0,05", 0.05),
        ("number", "0,050", 0.05),
        ("number", "\N{MINUS SIGN}2,5e-3", -0.0025),
        ("number", "1.500", 1.5),
        ("number", "1 500", 1500),
        *(("number", text, 1234.5) for text in ("1,234.5", "1.234,5", "1 234,5", "1234,500")),
    ],
)
def test_numbers_are_read_as_people_type_them(kind, text, value):
    assert Setting("A size.", name="size", kind=kind).parse(text) == value


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("number", "1,500", "write 1500 or 1.5"),
        ("integer", "6.000", "write 6000 or 6"),
        *(("integer", text, "whole number") for text in ("6,4", "64,00", "800 6,400", "6 40")),
        *(("number", text, "must be a number") for text in ("1,2,3", "1,5.2", "2 5")),
    ],
)
def test_an_unclear_number_is_refused(kind, text, words):
    with pytest.raises(lcs.SettingError, match=words):
        Setting("A size.", name="size", kind=kind).parse(text)
