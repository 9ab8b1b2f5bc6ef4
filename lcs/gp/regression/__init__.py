"""Symbolic regression: formulas for a table."""
