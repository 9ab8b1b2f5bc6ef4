"""Programs as trees: their parts, their text and their values."""
