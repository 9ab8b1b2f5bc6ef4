"""The lessons on schemata and on failure, on the real runtime."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    find_widget,
    follow,
    live_widget,
    press,
    script_output,
    wait_for_state,
)


def finish(widget):
    widget.scroll_into_view_if_needed()
    expect(widget).to_have_attribute("data-live", "")
    widget.get_by_label("Speed").select_option("full")
    press(widget, "Run")
    wait_for_state(widget, "done")


def stat(widget, label):
    tile = widget.locator(".lcs-stats > div").filter(has=widget.page.get_by_text(label, exact=True))
    return tile.locator("strong")


@pytest.mark.long
def test_both_lessons_show_what_their_prose_and_their_scripts_say(tab, site):
    follow(tab, f"{site}learn/schema-theorem/")
    members = live_widget(tab, "schema_members")
    members.get_by_label("Schema", exact=True).fill("*01*00***1")
    expect(stat(members, "Order")).to_have_text("5", timeout=120_000)
    expect(stat(members, "Defining length")).to_have_text("8")
    members.get_by_label("Schema", exact=True).fill("01x")
    expect(members.get_by_role("alert")).to_contain_text("made of 0, 1 and *")

    cut = live_widget(tab, "schema_cut")
    fates = cut.locator("tbody strong")
    expect(fates).to_have_text(["dies", "survives in child 2"])
    cut.get_by_role("slider", name="Cut").press("ArrowRight")
    expect(fates).to_have_text(["dies", "dies"])
    assert script_output(cut)[-1].startswith("***10** [False False]")

    theorem = find_widget(tab, "schema_theorem")
    finish(theorem)
    expect(stat(theorem, "Measured mean")).to_have_text("15.94")
    expect(stat(theorem, "Runs below the bound")).to_have_text("13")
    expect(stat(theorem, "Runs below the bound").locator("..")).to_contain_text("of 500")
    assert script_output(theorem) == ["bound 9.76", "exact 15.87", "measured 15.94"]

    # Following the link keeps Python loaded, which saves most of a second test's time.
    tab.get_by_role("link", name="next lesson").click()
    expect(tab.get_by_role("heading", level=1)).to_contain_text("When GAs fail")
    drift = find_widget(tab, "schema_watch")
    finish(drift)
    expect(stat(drift, "Positions with no 1 left")).to_have_text("7")
    expect(stat(drift, "Positions with no 0 left")).to_have_text("9")
    assert script_output(drift)[-1] == "ones lost 7"

    needle = tab.locator('lcs-widget[name="search_race"]').last
    finish(needle)
    found = ["17 of 20", "16 of 20", "4 of 20", "20 of 20"]
    expect(needle.locator("tbody td:first-of-type")).to_have_text(found)
    assert [" ".join(line.split()[-3:]) for line in script_output(needle)] == found
