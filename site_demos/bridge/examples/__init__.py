"""Running a reader's own code."""
