"""The checks that every widget must pass can fail."""

from tests.browser.test_every_page import INSPECT

JUDGE = """(html) => {
    document.body.innerHTML = `<div class="lcs-figure">${html}</div>`;
    for (const type of ["click", "keydown"]) {
        const listeners = document.querySelectorAll(`.${type}`);
        for (const one of listeners) one.addEventListener(type, () => {});
    }
    return inspect.widget(document.body).join();
}"""
SLIDER = """<div role="slider" class="keydown" tabindex="0" aria-valuenow="1" aria-label="Size 3">
    <svg aria-hidden="true"><g class="click"></g></svg></div>"""
TOOLBAR = """<div role="toolbar" class="keydown">
    <button tabindex="0"></button><button class="click" tabindex="-1"></button></div>"""


def test_a_slider_or_toolbar_passes_only_with_a_tab_stop_keys_and_words(page):
    page.evaluate(INSPECT.read_text())
    for sound in (SLIDER, TOOLBAR):
        assert page.evaluate(JUDGE, sound) == ""
        for part in ('class="keydown"', "role="):
            assert "only a pointer" in page.evaluate(JUDGE, sound.replace(part, ""))
        assert "only a pointer" in page.evaluate(JUDGE, sound.replace('"0"', '"-1"'))
    assert "only a pointer" in page.evaluate(JUDGE, TOOLBAR.replace("<button class", "<i class"))
    assert "no text alternative" in page.evaluate(JUDGE, SLIDER.replace("Size 3", "A tree"))


def test_a_form_is_not_a_picture_and_a_narrow_box_is_found(page):
    page.evaluate(INSPECT.read_text())
    seed = '<input type="text" name="seed" style="width: 80px">'
    assert page.evaluate(JUDGE, seed) == ""
    assert "clips" in page.evaluate(JUDGE, seed.replace("80", "30"))
    form = '<div style="height: 300px"><button class="lcs-button"><svg></svg></button></div>'
    page.evaluate(JUDGE, f"{form}<svg></svg>")
    assert page.evaluate("inspect.pictureStart(document.body)") == 300
