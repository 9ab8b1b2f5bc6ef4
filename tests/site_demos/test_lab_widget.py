"""The lab's form, and the files that it resumes."""

import csv

import pytest

import lcs
from lcs import gp
from lcs.storage import dumps
from site_demos.bridge.controls import as_text
from site_demos.bridge.lab.form import NAMED
from site_demos.bridge.sessions import create
from site_demos.bridge.widgets.lab import Lab


def resumed(text):
    lab = create("lab", create("lab", {}).adopt(text))
    return lab, lab.resume(text)


def untimed(table):
    rows = csv.DictReader(table.splitlines())
    return [{name: cell for name, cell in row.items() if "seconds" not in name} for row in rows]


@pytest.mark.parametrize(
    ("texts", "setting", "words"),
    [
        ({"problem": "37"}, "scs", "20 bits"),
        ({"problem": "woods1"}, "scs", "cannot learn the Woods1"),
        ({"problem": "20", "gp": "true"}, "gp", "13 bits"),
        ({"problem": "table", "table": "011"}, "table", "2, 4, 8"),
        ({"problem": "table", "table": "01" * 1_024}, "table", "at most 1,024"),
        ({"sweep": "size"}, "sweep_values", "from 1 to 5"),
        ({"sweep": "size", "sweep_values": "100 5000"}, "sweep_values", "2 to 2,000"),
        ({"sweep": "bid_rate", "sweep_values": "0.1", "ccs": "false"}, "sweep", "none of"),
    ],
)
def test_a_bad_design_is_refused_at_the_control_to_change(texts, setting, words):
    with pytest.raises(lcs.SettingError, match=words) as caught:
        create("lab", texts)
    assert caught.value.setting == setting


@pytest.mark.parametrize("preset", Lab.presets)
def test_a_preset_lists_a_row_for_each_line(preset):
    frame = create("lab", {name: as_text(v) for name, v in Lab.presets[preset].items()}).frame()
    colours = [[line["colour"] for line in chart["lines"]] for chart in frame["comparisons"]]
    assert sum(map(len, colours)) == len(frame["summary"]) > 1
    assert all(len(set(chart)) == len(chart) for chart in colours)


@pytest.mark.parametrize("problem", NAMED)
def test_a_problem_of_the_registry_can_be_raced(problem, capsys):
    lab = create(
        "lab", {"problem": problem, "scs": "false", "ucs": "false", "seeds": "1", "budget": "20"}
    )
    lab.advance(50)
    exec(lab.script(), names := {})
    assert str(names["experiment"].problem) == str(NAMED[problem]())
    assert capsys.readouterr().out.count(",\n") == 2  # The last column holds any error.
    assert len(lab.frame()["summary"]) == 2


def test_the_script_repeats_a_noisy_sweep_of_a_truth_table():
    texts = {"problem": "table", "label_noise": "0.1", "seeds": "1", "budget": "200"}
    sweep = {"sweep": "size", "sweep_values": "20, 40", "xcs_size": "7", "ucs_power": "3"}
    lab = create("lab", texts | sweep | {"scs_budget": "2000", "stop_when_solved": "false"})
    lab.advance(8)
    names = {}
    exec(lab.script(), names)
    assert names["experiment"].problem == lcs.Noisy(lcs.TruthTable("00010111"), 0.1)
    assert names["experiment"].jobs[-1].settings == {"power": 3, "size": 40}
    assert [row.figures.accuracy for row in lab.frame()["summary"]] == [
        row.accuracy for row in names["experiment"].run().summary
    ]


@pytest.mark.parametrize("kind", [lcs.SCS, lcs.CCS, lcs.XCS, lcs.UCS])
def test_a_file_goes_on_as_the_system_in_it_would(kind):
    system = kind(lcs.Noisy(lcs.Multiplexer(2), 0.02), seed=5, size=150).run(3)
    lab, adopted = resumed(dumps(system))
    work = lab.work(adopted["key"], 0, saved=adopted["saved"], keep=True)
    later = lcs.storage.loads(lab.run_file(work["saved"])["text"])
    assert later.steps > 3
    assert later.rules == system.run(later.steps - 3).rules


def test_a_file_of_gp_goes_on_and_shows_its_program_beside_an_ideal_one():
    system = gp.GP(lcs.Noisy(lcs.Multiplexer(3), 0.02), seed=5, size=30, defined=1).run(3)
    lab, adopted = resumed(dumps(system))
    lab.accept([lab.work(adopted["key"], 0, saved=adopted["saved"], keep=True)["report"]])
    shown, program = lab.frame()["inspection"], system.run(1).program
    assert shown["program"] == {"text": str(program), "nodes": program.size}
    task = gp.Circuit(lcs.Multiplexer(3))
    assert task.score(task.primitives.parse(shown["idealProgram"]["text"])) == 2_048
    assert shown["idealProgram"]["nodes"] == 22


@pytest.mark.parametrize(
    ("kind", "settings", "steps"),
    [
        (lcs.UCS, {}, 133),
        (lcs.UCS, {}, 4_823),
        (lcs.SCS, {"generations": 2}, None),
        (lcs.SCS, {"target": 0.8}, None),
        (lcs.SCS, {}, None),
        (gp.GP, {"generations": 2}, None),
    ],
)
def test_a_resumed_run_goes_on_and_its_script_repeats_it(kind, settings, steps, tmp_path, capsys):
    system, file = kind(lcs.Multiplexer(2), seed=1, **settings).run(steps), tmp_path / "run.json"
    lcs.save(system, file)
    texts = create("lab", {}).adopt(file.read_text())
    lab = create("lab", texts | {"budget": "5000", "scs_budget": str(system.inputs_seen + 10**5)})
    lab.name_file(str(file))
    start = lab.resume(file.read_text())
    lab.accept([lab.work(start["key"], 600, saved=start["saved"])["report"]])
    assert lab.done
    assert lab.steps > system.steps
    exec(lab.script(), {})
    assert untimed(capsys.readouterr().out) == untimed(lab.export("csv")["text"])


def test_a_file_does_not_go_on_under_settings_that_are_not_its_own():
    text = dumps(lcs.XCS(lcs.Multiplexer(2), seed=1))
    with pytest.raises(lcs.InputError, match="another Size"):
        create("lab", create("lab", {}).adopt(text) | {"xcs_size": "50"}).resume(text)


def test_a_sweep_is_read_as_it_was_meant():
    lab = create("lab", {"scs": "false", "sweep": "size", "sweep_values": "800 6,400"})
    assert lab.inputs()["options"]["sweep"] == {"size": [800, 6_400]}


def test_a_step_ends_at_the_next_test():
    lab = create("lab", {"scs": "false"})
    key = lab.accept([])["waiting"][0]
    reports = [lab.work(key, 60, until_tested=True)["report"] for _ in range(2)]
    assert [lab.accept([report])["steps"] for report in reports] == [10, 20]


def test_a_file_of_another_problem_is_sent_to_python():
    with pytest.raises(lcs.InputError, match=r"no 3-bit parity problem.*lcs\.load"):
        create("lab", {}).adopt(dumps(lcs.XCS(lcs.Parity(3), seed=1)))
