"""A picture's formula, to edit."""

from typing import ClassVar

from lcs.gp.pictures.breeder import read_picture
from lcs.settings import about
from site_demos.bridge import Demo, Record, call, controls, declare
from site_demos.bridge.gp.picture_files import SAVING, picture_address
from site_demos.bridge.gp.tree_figure import tree_figure

STAGES = {
    "Stripes": "paint(dusk, stripes(xy, 0.8))",
    "Swirled": "paint(dusk, stripes(swirl(xy, 0.9), 0.8))",
    "Mirrored": "paint(dusk, stripes(swirl(kaleidoscope(xy, 0.5), 0.9), 0.8))",
    "Embossed": (
        "emboss(paint(dusk, stripes(swirl(kaleidoscope(xy, 0.5), 0.9), 0.8)), rings(xy, 1))"
    ),
}


class PictureFormula(Demo):
    title = "A formula and its picture"
    settings = controls(declare("formula", STAGES["Stripes"], about("A picture's program.")))
    hidden = ("formula",)
    presets: ClassVar = {name: {"formula": formula} for name, formula in STAGES.items()}

    def frame(self) -> Record:
        tree = read_picture(self.values["formula"])
        return {"address": picture_address(str(tree), 512), "tree": tree_figure(tree)}

    def script(self) -> str:
        render = call("gp.Pictures.render", program=self.values["formula"], width=1_024)
        return f'{SAVING}\npixels = {render}\nImage.fromarray(pixels).save("picture.png")\n'
