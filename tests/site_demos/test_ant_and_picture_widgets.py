"""What the lessons on the ant and on pictures say of their widgets."""

import io

import numpy as np
import pytest
from PIL import Image

import lcs
from lcs import gp
from site_demos.bridge.files import hold, release
from site_demos.bridge.gp.picture_files import png
from site_demos.bridge.sessions import create

OWN = {"trail": "own", "other": "santa_fe", "size": "200", "steps": "150", "seed": "4"}


def finished(widget, **texts):
    demo = create(widget, texts)
    demo.advance(1_000)
    return demo


def eaten(record):
    return record["board"]["walk"][-1][-1], len(record["board"]["food"])


def test_the_santa_fe_ant_copes_with_a_mirror_but_not_with_dashes():
    demo = finished("ant_search", other="mirror")
    frame = demo.frame()
    assert (demo.steps, frame["history"]["best"][0], frame["tree"].size) == (14, 43, 28)
    assert eaten(frame) == eaten(frame["other"]) == (89, 89)
    demo.values["other"] = "dashes"
    assert eaten(demo.frame()["other"]) == (2, 29)
    assert create("ant_search", {"trail": "dashes"}).done == "reached the target fitness"


@pytest.mark.parametrize(("other", "result"), [("santa_fe", 6), ("mirror", 24), ("dashes", 2)])
def test_the_spiral_ant_is_overfitted_and_its_script_agrees(other, result, capsys):
    demo = finished("ant_search", **OWN | {"other": other})
    frame = demo.frame()
    assert (eaten(frame), eaten(frame["other"])[0]) == ((43, 43), result)
    exec(demo.script(), {})
    assert capsys.readouterr().out == f"43.0 {frame['tree']}\n{result}\n"


def test_a_trail_from_a_windows_file_replaces_the_drawing():
    hold("key", "mine.txt", "//4uACMADQAKAC4AIwA=")  # Two rows of ".#" in UTF-16.
    frame = create("ant_search", OWN | {"file": "key"}).frame()
    release("key")
    assert (frame["name"], frame["board"]["food"]) == ("mine.txt", [(0, 1), (1, 1)])
    with pytest.raises(lcs.InputError, match="plain text"):
        gp.Trail.parse(b"PK\x03\x04")


def test_an_empty_drawing_can_be_shown():
    assert create("ant_search", OWN | {"drawing": ""}).frame()["board"]["food"] == []


@pytest.mark.parametrize(
    ("widget", "texts", "message"),
    [
        ("ant_walk", {"program": "do2(move, 3)"}, "left and right, not 3"),
        ("ant_search", OWN | {"drawing": "o" * 17}, "16 cells"),
        ("picture_formula", {"formula": "paint(dusk, nonsense)"}, "nonsense"),
        ("picture_breeder", {"picks": "A-Z"}, "A to L"),
        ("picture_breeder", {"picks": "A-" * 200 + "A"}, "200 generations"),
    ],
)
def test_bad_text_is_refused(widget, texts, message):
    with pytest.raises(lcs.InputError, match=message):
        create(widget, texts)


def test_another_library_reads_our_png():
    pixels = np.random.default_rng(1).integers(256, size=(5, 7, 3), dtype=np.uint8)
    assert (np.asarray(Image.open(io.BytesIO(png(pixels)))) == pixels).all()
