"""Plays each page's instructions and exercises in order, and checks what its text quotes."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from site_demos.bundle.paths import DOCS
from tests.browser.harness import follow, press, wait_for_state
from tests.browser.quotations import FigureText, is_shown

LONG = re.compile(r"\slong\s*\}\}")
# In reading order. A quotation's code is put back between backticks.
PARTS = """(parts) => parts.map((part) => ({
    ...part.dataset,
    figure: part.dataset.figure ?? part.id.replace("widget-", ""),
    manifest: undefined,
    words: part.matches("lcs-widget") ? "" : [...part.childNodes].map((node) =>
        node.nodeName === "CODE" ? `\\`${node.textContent}\\`` : node.textContent).join(""),
}))"""
SHOWN = """(figure) => [".lcs-status", ":scope > .lcs-figure"]
    .map((part) => figure.querySelector(part)?.outerHTML ?? "").join("")"""


def pages():
    for file in sorted([*DOCS.glob("learn/*.md"), *DOCS.glob("labs/*.md")]):
        text, path = file.read_text("utf-8"), f"{file.parent.name}/{file.stem}/"
        if "{{ widget" in text:
            yield pytest.param(path, False, id=file.stem)
        if LONG.search(text):
            yield pytest.param(path, True, id=f"{file.stem}-long", marks=pytest.mark.long)


def reach(tab, name):
    figure = tab.locator(f"#widget-{name}")
    expect(figure).to_have_attribute("data-live", "", timeout=30_000)
    return figure


def set_up(control, figure, name, settings):
    control.click()
    expect(control).not_to_have_attribute("aria-busy", "true", timeout=120_000)
    wait_for_state(figure, "ready", "done", seconds=10)
    link = dict(parse_qsl(urlsplit(figure.evaluate("location.href")).query, True))
    assert {key: text for key, text in link.items() if key.startswith(f"{name}.")} == {
        f"{name}.{setting}": text for setting, text in settings.items()
    }


def play(figure, steps):
    """Take a figure that runs to its end, or as far as so many presses of Step take it."""
    if not figure.locator(".lcs-commands").get_by_role("button", name="Run", exact=True).count():
        return
    if figure.get_attribute("data-steps") != "0":
        press(figure, "Reset")
        expect(figure).to_have_attribute("data-steps", "0", timeout=120_000)
    if steps is None:
        for speed in figure.get_by_label("Speed", exact=True).all():
            speed.select_option("full", force=True)
        press(figure, "Run")
        wait_for_state(figure, "done", seconds=300)
    else:
        button = figure.get_by_role("button", name="Step", exact=True)
        button.evaluate("(button, steps) => { while (steps--) button.click() }", int(steps))
        expect(figure).to_have_attribute("data-steps", steps, timeout=120_000)


@pytest.mark.parametrize(("path", "long"), list(pages()))
def test_followed_in_order_the_figures_show_what_the_text_says(tab, site, path, long):
    follow(tab, site + path)
    tab.locator("details.question").evaluate_all("(all) => all.map((fold) => fold.open = true)")
    parts = tab.locator("lcs-widget, lcs-set-up, [data-shows]")
    name, read, false = "", {}, []
    for place, part in enumerate(parts.evaluate_all(PARTS)):
        if "shows" not in part:
            name, read = part["figure"], {}
            if "settings" in part:
                set_up(parts.nth(place), reach(tab, name), name, json.loads(part["settings"]))
        elif long or "long" not in part:
            steps = part.get("steps")
            if steps not in read:
                figure = reach(tab, name)
                play(figure, steps)
                read[steps] = str(FigureText(figure.evaluate(SHOWN)))
            if not is_shown(part["words"], part["shows"], read[steps]):
                false.append(f"{part['words']!r} as {part['shows']!r}; {name}: {read[steps][:900]}")
    assert not false, "\n".join(false)


def test_a_control_works_by_key_while_python_loads_and_leads_back(page, site):
    page.goto(f"{site}learn/when-gas-fail/?linkage.size=50&linkage.seed=9")
    figure = reach(page, "linkage")
    exercise = page.locator(".lcs-exercise", has_text="Is a trap of two bits deceptive?")
    control = exercise.get_by_role("button", name="Set up")
    control.focus()
    place = control.bounding_box()
    press(figure, "Run")
    control.evaluate(
        "(control, y) => scrollBy(0, control.getBoundingClientRect().y - y)", place["y"]
    )
    control.press("Enter")
    expect(figure).to_be_in_viewport(ratio=0.5)
    expect(figure).to_be_focused()
    expect(page).to_have_url(re.compile(r"/\?linkage\.block=2$"), timeout=120_000)
    wait_for_state(figure, "ready")
    expect(exercise.locator("details")).not_to_have_attribute("open", "")

    press(page, "Back to the text")
    expect(control).to_be_focused()
    assert control.bounding_box() == pytest.approx(place, abs=2)
    expect(page.get_by_role("button", name="Back to the text")).to_have_count(0)

    page.emulate_media(media="print")
    expect(control).to_be_hidden()
    words = page.locator("p > lcs-set-up").first
    expect(words).to_have_css("background-color", "rgba(0, 0, 0, 0)")


@pytest.mark.parametrize(
    ("words", "pattern", "shown"),
    [
        ("12 times in 20", "One-point _ of _", True),
        ("2 times in 20", "One-point _ of _", False),
        ("none", "Uniform _ of 20", True),
        ("none", "Uniform _ of 2", False),
        ("1,204, by twelve", "Mean _ & point _", True),
        ("1,204.5", "Mean _", False),
        ("about 1,100", "Mean ~_", True),
        ("about 1,000", "Mean ~_", False),
        ("over 1,300", "Mean >_", False),
        ("under 1,300", "point ? of ... Mean <_", True),
        ("`011`", "Best @", True),
        ("`010`", "Best @", False),
        ("It stalls", "stalled", False),
    ],
)
def test_a_quotation_is_compared_as_written(words, pattern, shown):
    html = "One-point<td>12 of 20</td>Uniform<td>0 of 20</td>Mean 1,204.3 Best<b>0</b><b>1</b>1"
    assert is_shown(words, pattern, str(FigureText(html))) == shown
