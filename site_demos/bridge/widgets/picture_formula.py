"""A picture's formula, to edit."""

from typing import ClassVar, TypedDict

from lcs import gp
from lcs.gp.pictures.breeder import read_picture
from lcs.settings import about
from site_demos.bridge import (
    Demo,
    controls,
    declare,
)
from site_demos.bridge.gp.picture_files import picture_address, save
from site_demos.bridge.gp.tree_figure import Drawn

STAGES = {
    "Stripes": "paint(dusk, stripes(xy, 0.8))",
    "Swirled": "paint(dusk, stripes(swirl(xy, 0.9), 0.8))",
    "Mirrored": "paint(dusk, stripes(swirl(kaleidoscope(xy, 0.5), 0.9), 0.8))",
    "Embossed": (
        "emboss(paint(dusk, stripes(swirl(kaleidoscope(xy, 0.5), 0.9), 0.8)), rings(xy, 1))"
    ),
}


class Frame(TypedDict):
    address: str
    tree: Drawn


def parse(formula: str) -> gp.Tree:
    return read_picture(formula)


class PictureFormula(Demo):
    title = "A formula and its picture"
    settings = controls(declare("formula", STAGES["Stripes"], about("A picture's program.")))
    hidden = ("formula",)
    presets: ClassVar = {name: {"formula": formula} for name, formula in STAGES.items()}
    program = parse
    printer = save

    def check(self) -> None:
        self.call(parse)

    def frame(self) -> Frame:
        tree = self.call(parse)
        return {"address": picture_address(str(tree), 512), "tree": tree}
