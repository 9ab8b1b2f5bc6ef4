"""The GA's operators: plain functions over a whole population."""
