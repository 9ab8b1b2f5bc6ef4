"""Lists as people type them are read rightly, or the reader is asked."""

import pytest

from lcs import SettingError
from site_demos.bridge.number_lists import list_items
from site_demos.bridge.sessions import create


@pytest.mark.parametrize(
    ("text", "whole", "items"),
    [
        ("2,5 3,5 4", False, "2.5 3.5 4"),
        ("2,5; 3,5;4", False, "2.5 3.5 4"),
        ("0,125 0,25", False, "0.125 0.25"),
        ("4, 6, 2,", False, "4 6 2"),
        ("4,6,2,4", False, "4 6 2 4"),
        ("100,200,300", False, "100 200 300"),
        ("0.1,0.2", False, "0.1 0.2"),
        ("1,200.5 3", False, "1200.5 3"),
        ("800 6,400", True, "800 6400"),
        ("800, 1,600, 6,400", True, "800 1600 6400"),
        ("400,800,1600", True, "400 800 1600"),
        ("800 6\u202f400", True, "800 6400"),
        ("3,6", True, "3 6"),
        ("roulette,tournament", False, "roulette tournament"),
        (" ", False, ""),
    ],
)
def test_a_list_with_one_meaning_is_read(text, whole, items):
    assert list_items(text, "sizes", whole=whole) == items.split()


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("2,5", False),
        ("800 6,400", False),
        ("1.5 2,5", False),
        ("4,6, 2", False),
        ("1,2,3 4", False),
        ("0,05,0,1", False),
        ("1 000 2 000", True),
        ("400,800", True),
        ("800,6,400", True),
        ("2,5 4", True),
    ],
)
def test_a_list_with_two_meanings_is_asked_about(text, whole):
    with pytest.raises(SettingError, match="can be read in two ways") as caught:
        list_items(text, "sizes", whole=whole)
    assert caught.value.setting == "sizes"


def test_every_widget_reads_its_list_so():
    for name, more in [("packing_fits", {}), ("packing_race", {"kind": "typed"})]:
        assert create(name, {"sizes": "2,5 3,5 4", **more}).frame()["sizes"] == [2.5, 3.5, 4]
    assert create("selection_pressure", {"fitness": "2,5 4"}).inputs()["numbers"] == [2.5, 4]
    frame = create("cut_crossover", {"first": "a,b,c,d", "second": "ABCD", "cuts": "1,3"}).frame()
    assert ["".join(child) for child in frame["children"]] == ["aBCd", "AbcD"]
