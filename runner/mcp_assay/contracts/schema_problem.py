"""The error that keeps "cannot tell" apart from "valid" and "invalid"."""


class SchemaProblem(Exception):
    """A schema or pattern is invalid, or cannot give a verdict on a value."""
