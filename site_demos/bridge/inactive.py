"""Which of a widget's controls do nothing at times: its own rules, and those of `lcs`'s engines."""

from site_demos.bridge.controls import Inactive
from site_demos.bridge.demo import Demo

_OF_THE_GA = "ga_period ga_timing replacement gap crossover_rate mutation_rate elite crowding"

SHARED = (
    Inactive(_OF_THE_GA.split(), "The GA is off.", when={"ga": False}),
    *(
        Inactive(["gap"], "This replacement has no gap.", when={"replacement": replacement})
        for replacement in ("steady_state", "total", "best")
    ),
    Inactive(["rivals"], "Only a tournament has rivals.", unless={"selection": "tournament"}),
)


def rules_of(demo: type[Demo]) -> list[Inactive]:
    """Return a widget's own rules, and each shared one whose settings it has."""
    shared = (
        rule for rule in SHARED if {*rule.names, *rule.when, *rule.unless} <= {*demo.settings}
    )
    return [*demo.inactive, *shared]
