"""The lessons on one generation and on crossover, on the real runtime."""

from playwright.sync_api import expect

from tests.browser.harness import (
    follow,
    live_widget,
    press,
    script_output,
    wait_for_state,
)


def expect_child(widget, genes):
    child = widget.get_by_role("img", name="Child 1")
    expect(child).to_have_attribute("aria-label", f"Child 1: {' '.join(genes)}", timeout=60_000)


def test_a_generation_its_encoding_and_its_selection_are_as_the_lesson_says(tab, site):
    follow(tab, f"{site}learn/one-generation/")
    generation = live_widget(tab, "one_generation")
    press(generation, "Step")
    expect(generation).to_contain_text("stops at 0.512, in the slice of B", timeout=60_000)
    generation.get_by_label("Speed").select_option("full")
    press(generation, "Run")
    wait_for_state(generation, "done")
    children = generation.get_by_role("img", name="Child").all()
    drawn = [child.get_attribute("aria-label").split(": ")[1] for child in children]
    assert drawn == script_output(generation)
    assert [genes.count("1") for genes in drawn] == [2, 7, 4, 5]

    genotype = live_widget(tab, "genotype")
    press(genotype, "Locus 1: 0")
    expect(genotype).to_contain_text("13/15 = 2.6")

    codes = live_widget(tab, "gray_code")
    press(codes, "Gray code, bit 1: 0")
    expect(codes.locator(".lcs-symbols")).to_have_text(["1000", "1100"])

    selection = live_widget(tab, "selection_pressure")
    selection.get_by_label("Constant", exact=True).fill("100")
    for method, copies in (("Roulette", "1.02"), ("Ranking", "1.80")):
        best = selection.get_by_role("table", name=method).get_by_role("row", name="B 106")
        expect(best.get_by_role("cell").last).to_have_text(copies)


def test_cuts_move_by_key_pointer_and_touch(tab, site):
    follow(tab, f"{site}learn/crossover/")
    widget = live_widget(tab, "cut_crossover")
    cut = widget.get_by_role("slider", name="Cut")
    cut.press("Home")
    expect_child(widget, "1bcde")

    row = widget.get_by_role("img", name="Parent 1").bounding_box()

    def after(gene):
        return {"x": row["x"] + row["width"] * gene / 5, "y": row["y"]}

    tab.mouse.move(**after(1))
    tab.mouse.down()
    tab.mouse.move(**after(7), steps=4)
    tab.mouse.up()
    expect_child(widget, "1234e")

    screen = tab.context.new_cdp_session(tab)
    for kind, genes in (("Start", [4]), ("Move", [3]), ("Move", [2]), ("End", [])):
        touch = {"type": f"touch{kind}", "touchPoints": [after(gene) for gene in genes]}
        screen.send("Input.dispatchTouchEvent", touch)
    expect_child(widget, "12cde")

    press(widget, "Add a cut")
    expect_child(widget, "12c45")
    assert script_output(widget) == ["1 2 c 4 5", "a b 3 d e"]

    pmx = live_widget(tab, "permutation_crossover")
    expect_child(pmx, "529476138")
    pmx.get_by_role("slider", name="Cut 1").press("Home")
    expect_child(pmx, "213476598")
    assert script_output(pmx)[0] == "2 1 3 4 7 6 5 9 8"
