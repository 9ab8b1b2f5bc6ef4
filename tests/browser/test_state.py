"""A figure's state: its timeline, the pinned run, the way back, and work done as Python loads."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

import lcs
from tests.browser.harness import follow, live_widget, press, script_output, wait_for_state

PYTHON = "**/generated/worker-*.js"


def timeline(widget):
    return widget.get_by_role("slider", name="Timeline")


def expect_step(widget, steps):
    expect(widget).to_have_attribute("data-steps", str(steps), timeout=60_000)


def run_to_the_end(widget):
    press(widget, "Run")
    wait_for_state(widget, "done")


@contextmanager
def python_held_back(page):
    held = []
    page.context.route(PYTHON, lambda route: held.append(route))
    yield
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()


def test_figure_script_link_and_later_steps_agree_after_a_rewind(tab, site):
    def expect_generation(steps):
        expect_step(hero, steps)
        rules = lcs.SCS(lcs.Multiplexer(3), seed=1).run(steps).rules
        expect(hero.locator(".hero-rules > *")).to_have_text(str(rules).splitlines())

    follow(tab, site)
    hero = live_widget(tab)
    hero.get_by_label("Speed").select_option("full")
    run_to_the_end(hero)
    end = int(hero.get_attribute("data-steps"))
    timeline(hero).fill("8")
    timeline(hero).press("ArrowLeft")
    expect_generation(7)
    expect(hero.get_by_role("status")).to_have_text("Generation 7 · paused")
    press(hero, "Copy as Python")
    expect(hero.locator("pre")).to_contain_text(".run(7)")
    press(hero, "Step")
    expect_generation(8)
    press(hero, "Copy link")
    link = hero.locator("pre").inner_text()
    timeline(hero).press("End")
    wait_for_state(hero, "done")
    timeline(hero).click(position={"x": 1, "y": 12})
    expect_generation(0)
    run_to_the_end(hero)
    expect_generation(end)

    follow(tab, f"{site}guides/install/")
    follow(tab, link)
    expect_generation(8)


def test_a_rewound_race_is_the_same_race(tab, site):
    follow(tab, f"{site}learn/tsp/?tsp_race.seconds=0.3")
    race = live_widget(tab, "tsp_race")
    run_to_the_end(race)
    end, script = race.locator(".lcs-figure").inner_html(), script_output(race)
    timeline(race).fill("12")
    expect_step(race, 12)
    run_to_the_end(race)
    assert race.locator(".lcs-figure").inner_html() == end
    assert script_output(race) == script


def test_the_lab_looks_back_and_keeps_a_preset_pressed_as_it_reloads(page, site):
    page.goto(f"{site}labs/multiplexer/?lab.seeds=1")
    lab = live_widget(page, "lab")
    run_to_the_end(lab)
    end = lab.get_attribute("data-steps")
    timeline(lab).press("Home")
    expect_step(lab, 0)
    run_to_the_end(lab)
    expect_step(lab, end)

    preset = lab.get_by_role("button", name="Twenty bits")
    with python_held_back(page):
        page.reload()
        expect(lab).to_contain_text("Your experiments")
        preset.click()
    expect(lab).to_contain_text("needs a restart", timeout=60_000)
    expect(preset).to_have_attribute("aria-pressed", "true")
    expect_step(lab, end)


def test_the_previous_run_is_pinned_and_the_settings_restored(tab, site):
    follow(tab, f"{site}learn/scs/")
    scs = live_widget(tab, "scs")
    preview = scs.get_attribute("data-steps")
    scs.evaluate("widget => widget.setUp({ size: '20', seed: '4' })")
    press(scs, "Step")
    expect_step(scs, 1)
    curves = scs.locator(".lcs-curves > .lcs-line").count()
    scs.evaluate("widget => widget.setUp({ size: '30' })")
    press(scs, "Pin previous run")
    expect(scs.locator(".lcs-pinned .lcs-line")).to_have_count(curves)
    expect(scs.locator(".lcs-chart")).to_contain_text(re.compile(r"Pinned: [\w ]+ 20, seed 4"))
    press(scs, "Unpin")
    expect(scs.locator(".lcs-pinned")).to_have_count(0)

    press(scs, "Step")
    press(scs, "Restore settings")
    expect(scs.get_by_role("status").first).to_have_text(f"Preview of generation {preview}")
    assert "?" not in tab.url


def test_a_move_within_the_first_page_keeps_the_run_and_its_settings(page, site):
    page.goto(f"{site}learn/scs/")
    scs = live_widget(page, "scs")
    scs.evaluate("widget => widget.setUp({ seed: '4' })")
    press(scs, "Step")
    expect_step(scs, 1)
    element, place = scs.element_handle(), page.evaluate("scrollY")
    page.wait_for_function("history.state?.y === scrollY")
    page.locator('.md-nav--secondary a[href$="#rules"]:visible').click()
    expect(page.locator("#rules")).to_be_in_viewport()
    assert page.url.endswith("?scs.seed=4#rules")
    page.go_back()
    page.wait_for_function("y => scrollY === y", arg=place)
    press(scs, "Step")
    expect_step(scs, 2)
    assert element.evaluate("widget => widget.isConnected")


def test_a_link_never_shows_the_default_figure(page, site):
    with python_held_back(page):
        page.goto(f"{site}?hero.seed=5")
        hero = live_widget(page)
        wait_for_state(hero, "loading")
        expect(hero.locator(".hero-rules")).to_be_hidden()
    wait_for_state(hero, "ready")
    rules = lcs.SCS(lcs.Multiplexer(3), seed=5).rules
    expect(hero.locator(".hero-rules > *")).to_have_text(str(rules).splitlines())
    expect(hero.locator(".hero-rules")).to_be_visible()


def test_work_done_while_python_loads_is_kept_in_order(page, site):
    with python_held_back(page):
        page.goto(f"{site}learn/regression/")
        curve = live_widget(page, "curve")
        press(curve, "Clear")
        for key in ("Enter", "ArrowRight", "Enter"):
            curve.locator(".lcs-sketchpad").press(key)
    wait_for_state(curve, "done")  # Two points are too few for a search.
    expect(page).to_have_url(re.compile(r"curve\.points=5-5_5\.5-5$"))


def test_quick_clicks_build_on_one_another(tab, site):
    at_once = "buttons => buttons.slice(0, 2).forEach((button) => button.click())"
    follow(tab, f"{site}learn/one-generation/")
    gray = live_widget(tab, "gray_code")
    gray.get_by_role("button", name="Binary, bit").evaluate_all(at_once)
    expect(tab).to_have_url(re.compile(rf"number={7 ^ 0b1100}$"), timeout=60_000)

    follow(tab, f"{site}learn/ant/")
    live_widget(tab, "ant_walk")
    ant = tab.locator("lcs-widget", has=tab.locator(".lcs-trail-editor"))
    expect(ant).to_have_attribute("data-live", "")
    ant.evaluate(
        """(widget) => {
            widget.querySelector(".ant_search-tools button").click();
            const key = new KeyboardEvent("keydown", { key: "Enter" });
            widget.querySelector(".lcs-trail-editor").dispatchEvent(key);
        }"""
    )
    expect(tab).to_have_url(re.compile(r"drawing=\.o$"), timeout=60_000)


def test_a_views_error_lapses_with_its_cause(tab, site):
    follow(tab, f"{site}learn/ant/")
    walk = live_widget(tab, "ant_walk")
    program = walk.get_by_label("Your program")
    for mend in (lambda: program.fill("move"), lambda: walk.evaluate("widget => widget.setUp()")):
        program.fill("fly")
        press(walk, "Use this program")
        expect(walk.get_by_role("alert")).to_be_visible(timeout=60_000)
        mend()
        expect(walk.get_by_role("alert")).to_have_count(0)
    expect(program).not_to_have_value("fly")
