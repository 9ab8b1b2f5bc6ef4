"""The lessons on messages and the bucket brigade, on the real runtime."""

from playwright.sync_api import expect

from tests.browser.harness import find_widget, follow, press, script_output, wait_for_state


def open_widget(tab, address, name):
    follow(tab, address)
    widget = find_widget(tab, name)
    expect(widget).to_have_attribute("data-live", "")
    return widget


def finish(widget):
    widget.get_by_label("Speed").select_option("full")
    press(widget, "Run")
    wait_for_state(widget, "done")


def rows(widget, table, cells):
    found = widget.get_by_role("table", name=table).locator("tbody tr").all()
    return [row.locator(cells).all_text_contents() for row in found]


def test_the_worked_chain_appears_exactly_and_a_loop_is_cut_off(tab, site):
    chain = open_widget(tab, f"{site}learn/rules-and-messages/", "message_chain")
    finish(chain)
    lists = [["0000"], ["1100", "0001"], ["1000", "0001"], ["0001"]]
    assert rows(chain, "The message list", ".lcs-posted .lcs-symbols")[1:] == lists
    expect(chain).to_contain_text("No rule matches. The chain ends.")
    assert [line.split() for line in script_output(chain)] == lists

    press(chain, "Input bit 1: 0")
    expect(chain.locator(".lcs-posted .lcs-symbols")).to_have_text(["1000", "0001"])

    press(chain, "Reset")
    expect(chain).to_have_attribute("data-steps", "0")
    chain.get_by_label("Your rules").fill("#111 : 0111")
    finish(chain)
    expect(chain).to_contain_text("Reached the cycle limit. The chain ends.")
    expect(chain.locator(".lcs-posted .lcs-symbols")).to_have_text(["0111"] * 10)


def test_the_worked_ledger_appears_exactly_and_the_corridor_moves_one_rule_a_trial(tab, site):
    ledger = open_widget(tab, f"{site}learn/bucket-brigade/", "brigade_ledger")
    for _ in range(3):
        press(ledger, "Step")
    story = "Rule 3 pays 20 to rule 2. Rule 4 pays 18 to rule 2."
    expect(ledger).to_contain_text(story, timeout=60_000)
    lower, upper = ledger.locator(".brigade_ledger-arch b").evaluate_all(
        """(coins) => coins.map((coin) => {
            for (const flight of coin.getAnimations()) flight.finish();
            return coin.getBoundingClientRect().toJSON();
        })"""
    )
    assert upper["bottom"] <= lower["top"]
    finish(ledger)
    assert rows(ledger, "The ledger", "th, td") == [
        ["start", "0111", "200", "200", "200", "200"],
        ["cycle 1", "0000", "180", "200", "200", "200"],
        ["cycle 2", "1100 0001", "220", "180", "200", "180"],
        ["cycle 3", "1000 0001", "220", "218", "180", "162"],
        ["cycle 4", "0001", "220", "218", "196.2", "145.8"],
        ["end", "", "220", "218", "196.2", "195.8"],
    ]
    assert script_output(ledger)[-1] == "[220.0, 218.0, 196.2, 195.8]"

    corridor = find_widget(tab, "brigade_corridor")
    corridor.scroll_into_view_if_needed()
    expect(corridor).to_have_attribute("data-live", "")
    press(corridor, "Step")
    press(corridor, "Step")
    strengths = corridor.locator(".brigade_corridor strong")
    expect(strengths).to_have_text(["100", "100", "100", "100", "104", "176"])
