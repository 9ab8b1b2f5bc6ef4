import json

import pytest

import lcs
from site_demos.bridge import handle, rehearsal, sessions


def ask(operation, **arguments):
    return json.loads(handle(json.dumps({"operation": operation, **arguments})))


def start(widget="counter", **texts):
    return ask("open", session=1, widget=widget, texts=texts)


def test_texts_are_parsed_over_the_defaults_and_written_back_plainly():
    result = start(stride=" 02 ", negative="TRUE")["result"]
    assert (result["values"]["stride"], result["values"]["limit"]) == (2, 1000)
    assert (result["texts"]["stride"], result["texts"]["negative"]) == ("2", "true")
    assert ask("step", session=1)["result"]["frame"]["count"] == -2


def test_every_bad_setting_is_named_and_the_session_survives():
    start()
    ask("step", session=1)
    assert start(stride="10", limit="", strid="1")["problems"] == [
        {"setting": "stride", "message": "stride must be a whole number from 1 to 9, not 10"},
        {
            "setting": "limit",
            "message": "limit is empty; it must be a whole number from 1 to 1,000,000,000",
        },
        {"setting": "strid", "message": "unknown setting 'strid'; did you mean 'stride'?"},
    ]
    assert ask("look", session=1)["result"]["steps"] == 1


def test_check_finds_values_that_are_wrong_only_together():
    reply = ask("check", widget="counter", texts={"stride": "5", "limit": "2"})
    assert reply["problems"] == [{"setting": "stride", "message": "stride must not pass the limit"}]
    assert sessions.sessions == {}


def test_advance_stops_at_its_limit_and_at_the_end(monkeypatch):
    monkeypatch.setattr(sessions, "perf_counter", lambda: 0.0)
    start(limit="100")
    assert ask("advance", session=1, limit=70)["result"] == {"steps": 70, "done": None}
    reply = ask("advance", session=1, limit=70)
    assert reply["result"] == {"steps": 100, "done": "reached the limit"}


@pytest.mark.parametrize(("seconds_a_step", "steps"), [(1 / 1024, 25), (1, 1)])
def test_advance_fills_one_time_slice(monkeypatch, seconds_a_step, steps):
    start()
    monkeypatch.setattr(
        sessions, "perf_counter", lambda: sessions.sessions[1].steps * seconds_a_step
    )
    assert ask("advance", session=1, limit=10**6)["result"]["steps"] == steps


def test_only_live_settings_change_during_a_run():
    start()
    ask("step", session=1)
    frame = ask("update", session=1, texts={"caption": "a"})["result"]["frame"]
    assert frame == {"count": 1, "caption": "a"}
    assert "problems" in ask("update", session=1, texts={"stride": "2"})
    assert "problems" in ask("update", session=1, texts={"caption": "forbidden"})
    assert ask("look", session=1)["result"]["frame"] == frame


def test_only_actions_can_be_called():
    start()
    ask("step", session=1)
    reply = ask("act", session=1, name="divide", arguments={"by": 4})
    assert reply["result"]["record"] == {"quotient": 0.25}
    reply = ask("act", session=1, name="divide", arguments={"by": 0})
    assert reply["problems"] == [{"setting": "", "message": "cannot divide by 0"}]
    with pytest.raises(TypeError, match="no action 'step'"):
        ask("act", session=1, name="step", arguments={})


def test_a_bug_is_raised_and_not_blamed_on_the_reader():
    start(fault="bug")
    ask("step", session=1)
    ask("step", session=1)
    with pytest.raises(RuntimeError, match="tick 2"):
        ask("step", session=1)


def test_close_frees_the_session():
    start()
    ask("close", session=1)
    assert sessions.sessions == {}


def test_the_hero_ends_as_its_script_does(capsys):
    start("hero", seed="7")
    while not ask("advance", session=1, limit=10_000)["result"]["done"]:
        pass
    frame = ask("look", session=1)["result"]["frame"]
    exec(ask("script", session=1)["result"], {})
    printed = capsys.readouterr().out.splitlines()
    assert [text for text, _ in frame["rules"]] == printed
    assert printed == str(lcs.SCS(lcs.Multiplexer(3), seed=7).run().rules).splitlines()
    assert frame["map"]["rows"] == ["r" * 256] * 8


def test_a_checked_demo_is_opened_once_and_only_with_its_own_settings(monkeypatch):
    made, create = [], sessions.create
    monkeypatch.setattr(sessions, "create", lambda *given: made.append(given) or create(*given))
    ask("check", widget="counter", texts={"stride": "2"})
    assert start(stride="3")["result"]["values"]["stride"] == 3
    start(stride="2")
    ask("step", session=1)
    assert len(made) == 2
    assert start(stride="2")["result"]["steps"] == 0


def test_the_rehearsal_ends_and_its_demos_serve_only_their_own_settings():
    answers = [ask("rehearse")["result"] for _ in range(20)]
    assert (answers[0], answers[-1]) == (True, False)
    assert sessions.sessions == {}
    assert rehearsal.rehearsed("table", {"seed": "77"}) is None
    assert rehearsal.rehearsed("curve", {"data": "wave"}).steps == 0
    assert rehearsal.rehearsed("curve", {}) is None
