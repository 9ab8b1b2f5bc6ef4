"""The artificial ant."""
