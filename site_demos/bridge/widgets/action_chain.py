"""A chain of internal messages that ends in an answer to the 2-to-1 multiplexer."""

import lcs
from site_demos.bridge import Made, controls
from site_demos.bridge.systems.chain_demo import ChainDemo
from site_demos.bridge.systems.given_rules import MESSAGE, plain_controls, rules_setting

RULES = "0 0# : @100\n0 1# : @101\n1 #0 : 0\n1 #1 : 1"


class ActionChain(ChainDemo):
    title = "Internal messages and actions"
    settings = controls(
        rules_setting(RULES),
        MESSAGE,
        *plain_controls("message_limit", cycle_limit=10),
        message={"default": "010"},
    )
    problem = Made(lcs.Multiplexer, address_bits=1)
