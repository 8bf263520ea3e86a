"""The one error that reaches users as a message instead of a traceback."""


class AssayError(Exception):
    """Bad usage, a bad file or a fault in set-up. Commands print it and exit with status 2."""
