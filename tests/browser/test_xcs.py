"""The lesson on XCS, on the real runtime."""

from playwright.sync_api import expect

from site_demos.bridge.sessions import create
from tests.browser.harness import find_widget, follow, press, script_output, wait_for_state


def test_the_browser_gives_the_native_rules_and_each_script_repeats_them(tab, site):
    follow(tab, f"{site}learn/accuracy/?xcs_map.trials=3000&xcs_map.seed=7&xcs_maze.trials=30")

    def finished(name, **texts):
        widget, native = find_widget(tab, name), create(name, texts)
        widget.scroll_into_view_if_needed()
        expect(widget).to_have_attribute("data-live", "")
        widget.get_by_label("Speed").select_option("full")
        press(widget, "Run")
        wait_for_state(widget, "done", seconds=60)
        native.advance(10_000)
        return widget, native

    widget, native = finished("xcs_map", trials="3000", seed="7")
    population = native.system.population
    table = widget.get_by_role("table", name="The most numerous rules")
    expect(table.locator(".lcs-symbols")).to_have_text([str(s.rule) for s in population[:20]])
    expect(table.locator("td:nth-child(2)")).to_have_text(
        [str(state.numerosity) for state in population[:20]]
    )
    lines = [f"{s.rule} x{s.numerosity} predicts {s.prediction:.2f}" for s in population]
    assert script_output(widget)[-len(lines) :] == lines

    widget, native = finished("xcs_trial")
    changes = [str(change.rule.rule) for change in native.frame()["changes"]]
    expect(widget.locator(".xcs_trial-change .lcs-symbols")).to_have_text(changes)

    widget, native = finished("xcs_maze", trials="30")
    expect(widget.locator(".lcs-stats strong").last).to_have_text(str(native.frame()["moves"]))
    assert script_output(widget)[0] == f"mean moves {native.system.mean_moves}"
