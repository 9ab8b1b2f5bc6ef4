"""What the widgets of the classifier systems share."""

from lcs.rules import ColumnRule, Rule
from site_demos.bridge.records import as_record

AS_TEXT = (Rule, ColumnRule)
"""A frame may hold these, and the view gets their text."""
for _kind in AS_TEXT:
    as_record.register(_kind)(str)
