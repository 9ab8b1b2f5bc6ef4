"""A running demo that uses every part of the framework."""

from typing import ClassVar

import numpy as np

import lcs
from lcs.settings import about
from site_demos.bridge import SEED, RunningDemo, action, controls, declare
from site_demos.bridge.scripts import call


class Counter(RunningDemo):
    title = "A counter"
    unit = "tick"
    settings = controls(
        declare("stride", 1, about("Added at each tick.", 1, 9)),
        declare("limit", 1_000, about("Where to stop.", 1, 10**9)),
        declare("negative", False, about("Count down.")),
        declare("caption", "", about("Shown beside the count.")),
        declare("fault", "none", about("What goes wrong at tick 2."), ("none", "bug", "input")),
        SEED,
    )
    shown = ("stride",)
    panels: ClassVar = {"Stopping": ("limit",)}
    hidden = ("caption",)
    live = ("caption",)
    presets: ClassVar = {"Long strides": {"stride": 5}, "Short run": {"limit": 3}}

    def __init__(self, values):
        super().__init__(values)
        if values["stride"] > values["limit"]:
            raise lcs.SettingError("stride must not pass the limit", "stride")
        self.ticks = 0

    @property
    def steps(self):
        return self.ticks

    @property
    def done(self):
        return "reached the limit" if self.ticks >= self.values["limit"] else None

    def step(self):
        if self.ticks == 2 and self.values["fault"] != "none":
            kind = RuntimeError if self.values["fault"] == "bug" else lcs.InputError
            raise kind("tick 2 failed")
        self.ticks += 1

    def frame(self):
        if self.values["caption"] == "forbidden":
            raise lcs.SettingError("caption is forbidden", "caption")
        sign = -1 if self.values["negative"] else 1
        count = np.int64(sign * self.ticks * self.values["stride"])
        return {"count": count, "caption": self.values["caption"]}

    def script(self):
        return call("count", ticks=self.ticks, caption=self.values["caption"])

    @action
    def divide(self, by):
        if by == 0:
            raise lcs.InputError("cannot divide by 0")
        return {"quotient": self.ticks / by}
