"""Interactive evolution: repeatable, varied, and painted alike at any size."""

from itertools import combinations

import numpy as np
import pytest

import lcs
from lcs import gp
from lcs.gp.pictures import painting

render = gp.Pictures.render


def test_the_seed_and_the_picks_decide_the_pictures_whatever_was_undone():
    direct = gp.Pictures(seed=3).breed([1, 4]).breed([]).breed([0])
    winding = gp.Pictures(seed=3).breed([7]).undo().breed([4, 1, 4]).breed([]).breed([5]).undo()
    assert winding.breed(np.array([0])).grid == direct.grid
    assert winding.picks == [(1, 4), (), (0,)]
    assert direct.undo().undo().undo().grid == gp.Pictures(seed=3).grid != gp.Pictures(seed=4).grid


def test_a_published_link_keeps_its_picture():
    assert str(gp.Pictures(seed=6).breed([1, 9]).breed([4]).grid[0]) == (
        "emboss(paint(gilt, spots(fold(swirl(xy, 0.183)), 0.303)), petals(warp(swirl(swirl(xy, "
        "0.092), 0.288), add(rings(xy, 0.303), spots(xy, 0.108))), 0.294))"
    )


@pytest.mark.parametrize("seed", range(2))
def test_favourites_stay_and_no_child_is_flat_or_a_repeat(seed):
    breeder, rng = gp.Pictures(seed=seed), np.random.default_rng(seed)
    for count in (1, 2, 0, 1, 3, 1):
        before, kept = breeder.grid, rng.choice(12, count, replace=False)
        grid = breeder.breed(kept).grid
        assert [place for place in range(12) if grid[place] in before] == sorted(kept)
        assert all(grid[place] == before[place] for place in kept)
        images = [render(tree, 48).astype(float) for tree in grid]
        assert min(image.std(axis=(0, 1)).mean() for image in images) > 30
        assert min(np.abs(one - other).mean() for one, other in combinations(images, 2)) > 15


def test_only_favourites_are_parents(monkeypatch):
    monkeypatch.setattr("lcs.gp.pictures.breeder.VARIATION", [])
    monkeypatch.setattr("lcs.gp.pictures.breeder.TRIES_A_PLACE", 4)
    breeder = gp.Pictures(seed=1)
    parents = {breeder.grid[2], breeder.grid[5]}
    # With no variation every candidate is a repeat, and the grid is filled all the same.
    assert set(breeder.breed([2, 5]).grid) == parents
    assert len(breeder.grid) == 12


def test_a_picture_is_the_same_in_strips_in_a_wider_frame_and_at_another_size(monkeypatch):
    formula = "emboss(paint(dusk, stripes(swirl(xy, 0.7), 0.3)), clouds(xy, 0.2))"
    whole = render(formula, 60)
    assert (render(formula, 100, 60)[:, 20:80] == whole).all()
    reduced = render(formula, 240).reshape(60, 4, 60, 4, 3).mean(axis=(1, 3))
    assert np.abs(reduced - whole).mean() < 2
    monkeypatch.setattr(painting, "PIXELS_AT_ONCE", 7 * 60)
    assert (render(formula, 60) == whole).all()


def test_a_pattern_of_zero_takes_the_middle_of_the_palette():
    centre = render("paint(ember, stripes(xy, 0.5))", 1)[0, 0]
    assert centre.tolist() == pytest.approx([0xC4, 0x2D, 0x2D], abs=1)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: gp.Pictures(seed=1).breed([12]), "from 0 to 11, not 12"),
        (lambda: gp.Pictures(seed=1).breed([True, False]), "from 0 to 11, not True"),
        (lambda: gp.Pictures(seed=1).undo(), "nothing to undo"),
        (lambda: gp.Pictures(1), "size"),
        (lambda: render("paint(dusk, 1)"), "where a pattern is due"),
        (lambda: render("paint(dusk, rings(xy, 7))"), "from 0 to 1, not 7"),
        (lambda: render("paint(dusk, rings(xy, 1))", 10**6), "width"),
        (lambda: render(f"paint(dusk, rings({'fold(' * 197}xy{')' * 197}, 1))"), "200 nodes"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(lcs.InputError, match=message):
        mistake()
