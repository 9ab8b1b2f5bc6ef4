"""The site's modules that need no page, run under Node."""

import json
import subprocess

from site_demos.bundle.paths import WEB


def evaluate(module, expression):
    """Return an expression's value, with the module's exports as `it`."""
    source = f'import * as it from "./src/{module}"; console.log(JSON.stringify({expression}))'
    bundle = [WEB / "node_modules/.bin/esbuild", "--bundle"]
    script = subprocess.check_output(bundle, input=source, cwd=WEB, text=True)
    return json.loads(subprocess.check_output(["node"], input=script, text=True))


def test_zero_has_no_sign_and_one_thing_is_singular():
    written = {
        "formatFixed(-0.004, 2)": "0.00",
        "formatFixed(-0.4, 0)": "0",
        "formatFixed(-0.04, 2)": "-0.04",
        "formatNumber(-0)": "0",
        "formatCompact(-0)": "0",
        "formatPercent(-0.0001)": "0%",
        "formatCount(1, 'city', 'cities')": "1 city",
        "formatCount(1200, 'node')": "1,200 nodes",
    }
    calls = ", ".join(f"it.{call}" for call in written)
    assert evaluate("components/format", f"[{calls}]") == list(written.values())


def test_undo_takes_back_a_run_of_keys_at_once_but_never_merges_a_replacement():
    typed = ["0", "01", "01#", "01#1", "reset", "rese", "res"]
    script = """((texts) => {
        const history = new it.UndoHistory({ undoable: ["rules"], files: {} });
        let now = { rules: texts[0] };
        const change = (form) => { history.note(now, form); now = form; return form.rules; };
        for (const rules of texts) change({ rules });
        const seen = [];
        while (!history.empty) history.undo(now, (form) => seen.push(change(form)));
        return seen;
    })"""
    assert evaluate("shell/undo", f"{script}({json.dumps(typed)})") == ["reset", "01#1", "0"]
