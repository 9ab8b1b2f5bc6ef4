"""A rule of XCS or UCS, as the `EstimateTable` component draws it."""

from lcs.systems.accuracy import RuleState
from site_demos.bridge.records import Record

NUMBERS = ("number", "prediction", "error", "fitness", "numerosity")


def rule_state(state: RuleState) -> Record:
    """Return a rule's text and its estimates."""
    return {"text": str(state.rule)} | {name: getattr(state, name) for name in NUMBERS}
