"""Typing a formula and picking the nodes of a tree, on the real runtime."""

from playwright.sync_api import expect

from tests.browser.harness import follow, live_widget, press, script_output


def test_a_formula_is_typed_and_cuts_are_picked_by_pointer_and_keys(tab, site):
    follow(tab, f"{site}learn/trees/")
    typed = live_widget(tab, "formula_tree")
    box = typed.get_by_role("textbox", name="Formula")
    box.fill("x * x + 1")
    expect(typed).to_contain_text("At x = 3 it gives 10", timeout=60_000)
    box.fill("x^2")
    expect(typed.get_by_role("alert")).to_contain_text("as in x * x")
    box.fill("x * y")
    expect(typed.get_by_role("alert")).to_contain_text("'y'")
    expect(box).to_have_value("x * y")

    swap = live_widget(tab, "subtree_swap")
    swap.get_by_role("slider", name="Parent 1").locator("g").nth(1).click()
    second = swap.get_by_role("slider", name="Parent 2")
    second.press("End")
    second.press("ArrowLeft")
    second.press("ArrowLeft")
    children = swap.locator(".lcs-tree-text")
    expect(children.nth(2)).to_have_text("x + 2 + 3")
    expect(children.nth(3)).to_have_text("(x - 1) * (x * x)")


def test_the_bloat_figure_prints_the_mean_size(tab, site):
    follow(tab, f"{site}learn/bloat/")
    widget = live_widget(tab, "bloat_race")
    press(widget, "Step")
    expect(widget).to_have_attribute("data-steps", "1", timeout=60_000)
    shown = widget.locator(".lcs-stats strong").inner_text()
    assert abs(float(shown) - float(script_output(widget)[0].split()[1])) < 0.051
