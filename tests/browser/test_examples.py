"""Every example of the built site runs in the browser, and a reader can edit, stop and share."""

import base64
import doctest
import json
import re
import zlib
from html import unescape
from urllib.parse import urlsplit
from urllib.request import urlopen

from playwright.sync_api import expect

from site_demos.bundle.markdown.examples import text_of
from site_demos.bundle.paths import WEB
from tests.browser.harness import Faults, find_widget, press, wait_for_state
from tests.browser.worker import open_runtime

EXAMPLE = re.compile(
    r'<lcs-example [^>]*data-sequence="([^"]*)"( data-echo)? data-code="([^"]*)">(.*?)</pre>', re.S
)
RUN = """async (request) => {
    let output = "";
    const answer = await runtime.runExamples(request, (text) => { output += text });
    return { output, ...JSON.parse(answer) };
}"""
LONG_DECIMAL = re.compile(r"(\d\.\d{9})\d+")
# NumPy's default integer has 32 bits in the browser, so a 64-bit array's repr names its type.
WIDE_INTEGERS = re.compile(r",\s+dtype=int64")


def read(address):
    with urlopen(address) as response:
        return response.read().decode()


def portable(text):
    return WIDE_INTEGERS.sub("", LONG_DECIMAL.sub(r"\1", text))


def prints_as_documented(session, output):
    steps = doctest.DocTestParser().get_examples(session)
    wanted = "".join("...\n" if step.exc_msg else step.want for step in steps)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    return doctest.OutputChecker().check_output(portable(wanted), portable(output), flags)


def write(example, code):
    example.get_by_role("textbox", name="Python code").fill(code)


def run(example, code=None):
    if code is not None:
        write(example, code)
    press(example, "Run")
    wait_for_state(example, "done", "error")


def printed(example, label="Output"):
    return example.get_by_role("log", name=label)


def code_in(example):
    return "\n".join(example.locator(".cm-line").all_text_contents())


def axe_findings(page):
    page.evaluate((WEB / "node_modules" / "axe-core" / "axe.min.js").read_text())
    ours = {"include": "lcs-example", "exclude": ".md-code__nav"}  # The theme's copy button.
    violations = page.evaluate("async (ours) => (await axe.run(ours)).violations", ours)
    return [(found["id"], found["nodes"][0]["html"]) for found in violations]


def fragment(code):
    return "#code=1." + base64.urlsafe_b64encode(zlib.compress(code.encode())).decode().rstrip("=")


def test_every_runnable_example_runs_and_prints_what_its_docstring_says(page, site):
    open_runtime(page, site)
    wrong, counts = [], {True: 0, False: 0}
    for address in re.findall("<loc>(.*?)</loc>", read(site + "sitemap.xml")):
        html, sequences = read(address), {}
        found = EXAMPLE.findall(html)
        assert len(found) == html.count("<lcs-example"), address
        # A docstring's example either runs here or says why not.
        for block in re.findall(r'(?<!">)<div class="language-pycon.*?</div>.{30}', html, re.S):
            assert "lcs-example-local" in block, (address, text_of(block))
        for sequence, echo, code, block in found:
            examples = sequences.setdefault(sequence, [])
            examples.append({"code": unescape(code), "echo": bool(echo)})
            result = page.evaluate(RUN, json.dumps(examples))
            counts[bool(echo)] += 1
            if result["patched"]:
                # That costs the reader a new Python, so it must not be a false alarm.
                if "lcs.register" not in "".join(example["code"] for example in examples):
                    wrong.append(f"{address}\n{unescape(code)}\nseems to change a module")
                page.evaluate("runtime.stop()")
            if result["failure"]:
                wrong.append(f"{address}\n{result['failure']['text']}")
            elif echo and not prints_as_documented(text_of(block), result["output"]):
                wrong.append(f"{address}\n{text_of(block)}printed\n{result['output']}")
    assert not wrong, "\n".join(wrong)
    assert min(counts.values()) >= 20


def test_an_example_is_edited_in_place_and_builds_on_those_before_it(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site + "guides/optimise/")
    first = page.locator('lcs-example[data-code*="def cost"]')
    later = page.locator('lcs-example[data-code*="search.evaluations"]')
    assert not any("workbench" in request for request in requests)

    run(later)
    expect(printed(later)).to_contain_text("evaluations")
    assert len(printed(later).inner_text().splitlines()) == 2  # Nothing from the earlier ones.
    press(later, "Chart of search")
    expect(later.get_by_role("img", name="Fitness in each generation")).to_be_visible()

    press(first, "Edit")
    write(first, first.get_attribute("data-code") + "\nword = '<img src=x>'")
    write(later, "print(word)")
    page.keyboard.type("  # s/f n p")
    expect(page.locator("#__search")).not_to_be_checked()
    page.keyboard.press("Control+Enter")
    expect(printed(later)).to_have_text("<img src=x>")
    page.keyboard.press("Tab")
    expect(later.get_by_role("button", name="Run")).to_be_focused()

    write(first, "x = 1\nx / 0")
    run(later)
    expect(first.locator(".cm-failed")).to_have_text("x / 0")
    expect(later.get_by_role("status")).to_have_text("Error on line 2 of an earlier example")

    page.reload()
    expect(first.locator(".cm-content")).to_contain_text("x / 0")
    press(first, "Reset")
    expect(first.locator(".cm-content")).to_contain_text("def cost")
    assert code_in(first) == first.get_attribute("data-code")


def test_runaway_code_is_ended_and_costs_a_running_widget_nothing(page, site, faults):
    page.goto(site + "learn/scs/")
    widget, example = find_widget(page, "scs"), page.locator("lcs-example").first
    press(widget, "Step")
    wait_for_state(widget, "paused")
    steps, lasting = int(widget.get_attribute("data-steps")), set(page.workers)

    press(example, "Edit")
    write(example, "while True: print('flood')")
    press(example, "Run")
    expect(printed(example)).to_contain_text("Output stops here", timeout=120_000)
    assert printed(example).inner_text().count("flood") == 1_000
    press(widget, "Step")  # While the loop still runs.
    expect(widget).to_have_attribute("data-steps", str(steps + 1))
    press(example, "Stop")
    wait_for_state(example, "stopped")

    for code, line, words in [
        ("x = 1\nif x\n  pass", "if x", "SyntaxError"),
        ("import lcs\nlcs.Multiplexer(-1)", "lcs.Multiplexer(-1)", "SettingError"),
        ("input('Name?')", "input('Name?')", "input cannot be typed here"),
        ("f = lambda: f()\nf()", "f = lambda: f()", "RecursionError"),
        ("x = [0] * 2**30", "x = [0] * 2**30", "MemoryError"),
    ]:
        run(example, code)
        expect(printed(example, "Error")).to_contain_text(words)
        expect(example.locator(".cm-failed")).to_have_text(line)

    # Recursion through C exhausts the browser's own stack, which ends that Python.
    faults.expect("(?i)stack|fatal|pyodide")
    run(example, "import sys\nsys.setrecursionlimit(10**6)\nf = lambda x: list(map(f, [x]))\nf(1)")
    expect(printed(example, "Error")).to_contain_text(re.compile("crashed|RecursionError"))
    run(example, "import random\nrandom.seed = 1")
    run(example, "import random\nrandom.seed(1)\nprint(6 * 7)")
    expect(printed(example)).to_have_text("42")

    (own,) = set(page.workers) - lasting
    with own.expect_event("close"):
        page.locator(".md-footer__link--next").click()
    assert set(page.workers) == lasting


def test_the_playground_shares_code_that_never_runs_unasked(browser, site):
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "color_scheme": "dark"}
    with browser.new_context(**phone) as context:
        faults = Faults(context, site)
        page, address = context.new_page(), site + "labs/playground/"
        page.goto(address)
        playground = page.get_by_role("group", name="Playground")
        editor, message = playground.locator(".cm-content"), playground.locator(".lcs-message")
        shared = "print('naïve </script> ✓')"
        write(playground, shared)
        press(playground, "Copy link")
        link = playground.get_by_role("textbox", name="this link").input_value()
        data = link.removeprefix(address + "#code=1.")
        assert zlib.decompress(base64.urlsafe_b64decode(data + "==")).decode() == shared
        write(playground, "# " + "x" * 20_000)
        press(playground, "Copy link")
        expect(message).to_contain_text("at most 20,000 bytes")
        write(playground, "mine = 1")

        for bad, words in [
            (link[:-4], "damaged"),
            (address + "#code=2.abc", "later release"),
            (address + "#code=%ff", "damaged"),
            (address + fragment("x" * 20_001), "at most 20,000 bytes"),
        ]:
            page.goto(bad)
            expect(message).to_contain_text(words)
            expect(editor).to_contain_text("survival of the fittest")
        playground.get_by_role("button", name="Run").tap()
        wait_for_state(playground, "done")
        expect(printed(playground)).to_contain_text("survival of the fittest")
        expect(playground.get_by_role("img")).to_be_visible()
        assert axe_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

        run(playground, "import js\nprint(*dir(js))\njs.Array.constructor('return 1')")
        names = set(printed(playground).inner_text().split())
        assert "Array" in names
        assert not names & {"fetch", "XMLHttpRequest", "WebSocket", "Worker", "navigator", "caches"}
        expect(printed(playground, "Error")).to_contain_text("JavaScript cannot be run")
        assert axe_findings(page) == []

        # A link as the first release wrote it.
        page = context.new_page()
        page.goto(address + "#code=1.eJwrKMrMK9FQ8kjNyclX0gQAJnoEtw")
        playground = page.get_by_role("group", name="Playground")
        expect(playground.locator(".cm-content")).to_have_text('print("Hello")')
        expect(playground).to_contain_text("came from a link")
        expect(playground).to_have_attribute("data-state", "idle")
        assert not any("generated/worker" in worker.url for worker in page.workers)
        write(playground, "theirs = 2")
        press(playground, "Back to my code")
        page.reload()
        expect(playground.locator(".cm-content")).to_have_text("mine = 1")
        assert faults.unexpected == []


def test_no_draft_is_lost_to_another_tab_or_a_closed_one(page, context, site):
    address = site + "labs/playground/"

    def visit(ending=""):
        tab = context.new_page()
        tab.goto(address + ending)
        return tab.get_by_role("group", name="Playground")

    def expect_code(playground, code):
        expect(playground.locator(".cm-content")).to_have_text(code)

    # A draft as the first release stored it.
    page.goto(site + "guides/install/")
    page.evaluate("(path) => localStorage[`lcs-draft ${path}`] = 'old = 0'", urlsplit(address).path)
    first = visit()
    expect_code(first, "old = 0")
    write(first, "first = 1")
    second = visit()
    expect_code(second, "first = 1")
    write(second, "second = 2")
    expect(second).to_contain_text("Your other drafts (1)")
    first.page.reload()
    expect_code(first, "first = 1")

    press(first, "Copy link")
    expect(first).to_contain_text("this link")
    first.locator(".cm-content").press("End")
    first.locator(".cm-content").press("Backspace")
    expect(first).not_to_contain_text("this link")

    shared = visit(fragment("shared = 3"))
    expect_code(shared, "shared = 3")
    write(shared, "shared = 4")
    for playground in (first, second, shared):
        playground.page.close()
    later = visit(fragment("shared = 3"))
    expect_code(later, "shared = 4")
    press(later, "Back to my code")
    expect_code(later, "first =")
    later.get_by_text("Your other drafts (2)").click()
    assert axe_findings(later.page) == []
    for code in ("second = 2", "shared = 4"):
        press(later.get_by_role("listitem").filter(has_text=code), "Open")
        expect_code(later, code)
    press(later, "Reset")
    expect_code(later, "shared = 3")


def test_without_scripts_there_is_code_and_no_button(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site + "guides/optimise/")
        example = page.locator("lcs-example").first
        expect(example.locator("pre")).to_be_visible()
        expect(example.locator("[data-command=run]")).to_be_hidden()
