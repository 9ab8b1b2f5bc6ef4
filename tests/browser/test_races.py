"""Bringing one's own cities and items to a race."""

import lzma
import re
from pathlib import Path

from playwright.sync_api import expect

from lcs import hybrids
from tests.browser.harness import follow, press, wait_for_state

PATIENCE = 60_000
RECTANGLE = b"id,x,y\n7,0,0\n3,4,3\n9,4,0\n5,0,3\n"


def own_race(page, address):
    follow(page, address)
    widget = page.locator("#widget-own")
    widget.scroll_into_view_if_needed()
    expect(widget).to_have_attribute("data-live", "", timeout=PATIENCE)
    return widget


def choose(widget, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    widget.locator("input[type=file]").set_input_files(file)


def test_drawn_cities_go_into_the_link_and_a_files_tour_comes_back(tab, site):
    widget = own_race(tab, f"{site}learn/tsp/?own.seconds=0.1")
    board = widget.get_by_role("application")
    press(widget, "Clear the map")
    press(widget, "Run")
    expect(widget).to_contain_text("The map has no cities", timeout=PATIENCE)
    expect(widget.locator(".lcs-race-head")).to_have_count(0)
    expect(widget.locator("[name=cities]")).to_be_disabled()
    for key in ("Enter", "Shift+ArrowUp", "Enter", "ArrowLeft", "ArrowLeft", "Enter"):
        board.press(key)
    side = board.bounding_box()["width"]
    board.click(position={"x": side / 2, "y": side / 2})
    board.click(position={"x": side - 3, "y": side - 3})
    expect(tab).to_have_url(re.compile(r"own\.drawn=500\.600_450\.600_1000\.0\b"), timeout=PATIENCE)

    link = tab.url.replace("450.600", "500.0")
    follow(tab, f"{site}guides/install/")
    widget = own_race(tab, link)
    widget.get_by_role("application").focus()
    expect(widget.locator(".lcs-race-head b")).to_have_text(["1,881"] * 3, timeout=PATIENCE)

    choose(widget, "broken.csv", b"x,y\n1,2\n3,\n")
    expect(widget).to_contain_text("Cannot use broken.csv")
    choose(widget, "either.csv", b"0,5,7\n1,0,3\n2,4,0\n")
    expect(widget).to_contain_text("give the layout")
    choose(widget, "either.csv.xz", lzma.compress(b"0,5,7\n1,0,3\n2,4,0\n"))
    expect(widget).to_contain_text("Cannot use either.csv.xz")
    widget.locator(".lcs-upload").get_by_label("Layout").select_option("matrix")
    expect(widget).to_contain_text("a matrix of 3 cities")
    choose(widget, "corners.csv", RECTANGLE)
    expect(widget).to_contain_text("corners.csv: 4 cities")
    press(widget, "Run")
    wait_for_state(widget, "done")
    with tab.expect_download() as started:
        press(widget, "Download the shortest tour")
    assert started.value.suggested_filename == "corners.tour"
    assert hybrids.read_tsp(RECTANGLE).check(hybrids.read_tour(Path(started.value.path()))) == 14

    moves = tab.locator("#widget-tsp_moves")
    moves.scroll_into_view_if_needed()
    expect(moves).to_have_attribute("data-live", "")
    for edge in ("Edge F to G", "Edge D to E"):
        moves.get_by_role("button", name=edge).press("Enter")
    expect(tab).to_have_url(re.compile("tsp_moves.tour=ABCDFEGHIJKL"))


def test_typed_sizes_and_a_plain_list_are_packed(tab, site):
    widget = own_race(tab, f"{site}learn/bin-packing/")
    widget.get_by_label("Your sizes").fill("60,5 50,5 40")
    press(widget, "Use these sizes")
    expect(widget).to_contain_text("3 items in bins of 100", timeout=PATIENCE)
    choose(widget, "sizes.txt", b"5\n4\n4\n3\n2\n2\n")
    expect(widget).to_contain_text("needs a capacity")
    widget.get_by_label("A plain list's capacity").fill("10")
    widget.get_by_label("A plain list's capacity").press("Enter")
    expect(widget).to_contain_text("sizes.txt: 6 items in bins of 10")
    press(widget, "Run")
    wait_for_state(widget, "done")
    expect(widget.locator(".lcs-race-head b")).to_have_text(["3", "2", "2"])
    expect(widget.locator("[name=kind]")).to_be_disabled()
    expect(widget).to_contain_text("Your file gives the sizes.")

    choose(widget, "newer.txt", b"7\n")
    expect(widget).to_contain_text("Cannot use newer.txt")
    for capacity in ("8", "9"):
        widget.get_by_label("A plain list's capacity").fill(capacity)
        widget.get_by_label("A plain list's capacity").press("Enter")
        expect(widget).to_contain_text(f"newer.txt: 1 item in bins of {capacity}")
