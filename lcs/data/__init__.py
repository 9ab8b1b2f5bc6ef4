"""From files and data frames to typed columns. `lcs.tables` has the public names."""

from lcs.data.sheet import Sheet, read
from lcs.data.table import Table

__all__ = ["Sheet", "Table", "read"]
