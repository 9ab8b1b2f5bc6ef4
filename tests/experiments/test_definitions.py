import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import lcs
from lcs.experiments import Experiment, Results, read_experiment

SIX = lcs.Multiplexer(2)
TOML = """\
seeds = [3, 5]
budget = { SCS = 1e6 }

[problem]
kind = "multiplexer"
address_bits = 2

[systems]
scs = { preset = "thesis" }
CCS = {}

[sweep]
noise = [0, 0.5]
label_noise = [0.1]
"""


def defined():
    return Experiment(
        SIX,
        {"SCS": {"preset": "thesis"}, "CCS": None},
        sweep={"noise": np.array([0, 0.5]), "label_noise": [0.1]},
        seeds=[3, 5],
        budget={"SCS": 1_000_000},
    )


def test_a_sweep_reaches_only_the_systems_that_have_the_setting():
    jobs = defined().jobs
    assert [(job.system, job.settings, job.budget) for job in jobs if job.seed == 5] == [
        ("SCS", {"preset": "thesis"}, 1_000_000),
        ("CCS", {"noise": 0}, 20_000),
        ("CCS", {"noise": 0.5}, 20_000),
    ]
    assert {job.problem for job in jobs} == {lcs.Noisy(SIX, 0.1)}
    assert jobs[-1].start().system.settings.noise == 0.5


def test_a_key_follows_all_that_shapes_a_run_and_nothing_else():
    def key(problem=SIX, systems=("XCS",), **options):
        return Experiment(problem, systems, **{"seeds": 1} | options).jobs[0].key

    assert key(sweep={"size": [50, 60]}) == key(systems={"XCS": {"size": 50}, "UCS": {}}, seeds=3)
    keys = [
        key(),
        key(lcs.Parity(6)),
        key(systems=["UCS"]),
        key(seeds=[2]),
        key(budget=10),
        key(stop_when_solved=False),
        key(sweep={"size": [50]}),
        key(sweep={"label_noise": [0.1]}),
    ]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"problem": lcs.Signal("01")}, "one with an accuracy"),
        ({"problem": lcs.Multiplexer(5), "systems": ["SCS"]}, "stops at 20 bits"),
        ({"problem": lcs.woods1(), "systems": ["UCS"]}, "UCS must be shown right answers"),
        ({"problem": lcs.woods1(), "sweep": {"label_noise": [0.1]}}, "function of bits"),
        ({"systems": "XCS"}, "systems must be a list"),
        ({"systems": []}, "from 1 to 10,000"),
        ({"systems": ["XCS", "xcs"]}, "'XCS' twice"),
        ({"systems": ["XCSS"]}, "did you mean 'XCS'"),
        ({"systems": {"XCS": {"sise": 9}}}, "did you mean 'size'"),
        ({"systems": {"XCS": {"size": 9}}, "sweep": {"size": [8]}}, "both swept and set"),
        ({"sweep": {"size": [400, 2]}}, "XCS, size=2: size must be at least 4"),
        ({"sweep": {"size": 400}}, "must be a list"),
        ({"sweep": {"noise": [0.1]}}, "did you mean 'label_noise'"),
        ({"sweep": {"label_noise": [5]}}, "from 0 to 1"),
        ({"sweep": {"size": range(10, 211)}}, "200 variants, not 201"),
        ({"sweep": {"size": [10, 20]}, "seeds": 5_001}, "10,000 runs, not 10,002"),
        ({"seeds": 0}, "from 1 to 10,000"),
        ({"seeds": range(10**12)}, "from 1 to 10,000"),
        ({"seeds": [1, None]}, "a seed must be"),
        ({"budget": 0.5}, "budget must be a whole number"),
        ({"budget": {"SCS": 5}}, "not among the systems"),
        ({"stop_when_solved": "no"}, "true or false"),
    ],
)
def test_a_bad_definition_is_refused_at_once(changes, message):
    with pytest.raises(lcs.InputError, match=message):
        Experiment(**{"problem": SIX, "systems": ["XCS"]} | changes)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.toml", TOML),
        ("windows.toml", "\ufeff" + TOML.replace("\n", "\r\n")),
        ("definition.json", json.dumps(defined().to_record())),
        ("results.JSON", json.dumps(Results(defined(), []).to_record())),
    ],
    ids=lambda value: value[:12],
)
def test_each_kind_of_file_gives_the_same_jobs(name, text, tmp_path):
    (tmp_path / name).write_bytes(text.encode())
    assert read_experiment(tmp_path / name).jobs == defined().jobs


def test_a_file_can_nest_a_problem_in_noise(tmp_path):
    inner = '{ kind = "truth-table", outputs = "0110" }'
    text = f'systems = ["UCS"]\nproblem = {{ kind = "noisy", rate = 0.2, problem = {inner} }}'
    (tmp_path / "file.toml").write_text(text)
    assert read_experiment(tmp_path / "file.toml").problem == lcs.Noisy(lcs.TruthTable("0110"), 0.2)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.toml", "", "'problem' is missing"),
        ("a.toml", "seeds = = 1", "not valid TOML.*line 1"),
        ("a.toml", TOML.replace("seeds", "seed"), "did you mean 'seeds'"),
        ("a.toml", TOML + "seeds = 4", r"seeds is inside \[sweep\]"),
        ("a.toml", TOML.replace("address_bits", "adress_bits"), "did you mean 'address_bits'"),
        ("a.toml", TOML.replace("multiplexer", "multiplexor"), "did you mean 'multiplexer'"),
        ("a.toml", TOML.replace("kind", "name"), "needs a kind"),
        ("a.toml", "[sweep]\nsize = [800, 6,400]", "write 6400, or 6, 400"),
        ("a.toml", "[sweep]\nlabel_noise = [0,05, 0,1]", "write 0.05, or"),
        ("a.toml", "[sweep]\nsize = [50,100,200]", "'problem' is missing"),
        ("a.json", "[]", "must hold an object"),
        ("a.json", '{"format": "lcs"}', "not in the lcs-experiment format"),
        ("a.json", '{"format": "lcs-experiment", "version": 1}', "'problem' is missing"),
        ("a.json", '{"format": "lcs-results", "version": 2}', "later release"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_named_with_its_fault(name, text, message, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(lcs.InputError, match=f"{name}: .*{message}"):
        read_experiment(tmp_path / name)


def test_importing_loads_nothing_that_the_browser_lacks():
    code = "import sys; from lcs import experiments; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "distributed", "click", "rich", "multiprocessing"} & set(loaded)


def test_the_guides_definitions_can_be_read(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/guides/experiments.md").read_text()
    counts = []
    for text in re.findall(r"^```toml\n(.*?)^```", guide, re.MULTILINE | re.DOTALL):
        (tmp_path / "file.toml").write_text(text)
        counts.append(len(read_experiment(tmp_path / "file.toml").jobs))
    assert counts == [3 * 20, (3 + 3 * 2) * 5]
