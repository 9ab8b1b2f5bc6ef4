"""The widget shell: on the home page's real widget, and on small demos in native Python."""

import json
import re

import pytest
from playwright.sync_api import expect

import lcs
from site_demos.bridge import files, handle, sessions
from site_demos.bridge.manifest import manifest
from tests.browser.harness import find_widget, follow, live_widget, press, unfold, wait_for_state
from tests.site_demos import demos

RUNTIME_FILES = re.compile(r"\.bin$|/worker-")
# Stands in for a view: it shows its frame, and lets a test call `set` and `act`.
PROBE = "export default (props) => { window.view = props; return JSON.stringify(props.frame); };"
MOUNT = """async ([site, manifest]) => {
    const { runtime } = await import(`${site}assets/generated/runtime.js`);
    Object.assign(runtime, { start: async () => {}, call: window.handle });
    window.runtime = runtime;
    const widget = document.createElement("lcs-widget");
    widget.dataset.manifest = JSON.stringify(manifest);
    for (const part of ["head", "figure", "foot"]) {
        widget.innerHTML += `<div class="lcs-${part}"></div>`;
    }
    document.querySelector("article").replaceChildren(widget);
}"""


@pytest.fixture
def mount(page, site, monkeypatch):
    """Put one of the small demos on a page, under the name of a view that the site has."""
    demos.install(monkeypatch)

    def mount(name, query="", **options):
        page.route(
            "**/hero-*.js", lambda route: route.fulfill(body=PROBE, content_type="text/javascript")
        )
        page.expose_function("handle", lambda text: handle(text.replace('"hero"', f'"{name}"')))
        page.goto(f"{site}about/widgets/{query}")
        page.evaluate(MOUNT, [site, manifest(name, options) | {"name": "hero"}])
        expect(find_widget(page)).to_have_attribute("data-live", "")
        return find_widget(page)

    return mount


@pytest.fixture
def hero(page, site):
    page.goto(site)
    expect(find_widget(page)).to_have_attribute("data-live", "")
    return find_widget(page)


def expect_frame(widget, **frame):
    for name, value in frame.items():
        entry = re.escape(f'"{name}":{json.dumps(value)}')
        expect(widget.locator(".lcs-figure")).to_contain_text(re.compile(f"{entry}[,}}]"))


def step_to(widget, steps):
    for _ in range(steps):
        press(widget, "Step")
    expect(widget).to_have_attribute("data-steps", str(steps))


def test_the_figure_shows_with_javascript_off(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site)
        steps = int(find_widget(page).get_attribute("data-steps"))
        fitness = lcs.SCS(lcs.Multiplexer(3), seed=1).run(steps).fitness
        expect(page.get_by_text(f"{fitness:,} of 2,048 right")).to_be_visible()
        assert page.locator(".hero-rules").evaluate("e => getComputedStyle(e).display") == "grid"


def test_python_loads_on_a_deliberate_hover_and_not_on_scrolling(page, site):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.clock.install()
    page.goto(site, wait_until="networkidle")
    widget = find_widget(page)
    widget.locator(".lcs-figure").hover()
    page.mouse.wheel(0, 100)
    page.clock.run_for(5_000)
    assert widget.get_attribute("data-state") == "idle"
    assert not any(map(RUNTIME_FILES.search, fetched))
    widget.get_by_role("button", name="Run", exact=True).hover()
    wait_for_state(widget, "ready")
    assert any(map(RUNTIME_FILES.search, fetched))


@pytest.mark.parametrize("width", [1280, pytest.param(390, marks=pytest.mark.long)])
def test_the_hero_ends_with_the_native_rules_and_nothing_jumps(page, hero, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.evaluate("document.fonts.ready")
    height = hero.bounding_box()["height"]
    hero.get_by_label("Speed").select_option("full")
    press(hero, "Run")
    wait_for_state(hero, "done")
    system = lcs.SCS(lcs.Multiplexer(3), seed=1).run()
    assert hero.locator(".hero-rules > *").all_text_contents() == str(system.rules).splitlines()
    expect(hero.get_by_role("status")).to_have_text(
        f"Generation {system.steps:,} · {system.stopped}"
    )
    assert hero.bounding_box()["height"] == height
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_failed_load_shows_its_cause_and_retry_runs(page, hero, faults):
    faults.expect("404")
    page.context.route("**/libraries-*", lambda route: route.fulfill(status=404))
    press(hero, "Run")
    wait_for_state(hero, "error")
    expect(hero.get_by_role("alert")).to_contain_text("libraries")
    page.context.unroute("**/libraries-*")
    press(hero, "Retry")
    wait_for_state(hero, "ready", "running", "done")
    expect(hero.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("lesson", "name", "clicks", "shown"),
    [
        ("ccs", "ccs", ["Input bit 1: 0", "Input bit 2: 1"], "10 0100"),
        ("schema-theorem", "schema_members", ["Position 1: *", "Position 2: 1"], "0**1110010"),
    ],
)
def test_no_click_on_a_symbol_is_lost_while_python_loads(page, site, lesson, name, clicks, shown):
    page.context.route(
        "**/generated/worker-*.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    page.goto(f"{site}learn/{lesson}/")
    widget = live_widget(page, name)
    if name == "ccs":
        unfold(widget, "Test one input")
    for label in clicks:
        press(widget, label)
    expect(widget.locator(".lcs-toggles")).to_have_text(shown)


def test_once_python_runs_a_widget_in_sight_gets_ready_by_itself(tab, site):
    follow(tab, site)
    press(live_widget(tab), "Step")
    wait_for_state(live_widget(tab), "paused")
    follow(tab, f"{site}learn/crossover/")
    last = tab.locator("lcs-widget").last
    wait_for_state(find_widget(tab), "ready", seconds=30)
    assert last.get_attribute("data-state") == "idle"
    last.scroll_into_view_if_needed()
    wait_for_state(last, "ready", seconds=30)


def test_leaving_the_page_closes_the_session_and_keeps_the_worker(page, site, hero):
    press(hero, "Step")
    wait_for_state(hero, "paused")
    page.locator(".md-tabs").get_by_role("link", name="About").click()
    expect(hero).to_have_count(0)
    page.locator(".md-tabs").get_by_role("link", name="Home").click()
    press(hero, "Step")
    wait_for_state(hero, "paused")
    generation, reply = page.evaluate(
        """async (site) => {
            const { runtime } = await import(`${site}assets/generated/runtime.js`);
            return [runtime.generation, await runtime.call('{"operation":"close","session":0}')];
        }""",
        site,
    )
    assert (generation, json.loads(reply)) == (1, {"result": 1})


def test_run_pause_step_and_reset(mount):
    widget = mount("counter", limit="1000000000")
    widget.get_by_label("Speed").select_option("full")
    press(widget, "Run")
    expect(widget).to_have_attribute("data-steps", re.compile(r"\d{3}"))
    press(widget, "Pause")
    wait_for_state(widget, "paused")
    press(widget, "Copy as Python")  # Queued behind the last slice.
    steps = int(re.search(r"ticks=(\d+)", widget.locator("pre").text_content())[1])
    expect_frame(widget, count=steps)
    press(widget, "Step")
    expect_frame(widget, count=steps + 1)
    press(widget, "Reset")
    wait_for_state(widget, "ready")
    expect_frame(widget, count=0)


def test_run_when_done_starts_again(mount):
    widget = mount("counter", limit="2")
    press(widget, "Run")
    expect(widget.get_by_role("status")).to_have_text("Tick 2 · reached the limit")
    (first,) = sessions.sessions.values()
    press(widget, "Run")
    wait_for_state(widget, "done")
    (second,) = sessions.sessions.values()
    assert second is not first


def test_an_action_and_step_apply_to_the_preview(page, mount):
    widget = mount("counter", preview="8")
    assert page.evaluate("view.act('divide', {by: 2})") == {"result": {"quotient": 4}}
    assert page.evaluate("view.act('divide', {by: 0})") == {"error": "cannot divide by 0"}
    expect(widget.get_by_role("status")).to_have_text("Preview of tick 8")
    press(widget, "Step")
    expect(widget.get_by_role("status")).to_have_text("Tick 9 · paused")


@pytest.mark.parametrize("text", ["", "0", "<img src=x>"])
def test_a_bad_setting_is_explained_and_blocks_run(mount, text):
    widget = mount("counter", preview="4")
    widget.get_by_text("Stopping").click()
    widget.get_by_label("Limit").fill(text)
    press(widget, "Run")
    expect(widget.get_by_role("alert")).to_contain_text(re.compile("Limit .* from 1 to 1,000,"))
    expect(widget.get_by_role("alert")).to_contain_text(text)
    expect(widget.get_by_label("Limit")).to_be_focused()
    wait_for_state(widget, "ready")
    expect_frame(widget, count=4)
    widget.get_by_label("Limit").fill("2")
    press(widget, "Run")
    wait_for_state(widget, "done")


def test_a_change_mid_run_pauses_and_asks(page, mount):
    widget = mount("counter")
    press(widget, "Run")
    expect(widget).to_have_attribute("data-steps", re.compile("[1-9]"))
    widget.get_by_label("Stride").fill("3")
    expect(widget).to_contain_text("needs a restart")
    steps = int(widget.get_attribute("data-steps"))
    press(widget, "Run")
    expect(widget.get_by_role("button", name="Restart with it")).to_be_focused()
    press(widget, "Keep the run")
    expect(widget.get_by_label("Stride")).to_have_value("1")
    press(widget, "Step")
    expect_frame(widget, count=steps + 1)
    assert "?" not in page.url

    press(widget, "Long strides")
    press(widget, "Restart with it")
    step_to(widget, 1)
    expect_frame(widget, count=5)
    assert page.url.endswith("?counter.stride=5")


def test_a_live_setting_needs_no_restart(page, mount):
    widget = mount("counter")
    step_to(widget, 2)
    page.evaluate("view.set('caption', '<b>&')")
    expect_frame(widget, count=2, caption="<b>&")
    expect(widget).not_to_contain_text("needs a restart")
    assert page.url.endswith("?counter.caption=%3Cb%3E%26")


def test_a_run_outlives_its_worker(page, mount):
    widget = mount("counter")
    step_to(widget, 3)
    sessions.sessions.clear()
    page.evaluate("runtime.generation += 1")
    press(widget, "Step")
    expect_frame(widget, count=4)


@pytest.mark.parametrize(("fault", "state"), [("bug", "error"), ("input", "paused")])
def test_an_error_mid_run_is_shown_and_reset_recovers(mount, fault, state):
    widget = mount("counter", fault=fault)
    press(widget, "Run")
    expect(widget.get_by_role("alert")).to_contain_text("ick 2 failed")
    wait_for_state(widget, state)
    press(widget, "Reset")
    wait_for_state(widget, "ready")
    step_to(widget, 1)


def test_a_link_holds_the_settings_and_the_step(page, mount):
    widget = mount("counter", "?counter.stride=3&other.seed=2&counter.negative=true", preview="4")
    step_to(widget, 1)
    expect_frame(widget, count=-3)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(widget, "Copy link")
    expect(widget).to_contain_text("Copied this link")
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        "/?other.seed=2&counter.stride=3&counter.negative=true&counter_step=1#widget-counter"
    )
    widget.get_by_label("Stride").fill("2")
    expect(widget).not_to_contain_text("Copied this link")


def test_a_link_shows_its_figure_with_no_press(mount):
    widget = mount("square", "?square.side=5")
    expect_frame(widget, area=25)


@pytest.mark.parametrize("bad", ["limit=x", "limit=%", "limit=2", "colour=1", "__proto__=1"])
def test_a_malformed_link_gives_a_message_and_the_defaults(page, mount, bad):
    widget = mount("counter", f"?counter.stride=3&counter.{bad}")
    step_to(widget, 1)
    expect(widget).to_contain_text("This link cannot be used")
    expect_frame(widget, count=1)
    assert "?" not in page.url


def test_a_widget_that_does_not_run_follows_its_settings(page, mount):
    widget = mount("square")
    expect(widget.get_by_role("button")).to_have_text(["Reset", "Copy link", "Copy as Python"])
    widget.get_by_label("Side").fill("4")
    expect_frame(widget, area=16)
    page.evaluate("view.set('side', 6)")
    expect_frame(widget, area=36)
    expect(widget.get_by_label("Side")).to_have_value("6")
    press(widget, "Reset")
    expect_frame(widget, area=9)
    assert "?" not in page.url


def test_keys_in_a_widget_do_not_reach_the_theme(page, mount):
    widget = mount("square")
    search = page.get_by_role("textbox", name="Search")
    widget.get_by_role("button", name="Reset").press("s")
    expect(search).not_to_be_focused()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("s")
    expect(search).to_be_focused()


def test_a_docstring_can_hold_a_table_of_settings(page, site):
    page.goto(f"{site}reference/scs/")
    expect(page.locator(".doc-contents .lcs-settings").first).to_contain_text("from 2 to 10,000")


def test_a_readers_file_outlives_changes_and_stays_out_of_links(mount, page):
    widget = mount("weigher", "?weigher.parcel=x")
    expect(widget).to_contain_text("there is no setting “parcel”")
    load = "(bytes) => view.load({ parcel: new File([new Uint8Array(bytes)], `it's.bin`) })"
    assert "error" not in page.evaluate(load, [0, 255, 44, 10])
    page.evaluate("view.set('note', 'secret')")
    expect_frame(widget, bytes="00ff2c", note="secret")

    assert page.evaluate(load, []) == {"error": "it is empty"}
    assert page.evaluate(load, 2**19 + 1) == {"error": "this page takes files of up to 0.5 MB"}
    files._held.clear()
    page.evaluate("runtime.generation += 1")
    widget.get_by_label("First").fill("4")
    expect_frame(widget, bytes="00ff2c0a", note="secret")
    press(widget, "Copy link")
    expect(widget.locator("pre")).to_have_text(re.compile(r"/\?weigher\.first=4#widget-weigher$"))
    assert page.url.endswith("/?weigher.first=4")
    press(widget, "Reset")
    expect_frame(widget, bytes="00ff2c", note="secret")
    press(widget, "Copy as Python")
    expect(widget.locator("pre")).to_contain_text("""Path("it's.bin").read_bytes()""")

    page.evaluate(load, [7])
    expect_frame(widget, bytes="07", note="")
    page.evaluate("view.load({ first: 2 })")
    assert [file.content for file in files._held.values()] == [b"\x07"]
