"""The base of widgets that train XCS or UCS on the 4-to-1 multiplexer."""

from collections.abc import Mapping
from typing import Any

import lcs
from lcs.settings import about
from site_demos.bridge.controls import declare
from site_demos.bridge.systems.accuracy_controls import ON_THE_MULTIPLEXER, accuracy_controls
from site_demos.bridge.systems.training import TrainingDemo, run_length

PROBLEM = "lcs.Multiplexer(address_bits=2)"
ENGINES: dict[str, type[lcs.AccuracyBased]] = {"XCS": lcs.XCS, "UCS": lcs.UCS}


class MultiplexerDemo(TrainingDemo[lcs.AccuracyBased]):
    """Its widgets have the same settings, so they show one run from different sides."""

    pace = 1_500
    settings = accuracy_controls(
        declare("system", "XCS", about("The system to train."), tuple(ENGINES)),
        run_length(10_000),
        **ON_THE_MULTIPLEXER,
    )

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.problem = lcs.Multiplexer(address_bits=2)
        super().__init__(values, ENGINES[values["system"]], self.problem)
