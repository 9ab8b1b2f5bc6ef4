"""Interactive evolution: a person's choice among pictures is the fitness."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, Self

import numpy as np

from lcs import ga
from lcs.engine import chosen_seed
from lcs.errors import InputError, shorten
from lcs.fixed import fixed
from lcs.ga.draws import drawn_seed
from lcs.gp.encoding import Trees, genomes_of
from lcs.gp.operators import point_mutation, subtree_crossover, subtree_mutation
from lcs.gp.pictures.painting import KNOB, PRIMITIVES, Array, Pixels, painted
from lcs.gp.trees.tree import Tree
from lcs.settings import Settings, about

ENCODING = Trees(PRIMITIVES, shallowest=4, deepest=6, max_depth=9, max_size=40)
VARIATION = (
    subtree_crossover(probability=0.6),
    subtree_mutation(probability=0.4, depth=3),
    point_mutation(probability=0.6),
)
TRIES_A_PLACE = 40
# Candidates are judged on a small sketch, by differences in levels of colour from 0 to 255.
SKETCH_SIDE = 32
LEAST_CONTRAST, LEAST_DETAIL, MOST_DETAIL, LEAST_NOVELTY = 40, 17, 36, 26
LEAST_NODES = 14


class Sizes(Settings):
    """How many pictures there are, and how large one is."""

    size: Annotated[int, about("The pictures in a grid.", 2, 100)] = 12
    width: Annotated[int, about("A picture's width in pixels.", 1, 8_192)] = 256
    height: Annotated[int, about("A picture's height in pixels.", 1, 8_192)] = 256


@fixed("seed")
class Pictures:
    """A grid of picture programs that a person breeds by choosing favourites, after @sims1991.

    The same seed and picks give the same pictures. Ours: programs are typed, and have at most 40
    nodes. A candidate that is flat, grainy, under 14 nodes or much like a picture in sight is
    passed over, unless 40 tries for each place leave too few others.

    | Type | Given by |
    |---|---|
    | picture | `paint(palette, pattern)`, `emboss(picture, pattern)`, `overlay(picture, picture, pattern)` |
    | pattern | `stripes`, `rings`, `spots`, `petals` and `clouds`, each of `(place, knob)`; `add(pattern, pattern)`, `ripple(pattern, knob)`, `crease(pattern)` |
    | place | `xy`, the pixel's own; `swirl`, `kaleidoscope`, `shift`, `lens` and `tile`, each of `(place, knob)`; `fold(place)`, `warp(place, pattern)` |
    | palette | `copper`, `delft`, `dusk`, `ember`, `gilt`, `lagoon`, `moss`, `orchid`, `peacock`, `poppy` |
    | knob | A number from 0 to 1 |

    Lesson: [Breeding pictures](../learn/pictures.md).

    Args:
        size: The pictures in a grid, from 2 to 100.
        seed: Without one, a fresh one is drawn.

    Attributes:
        picks: The favourites of each generation so far.
        seed: The seed in use.

    Raises:
        SettingError: If the size or the seed is out of range.

    Examples:
        >>> from lcs import gp
        >>> pictures = gp.Pictures(seed=1)
        >>> favourite = pictures.grid[3]
        >>> pictures.breed([3, 7]).grid[3] == favourite
        True
        >>> pictures.render(pictures.grid[0], 60, 40).shape
        (40, 60, 3)
    """  # noqa: E501

    def __init__(self, size: int = Sizes.size, *, seed: int | None = None) -> None:
        self._size, self.seed = Sizes(size=size).size, chosen_seed(seed)
        self.picks: list[tuple[int, ...]] = []
        self._grids = [tuple(_varied(self._candidates((), ()), self._size, ()))]

    @property
    def grid(self) -> tuple[Tree, ...]:
        """The programs of the current generation."""
        return self._grids[-1]

    def breed(self, favourites: Iterable[int]) -> Self:
        """Keep the favourites in their places, and fill the others with their children.

        Args:
            favourites: Places in `grid`, from 0. With none, the next grid is drawn at random.

        Returns:
            This object.

        Raises:
            InputError: If a place is not in the grid.
        """
        grid, given = self.grid, list(favourites)
        for place in given:
            if isinstance(place, bool | np.bool_) or place not in range(len(grid)):
                raise InputError(
                    f"a favourite is a place from 0 to {len(grid) - 1}, not {shorten(place)}"
                )
        kept = tuple(sorted(set(map(int, given))))
        children = iter(_varied(self._candidates(grid, kept), len(grid) - len(kept), grid))
        bred = [tree if place in kept else next(children) for place, tree in enumerate(grid)]
        self._grids.append(tuple(bred))
        self.picks.append(kept)
        return self

    def undo(self) -> Self:
        """Go back one generation.

        Returns:
            This object.

        Raises:
            InputError: If this is the first grid.
        """
        if not self.picks:
            raise InputError("this is the first grid, so there is nothing to undo")
        del self.picks[-1], self._grids[-1]
        return self

    @staticmethod
    def render(program: Tree | str, width: int = Sizes.width, height: int | None = None) -> Pixels:
        """Return a picture as a (height, width, 3) array of red, green and blue, from 0 to 255.

        Args:
            program: One of `grid`, or a formula as it prints. The text is never run.
            width: In pixels, up to 8,192.
            height: By default the width. A longer side shows more, and stretches nothing.

        Raises:
            InputError: If the program is not a picture's, or a side is out of range.
        """
        sizes = Sizes(width=width, height=width if height is None else height)
        return painted(read_picture(str(program)), sizes.width, sizes.height)

    def _candidates(self, grid: tuple[Tree, ...], kept: tuple[int, ...]) -> Iterator[Tree]:
        """Yield litter after litter, each one generation of a GA in which favourites score 1."""
        # Nothing is carried from one generation's draws to the next, so undoing loses no state.
        rng = np.random.default_rng([self.seed, len(self.picks) + bool(grid), *kept])
        favourites = [grid[place] for place in kept]
        while not kept:
            yield from ENCODING.random(rng, self._size).flat
        while True:
            search = ga.GA(
                ga.each(lambda tree: float(tree in favourites)),
                ENCODING,
                population=genomes_of(grid),
                size=self._size,
                selection=ga.roulette,
                variation=VARIATION,
                elite=0,
                seed=drawn_seed(rng),
            )
            yield from search.run(1).population.flat


def read_picture(formula: str) -> Tree:
    """Return a picture's program, once it is known to be safe to paint."""
    tree = PRIMITIVES.parse(formula)
    if tree.size > (most := 200):
        raise InputError(f"a picture's formula may have {most} nodes, not {tree.size:,}")
    for symbol in (subtree.symbol for subtree in tree.subtrees()):
        if symbol.value is not None and symbol.gives != KNOB:
            raise InputError(f"{symbol.name} cannot stand where a {symbol.gives} is due")
        if symbol.value is not None and not 0 <= symbol.value <= 1:
            raise InputError(f"a knob is a number from 0 to 1, not {symbol.name}")
    return tree


def _varied(candidates: Iterator[Tree], count: int, in_sight: Iterable[Tree]) -> list[Tree]:
    """Return the first candidates that are worth a look, and others only if those are too few."""
    seen = list(map(_sketch, in_sight))
    chosen: list[Tree] = []
    passed_over = []
    for tree in islice(candidates, TRIES_A_PLACE * count):
        if tree.size >= LEAST_NODES and _is_worth_a_look(sketch := _sketch(tree), seen):
            chosen.append(tree)
            seen.append(sketch)
            if len(chosen) == count:
                break
        else:
            passed_over.append(tree)
    return (chosen + passed_over)[:count]


def _sketch(tree: Tree) -> Array:
    return painted(tree, SKETCH_SIDE, SKETCH_SIDE).astype(np.int16)


def _is_worth_a_look(sketch: Array, seen: list[Array]) -> bool:
    detail = np.mean([np.abs(np.diff(sketch, axis=axis)).mean() for axis in (0, 1)])
    return bool(
        LEAST_DETAIL <= detail <= MOST_DETAIL
        and sketch.std(axis=(0, 1)).mean() >= LEAST_CONTRAST
        and all(np.abs(sketch - other).mean() >= LEAST_NOVELTY for other in seen)
    )
