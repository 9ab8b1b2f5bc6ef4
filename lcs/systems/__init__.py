"""Learning classifier systems."""

from lcs.systems.accuracy import UCS, XCS, UCSSettings, XCSSettings
from lcs.systems.accuracy.system import AccuracyBased
from lcs.systems.base import System, register
from lcs.systems.ccs import CCS, CCSSettings
from lcs.systems.michigan import Michigan
from lcs.systems.scs import SCS, SCSSettings

__all__ = [
    "CCS",
    "SCS",
    "UCS",
    "XCS",
    "AccuracyBased",
    "CCSSettings",
    "Michigan",
    "SCSSettings",
    "System",
    "UCSSettings",
    "XCSSettings",
    "register",
]
