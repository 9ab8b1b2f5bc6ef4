"""What picture programs are made of, and how one becomes pixels.

A place is a complex number, a pattern is a number for each place, and a picture is its red, green
and blue, from 0 to 1. Every function is continuous, so rounding never changes a picture's look.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.gp.trees.evaluation import Evaluator
from lcs.gp.trees.functions import Primitive
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import Tree

Array = NDArray[Any]
Pixels = NDArray[np.uint8]
PICTURE, PATTERN, PLACE, PALETTE, KNOB = "picture", "pattern", "place", "palette", "knob"
PIXELS_AT_ONCE = 2**15
SHADES = 1_024
PALETTES = {
    "ember": "12061f 5b1140 c42d2d f58a1f ffeab0",
    "lagoon": "031a33 06527a 10a3a8 8fe3c4 fffbe0",
    "orchid": "150a3d 4b1d95 b03aa8 ff8fa8 fff0dc",
    "moss": "0a1f1c 1c5a3c 6c9c2e dcd35a fdf8dc",
    "dusk": "0d1440 3a4a9f c06a9c ffa060 ffeec2",
    "copper": "07222e 14707a efe3c8 d9772b 4a170c",
    "delft": "081238 1b3f9c 5c9be0 f6f3ea e8b84a",
    "poppy": "14213d 2f7f93 fdf0d5 ee4b3c 6b0a24",
    "peacock": "1a0b45 1450b8 0fc0b0 f7e04a e0367a",
    "gilt": "0c0b10 2f2a3a 94642a eebb55 fff8e2",
}


def _palette(colours: str) -> Callable[[], Array]:
    stops = np.array([list(bytes.fromhex(colour)) for colour in colours.split()]) / 255
    along = np.linspace(0, len(stops) - 1, SHADES)
    shades = np.array([np.interp(along, range(len(stops)), channel) for channel in stops.T])
    return lambda: shades


def _swirl(place: Array, knob: float) -> Any:
    return place * np.exp(1j * (8 * knob - 4) * np.abs(place))


def _kaleidoscope(place: Array, knob: float) -> Any:
    wedge = 2 * np.pi / (3 + int(6 * knob))
    angle = np.abs((np.angle(place) + np.pi / 2) % wedge - wedge / 2)
    return np.abs(place) * np.exp(1j * angle)


def _shift(place: Array, knob: float) -> Any:
    return (place + 0.6) * np.exp(2j * np.pi * knob)


def _lens(place: Array, knob: float) -> Any:
    return place / (0.25 + 2 * knob * (place.real**2 + place.imag**2))


def _fold(place: Array) -> Any:
    return np.abs(place.real) - 0.4 + 1j * place.imag


def _tile(place: Array, knob: float) -> Any:
    place = place * (2 + 3 * knob)
    return 0.6 * (np.cos(place.real) + 1j * np.cos(place.imag))


def _warp(place: Array, pattern: Array) -> Any:
    return place + 0.22 * np.exp(2j * pattern)


def _stripes(place: Array, knob: float) -> Any:
    return np.sin((2 + 6 * knob) * place.imag)


def _rings(place: Array, knob: float) -> Any:
    return np.cos((3 + 7 * knob) * np.abs(place))


def _spots(place: Array, knob: float) -> Any:
    place = place * (3 + 4 * knob)
    across, down = place.real / 2, place.imag * 0.866
    return (np.cos(place.real) + 2 * np.cos(across) * np.cos(down)) / 2.25 - 1 / 3


def _petals(place: Array, knob: float) -> Any:
    radius = np.abs(place)
    return np.cos((3 + int(7 * knob)) * np.angle(place) + 3 * radius) * np.tanh(3 * radius)


def _clouds(place: Array, knob: float) -> Any:
    total: Any = 0.0
    for weight in (0.8, 0.4, 0.2):
        place = place * (1.5 + 1.2j) + 9 * knob
        total += weight * np.sin(place.real + 1.5 * np.sin(place.imag))
    return total


def _add(one: Array, other: Array) -> Any:
    return 0.65 * (one + other)


def _ripple(pattern: Array, knob: float) -> Any:
    return np.sin((2 + 3 * knob) * pattern)


def _crease(pattern: Array) -> Any:
    return 1 - 2 * np.abs(pattern)


def _paint(palette: Array, pattern: Array) -> Any:
    along = 0.5 + 0.5 * np.sin(1.3 * pattern)
    return palette.take((along * (SHADES - 1)).astype(np.intp), axis=1)


def _overlay(over: Array, under: Array, pattern: Array) -> Any:
    cover = 0.5 + 0.5 * np.tanh(14 * pattern)
    shadow = 1 - 0.75 * np.exp(-5 * np.abs(pattern))
    return cover * over + (1 - cover) * shadow * under


def _emboss(picture: Array, pattern: Array, pixel: float = 1) -> Any:
    """Take the pattern for the height of a glossy surface, lit from the top left."""
    down, across = np.gradient(0.22 * pattern, pixel)
    facing = (0.45 * (down + across) + 0.77) / np.sqrt(1 + down**2 + across**2)
    lit = np.maximum(facing, 0)
    return np.minimum(picture * (0.4 + 0.72 * lit) + 0.4 * lit**24, 1)


PRIMITIVES = Primitives(
    [
        Primitive("swirl", _swirl, [PLACE, KNOB], PLACE),
        Primitive("kaleidoscope", _kaleidoscope, [PLACE, KNOB], PLACE),
        Primitive("shift", _shift, [PLACE, KNOB], PLACE),
        Primitive("lens", _lens, [PLACE, KNOB], PLACE),
        Primitive("tile", _tile, [PLACE, KNOB], PLACE),
        Primitive("fold", _fold, [PLACE], PLACE),
        Primitive("warp", _warp, [PLACE, PATTERN], PLACE),
        Primitive("stripes", _stripes, [PLACE, KNOB], PATTERN),
        Primitive("rings", _rings, [PLACE, KNOB], PATTERN),
        Primitive("spots", _spots, [PLACE, KNOB], PATTERN),
        Primitive("petals", _petals, [PLACE, KNOB], PATTERN),
        Primitive("clouds", _clouds, [PLACE, KNOB], PATTERN),
        Primitive("add", _add, [PATTERN, PATTERN], PATTERN),
        Primitive("ripple", _ripple, [PATTERN, KNOB], PATTERN),
        Primitive("crease", _crease, [PATTERN], PATTERN),
        Primitive("paint", _paint, [PALETTE, PATTERN], PICTURE),
        Primitive("overlay", _overlay, [PICTURE, PICTURE, PATTERN], PICTURE),
        Primitive("emboss", _emboss, [PICTURE, PATTERN], PICTURE),
        *(Primitive(name, _palette(colours), 0, PALETTE) for name, colours in PALETTES.items()),
    ],
    {"xy": PLACE},
    constants={KNOB: (0, 1)},
    gives=PICTURE,
)


def painted(tree: Tree, width: int, height: int) -> Pixels:
    """Return a program's picture. Its shorter side runs from -1 to 1."""
    pixel = 2 / min(width, height)
    functions = {primitive.name: primitive.function for primitive in PRIMITIVES.functions}
    functions["emboss"] = partial(_emboss, pixel=pixel)
    # A margin of one pixel gives slopes at the edges, and strips keep the memory small.
    x, y = ((np.arange(-1, side + 1) - (side - 1) / 2) * pixel for side in (width, height))
    pixels, rows = np.empty((height, width, 3), np.uint8), max(1, PIXELS_AT_ONCE // width)
    for top in range(0, height, rows):
        places = x + 1j * y[top : top + rows + 2, None]
        colours = Evaluator(functions, {"xy": places}, 0, False)(tree)
        pixels[top : top + rows] = np.moveaxis(255 * colours[:, 1:-1, 1:-1] + 0.5, 0, -1)
    return pixels
