"""Tool contracts as data: pins, and the differences between two listings."""
