"""Telling dates and times from other text."""

import re
from datetime import datetime

from lcs.data.amounts import any_number

# dateutil would make a date of almost anything, such as 10-19, T1 or 2nd.
CANDIDATE = re.compile(
    r"\d:\d\d|\d\d[-/.] ?\d\d?[-/.] ?\d|\d[-/.] ?\d\d?[-/.] ?\d\d|^(19|20)\d\d[-/][01]\d$"
    r"|^[01]?\d/\d{4}$|\d.*[a-z]{3}|[a-z]{3}.*\d",
    re.IGNORECASE,
)
DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 1)


def is_date(text: str) -> bool:
    """Tell whether tidy text is a time of day, or a date that has its month."""
    if len(text) > 60 or not CANDIDATE.search(text) or any_number(text) is not None:
        return False
    from dateutil.parser import parse

    try:
        first, second = (parse(text, default=default, ignoretz=True) for default in DEFAULTS)
    except (ValueError, ArithmeticError):
        return False
    return first.month == second.month or ":" in text
