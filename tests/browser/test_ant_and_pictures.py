"""Drawing a trail, and breeding pictures, on the real runtime."""

import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from lcs import gp
from tests.browser.harness import follow, live_widget, press


def test_a_trail_is_drawn_and_a_picture_is_bred_and_saved(tab, site):
    follow(tab, f"{site}learn/ant/?own.drawing=.o")
    widget = tab.locator("#widget-own")
    editor = widget.get_by_role("application")
    editor.focus()
    expect(widget).to_contain_text("1 of 1 eaten", timeout=60_000)
    editor.scroll_into_view_if_needed()
    box = editor.bounding_box()
    cell = box["width"] / 16
    tab.mouse.move(box["x"] + 2.5 * cell, box["y"] + 0.5 * cell)
    tab.mouse.down()
    tab.mouse.move(box["x"] + 2.5 * cell, box["y"] + 2.5 * cell)
    tab.mouse.up()
    for key in ("ArrowDown", "ArrowLeft", "Space"):
        editor.press(key)
    expect(tab).to_have_url(re.compile(r"own\.drawing=\.oo-o\.o-\.\.o$"))
    expect(widget).to_contain_text("of 5 eaten")
    press(widget, "Clear the trail")
    expect(widget).to_contain_text("of 0 eaten")
    press(widget, "Undo")
    expect(widget).to_contain_text("of 5 eaten")

    follow(tab, f"{site}learn/pictures/?picture_breeder.picks=BJ")
    widget = live_widget(tab, "picture_breeder")
    widget.get_by_role("button", name="Back a generation").focus()
    expect(widget).to_contain_text("Generation 1", timeout=60_000)
    press(widget, "Picture A")
    native, formula = gp.Pictures(seed=6).breed([1, 9]), widget.locator(".lcs-formula-box")
    expect(formula).to_have_text(str(native.grid[0]), timeout=30_000)
    press(widget, "Breed from A")
    expect(tab).to_have_url(re.compile("picks=BJ-A"), timeout=30_000)
    widget.get_by_role("button", name="Picture C").press("Space")
    expect(formula).to_have_text(str(native.breed([0]).grid[2]), timeout=30_000)
    press(widget, "New seed")
    expect(formula).not_to_have_text(str(native.grid[2]), timeout=30_000)
    press(widget, "Reset")
    expect(widget).to_contain_text("Generation 0")
    press(widget, "Undo")
    press(widget, "Undo")
    expect(formula).to_have_text(str(native.grid[2]), timeout=30_000)
    press(widget, "Back a generation")
    expect(formula).to_have_text(str(native.undo().grid[2]), timeout=30_000)
    expect(widget.locator('[aria-pressed="true"]')).to_have_attribute("aria-label", "Picture A")
    # Twelve tiles and the enlargement are painted, one at a time.
    expect(widget.locator('img[src^="data:image/png"]')).to_have_count(13, timeout=30_000)

    save = widget.get_by_role("button", name="Save as PNG")
    side = int(re.search(r"\d+", save.inner_text())[0])
    with tab.expect_download(timeout=60_000) as download:
        save.click()
    saved = Image.open(download.value.path())
    assert saved.size == (side, side)
    reduced = np.asarray(saved.reduce(side // 256), float)
    assert np.abs(reduced - native.render(native.grid[2], 256)).mean() < 4
