"""A grid of pictures that the reader breeds. The settings hold every pick, so a link does too."""

import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from lcs import InputError, gp
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Record, action, controls, declare
from site_demos.bridge.gp.picture_files import IN_BROWSER, SAVING, picture_address, png
from site_demos.bridge.gp.tree_figure import tree_figure

LETTERS = "ABCDEFGHIJKL"
MOST_GENERATIONS = 200
TILE_SIDE, EXPORT_SIDE = 256, 1_536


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        read_picks(values["picks"])
        self._pictures = gp.Pictures(seed=values["seed"])

    def _grid(self) -> tuple[gp.Tree, ...]:
        """Follow the picks, and breed only the generations that differ from the last ones."""
        pictures, picks = self._pictures, read_picks(self.values["picks"])
        while pictures.picks != picks[: len(pictures.picks)]:
            pictures.undo()
        for favourites in picks[len(pictures.picks) :]:
            pictures.breed(favourites)
        return pictures.grid

    @property
    def _place(self) -> int:
        return LETTERS.index(self.values["picture"])

    def frame(self) -> Record:
        grid = self._grid()
        return {
            "tiles": [
                # The page asks for pictures one by one, so that Python is never busy for long.
                {"letter": letter, "formula": text, **({} if IN_BROWSER else self.paint(text))}
                for letter, text in zip(LETTERS, map(str, grid), strict=True)
            ],
            "tree": tree_figure(grid[self._place]),
            "export_side": EXPORT_SIDE,
        }

    @action
    def paint(self, formula: str, large: bool = False) -> Record:
        return {"address": picture_address(formula, 2 * TILE_SIDE if large else TILE_SIDE)}

    @action
    def export(self) -> Record:
        pixels = gp.Pictures.render(self._grid()[self._place], EXPORT_SIDE)
        return {"base64": b64encode(png(pixels)).decode()}

    def script(self) -> str:
        picks = read_picks(self.values["picks"])
        return (
            f"{SAVING}\npictures = gp.Pictures(seed={self.values['seed']})\n"
            + "".join(f"pictures.breed({list(favourites)})\n" for favourites in picks)
            + f"program = pictures.grid[{self._place}]\nprint(program)\n"
            f'Image.fromarray(pictures.render(program, {EXPORT_SIDE})).save("picture.png")\n'
        )
