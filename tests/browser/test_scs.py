"""The SCS lesson, on the real runtime."""

import pytest
from playwright.sync_api import expect

import lcs
from tests.browser.harness import find_widget, follow, press, script_output, unfold, wait_for_state


@pytest.fixture
def lesson(tab, site):
    def widget(name, query=""):
        follow(tab, f"{site}learn/scs/{query}")
        expect(find_widget(tab, name)).to_have_attribute("data-live", "")
        return find_widget(tab, name)

    return widget


def best_rules(widget):
    return widget.get_by_role("table", name="The best rule set").locator(".lcs-symbols")


@pytest.mark.parametrize(
    ("query", "settings"),
    [
        pytest.param("?scs.seed=7", {"seed": 7}, marks=pytest.mark.long),
        ("?scs.selection=roulette&scs.size=61", {"seed": 1, "selection": "roulette", "size": 61}),
    ],
)
def test_the_run_reaches_2048_with_the_native_rules_and_its_script_repeats_it(
    lesson, query, settings
):
    native = lcs.SCS(lcs.Multiplexer(3), **settings).run(5_000)
    widget = lesson("scs", query)
    press(widget, "Run")
    wait_for_state(widget, "done")
    expect(widget).to_contain_text("2,048 of 2,048 right")
    expect(widget).to_have_attribute("data-steps", str(native.steps))
    expect(best_rules(widget)).to_have_text(str(native.rules).splitlines())

    assert script_output(widget) == str(native.rules).splitlines()


def test_flipping_bits_shows_the_rule_that_answers(lesson):
    desk = lesson("rule_desk")
    verdict = desk.locator(".lcs-verdict")
    expect(verdict).to_contain_text("RightRule 2 answers: 01 #1## : 1")
    press(desk, "Data line 1: 1")
    expect(verdict).to_contain_text("RightRule 3 answers: 0# #### : 0")
    press(desk, "Address bit 1: 0")
    expect(verdict).to_contain_text("WrongNo rule matches.")
    expect(desk.get_by_role("row").last).to_contain_text("shadowed")


def test_the_desk_scores_rules_as_they_are_typed_and_names_a_bad_line(lesson):
    desk = lesson("rule_desk")
    desk.get_by_role("textbox").fill(str(lcs.Multiplexer(2).ideal_rules()))
    expect(desk).to_contain_text("64 of 64 right", timeout=60_000)
    desk.get_by_role("textbox").fill("00 0### : 0\n<img src=x> : 1")
    expect(desk).to_contain_text("Line 2: the condition '<imgsrc=x>' has '<'")
    expect(desk.locator("img")).to_have_count(0)


def test_an_edited_copy_of_the_best_rules_is_scored_and_the_run_is_untouched(lesson):
    widget = lesson("scs")
    before = best_rules(widget).all_text_contents()
    desk = unfold(widget, "Edit these rules and score them")
    widget.get_by_label("Rules to score").fill("### ######## : 1")
    press(widget, "Score")
    expect(desk).to_contain_text("1,024 of 2,048 right", timeout=60_000)
    expect(best_rules(widget)).to_have_text(before)
    press(widget, "Copy the best again")
    press(widget, "Undo")
    expect(widget.get_by_label("Rules to score")).to_have_value("### ######## : 1")


def test_incomplete_stop_settings_are_explained(lesson):
    widget = lesson("scs")
    unfold(widget, "Stopping")
    widget.get_by_label("Stop", exact=True).select_option("generations")
    expect(widget).to_contain_text("when stop is 'generations'", timeout=60_000)
