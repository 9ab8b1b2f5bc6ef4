"""The worked example, repeated until its strengths settle."""

from site_demos.bridge.systems.given_rules import ECONOMY
from site_demos.bridge.systems.strength_demo import StrengthDemo


class BrigadeTrials(StrengthDemo):
    title = "Strengths over many trials"
    pace = 25
    settings = ECONOMY
    shown = ("bid_rate", "life_tax")
    hidden = ("rules",)
