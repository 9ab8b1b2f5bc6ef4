"""What only a browser can show of the lessons on constraints, SAT and N queens."""

from playwright.sync_api import expect

from tests.browser.harness import follow, live_widget, press, script_output, wait_for_state


def test_a_readers_formula_is_raced_and_a_damaged_one_is_refused(tab, site):
    follow(tab, f"{site}learn/sat/")
    race = live_widget(tab, "sat_race")

    def choose(text):
        file = {"name": "<i>.cnf", "mimeType": "text/plain", "buffer": text}
        race.locator("input[type=file]").set_input_files(file)

    choose(b"p cnf 3 2\n1 2 0\n-1 3 0\n")
    expect(race).to_contain_text("<i>.cnf: 3 variables and 2 clauses", timeout=60_000)
    choose(b"p cnf 3 1\n1 x 0\n")
    expect(race.get_by_role("alert").filter(has_text="line 2")).to_be_visible()
    press(race, "Run")
    wait_for_state(race, "done")
    expect(race.get_by_role("img", name="leaves 0 of the clauses false")).to_have_count(3)


def test_queens_move_by_pointer_and_trade_by_key(tab, site):
    follow(tab, f"{site}learn/queens/")
    free, _, trading = tab.locator('lcs-widget[name="queens_board"]').all()
    for board in free, trading:
        board.scroll_into_view_if_needed()
        expect(board).to_have_attribute("data-live", "")
    first_column = free.get_by_role("radiogroup").first.locator("label")
    numbers = "(squares) => squares.map((one) => getComputedStyle(one, '::before').content)"
    assert first_column.evaluate_all(numbers) == [f'"{row}"' for row in range(8)]
    free.get_by_role("radio").nth(3).click()
    expect(free).to_contain_text("3 3 1 4 2 2 5 7", timeout=60_000)
    trading.get_by_role("radio", checked=True).first.press("ArrowDown")
    expect(trading).to_contain_text("1 3 0 4 2 6 5 7")
    expect(trading.get_by_role("radio", checked=True)).to_have_count(8)


def test_a_script_that_quotes_the_bridge_repeats_the_browsers_runs(tab, site):
    follow(tab, f"{site}learn/constraints/")
    race = live_widget(tab, "constraint_race")
    press(race, "Reset")
    press(race, "Step")
    wait_for_state(race, "paused")
    expect(race.get_by_role("row", name="Static penalty")).to_contain_text("1,197")
    assert script_output(race)[:2] == ["Optimum 1238", "Static penalty [1197.0]"]
