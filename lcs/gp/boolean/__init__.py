"""GP for Boolean functions."""
