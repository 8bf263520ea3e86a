"""Bounds on one file. Past any of them it is refused."""

MAX_BYTES = 16 * 1024 * 1024  # of the file, and of the text that its aliases repeat
MAX_VALUES = 500_000  # in YAML, with aliases written out
MAX_DEPTH = 100
