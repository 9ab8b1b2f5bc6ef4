"""A grid of pictures that the reader breeds. The settings hold every pick, so a link does too."""

import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any, TypedDict

from lcs import InputError, gp
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    Demo,
    Made,
    Record,
    action,
    controls,
    declare,
)
from site_demos.bridge.gp.picture_files import IN_BROWSER, picture_address, png, save
from site_demos.bridge.gp.tree_figure import Drawn

LETTERS = "ABCDEFGHIJKL"
MOST_GENERATIONS = 200
TILE_SIDE, EXPORT_SIDE = 256, 1_536


class Tile(TypedDict):
    letter: str
    formula: str
    address: str | None
    """Only the first figure comes with its pictures."""


class Frame(TypedDict):
    tiles: list[Tile]
    tree: Drawn
    export_side: int


def breed(pictures: gp.Pictures, picks: list[tuple[int, ...]], place: int) -> gp.Tree:
    """Follow the picks, and breed only the generations that differ from any bred before."""
    while pictures.picks != picks[: len(pictures.picks)]:
        pictures.undo()
    for favourites in picks[len(pictures.picks) :]:
        pictures.breed(favourites)
    return pictures.grid[place]


def read_picks(text: str) -> list[tuple[int, ...]]:
    """Read each generation's favourites from text such as `AF-_-C`, where `_` is none."""
    rounds = text.split("-") if text else []
    if not all(re.fullmatch(f"[{LETTERS}]+|_", letters) for letters in rounds):
        raise InputError("picks are letters from A to L, with - between generations")
    if len(rounds) > MOST_GENERATIONS:
        raise InputError(f"this page breeds up to {MOST_GENERATIONS} generations")
    return [tuple(at for at, one in enumerate(LETTERS) if one in letters) for letters in rounds]


class PictureBreeder(Demo):
    title = "Pictures bred from your favourites"
    settings = controls(
        SEED,
        declare("picks", "", about("The favourites of each generation.")),
        declare("picture", "J", about("The picture to look at."), tuple(LETTERS)),
        seed={"default": 6},
    )
    hidden = live = ("picks", "picture")
    undoable = ("seed",)
    program = breed
    printer = save

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        read_picks(values["picks"])
        self._pictures = Made(gp.Pictures, seed=values["seed"])

    def inputs(self) -> dict[str, Any]:
        picks, place = read_picks(self.values["picks"]), LETTERS.index(self.values["picture"])
        return {"pictures": self._pictures, "picks": picks, "place": place, "side": EXPORT_SIDE}

    def frame(self) -> Frame:
        tree, tiles = self.call(breed), list[Tile]()
        for letter, formula in zip(LETTERS, map(str, self._pictures.value.grid), strict=True):
            # The page asks for pictures one by one, so that Python is never busy for long.
            address = None if IN_BROWSER else picture_address(formula, TILE_SIDE)
            tiles.append({"letter": letter, "formula": formula, "address": address})
        return {"tiles": tiles, "tree": tree, "export_side": EXPORT_SIDE}

    @action
    def paint(self, formula: str, large: bool = False) -> Record:
        return {"address": picture_address(formula, 2 * TILE_SIDE if large else TILE_SIDE)}

    @action
    def export(self) -> Record:
        pixels = gp.Pictures.render(self.call(breed), EXPORT_SIDE)
        return {"base64": b64encode(png(pixels)).decode()}
